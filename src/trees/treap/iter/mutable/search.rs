//! Opening a mutable range in the same descent that searches for its ends.
//!
//! Which pieces to keep depends on each turn, so this descent branches however cheap the keys are.
//! It still saves a quarter of the time of a search followed by a descent by rank.

use super::{BatchMut, Deque, IterMut, Piece};
use crate::helpers::direction::{FROM_BACK, FROM_FRONT};
use crate::helpers::walk::Walk;
use crate::trees::treap::{Cache, Probing, Treap};

impl<T, C: Cache> Treap<T, C> {
    /// The items between the partition points of two tests, where `None` is an end of the sequence.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn search_range_mut<P: Probing, F: Fn(&T) -> bool>(
        &mut self,
        from: Option<F>,
        to: Option<F>,
    ) -> IterMut<'_, T, C> {
        // Until the ways to the two ends part, nothing beside them is in the range.
        let mut piece = Piece::whole(self);
        let low = loop {
            let Some(low) = piece.halve() else {
                let mut indexes = 0..piece.block.len();
                if let Some(from) = from {
                    indexes.start = P::partition_point(piece.block, from);
                }
                if let Some(to) = to {
                    indexes.end = P::partition_point(piece.block, to);
                }
                return Walk { front: piece.into_batch(indexes), ..Walk::default() };
            };
            match (&from, &to) {
                (Some(from), _) if low.is_passed(from) => {}
                (_, Some(to)) if !low.is_passed(to) => piece = low,
                _ => break low,
            }
        };

        let mut middle = low.ranks.start..piece.ranks.end;
        let mut source = Deque::of(low, Some(piece));
        let mut front = BatchMut::default();
        let mut back = BatchMut::default();
        if let Some(from) = from {
            let first = source.take_block::<FROM_FRONT>(|_| true, |piece| piece.is_passed(&from));
            let start = P::partition_point(first.block, from);
            middle.start = first.ranks.end;
            front = first.into_batch(start..usize::MAX);
        }
        if let Some(to) = to {
            let last = source.take_block::<FROM_BACK>(|_| true, |piece| piece.is_passed(&to));
            let end = P::partition_point(last.block, to);
            middle.end = last.ranks.start;
            back = last.into_batch(0..end);
        }
        Walk { front, middle, back, source }
    }
}

impl<T, C> Piece<'_, T, C> {
    /// Whether the piece ends in a pivot that passes, so that all of it does.
    fn is_passed(&self, passes: impl Fn(&T) -> bool) -> bool {
        self.pivot.as_deref().is_some_and(passes)
    }
}
