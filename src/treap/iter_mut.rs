//! Iteration by mutable reference.
//!
//! A reference that has been handed out forbids another descent from the root. So the borrow of
//! the treap is broken into disjoint pieces, and only the piece at an end is ever broken further.

use core::ops::Range;

use super::cache::Cache;
use super::piece::Piece;
use super::row::Row;
use super::stretch::Stretch;
use super::walk::{Source, Walk};
use super::Treap;

pub(crate) type IterMut<'a, T, C = ()> = Walk<Stretch<'a, T>, Row<Piece<'a, T, C>>>;

impl<'a, T, C: Cache> Source<Stretch<'a, T>> for Row<Piece<'a, T, C>> {
    #[inline(never)]
    fn part<const IS_BACK: bool>(mut self, wanted: Range<usize>) -> (Self, Stretch<'a, T>) {
        let rank = if IS_BACK { wanted.end - 1 } else { wanted.start };
        let piece = self.narrow::<IS_BACK>(
            |piece| piece.ranks.start < wanted.end && wanted.start < piece.ranks.end,
            |piece| piece.ranks.end <= rank,
        );
        let indexes =
            wanted.start.saturating_sub(piece.ranks.start)..wanted.end - piece.ranks.start;
        (self, piece.into_stretch(indexes))
    }
}

impl<T, C: Cache> Treap<T, C> {
    /// The first run is at hand, so this starts without a descent.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn iter_mut(&mut self) -> IterMut<'_, T, C> {
        if self.is_empty() {
            return Walk::void();
        }
        let Some(first) = self.root.as_deref_mut() else {
            return Walk { front: Stretch::whole(&mut self.tail, None), ..Walk::default() };
        };
        first.cache.invalidate();
        let (middle, subtree) = (first.before + 1..self.len, first.right.as_deref_mut());
        let rest = Piece { subtree, run: &mut self.tail, pivot: None, ranks: middle.clone() };
        let front = Stretch::whole(&mut first.run, Some(&mut first.pivot));
        Walk { front, middle, source: rest.into(), ..Walk::default() }
    }

    /// The items with these ranks, all of which must exist.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn range_mut(&mut self, ranks: Range<usize>) -> IterMut<'_, T, C> {
        let whole = Piece::whole(self);
        if whole.subtree.is_none() {
            return Walk { front: whole.into_stretch(ranks), ..Walk::default() };
        }
        Walk { middle: ranks, source: whole.into(), ..Walk::default() }
    }
}

impl<T, C> IterMut<'_, T, C> {
    /// The items still to come. This is for `Debug`, so it may allocate and take its time.
    pub(crate) fn remaining(&self) -> impl Iterator<Item = &T> {
        let middle = self.source.iter().flat_map(|piece| {
            piece.ranks.clone().zip(piece.items()).filter(|(rank, _)| self.middle.contains(rank))
        });
        self.front.remaining().chain(middle.map(|(_, item)| item)).chain(self.back.remaining())
    }
}
