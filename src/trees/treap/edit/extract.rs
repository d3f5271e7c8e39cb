//! Removing items one call at a time.

use core::mem;
use core::ops::Range;

use crate::trees::treap::Treap;

/// A lazy removal. The treap is whole between calls, so leaking this loses nothing.
pub(crate) struct Extract<'a, T> {
    treap: &'a mut Treap<T>,
    untested: Range<usize>,
}

impl<T> Treap<T> {
    pub(crate) fn extract(&mut self, ranks: Range<usize>) -> Extract<'_, T> {
        debug_assert!(ranks.end <= self.len);
        Extract { treap: self, untested: ranks }
    }
}

impl<T> Extract<'_, T> {
    /// Removes the next item that `is_picked`. If that panics, the extraction is over.
    pub(crate) fn next(&mut self, is_picked: impl FnMut(&mut T) -> bool) -> Option<T> {
        let untested = mem::take(&mut self.untested);
        let rank = self.treap.position_mut(untested.clone(), is_picked)?;
        self.untested = rank..untested.end - 1;
        self.treap.remove(rank)
    }

    /// The next item to be tested.
    pub(crate) fn peek(&self) -> Option<&T> {
        self.treap.get(self.untested.clone().next()?)
    }

    pub(crate) fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.untested.len()))
    }
}
