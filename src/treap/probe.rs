//! How a search picks its way: between two children, and within a run.
//!
//! A large tree is searched at the speed of memory, not of comparisons. So both ways of searching
//! a run try to have several loads under way at once, where bisection would wait for each in turn.

use core::any::type_name;
use core::cmp::Ordering;
use core::hint::black_box;
pub(super) use core::hint::select_unpredictable as select;
use core::mem::needs_drop;

use super::run::Run;

/// What to do at a node.
pub(super) struct Turn {
    /// Whether to stop, because this node's run is the one.
    pub is_here: bool,
    pub is_right: bool,
}

/// A way to search. Both give the same answer, unless several items are equal to the one sought.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Probing {
    /// Never branches on a comparison. For those that cost an instruction or two.
    Branchless,
    /// Branches on each comparison, and stops at an equal item. The processor runs on past each
    /// branch, loading the next key while it compares this one.
    Branching,
}

impl Probing {
    /// Guesses whether a key is cheap to compare, which it is not if it points to its contents.
    /// Such a key has a destructor, or else has exactly one spare bit pattern, for null. A
    /// `NonZeroU64` has that layout too, and only its name tells it apart. All this is worked out
    /// while compiling.
    #[inline(always)]
    pub(crate) fn for_key<K>() -> Self {
        let size = size_of::<K>();
        let has_one_spare = size_of::<Option<K>>() == size && size_of::<Option<Option<K>>>() > size;
        let may_point = has_one_spare && size >= size_of::<usize>();
        if needs_drop::<K>()
            || size > 16
            || (may_point && !type_name::<K>().starts_with("core::num"))
        {
            Self::Branching
        } else {
            Self::Branchless
        }
    }

    #[inline(always)]
    pub(super) fn pick<V>(self, is_first: bool, first: V, second: V) -> V {
        match self {
            Self::Branchless => select(is_first, first, second),
            Self::Branching if is_first => first,
            Self::Branching => second,
        }
    }

    #[inline(always)]
    pub(super) fn child<N>(self, is_right: bool, right: Option<N>, left: Option<N>) -> Option<N> {
        // Without a branch, using one child keeps both loads ahead of the comparison. Otherwise the
        // compiler picks an address and loads it afterwards, which adds a load's latency to every
        // level. With a branch, an effect on one side keeps the compiler from removing it.
        if self == Self::Branchless || is_right {
            black_box(left.is_some());
        }
        self.pick(is_right, right, left)
    }

    /// The turn at a pivot that compares like this with what is sought.
    #[inline(always)]
    pub(super) fn turn(self, order: Ordering) -> Turn {
        Turn { is_here: self == Self::Branching && order.is_eq(), is_right: order.is_lt() }
    }

    /// Counts a run's leading items for which `order` is `Less`, and says whether the next is
    /// `Equal`. `is_pivot` says that the descent stopped because the pivot was.
    #[inline(always)]
    pub(super) fn search<'a, T, C>(
        self,
        run: &'a Run<T, C>,
        pivot: Option<&'a T>,
        is_pivot: bool,
        mut order: impl FnMut(&'a T) -> Ordering,
    ) -> (usize, bool) {
        if self == Self::Branching {
            return if is_pivot { (run.len(), true) } else { branching(run.slices(), order) };
        }
        let (front, back) = run.slices();
        let mut passes = |item: &'a T| order(item).is_lt();
        let is_in_back = back.first().is_some_and(&mut passes);
        let (skipped, items) = select(is_in_back, (front.len(), back), (0, front));
        let index = skipped + branchless(items, passes);
        (index, run.get(index).or(pivot).is_some_and(|item| order(item).is_eq()))
    }

    /// How many leading items of a run pass.
    #[inline(always)]
    pub(super) fn partition_point<T, C>(
        self,
        run: &Run<T, C>,
        passes: impl FnMut(&T) -> bool,
    ) -> usize {
        self.search(run, None, false, never_equal(passes)).0
    }
}

/// The order of a search for the first item that fails.
#[inline(always)]
pub(super) fn never_equal<X>(mut passes: impl FnMut(X) -> bool) -> impl FnMut(X) -> Ordering {
    move |item| if passes(item) { Ordering::Less } else { Ordering::Greater }
}

/// Tests seven places at once.
#[inline(always)]
fn branchless<'a, T>(mut items: &'a [T], mut passes: impl FnMut(&'a T) -> bool) -> usize {
    let mut count = 0;
    // Eight cache lines are cheaper to bisect than to probe again.
    while items.len() > 8 && size_of_val(items) > 512 {
        let step = items.len() / 8;
        let skipped = step * (1..8).filter(|part| passes(&items[part * step])).count();
        items = &items[skipped..][..items.len() - 7 * step];
        count += skipped;
    }
    count + items.binary_search_by(never_equal(passes)).unwrap_or_else(|index| index)
}

/// Tests up to three places in turn, and narrows to the quarter before the first that fails. That
/// makes more comparisons than bisection, but more of them go the way that the processor guesses.
#[inline(always)]
fn branching<'a, T>(
    (front, back): (&'a [T], &'a [T]),
    mut order: impl FnMut(&'a T) -> Ordering,
) -> (usize, bool) {
    let (mut count, mut items) = match back.first().map(&mut order) {
        Some(Ordering::Less) => (front.len() + 1, &back[1..]),
        Some(Ordering::Equal) => return (front.len(), true),
        _ => (0, front),
    };
    while !items.is_empty() {
        let step = items.len() / 4;
        while let Some((before, [item, after @ ..])) = items.split_at_checked(step) {
            match order(item) {
                Ordering::Less => (count, items) = (count + step + 1, after),
                Ordering::Equal => return (count + step, true),
                Ordering::Greater => {
                    items = before;
                    break;
                }
            }
        }
    }
    (count, false)
}
