//! What a descent arrives at.
//!
//! A *gap* is a place between items: gap `g` has `g` items before it. Every gap lies in exactly
//! one block, counting the block's two ends. A *slot* is a gap as seen from that block, and it stands
//! for the item just after the gap too. At the block's far end, that item is the pivot.

use core::hint::select_unpredictable as select;
use core::slice;

use crate::trees::treap::tree::{Block, Cache};

pub(crate) struct Slot<'a, T, C> {
    pub(in crate::trees::treap) block: &'a Block<T, C>,
    /// The item after the block, unless that is the tail.
    pub(in crate::trees::treap) pivot: Option<&'a T>,
    /// The rank of the block's first item.
    pub(in crate::trees::treap) start: usize,
    /// From 0 to the block's length.
    pub(in crate::trees::treap) index: usize,
}

impl<T, C> Copy for Slot<'_, T, C> {}

impl<T, C> Clone for Slot<'_, T, C> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<'a, T, C> Slot<'a, T, C> {
    /// Another slot of the same block.
    pub(in crate::trees::treap) fn at(self, index: usize) -> Self {
        debug_assert!(index <= self.block.len(), "a slot lies within its block");
        Self { index, ..self }
    }

    pub(crate) fn item(&self) -> Option<&'a T> {
        self.block.get(self.index).or(self.pivot)
    }

    pub(crate) fn rank(&self) -> usize {
        self.start + self.index
    }

    pub(crate) fn bookmark(&self) -> Bookmark {
        Bookmark { base: self.start, offset: self.index, block_len: self.block.len() }
    }

    /// The items from here up to rank `end`, or as many of the first as lie side by side in memory.
    #[inline]
    pub(in crate::trees::treap) fn items_from(&self, end: usize) -> &'a [T] {
        let (items, index) = self.side(self.index < self.block.slices().0.len());
        let items = match &items[index..] {
            [] => self.pivot.map_or(&[][..], slice::from_ref),
            items => items,
        };
        &items[..items.len().min(end - self.rank())]
    }

    /// The block's items from rank `start` up to here, or as many of the last as lie side by side.
    #[inline]
    pub(in crate::trees::treap) fn items_to(&self, start: usize) -> &'a [T] {
        let (items, index) = self.side(self.index <= self.block.slices().0.len());
        &items[index.saturating_sub(self.rank() - start)..index]
    }

    /// One side of the block's ring, and this slot's index in it.
    fn side(&self, is_front: bool) -> (&'a [T], usize) {
        let (front, back) = self.block.slices();
        select(is_front, (front, self.index), (back, self.index.wrapping_sub(front.len())))
    }
}

/// A [`Slot`] whose block and pivot are open to change.
pub struct SlotMut<'a, T, C> {
    pub block: &'a mut Block<T, C>,
    pub pivot: Option<&'a mut T>,
    pub start: usize,
    pub index: usize,
}

impl<'a, T, C: Cache> SlotMut<'a, T, C> {
    pub fn at(self, index: usize) -> Self {
        debug_assert!(index <= self.block.len(), "a slot lies within its block");
        Self { index, ..self }
    }

    pub fn into_item(self) -> Option<&'a mut T> {
        self.block.get_mut(self.index).or(self.pivot)
    }

    /// This slot's item, and those after it that lie side by side with it in memory.
    pub fn into_items(self) -> &'a mut [T] {
        let (front, back) = self.block.slices_mut();
        match self.index.checked_sub(front.len()) {
            None => &mut front[self.index..],
            Some(index) if index < back.len() => &mut back[index..],
            Some(_) => self.pivot.map_or(&mut [], slice::from_mut),
        }
    }
}

/// A slot without its borrow, from which reading, inserting and removing all go on. It is good
/// until the treap's next change of shape. A plain rank converts into one.
///
/// The rank is kept in two parts because a search knows the first long before the second. The
/// processor can then retrace the way to the block while it still waits for the block's items.
#[derive(Clone, Copy)]
pub(crate) struct Bookmark {
    /// A gap in the same block, at or before this one.
    pub(super) base: usize,
    pub(super) offset: usize,
    /// The block's length, or more if that is not known.
    pub(in crate::trees::treap) block_len: usize,
}

impl Bookmark {
    pub(crate) fn rank(self) -> usize {
        self.base + self.offset
    }
}

impl From<usize> for Bookmark {
    fn from(rank: usize) -> Self {
        Self { base: rank, offset: 0, block_len: usize::MAX }
    }
}
