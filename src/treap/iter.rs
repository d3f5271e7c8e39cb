//! Iteration by shared reference.

use core::ops::Range;
use core::slice;

use super::slot::Slot;
use super::stretch::Stretch;
use super::walk::{Source, Walk};
use super::Treap;

/// Finds each run by its rank, in one descent. So it needs no stack, and never allocates.
pub(crate) type Iter<'a, T, C = ()> = Walk<slice::Iter<'a, T>, Option<&'a Treap<T, C>>>;

impl<'a, T, C> Slot<'a, T, C> {
    /// The items from here up to rank `end`, as far as the run and its pivot hold them.
    #[inline(always)]
    pub(super) fn stretch_from(&self, end: usize) -> Stretch<slice::Iter<'a, T>> {
        Stretch::of(self.run, self.pivot, self.index..end - self.start)
    }

    /// The items from rank `start` up to here, as far as the run holds them.
    #[inline(always)]
    fn stretch_to(&self, start: usize) -> Stretch<slice::Iter<'a, T>> {
        Stretch::of(self.run, self.pivot, start.saturating_sub(self.start)..self.index)
    }
}

impl<'a, T, C> Source<slice::Iter<'a, T>> for Option<&'a Treap<T, C>> {
    // These hand the descent no pointer into the iterator, which can then stay in registers.
    #[inline(always)]
    fn first(&mut self, ranks: Range<usize>) -> Stretch<slice::Iter<'a, T>> {
        self.map_or_else(Stretch::default, |treap| treap.first_stretch(ranks))
    }

    #[inline(always)]
    fn last(&mut self, ranks: Range<usize>) -> Stretch<slice::Iter<'a, T>> {
        self.map_or_else(Stretch::default, |treap| treap.last_stretch(ranks))
    }
}

impl<T, C> Treap<T, C> {
    #[inline(never)]
    fn first_stretch(&self, ranks: Range<usize>) -> Stretch<slice::Iter<'_, T>> {
        self.slot(ranks.start).stretch_from(ranks.end)
    }

    #[inline(never)]
    fn last_stretch(&self, ranks: Range<usize>) -> Stretch<slice::Iter<'_, T>> {
        let slot = self.slot(ranks.end - 1);
        Slot { index: slot.index + 1, ..slot }.stretch_to(ranks.start)
    }

    /// Both ends are at hand, so this starts without a descent.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn iter(&self) -> Iter<'_, T, C> {
        if self.is_empty() {
            return Walk::default();
        }
        let (tail, source) = (Stretch::whole(&self.tail, None), Some(self));
        let Some(first) = &self.root else { return Walk { front: tail, ..Walk::default() } };
        let front = Stretch::whole(&first.run, Some(&first.pivot));
        Walk { front, middle: first.before + 1..self.tail_start(), back: tail, source }
    }

    /// The items with these ranks, all of which must exist.
    #[inline]
    pub(crate) fn range(&self, ranks: Range<usize>) -> Iter<'_, T, C> {
        Walk { middle: ranks, source: Some(self), ..Walk::default() }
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
            iter.front = from.stretch_from(iter.middle.end);
            iter.middle.start += iter.front.len();
        }
        if let Some(to) = to {
            iter.back = to.stretch_to(iter.middle.start);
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
            _ if self.len != other.len => false,
            (None, None) => self.tail.iter().eq(other.tail.iter()),
            _ => self.iter().eq(other.iter()),
        }
    }
}
