//! Removing the items that a predicate picks.

use core::mem;
use core::ops::Range;

use super::Treap;

/// A lazy removal. The treap is whole between calls, so leaking this loses nothing.
pub(crate) struct Extract<'a, T> {
    treap: &'a mut Treap<T>,
    untested: Range<usize>,
}

impl<T> Treap<T> {
    pub(crate) fn retain(&mut self, mut is_kept: impl FnMut(&mut T) -> bool) {
        let mut pass = self.rewrite(0);
        while let Some(item) = pass.peek() {
            if is_kept(item) {
                pass.keep();
            } else {
                pass.discard();
            }
        }
    }

    pub(crate) fn extract(&mut self, ranks: Range<usize>) -> Extract<'_, T> {
        Extract { treap: self, untested: ranks }
    }
}

impl<T> Extract<'_, T> {
    /// Removes the next item that `is_picked`. If that panics, the extraction is over.
    pub(crate) fn next(&mut self, mut is_picked: impl FnMut(&mut T) -> bool) -> Option<T> {
        let Range { mut start, end } = mem::take(&mut self.untested);
        while start < end {
            for item in self.treap.slice_mut(start)?.iter_mut().take(end - start) {
                if is_picked(item) {
                    self.untested = start..end - 1;
                    return self.treap.remove(start);
                }
                start += 1;
            }
        }
        None
    }

    /// The next item to be tested.
    pub(crate) fn peek(&self) -> Option<&T> {
        self.treap.range(self.untested.clone()).next()
    }

    pub(crate) fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.untested.len()))
    }
}
