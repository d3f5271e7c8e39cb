//! Iteration by shared reference.

use core::ops::Range;
use core::slice;

use super::probe::select;
use super::slot::Slot;
use super::walk::{Source, Walk};
use super::Treap;

/// Reads a slice at a time: a side of a run's ring, or a pivot.
pub(crate) type Iter<'a, T, C = ()> = Walk<slice::Iter<'a, T>, Finger<'a, T, C>>;

/// Finds each run by its rank, in one descent. So it needs no stack, and never allocates.
pub(crate) struct Finger<'a, T, C> {
    treap: Option<&'a Treap<T, C>>,
    /// In the run that was found last.
    slot: Option<Slot<'a, T, C>>,
}

impl<T, C> Default for Finger<'_, T, C> {
    #[inline]
    fn default() -> Self {
        Self { treap: None, slot: None }
    }
}

impl<T, C> Clone for Finger<'_, T, C> {
    #[inline]
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<'a, T, C> Slot<'a, T, C> {
    /// The first of the items from here up to rank `end`, as far as they lie side by side.
    #[inline(always)]
    pub(super) fn items_from(&self, end: usize) -> &'a [T] {
        let (front, back) = self.run.slices();
        let (items, index) = select(
            self.index < front.len(),
            (front, self.index),
            (back, self.index.wrapping_sub(front.len())),
        );
        let items = match &items[index..] {
            [] => self.pivot.map_or(&[][..], slice::from_ref),
            items => items,
        };
        &items[..items.len().min(end - self.rank())]
    }

    /// The last of the run's items from rank `start` up to here, as far as they lie side by side.
    #[inline(always)]
    fn items_to(&self, start: usize) -> &'a [T] {
        let (front, back) = self.run.slices();
        let (items, index) = select(
            self.index <= front.len(),
            (front, self.index),
            (back, self.index.wrapping_sub(front.len())),
        );
        &items[index.saturating_sub(self.rank() - start)..index]
    }
}

impl<'a, T, C> Source<slice::Iter<'a, T>> for Finger<'a, T, C> {
    /// Being cold makes the compiler align the caller's loop, which can halve a tight one's time.
    #[cold]
    #[inline(never)]
    fn part<const IS_BACK: bool>(self, ranks: Range<usize>) -> (Self, slice::Iter<'a, T>) {
        let rank = if IS_BACK { ranks.end - 1 } else { ranks.start };
        let near = self.slot.map(|slot| Slot { index: rank.wrapping_sub(slot.start), ..slot });
        let slot = match near {
            Some(slot) if slot.index <= slot.run.len() => slot,
            _ => self.treap.expect("only an empty walk has no treap").slot(rank),
        };
        let items = if IS_BACK && slot.index < slot.run.len() {
            Slot { index: slot.index + 1, ..slot }.items_to(ranks.start)
        } else {
            slot.items_from(ranks.end)
        };
        (Self { slot: Some(slot), ..self }, items.iter())
    }
}

impl<T, C> Treap<T, C> {
    /// The first and last runs are at hand, so this starts without a descent.
    #[inline(always)]
    pub(crate) fn iter(&self) -> Iter<'_, T, C> {
        if self.is_empty() {
            return Walk::void();
        }
        let (front, back) = match (&self.root, self.tail.slices()) {
            (None, sides) => sides,
            (Some(first), (back, []) | (_, back)) => (first.run.slices().0, back),
        };
        let middle = self.range(front.len()..self.len - back.len());
        Walk { front: front.iter(), back: back.iter(), ..middle }
    }

    /// The items with these ranks, all of which must exist.
    #[inline]
    pub(crate) fn range(&self, ranks: Range<usize>) -> Iter<'_, T, C> {
        Walk { middle: ranks, source: Finger { treap: Some(self), slot: None }, ..Walk::default() }
    }

    /// The items between two slots, where `None` is an end of the sequence. It goes on from the
    /// searches that found them, so the first item from either costs no other descent.
    #[inline(always)]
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
    #[inline(always)]
    pub(crate) fn ranks_between(
        &self,
        from: &Option<Slot<'_, T, C>>,
        to: &Option<Slot<'_, T, C>>,
    ) -> Range<usize> {
        let start = from.as_ref().map_or(0, Slot::rank);
        start..to.as_ref().map_or(self.len, |to| to.rank().max(start))
    }
}

impl<T, C> Iter<'_, T, C> {
    /// The items still to come.
    pub(crate) fn remaining(&self) -> Self {
        self.clone()
    }
}

impl<T: PartialEq, C> PartialEq for Treap<T, C> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        match (&self.root, &other.root) {
            _ if self.len != other.len || self.is_empty() => self.len == other.len,
            (None, None) => self.tail.iter().eq(other.tail.iter()),
            _ => self.iter().eq(other.iter()),
        }
    }
}
