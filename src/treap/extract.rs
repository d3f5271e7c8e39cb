//! Removing items one call at a time.

use core::mem;
use core::ops::Range;

use super::stretch::Stretch;
use super::Treap;

/// A lazy removal. The treap is whole between calls, so leaking this loses nothing.
pub(crate) struct Extract<'a, T> {
    treap: &'a mut Treap<T>,
    untested: Range<usize>,
}

/// The descent to a run takes one off the sizes, in the hope of a removal there. Dropping this,
/// when nothing was picked or the test panicked, puts it back.
struct PendingRemoval<'a, T> {
    treap: &'a mut Treap<T>,
    /// The rank at which the sizes now say that the run ends.
    end: usize,
}

impl<T> Drop for PendingRemoval<'_, T> {
    fn drop(&mut self) {
        self.treap.slot_mut(self.end, 1);
    }
}

impl<T> Treap<T> {
    pub(crate) fn extract(&mut self, ranks: Range<usize>) -> Extract<'_, T> {
        Extract { treap: self, untested: ranks }
    }
}

impl<T> Extract<'_, T> {
    /// Removes the next item that `is_picked`. If that panics, the extraction is over.
    #[inline]
    pub(crate) fn next(&mut self, mut is_picked: impl FnMut(&mut T) -> bool) -> Option<T> {
        let mut untested = mem::take(&mut self.untested);
        while !untested.is_empty() {
            let mut guard = PendingRemoval { treap: self.treap, end: 0 };
            let mut slot = guard.treap.slot_mut(untested.start, -1);
            guard.end = slot.start + slot.run.len() - 1;

            let indexes = slot.index..untested.end - slot.start;
            let mut stretch = Stretch::of(slot.run, slot.pivot.as_deref_mut(), indexes);
            let len = stretch.len();
            let Some(offset) = stretch.position(&mut is_picked) else {
                untested.start += len;
                continue;
            };
            slot.index += offset;
            let (item, start, len) = (slot.remove(), slot.start, slot.run.len());
            slot.run.trim();
            mem::forget(guard);
            self.treap.after_remove(start, len);
            self.untested = untested.start + offset..untested.end - 1;
            return item;
        }
        None
    }

    /// The next item to be tested.
    pub(crate) fn peek(&self) -> Option<&T> {
        self.treap.get(self.untested.clone().next()?)
    }

    pub(crate) fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.untested.len()))
    }
}
