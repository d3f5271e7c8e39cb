//! Cutting and concatenating whole sequences, each in expected O(log n).

use core::mem;
use core::ops::Range;

use super::repair::Grown;
use crate::trees::treap::find::{Slot, SlotMut};
use crate::trees::treap::tree::{join, lift_first, sink_first, split, Cache};
use crate::trees::treap::Treap;

impl<T, C: Cache> Treap<T, C> {
    /// Keeps the first `at` items, of which there must be that many, and returns the rest.
    pub(crate) fn split_off(&mut self, at: usize) -> Self {
        debug_assert!(at <= self.len);
        if at == self.len {
            return Self::new();
        } else if at == 0 {
            return mem::take(self);
        }
        let SlotMut { block, index, .. } = self.slot_mut(at, 0);
        let tail = block.split_to(index);
        let is_rest_bare = block.is_empty();
        let (low, high) = split(self.root.take(), at);
        let mut rest = mem::replace(self, Self::of(low, tail, at));
        rest.root = lift_first(high);
        rest.len -= at;

        // The cut may have left an empty block on either side.
        if self.tail.is_empty() {
            self.settle(at);
        }
        if is_rest_bare {
            rest.settle(0);
        }
        rest
    }

    /// Puts the items of `other` after those of `self`.
    pub(crate) fn append(&mut self, mut other: Self) {
        if self.is_empty() {
            mem::swap(self, &mut other);
        }
        if other.is_empty() {
            return self.tail.cache.adopt(other.tail.cache);
        }
        let Self { root, tail, len: seam, .. } = mem::replace(self, other);
        let high = if root.is_some() { sink_first(self.root.take()) } else { self.root.take() };
        self.root = join(root, seam, high);
        self.len += seam;
        self.slot_mut(seam, 0).block.prepend(tail);
        self.settle(seam);
    }

    /// Puts `new` in place of the items with these ranks, all of which must exist, and returns them.
    pub(crate) fn splice(&mut self, ranks: Range<usize>, new: Self) -> Self {
        debug_assert!(ranks.start <= ranks.end);
        if ranks.is_empty() && new.is_empty() {
            return new;
        } else if new.root.is_none() && self.is_in_one_block(&ranks) {
            return self.splice_in_block(ranks, new);
        }
        let after = self.split_off(ranks.end);
        let removed = self.split_off(ranks.start);
        self.append(new);
        self.append(after);
        removed
    }

    fn is_in_one_block(&self, ranks: &Range<usize>) -> bool {
        let ends_in = |slot: Slot<'_, T, C>| ranks.end <= slot.start + slot.block.len();
        ranks.is_empty() || ends_in(self.slot(ranks.start))
    }

    /// A splice with no split or join. `new` is a single block, so the block that takes it in ends up
    /// under twice the limit, and one division is enough.
    fn splice_in_block(&mut self, ranks: Range<usize>, new: Self) -> Self {
        let growth = new.len as isize - ranks.len() as isize;
        let SlotMut { block, start, index, .. } = self.slot_mut(ranks.start, growth);
        let removed = block.splice(index..index + ranks.len(), new.tail);
        let block_len = block.len();
        if growth > 0 {
            self.after_insert(Grown { gap: ranks.start, block_len });
        } else {
            self.after_remove(start..start + block_len);
        }
        Self::of_block(removed)
    }

    /// Removes and returns the items with these ranks, all of which must exist.
    pub(crate) fn cut(&mut self, ranks: Range<usize>) -> Self {
        self.splice(ranks, Self::new())
    }

    pub(crate) fn truncate(&mut self, len: usize) {
        self.split_off(len.min(self.len));
    }

    /// Empties the treap before it drops anything, in case that panics.
    pub(crate) fn clear(&mut self) {
        mem::take(self);
    }

    /// Moves the first `count` items, of which there must be that many, to the back.
    pub(crate) fn rotate(&mut self, count: usize) {
        let rest = self.split_off(count);
        let front = mem::replace(self, rest);
        self.append(front);
    }
}
