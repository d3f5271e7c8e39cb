//! How a search picks its way: between two children, and within a run.
//!
//! A large tree is searched at the speed of memory, not of comparisons. So both ways of searching
//! a run try to have several loads under way at once, where bisection would wait for each in turn.
//! `docs/performance.md` has the measurements behind each choice.

use alloc::collections::VecDeque;
use core::hint::{black_box, select_unpredictable as select};

/// Picks a child without a branch, since the turn is a coin toss to the processor.
#[inline]
pub(super) fn child<N>(is_right: bool, right: Option<N>, left: Option<N>) -> Option<N> {
    // Using one child keeps both loads ahead of the comparison. Otherwise the compiler picks an
    // address and loads it afterwards, which adds a load's latency to every level.
    black_box(left.is_some());
    select(is_right, right, left)
}

/// A way to search a run. Both give the same answer.
#[derive(Clone, Copy)]
pub(crate) enum Probing {
    /// Tests seven places at once, with no branch. For tests that cost an instruction or two.
    Eager,
    /// Tests up to three places, and stops at the first failure. The processor runs on past each
    /// branch, loading the next key while it compares this one.
    Frugal,
}

impl Probing {
    /// Guesses from its layout whether a key is cheap to compare. One that holds a pointer has a
    /// spare bit pattern, so an `Option` of it is no larger; a plain number has none.
    pub(crate) const fn for_key<K>() -> Self {
        if size_of::<K>() <= 16 && size_of::<Option<K>>() > size_of::<K>() {
            Self::Eager
        } else {
            Self::Frugal
        }
    }

    /// Counts the leading items that pass.
    #[inline]
    pub(crate) fn prefix<T>(self, run: &VecDeque<T>, mut passes: impl FnMut(&T) -> bool) -> usize {
        let (front, back) = run.as_slices();
        let is_in_back = back.first().is_some_and(&mut passes);
        let (skipped, items) = select(is_in_back, (front.len(), back), (0, front));
        match self {
            Self::Eager => skipped + eager(items, passes),
            Self::Frugal => skipped + frugal(items, passes),
        }
    }
}

#[inline]
fn eager<T>(mut items: &[T], mut passes: impl FnMut(&T) -> bool) -> usize {
    let mut count = 0;
    // Eight cache lines are cheaper to bisect than to probe again.
    while items.len() > 8 && size_of_val(items) > 512 {
        let step = items.len() / 8;
        let skipped = step * (1..8).filter(|part| passes(&items[part * step])).count();
        items = &items[skipped..][..items.len() - 7 * step];
        count += skipped;
    }
    count + items.partition_point(passes)
}

#[inline]
fn frugal<T>(mut items: &[T], mut passes: impl FnMut(&T) -> bool) -> usize {
    let mut count = 0;
    'narrow: while !items.is_empty() {
        let step = items.len() / 4;
        for _ in 0..3 {
            match items.get(step) {
                Some(item) if passes(item) => {
                    items = &items[step + 1..];
                    count += step + 1;
                }
                _ => {
                    items = &items[..step.min(items.len())];
                    continue 'narrow;
                }
            }
        }
    }
    count
}
