//! Iteration by reference.

use core::iter::from_fn;
use core::ops::Range;
use core::slice;

use crate::helpers::walk::{Source, Walk};
use crate::trees::treap::{Slot, Treap};

/// Reads a slice at a time: a side of a block's ring, or a pivot.
pub(crate) type Iter<'a, T, C = ()> = Walk<slice::Iter<'a, T>, BlockFinder<'a, T, C>>;

/// Finds each block by its rank, in one descent. So it needs no stack, and never allocates.
pub(crate) struct BlockFinder<'a, T, C> {
    treap: Option<&'a Treap<T, C>>,
    /// In the block that was found last, which may have another slice to give.
    slot: Option<Slot<'a, T, C>>,
}

impl<T, C> Default for BlockFinder<'_, T, C> {
    fn default() -> Self {
        Self { treap: None, slot: None }
    }
}

impl<T, C> Clone for BlockFinder<'_, T, C> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<'a, T, C> Source<slice::Iter<'a, T>> for BlockFinder<'a, T, C> {
    fn batch<const IS_BACK: bool>(self, ranks: Range<usize>) -> (Self, slice::Iter<'a, T>) {
        let rank = if IS_BACK { ranks.end - 1 } else { ranks.start };
        let treap = self.treap.expect("only an empty walk has no treap");
        let slot = treap.slot_near(self.slot, rank);
        let items = if IS_BACK && slot.index < slot.block.len() {
            slot.at(slot.index + 1).items_to(ranks.start)
        } else {
            slot.items_from(ranks.end)
        };
        (Self { slot: Some(slot), ..self }, items.iter())
    }
}

impl<T, C> Treap<T, C> {
    /// The first block is within reach, so it starts with a slice of that in hand. To have one of the
    /// tail in hand too would slow a plain loop, which would have to carry it along.
    #[inline]
    pub(crate) fn iter(&self) -> Iter<'_, T, C> {
        let (front, _) = self.first_block().slices();
        Walk { front: front.iter(), ..self.range(front.len()..self.len) }
    }

    /// The items with these ranks, all of which must exist.
    pub(crate) fn range(&self, ranks: Range<usize>) -> Iter<'_, T, C> {
        debug_assert!(ranks.end <= self.len);
        Walk::new(ranks, BlockFinder { treap: Some(self), slot: None })
    }

    /// The items between two slots, where `None` is an end of the sequence. It goes on from the
    /// searches that found them, so the first item from either costs no other descent.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn between<'a>(
        &'a self,
        from: Option<Slot<'a, T, C>>,
        to: Option<Slot<'a, T, C>>,
    ) -> Iter<'a, T, C> {
        let mut iter = self.range(self.ranks_between(&from, &to));
        if let Some(from) = from {
            iter.front = from.items_from(iter.middle.end).iter();
            iter.middle.start += iter.front.len();
        }
        if let Some(to) = to.filter(|_| !iter.middle.is_empty()) {
            iter.back = to.items_to(iter.middle.start).iter();
            iter.middle.end -= iter.back.len();
        }
        iter
    }

    /// The ranks that [`between`](Self::between) visits: none, if the slots are the wrong way round.
    pub(crate) fn ranks_between(
        &self,
        from: &Option<Slot<'_, T, C>>,
        to: &Option<Slot<'_, T, C>>,
    ) -> Range<usize> {
        let start = from.as_ref().map_or(0, Slot::rank);
        start..to.as_ref().map_or(self.len, |to| to.rank().max(start))
    }

    /// Every item, in slices that are not empty. std compares and searches a slice of integers many
    /// items at a time.
    pub(crate) fn slices(&self) -> impl Iterator<Item = &[T]> {
        let mut iter = self.iter();
        from_fn(move || Some(iter.next_batch()?.as_slice()))
    }
}

impl<T: PartialEq, C> PartialEq for Treap<T, C> {
    fn eq(&self, other: &Self) -> bool {
        if self.len != other.len {
            return false;
        }
        // The two break into slices at different ranks, so each step goes as far as both can.
        let mut ours = self.slot(0);
        let mut theirs = other.slot(0);
        while ours.rank() < self.len {
            let a = ours.items_from(self.len);
            let b = theirs.items_from(self.len);
            let len = a.len().min(b.len());
            if a[..len] != b[..len] {
                return false;
            }
            let rank = ours.rank() + len;
            ours = self.slot_near(Some(ours), rank);
            theirs = other.slot_near(Some(theirs), rank);
        }
        true
    }
}
