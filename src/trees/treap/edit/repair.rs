//! Keeping blocks within their limits, by promoting an item to a pivot or demoting one.
//!
//! Neither step changes any item's rank.

use alloc::boxed::Box;
use core::ops::Range;

use crate::trees::treap::find::{Slot, SlotMut};
use crate::trees::treap::tree::{
    join, lift_first, priority, sink_first, split, Block, Cache, Node,
};
use crate::trees::treap::Treap;

/// A block that has just been given items.
pub(super) struct Grown {
    /// Where they arrived.
    pub gap: usize,
    pub block_len: usize,
}

impl<T, C: Cache> Treap<T, C> {
    pub(super) fn after_insert(&mut self, Grown { gap, block_len }: Grown) {
        debug_assert!(
            self.slot(gap).block.len() == block_len,
            "the sizes lead to the block that grew"
        );
        if block_len >= Block::<T, C>::limit() {
            self.divide_after_insert(gap);
        }
    }

    #[cold]
    #[inline(never)]
    fn divide_after_insert(&mut self, gap: usize) {
        self.divide(gap);
        self.maybe_redraw(gap.min(self.len - 1));
    }

    /// Follows a removal from the block whose items now have these ranks.
    pub(super) fn after_remove(&mut self, block: Range<usize>) {
        debug_assert!(
            self.slot(block.start).block.len() == block.len(),
            "the sizes lead to the block that shrank"
        );
        if self.is_short(&block) {
            self.settle(block.start);
        }
    }

    /// Whether a block must be merged. The first and the last need only one item, and an only block none.
    fn is_short(&self, &Range { start, end }: &Range<usize>) -> bool {
        let len = end - start;
        len < Block::<T, C>::floor()
            && len < self.len
            && (len == 0 || (start > 0 && end < self.len))
    }

    /// Brings the block that holds a gap back within its limits.
    #[cold]
    #[inline(never)]
    pub(super) fn settle(&mut self, gap: usize) {
        let Slot { block, pivot, start, .. } = self.slot(gap);
        if block.len() >= Block::<T, C>::limit() {
            self.divide(gap);
        } else if self.is_short(&(start..start + block.len())) {
            // Position alone picks the pivot to give up. Choosing by priority would bias the
            // priorities that survive, and with them the depth.
            self.demote(if pivot.is_none() { start - 1 } else { start + block.len() });
        }
    }

    /// Makes two of the block that holds a gap.
    #[cold]
    #[inline(never)]
    fn divide(&mut self, gap: usize) {
        let total = self.len;
        let SlotMut { block, start, .. } = self.slot_mut(gap, 0);
        let len = block.len();
        let fill = Block::<T, C>::fill();
        // Items that arrive at an end of the sequence tend to keep arriving there, so the part
        // that they leave behind stays nearly full.
        let count = match gap {
            _ if len > Block::<T, C>::limit() => len / 2,
            0 | 1 => len - 1 - fill,
            _ if gap + 1 >= total => fill,
            _ => len / 2,
        };
        let (front, pivot) = block.divide(count);
        self.promote(start + count, Node::new(pivot, front, priority::draw()));
    }

    /// Links in a node for the item at `rank`, which has been cut out of its block.
    fn promote(&mut self, rank: usize, node: Box<Node<T, C>>) {
        let (low, high) = split(self.root.take(), rank + 1);
        self.root = lift_first(join(join(low, rank, Some(node)), rank + 1, sink_first(high)));
    }

    /// Merges the pivot at `rank`, and its block, into the next block.
    #[cold]
    #[inline(never)]
    fn demote(&mut self, rank: usize) {
        let (low, rest) = split(self.root.take(), rank);
        let (node, high) = split(rest, 1);
        self.root = lift_first(join(low, rank + 1, high));

        let Node { mut block, pivot, low_cache, high_cache, .. } =
            *node.expect("a pivot stands by every short block");
        block.push_back(pivot);
        block.cache.adopt(low_cache);
        block.cache.adopt(high_cache);
        // The next block's sizes already count these items, so its first gap is the one after them.
        self.slot_mut(rank + 1, 0).block.prepend(block);
        self.settle(rank);
    }
}
