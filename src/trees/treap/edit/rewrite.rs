//! One pass over a block that keeps, drops and adds items in place.
//!
//! The block's ring is turned so that the next unread item is at its front. Items then leave by the
//! front and return by the back, and none has to be shifted.

use super::repair::Grown;
use crate::trees::treap::find::{SlotMut, Turn};
use crate::trees::treap::tree::{Block, Cache, Node};
use crate::trees::treap::{Branching, Treap};

/// A block, open at a moving point.
pub(crate) struct Pass<'a, T, C> {
    block: &'a mut Block<T, C>,
    unread: &'a mut usize,
    pivot: Option<&'a mut T>,
}

/// Dropping this, by a panic too, turns the ring back and brings the sizes up to date.
struct Guard<'a, T, C: Cache> {
    treap: &'a mut Treap<T, C>,
    /// The ranks at which the block started and ended before the pass.
    start: usize,
    end: usize,
    unread: usize,
}

impl<T, C: Cache> Treap<T, C> {
    /// Makes a pass over the block that holds a gap, from there on.
    pub(crate) fn rewrite<R>(&mut self, gap: usize, work: impl FnOnce(Pass<'_, T, C>) -> R) -> R {
        let slot = self.slot(gap);
        let start = slot.start;
        let end = slot.start + slot.block.len();
        let mut guard = Guard { treap: self, start, end, unread: end - gap };
        let SlotMut { block, pivot, index, .. } = guard.treap.slot_mut(gap, 0);
        block.rotate(index);
        work(Pass { block, unread: &mut guard.unread, pivot })
    }

    /// The block that the sizes say ends at rank `end`, after changing those sizes by `growth`.
    ///
    /// This goes by the pivots' ranks alone. So, unlike `slot_mut`, it finds a block whose length no
    /// longer agrees with the sizes.
    fn block_ending_at(&mut self, mut end: usize, growth: isize) -> &mut Block<T, C> {
        let turn = |node: &Node<T, C>| {
            let is_right = node.before < end;
            end -= if is_right { node.before + 1 } else { 0 };
            Turn { is_here: false, is_right }
        };
        self.descend_mut::<Branching>(growth, turn).0.block
    }
}

impl<T, C: Cache> Pass<'_, T, C> {
    /// The block's next unread item.
    pub(crate) fn peek(&mut self) -> Option<&mut T> {
        self.block.get_mut(0).filter(|_| *self.unread > 0)
    }

    /// The pivot, if there is one and nothing is left to read before it.
    pub(crate) fn pivot_ahead(&self) -> Option<&T> {
        self.pivot.as_deref().filter(|_| *self.unread == 0)
    }

    /// The next unread item, or else the pivot.
    pub(crate) fn ahead(&mut self) -> Option<&mut T> {
        if *self.unread > 0 {
            self.block.get_mut(0)
        } else {
            self.pivot.as_deref_mut()
        }
    }

    /// Removes the next unread item.
    pub(crate) fn take(&mut self) -> Option<T> {
        *self.unread = self.unread.checked_sub(1)?;
        self.block.pop_front()
    }

    /// Passes over the next unread item, and says whether there was one.
    pub(crate) fn keep(&mut self) -> bool {
        self.take().map(|item| self.push(item)).is_some()
    }

    /// Adds an item before the unread ones. The block must not be full.
    pub(crate) fn push(&mut self, item: T) {
        debug_assert!(!self.is_full());
        self.block.push_back(item);
    }

    pub(crate) fn is_full(&self) -> bool {
        self.block.len() >= Block::<T, C>::limit()
    }

    /// The block's item just before the unread ones.
    pub(crate) fn last_mut(&mut self) -> Option<&mut T> {
        let len = self.block.len();
        self.block.get_mut(len.wrapping_sub(1)).filter(|_| len > *self.unread)
    }
}

impl<T, C: Cache> Drop for Guard<'_, T, C> {
    fn drop(&mut self) {
        let block = self.treap.block_ending_at(self.end, 0);
        block.rotate(self.unread);
        block.trim();
        let len = block.len();
        self.treap.block_ending_at(self.end, (self.start + len).wrapping_sub(self.end) as isize);
        if len < Block::<T, C>::limit() {
            self.treap.after_remove(self.start..self.start + len);
        } else {
            self.treap.after_insert(Grown { gap: self.start + len - self.unread, block_len: len });
        }
    }
}
