//! Searching by comparing, in either tree: what it comes to, and what suits which keys.

use core::cmp::Ordering;
use core::mem::needs_drop;

/// What a search by comparing comes to.
pub(crate) enum Search<At, Gap = At> {
    /// An equal item is here.
    Found(At),
    /// There is none, and this is where one would go.
    Absent(Gap),
}

impl<P> Search<P> {
    pub fn found_if(is_found: bool, place: P) -> Self {
        if is_found {
            Self::Found(place)
        } else {
            Self::Absent(place)
        }
    }

    /// Where the item is, or would be.
    pub fn place(self) -> P {
        let (Self::Found(place) | Self::Absent(place)) = self;
        place
    }

    pub fn found(self) -> Option<P> {
        let Self::Found(place) = self else { return None };
        Some(place)
    }

    /// As `binary_search` gives it.
    pub fn into_result(self) -> Result<P, P> {
        match self {
            Self::Found(place) => Ok(place),
            Self::Absent(place) => Err(place),
        }
    }

    pub fn map<Q>(self, convert: impl FnOnce(P) -> Q) -> Search<Q> {
        Search::found_if(matches!(self, Self::Found(_)), convert(self.place()))
    }
}

/// Whether comparing two `K` is likely to take more than an instruction or two. A wrong guess
/// costs only time.
///
/// It is so if a key is wide, or points to its contents. One that points has a destructor, or else
/// has exactly one spare bit pattern, for null. The language does not promise the last, so a test
/// pins the answer for the usual keys.
pub(crate) const fn is_costly<K>() -> bool {
    let size = size_of::<K>();
    let has_one_spare = size_of::<Option<K>>() == size && size_of::<Option<Option<K>>>() > size;
    size > 16 || needs_drop::<K>() || (has_one_spare && size >= size_of::<usize>())
}

/// Whether `K` seems to be made of several fields, so that comparing two branches on the first. A
/// `u128` is as wide, but is aligned to its whole size.
pub(crate) const fn is_composite<K>() -> bool {
    size_of::<K>() > 8 && size_of::<K>() > align_of::<K>()
}

/// As `binary_search_by`, for costly keys.
///
/// Tests up to three places in turn, and narrows to the quarter before the first that fails. That
/// makes more comparisons than bisection, but more of them go the way that the processor guesses.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn in_quarters<'a, T>(
    mut items: &'a [T],
    mut order: impl FnMut(&'a T) -> Ordering,
) -> Search<usize> {
    let mut count = 0;
    while !items.is_empty() {
        let step = items.len() / 4;
        while let Some((before, [item, after @ ..])) = items.split_at_checked(step) {
            match order(item) {
                Ordering::Less => {
                    count += step + 1;
                    items = after;
                }
                Ordering::Equal => return Search::Found(count + step),
                Ordering::Greater => {
                    items = before;
                    break;
                }
            }
        }
    }
    Search::Absent(count)
}

/// Bisects for the first index below `len` that fails, where all that pass come first, or gives `len`.
pub(crate) fn first_failing(len: usize, mut passes: impl FnMut(usize) -> bool) -> usize {
    let mut low = 0;
    let mut high = len;
    while low < high {
        let middle = low + (high - low) / 2;
        if passes(middle) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    low
}

/// The order of a search for the first item that fails.
pub(crate) fn never_equal<X>(mut passes: impl FnMut(X) -> bool) -> impl FnMut(X) -> Ordering {
    move |item| if passes(item) { Ordering::Less } else { Ordering::Greater }
}

#[cfg(all(test, feature = "std"))]
#[test]
fn the_cost_of_the_usual_keys_is_guessed_right() {
    let cheap = [
        is_costly::<u8>(),
        is_costly::<char>(),
        is_costly::<u64>(),
        is_costly::<(u32, u64)>(),
        is_costly::<Option<u32>>(),
        is_costly::<core::time::Duration>(),
    ];
    let costly = [
        is_costly::<&str>(),
        is_costly::<&u64>(),
        is_costly::<String>(),
        is_costly::<Box<[u8]>>(),
        is_costly::<[u8; 32]>(),
    ];
    assert_eq!((cheap, costly), ([false; 6], [true; 5]));
}
