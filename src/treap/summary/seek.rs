//! Finding where a running summary first passes a test.
//!
//! A search first asks whether the summary of its whole range passes. So it agrees with `summary` on
//! whether there is anything to find, however floats round.

use core::ops::Range;
use core::slice;

use super::whole::of_subtree;
use super::{Cached, Filter, ItemSummary};
use crate::helpers::direction::FROM_FRONT;
use crate::helpers::seek::{second_look, RunningSum, STRICT};
use crate::treap::find::Turn;
use crate::treap::{Branching, Treap};

impl<T, S: ItemSummary<T>> Treap<T, Cached<S>> {
    /// Adds up the items, and stops at the one that makes the summary pass. With that item come its
    /// rank and the summary without it.
    ///
    /// With no range to stay within, a plain descent will do. It takes half the time of `seek_in`.
    pub(crate) fn seek(&self, mut passes: impl FnMut(&S) -> bool) -> Option<(usize, S, &T)> {
        if self.is_empty() || !passes(&of_subtree(&self.root).combine(&self.tail.summary())) {
            return None;
        }
        let mut running = RunningSum::<_, _, FROM_FRONT> { sum: S::empty(), passes };
        let (slot, _) = self.descend::<Branching>(|node| Turn {
            is_here: false,
            is_right: !running.stops_at(&node.low(), S::combine),
        });
        // With a wide summary, plain loops take a fifth less time than one over a chain.
        let (front, back) = slot.block.slices();
        let mut rank = slot.start;
        for items in [front, back, slot.pivot.map_or(&[], slice::from_ref)] {
            for item in items {
                if running.stops_at(&S::of(item), S::combine) {
                    return Some((rank, running.sum, item));
                }
                rank += 1;
            }
        }
        self.bisect::<FROM_FRONT>(0..self.len, running.passes)
    }

    /// As [`seek`](Self::seek), over the items with these ranks, and from the back if `IS_BACK`.
    pub(crate) fn seek_in<const IS_BACK: bool>(
        &self,
        ranks: Range<usize>,
        mut passes: impl FnMut(&S) -> bool,
    ) -> Option<(usize, S, &T)> {
        if ranks.is_empty() || !passes(&self.summary(ranks.clone())) {
            return None;
        }
        let mut running = RunningSum::<_, _, IS_BACK> { sum: S::empty(), passes };
        let mut search = Filter::<_, _, IS_BACK, STRICT>::new(self, ranks.clone());
        match search.next(|span| running.stops_at(span, S::combine)) {
            Some((rank, item)) => Some((rank, running.sum, item)),
            None => self.bisect::<IS_BACK>(ranks, running.passes),
        }
    }

    fn bisect<const IS_BACK: bool>(
        &self,
        ranks: Range<usize>,
        passes: impl FnMut(&S) -> bool,
    ) -> Option<(usize, S, &T)> {
        let (rank, sum) = second_look::<_, IS_BACK>(ranks, |ranks| self.summary(ranks), passes);
        Some((rank, sum, self.get(rank)?))
    }
}
