//! How a search picks its way: between two children, and within a block.
//!
//! A large tree is searched at the speed of memory, not of comparisons. So both ways of searching
//! a block try to have several loads under way at once, where bisection would wait for each in turn.

use core::cmp::Ordering;
use core::hint::{black_box, select_unpredictable as select};
use core::marker::PhantomData;

use crate::helpers::search::{in_quarters, is_costly, never_equal, Search};
use crate::trees::treap::tree::Block;

/// What to do at a node.
pub struct Turn {
    /// Whether to stop, because this node's block is the one.
    pub is_here: bool,
    pub is_right: bool,
}

/// Why a descent ended.
#[derive(Clone, Copy)]
pub(crate) enum Descent {
    /// A turn said that the node's block is the one.
    Stopped,
    /// No node was left. The block is that of the last at which it turned left, or else the tail.
    RanOut,
}

impl Descent {
    pub(super) fn stopped_if(is_here: bool) -> Self {
        if is_here {
            Self::Stopped
        } else {
            Self::RanOut
        }
    }
}

/// Never branches on a comparison. For those that cost an instruction or two.
pub struct Branchless;

/// Branches on each comparison, and stops at an equal item. The processor runs on past each
/// branch, loading the next key while it compares this one.
pub(crate) struct Branching;

/// Whichever of the two suits keys of type `K`.
pub(crate) struct ForKey<K>(PhantomData<K>);

impl Probing for Branchless {
    const BRANCHES: bool = false;
}

impl Probing for Branching {
    const BRANCHES: bool = true;
}

impl<K> Probing for ForKey<K> {
    const BRANCHES: bool = is_costly::<K>();
}

/// A way to search. All give the same answer, unless several items are equal to the one sought.
pub(crate) trait Probing {
    const BRANCHES: bool;

    fn pick<V>(is_first: bool, first: V, second: V) -> V {
        if !Self::BRANCHES {
            select(is_first, first, second)
        } else if is_first {
            first
        } else {
            second
        }
    }

    fn child<N>(is_right: bool, right: Option<N>, left: Option<N>) -> Option<N> {
        // Without a branch, using one child keeps both loads ahead of the comparison. Otherwise the
        // compiler picks an address and loads it afterwards, which adds a load's latency to every
        // level. With a branch, an effect on one side keeps the compiler from removing it.
        // This is only a hint, and changes no result. Without it a lookup among 100,000 keys takes about
        // a tenth longer for integers and a quarter for strings. In a small map it makes no difference.
        if !Self::BRANCHES || is_right {
            black_box(left.is_some());
        }
        Self::pick(is_right, right, left)
    }

    /// The turn at a pivot that compares like this with what is sought.
    fn turn(order: Ordering) -> Turn {
        Turn { is_here: Self::BRANCHES && order.is_eq(), is_right: order.is_lt() }
    }

    /// Counts a block's leading items for which `order` is `Less`. It is found if the next is
    /// `Equal`. A descent by [`turn`](Self::turn) stops only at a pivot that is.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn search<'a, T, C>(
        block: &'a Block<T, C>,
        pivot: Option<&'a T>,
        descent: Descent,
        mut order: impl FnMut(&'a T) -> Ordering,
    ) -> Search<usize> {
        if Self::BRANCHES {
            return match descent {
                Descent::Stopped => Search::Found(block.len()),
                Descent::RanOut => with_branches(block.slices(), order),
            };
        }
        let index = in_eighths(block.slices(), &mut order);
        Search::found_if(block.get(index).or(pivot).is_some_and(|item| order(item).is_eq()), index)
    }

    /// How many leading items of a block pass.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn partition_point<T, C>(block: &Block<T, C>, passes: impl FnMut(&T) -> bool) -> usize {
        Self::search(block, None, Descent::RanOut, never_equal(passes)).place()
    }
}

/// Searches the two sides of a ring without a branch, by testing seven places at once.
#[cfg_attr(not(debug_assertions), inline(always))]
fn in_eighths<'a, T>(
    (front, back): (&'a [T], &'a [T]),
    order: &mut impl FnMut(&'a T) -> Ordering,
) -> usize {
    let is_in_back = !back.is_empty() && order(&back[0]).is_lt();
    let (mut count, mut items) = select(is_in_back, (front.len(), back), (0, front));
    // Eight cache lines are cheaper to bisect than to probe again.
    while items.len() > 8 && size_of_val(items) > 512 {
        let step = items.len() / 8;
        let skipped = step * (1..8).filter(|part| order(&items[part * step]).is_lt()).count();
        items = &items[skipped..][..items.len() - 7 * step];
        count += skipped;
    }
    let (Ok(index) | Err(index)) = items.binary_search_by(never_equal(|item| order(item).is_lt()));
    count + index
}

/// Searches the two sides of a ring, and stops at an equal item.
#[cfg_attr(not(debug_assertions), inline(always))]
fn with_branches<'a, T>(
    (front, back): (&'a [T], &'a [T]),
    mut order: impl FnMut(&'a T) -> Ordering,
) -> Search<usize> {
    let (count, items) = match back.first().map(&mut order) {
        Some(Ordering::Less) => (front.len() + 1, &back[1..]),
        Some(Ordering::Equal) => return Search::Found(front.len()),
        _ => (0, front),
    };
    in_quarters(items, order).map(|index| count + index)
}
