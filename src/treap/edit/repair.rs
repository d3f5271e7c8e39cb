//! Keeping runs within their limits, by promoting an item to a pivot or demoting one.
//!
//! Neither step changes any item's rank.

use alloc::boxed::Box;
use core::ops::Range;

use crate::treap::find::{Slot, SlotMut};
use crate::treap::tree::{join, lift_first, sink_first, split, Cache, Node, Run};
use crate::treap::Treap;

/// A run that has just been given items.
pub(super) struct Grown {
    /// Where they arrived.
    pub gap: usize,
    pub run_len: usize,
}

impl<T, C: Cache> Treap<T, C> {
    pub(super) fn after_insert(&mut self, Grown { gap, run_len }: Grown) {
        debug_assert!(self.slot(gap).run.len() == run_len, "the sizes lead to the run that grew");
        if run_len >= Run::<T, C>::limit() {
            self.divide(gap);
        }
    }

    /// Follows a removal from the run whose items now have these ranks.
    pub(super) fn after_remove(&mut self, run: Range<usize>) {
        debug_assert!(
            self.slot(run.start).run.len() == run.len(),
            "the sizes lead to the run that shrank"
        );
        if self.is_short(&run) {
            self.settle(run.start);
        }
    }

    /// Whether a run must be merged. The first and the last need only one item, and an only run none.
    fn is_short(&self, &Range { start, end }: &Range<usize>) -> bool {
        let len = end - start;
        len < Run::<T, C>::floor() && len < self.len && (len == 0 || (start > 0 && end < self.len))
    }

    /// Brings the run that holds a gap back within its limits.
    pub(super) fn settle(&mut self, gap: usize) {
        let Slot { run, pivot, start, .. } = self.slot(gap);
        if run.len() >= Run::<T, C>::limit() {
            self.divide(gap);
        } else if self.is_short(&(start..start + run.len())) {
            // Position alone picks the pivot to give up. Choosing by priority would bias the
            // priorities that survive, and with them the depth.
            self.demote(if pivot.is_none() { start - 1 } else { start + run.len() });
        }
    }

    /// Makes two of the run that holds a gap.
    fn divide(&mut self, gap: usize) {
        let total = self.len;
        let SlotMut { run, start, .. } = self.slot_mut(gap, 0);
        let (len, fill) = (run.len(), Run::<T, C>::fill());
        // Items that arrive at an end of the sequence tend to keep arriving there, so the part
        // that they leave behind stays nearly full.
        let count = match gap {
            _ if len > Run::<T, C>::limit() => len / 2,
            0 | 1 => len - 1 - fill,
            _ if gap + 1 >= total => fill,
            _ => len / 2,
        };
        let (front, pivot) = run.divide(count);
        self.promote(start + count, Node::new(pivot, front));
    }

    /// Links in a node for the item at `rank`, which has been cut out of its run.
    fn promote(&mut self, rank: usize, node: Box<Node<T, C>>) {
        let (low, high) = split(self.root.take(), rank + 1);
        self.root = lift_first(join(join(low, rank, Some(node)), rank + 1, sink_first(high)));
    }

    /// Merges the pivot at `rank`, and its run, into the next run.
    fn demote(&mut self, rank: usize) {
        let (low, rest) = split(self.root.take(), rank);
        let (node, high) = split(rest, 1);
        self.root = lift_first(join(low, rank + 1, high));

        let Node { mut run, pivot, low_cache, high_cache, .. } =
            *node.expect("a pivot stands by every short run");
        run.push_back(pivot);
        run.cache.adopt(low_cache);
        run.cache.adopt(high_cache);
        // The next run's sizes already count these items, so its first gap is the one after them.
        self.slot_mut(rank + 1, 0).run.prepend(run);
        self.settle(rank);
    }
}
