//! What the sorted collections of both trees share: std's rules about keys, and how to search them.

use alloc::vec::Vec;
use core::cmp::Ordering;
use core::mem::{self, needs_drop};
use core::ops::Bound::{self, Excluded, Included};
use core::ops::RangeBounds;

/// The bounds of a range, which must not be inverted unless the collection is empty.
#[track_caller]
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn check_bounds<Q: Ord + ?Sized>(
    keys: &impl RangeBounds<Q>,
    len: usize,
) -> [Bound<&Q>; 2] {
    let bounds = [keys.start_bound(), keys.end_bound()];
    match bounds {
        _ if len == 0 => {}
        [Excluded(start), Excluded(end)] if start == end => {
            panic!("range start and end are equal and excluded")
        }
        [Included(start) | Excluded(start), Included(end) | Excluded(end)] if start > end => {
            panic!("range start is greater than range end")
        }
        _ => {}
    }
    bounds
}

/// Keeps only the last of each series of equal items, key and all.
pub(crate) fn keep_last_of_equals<T>(sorted: &mut Vec<T>, order: impl Fn(&T, &T) -> Ordering) {
    sorted.dedup_by(|later, kept| {
        let is_repeat = order(later, kept).is_eq();
        if is_repeat {
            mem::swap(later, kept);
        }
        is_repeat
    });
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
) -> Result<usize, usize> {
    let mut count = 0;
    while !items.is_empty() {
        let step = items.len() / 4;
        while let Some((before, [item, after @ ..])) = items.split_at_checked(step) {
            match order(item) {
                Ordering::Less => (count, items) = (count + step + 1, after),
                Ordering::Equal => return Ok(count + step),
                Ordering::Greater => {
                    items = before;
                    break;
                }
            }
        }
    }
    Err(count)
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
