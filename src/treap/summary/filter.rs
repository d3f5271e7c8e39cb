//! Listing the items whose own measure passes a test.

use alloc::collections::vec_deque;
use core::ops::Range;

use super::walk::find;
use super::{Cached, Measure};
use crate::treap::Treap;

/// Like a shared iterator, this keeps no path. It finishes the run in hand, and then walks from the
/// root again.
pub(crate) struct Filter<'a, T, M> {
    treap: &'a Treap<T, Cached<M>>,
    /// The ranks that have yet to be looked at.
    pub ranks: Range<usize>,
    /// The first few items of `ranks`: what is left of the run in which the last was found.
    in_hand: vec_deque::Iter<'a, T>,
}

impl<T, M> Treap<T, Cached<M>> {
    pub(crate) fn filter(&self, ranks: Range<usize>) -> Filter<'_, T, M> {
        Filter { treap: self, ranks, in_hand: Default::default() }
    }
}

impl<'a, T, M: Measure<T>> Filter<'a, T, M> {
    /// The next item that passes, and its rank.
    #[inline]
    pub fn next(&mut self, mut test: impl FnMut(&M) -> bool) -> Option<(usize, &'a T)> {
        for item in &mut self.in_hand {
            self.ranks.start += 1;
            if test(&M::of(item)) {
                return Some((self.ranks.start - 1, item));
            }
        }
        let found = find::<_, _, false>(self.treap, self.ranks.clone(), false, test);
        self.ranks.start = found.map_or(self.ranks.end, |slot| slot.rank() + 1);
        let slot = found?;
        self.in_hand = slot.run.range(slot.index + 1..self.ranks.end - slot.start);
        Some((slot.rank(), slot.item()?))
    }
}

impl<T, M> Clone for Filter<'_, T, M> {
    fn clone(&self) -> Self {
        Self { treap: self.treap, ranks: self.ranks.clone(), in_hand: self.in_hand.clone() }
    }
}
