//! Finding where a running total first passes a test.
//!
//! A search first asks whether the total of its whole range passes. So it agrees with `fold` on
//! whether there is anything to find, however floats round.

use core::ops::Range;
use core::slice;

use super::totals::of_subtree;
use super::walk::find;
use super::{Cached, Measure};
use crate::seek::{second_look, RunningSum};
use crate::treap::find::Turn;
use crate::treap::{Branching, Treap};

impl<T, M: Measure<T>> Treap<T, Cached<M>> {
    /// Adds up the items, and stops at the one that makes the total pass. With that item come its
    /// rank and the total without it.
    ///
    /// With no range to stay within, a plain descent will do. It takes half the time of a walk.
    pub(crate) fn seek(&self, mut passes: impl FnMut(&M) -> bool) -> Option<(usize, M, &T)> {
        if self.is_empty() || !passes(&of_subtree(&self.root).then(&self.tail.total())) {
            return None;
        }
        let mut running = RunningSum::<_, _, false> { sum: M::empty(), passes };
        let (slot, _) = self.descend::<Branching>(|node| Turn {
            is_here: false,
            is_right: !running.stops_at(&node.low(), M::then),
        });
        // With a wide summary, plain loops take a fifth less time than one over a chain.
        let ((front, back), mut rank) = (slot.run.slices(), slot.start);
        for items in [front, back, slot.pivot.map_or(&[], slice::from_ref)] {
            for item in items {
                if running.stops_at(&M::of(item), M::then) {
                    return Some((rank, running.sum, item));
                }
                rank += 1;
            }
        }
        self.bisect::<false>(0..self.len, running.passes)
    }

    /// As [`seek`](Self::seek), over the items with these ranks, and from the back if `IS_BACK`.
    pub(crate) fn seek_in<const IS_BACK: bool>(
        &self,
        ranks: Range<usize>,
        mut passes: impl FnMut(&M) -> bool,
    ) -> Option<(usize, M, &T)> {
        if ranks.is_empty() || !passes(&self.fold(ranks.clone())) {
            return None;
        }
        let mut running = RunningSum::<_, _, IS_BACK> { sum: M::empty(), passes };
        match find::<_, _, IS_BACK>(self, ranks.clone(), true, |stretch| {
            running.stops_at(stretch, M::then)
        }) {
            Some(slot) => Some((slot.rank(), running.sum, slot.item()?)),
            None => self.bisect::<IS_BACK>(ranks, running.passes),
        }
    }

    fn bisect<const IS_BACK: bool>(
        &self,
        ranks: Range<usize>,
        passes: impl FnMut(&M) -> bool,
    ) -> Option<(usize, M, &T)> {
        let (rank, sum) = second_look(ranks, IS_BACK, |ranks| self.fold(ranks), passes);
        Some((rank, sum, self.get(rank)?))
    }
}
