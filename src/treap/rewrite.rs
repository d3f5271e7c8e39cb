//! One linear pass that keeps, drops and adds items as it goes.

use core::mem;

use super::cache::Cache;
use super::into_iter::IntoIter;
use super::Treap;

/// A treap taken apart at a moving point. Dropping this, by a panic too, puts it back together.
pub(crate) struct Rewrite<'a, T, C: Cache> {
    written: &'a mut Treap<T, C>,
    unread: IntoIter<T, C>,
}

impl<T, C: Cache> Treap<T, C> {
    /// Starts a pass at the given rank.
    pub(crate) fn rewrite(&mut self, from: usize) -> Rewrite<'_, T, C> {
        let unread = self.split_off(from).into_iter();
        Rewrite { written: self, unread }
    }
}

impl<T, C: Cache> Rewrite<'_, T, C> {
    /// The next unread item.
    pub(crate) fn peek(&mut self) -> Option<&mut T> {
        self.unread.peek()
    }

    /// Passes over the next unread item.
    pub(crate) fn keep(&mut self) {
        if let Some(item) = self.unread.next() {
            self.written.push(item);
        }
    }

    /// Drops the next unread item.
    pub(crate) fn discard(&mut self) {
        self.unread.next();
    }

    /// Adds an item before the unread ones.
    pub(crate) fn push(&mut self, item: T) {
        self.written.push(item);
    }

    /// The item just before the unread ones.
    pub(crate) fn last_mut(&mut self) -> Option<&mut T> {
        self.written.tail.items_mut().back_mut()
    }
}

impl<T, C: Cache> Drop for Rewrite<'_, T, C> {
    fn drop(&mut self) {
        self.written.append(mem::take(&mut self.unread).into_treap());
    }
}
