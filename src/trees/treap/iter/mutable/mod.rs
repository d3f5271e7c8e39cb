//! Iteration by mutable reference.
//!
//! A reference that has been handed out forbids another descent from the root. So the borrow of
//! the treap is broken into disjoint pieces, and only the piece at an end is ever broken further.

mod batch;
mod piece;
mod search;

use core::ops::Range;

use crate::helpers::deque::Deque;
use crate::helpers::walk::{Source, Walk};
use crate::trees::treap::{Cache, Treap};
use batch::BatchMut;
use piece::Piece;

pub(crate) type IterMut<'a, T, C = ()> = Walk<BatchMut<'a, T>, Deque<Piece<'a, T, C>>>;

impl<'a, T, C: Cache> Source<BatchMut<'a, T>> for Deque<Piece<'a, T, C>> {
    fn batch<const IS_BACK: bool>(mut self, wanted: Range<usize>) -> (Self, BatchMut<'a, T>) {
        let rank = if IS_BACK { wanted.end - 1 } else { wanted.start };
        let piece = self.take_block::<IS_BACK>(
            |piece| piece.ranks.start < wanted.end && wanted.start < piece.ranks.end,
            |piece| piece.ranks.end <= rank,
        );
        debug_assert!(piece.ranks.contains(&rank));
        let indexes =
            wanted.start.saturating_sub(piece.ranks.start)..wanted.end - piece.ranks.start;
        (self, piece.into_batch(indexes))
    }
}

impl<T, C: Cache> Treap<T, C> {
    pub(crate) fn iter_mut(&mut self) -> IterMut<'_, T, C> {
        self.range_mut(0..self.len)
    }

    /// The items with these ranks, all of which must exist.
    pub(crate) fn range_mut(&mut self, ranks: Range<usize>) -> IterMut<'_, T, C> {
        debug_assert!(ranks.end <= self.len);
        let whole = Piece::whole(self);
        if whole.subtree.is_none() {
            // Fetching a batch takes longer than a loop over a few dozen items.
            return Walk { front: whole.into_batch(ranks), ..Walk::default() };
        }
        Walk::new(ranks, Deque::of(whole, None))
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
