//! Finding one item: by rank, by comparing, or again from a bookmark.

use core::cmp::Ordering;

use super::probe::Probing;
use super::slot::{Bookmark, Slot, SlotMut};
use crate::helpers::search::{never_equal, Search};
use crate::trees::treap::{Cache, Treap, HAS_AN_ITEM};

impl<T, C> Treap<T, C> {
    pub(crate) fn get(&self, rank: usize) -> Option<&T> {
        (rank < self.len).then(|| self.slot_inlined(rank).item())?
    }

    pub(crate) fn first(&self) -> Option<&T> {
        self.first_block().get(0)
    }

    pub(crate) fn last(&self) -> Option<&T> {
        self.tail.last()
    }

    /// The slot after the leading items for which `order` is `Less`. It is found if its item is
    /// `Equal`. If several are, it is the slot of any one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn search<'a, P: Probing>(
        &'a self,
        mut order: impl FnMut(&'a T) -> Ordering,
    ) -> Search<Slot<'a, T, C>> {
        let (slot, descent) = self.descend::<P>(|node| P::turn(order(&node.pivot)));
        P::search(slot.block, slot.pivot, descent, order).map(|index| slot.at(index))
    }

    pub(crate) fn binary_search<'a, P: Probing>(
        &'a self,
        order: impl FnMut(&'a T) -> Ordering,
    ) -> Result<usize, usize> {
        self.search::<P>(order).map(|slot| slot.rank()).into_result()
    }

    /// The slot after the leading items that pass.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn partition_point<P: Probing>(
        &self,
        passes: impl FnMut(&T) -> bool,
    ) -> Slot<'_, T, C> {
        self.search::<P>(never_equal(passes)).place()
    }

    /// A gap, which must be at most the length, and the items before and after it.
    pub(crate) fn around(&self, gap: usize) -> (Bookmark, [Option<&T>; 2]) {
        let slot = self.slot_inlined(gap);
        let before =
            slot.block.get(slot.index.wrapping_sub(1)).or_else(|| self.get(gap.checked_sub(1)?));
        (slot.bookmark(), [before, slot.item()])
    }

    /// The item at a bookmark, which must have one.
    pub(crate) fn at(&self, bookmark: Bookmark) -> &T {
        let slot = self.slot(bookmark.base);
        slot.at(slot.index + bookmark.offset).item().expect(HAS_AN_ITEM)
    }
}

impl<T, C: Cache> Treap<T, C> {
    pub(crate) fn get_mut(&mut self, rank: usize) -> Option<&mut T> {
        (rank < self.len).then(|| self.at_mut(rank.into()))
    }

    #[inline]
    pub(crate) fn at_mut(&mut self, bookmark: Bookmark) -> &mut T {
        self.return_to(bookmark, 0).into_item().expect(HAS_AN_ITEM)
    }

    /// The slot of a bookmark, for an edit that is about to change its block's length by `growth`.
    pub(in crate::trees::treap) fn return_to(
        &mut self,
        bookmark: Bookmark,
        growth: isize,
    ) -> SlotMut<'_, T, C> {
        let slot = self.slot_mut(bookmark.base, growth);
        debug_assert!(slot.block.len() <= bookmark.block_len, "the bookmark is out of date");
        let index = slot.index + bookmark.offset;
        slot.at(index)
    }
}

impl<T> Treap<T> {
    /// The item that [`search`](Self::search) finds. Not for treaps with caches, which it would
    /// mark as stale even if it found nothing.
    pub(crate) fn search_mut<P: Probing>(
        &mut self,
        mut order: impl FnMut(&T) -> Ordering,
    ) -> Option<&mut T> {
        let (slot, descent) = self.descend_mut::<P>(0, |node| P::turn(order(&node.pivot)));
        let index = P::search(slot.block, slot.pivot.as_deref(), descent, order).found()?;
        slot.at(index).into_item()
    }
}
