//! One pass over a run that keeps, drops and adds items in place.
//!
//! The run's ring is turned so that the next unread item is at its front. Items then leave by the
//! front and return by the back, and none has to be shifted.

use super::cache::Cache;
use super::run::Run;
use super::slot::SlotMut;
use super::Treap;

/// A run, open at a moving point.
pub(crate) struct Pass<'a, T, C> {
    run: &'a mut Run<T, C>,
    unread: &'a mut usize,
    pivot: Option<&'a T>,
}

/// Dropping this, by a panic too, turns the ring back and brings the sizes up to date.
struct Guard<'a, T, C: Cache> {
    treap: &'a mut Treap<T, C>,
    /// The ranks at which the run started and ended before the pass.
    start: usize,
    end: usize,
    unread: usize,
}

impl<T, C: Cache> Treap<T, C> {
    /// Makes a pass over the run that holds a gap, from there on.
    #[inline]
    pub(crate) fn rewrite<R>(&mut self, gap: usize, work: impl FnOnce(Pass<'_, T, C>) -> R) -> R {
        let slot = self.slot(gap);
        let (start, end) = (slot.start, slot.start + slot.run.len());
        let mut guard = Guard { treap: self, start, end, unread: end - gap };
        let SlotMut { run, pivot, index, .. } = guard.treap.slot_mut(gap, 0);
        run.rotate(index);
        work(Pass { run, unread: &mut guard.unread, pivot: pivot.as_deref() })
    }
}

impl<T, C: Cache> Pass<'_, T, C> {
    /// The run's next unread item.
    #[inline]
    pub(crate) fn peek(&mut self) -> Option<&mut T> {
        self.run.get_mut(0).filter(|_| *self.unread > 0)
    }

    /// The pivot, if there is one and nothing is left to read before it.
    #[inline]
    pub(crate) fn pivot_ahead(&self) -> Option<&T> {
        self.pivot.filter(|_| *self.unread == 0)
    }

    /// Removes the next unread item.
    #[inline]
    pub(crate) fn take(&mut self) -> Option<T> {
        *self.unread = self.unread.checked_sub(1)?;
        self.run.pop_front()
    }

    /// Passes over the next unread item.
    #[inline]
    pub(crate) fn keep(&mut self) {
        if let Some(item) = self.take() {
            self.push(item);
        }
    }

    /// Adds an item before the unread ones. The run must not be full.
    #[inline]
    pub(crate) fn push(&mut self, item: T) {
        self.run.push_back(item);
    }

    #[inline]
    pub(crate) fn is_full(&self) -> bool {
        self.run.len() >= Run::<T, C>::limit()
    }

    /// The run's item just before the unread ones.
    #[inline]
    pub(crate) fn last_mut(&mut self) -> Option<&mut T> {
        let len = self.run.len();
        self.run.get_mut(len.wrapping_sub(1)).filter(|_| len > *self.unread)
    }
}

impl<T, C: Cache> Drop for Guard<'_, T, C> {
    fn drop(&mut self) {
        let run = self.treap.slot_mut(self.end, 0).run;
        run.rotate(self.unread);
        run.trim();
        let len = run.len();
        self.treap.slot_mut(self.end, (self.start + len).wrapping_sub(self.end) as isize);
        self.treap.after_push(self.start + len - self.unread, len);
        self.treap.after_remove(self.start, len);
    }
}
