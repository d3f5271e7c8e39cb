//! Adding and removing one item, by its rank.

use core::hint::select_unpredictable as select;
use core::mem;

use super::repair::Grown;
use crate::trees::treap::find::{Bookmark, SlotMut};
use crate::trees::treap::tree::{Block, Cache};
use crate::trees::treap::{Treap, HAS_AN_ITEM};

impl<T, C: Cache> SlotMut<'_, T, C> {
    /// If the slot's item is the pivot, the block's last item succeeds it.
    #[inline]
    pub(super) fn remove(&mut self) -> Option<T> {
        if self.index < self.block.len() {
            return self.block.remove(self.index);
        }
        Some(mem::replace(self.pivot.as_deref_mut()?, self.block.pop_back()?))
    }
}

impl<T, C: Cache> Treap<T, C> {
    #[inline]
    pub(crate) fn push_back(&mut self, item: T) {
        self.tail.push_back(item);
        self.len += 1;
        self.after_insert(Grown { gap: self.len, block_len: self.tail.len() });
    }

    #[inline]
    pub(crate) fn push_front(&mut self, item: T) {
        let block = self.first_slot_mut(1).block;
        block.push_front(item);
        let block_len = block.len();
        self.after_insert(Grown { gap: 0, block_len });
    }

    /// Adds an item at a bookmark, whose rank must be at most the length.
    #[inline]
    pub(crate) fn insert(&mut self, bookmark: Bookmark, item: T) {
        let slot = self.return_to(bookmark, 1);
        slot.block.insert(slot.index, item);
        let block_len = slot.block.len();
        self.after_insert(Grown { gap: bookmark.rank(), block_len });
    }

    /// As [`insert`](Self::insert), and returns the item where it comes to rest.
    pub(crate) fn insert_mut(&mut self, bookmark: Bookmark, item: T) -> &mut T {
        // Dividing the block would move the item, so it then has to be found again.
        if bookmark.block_len >= Block::<T, C>::limit() - 1 {
            self.insert(bookmark, item);
            return self.at_mut(bookmark.rank().into());
        }
        let slot = self.return_to(bookmark, 1);
        slot.block.insert(slot.index, item);
        slot.into_item().expect(HAS_AN_ITEM)
    }

    /// Removes the item at a bookmark, which must have one.
    pub(crate) fn remove_at(&mut self, bookmark: Bookmark) -> T {
        debug_assert!(bookmark.rank() < self.len);
        self.remove_with(|treap| treap.return_to(bookmark, -1), |slot| slot.remove())
    }

    pub(crate) fn remove(&mut self, rank: usize) -> Option<T> {
        (rank < self.len).then(|| self.remove_at(rank.into()))
    }

    #[inline]
    pub(crate) fn pop_front(&mut self) -> Option<T> {
        (!self.is_empty()).then(|| {
            self.remove_with(|treap| treap.first_slot_mut(-1), |slot| slot.block.pop_front())
        })
    }

    #[inline]
    pub(crate) fn pop_back(&mut self) -> Option<T> {
        (!self.is_empty()).then(|| {
            self.remove_with(|treap| treap.tail_slot_mut(-1), |slot| slot.block.pop_back())
        })
    }

    /// `find` descends to a block and takes one off the sizes, and `remove` takes one item from it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn remove_with(
        &mut self,
        find: impl FnOnce(&mut Self) -> SlotMut<'_, T, C>,
        remove: impl FnOnce(&mut SlotMut<'_, T, C>) -> Option<T>,
    ) -> T {
        let mut slot = find(self);
        let item = remove(&mut slot).expect(HAS_AN_ITEM);
        slot.block.trim();
        let block = slot.start..slot.start + slot.block.len();
        self.after_remove(block);
        item
    }

    /// Exchanges the items at two ranks, both of which must exist.
    pub(crate) fn swap(&mut self, a: usize, b: usize) {
        if a != b {
            let mut between = self.range_mut(a.min(b)..a.max(b) + 1);
            let (first, last) = between.next().zip(between.next_back()).expect(HAS_AN_ITEM);
            mem::swap(first, last);
        }
    }
}

impl<T: Copy> Treap<T> {
    /// Removes the item at `from`, and adds `item` at what was `to`. In a treap of one block, that
    /// shifts only the items between the two.
    pub(crate) fn exchange(&mut self, from: Bookmark, to: Bookmark, item: T) {
        let old = from.rank();
        let gap = to.rank();
        let new = gap - usize::from(old < gap);
        if self.root.is_some() {
            self.remove_at(from);
            return self.insert(new.into(), item);
        }
        let items = self.tail.contiguous();
        let (moved, start) = select(old < new, (old + 1..new + 1, old), (new..old, new + 1));
        items.copy_within(moved, start);
        items[new] = item;
    }
}
