//! Sorting, by way of a `Vec`.

use alloc::vec::Vec;
use core::cmp::Ordering;
use core::{iter, mem};

use crate::trees::treap::{Cache, Treap};

impl<T, C: Cache> Treap<T, C> {
    pub(crate) fn sort_by(&mut self, order: impl FnMut(&T, &T) -> Ordering) {
        let mut items = Vec::with_capacity(self.len);
        // `into_iter` would drop caches on the way, which is the user's code.
        items.extend(iter::from_fn(|| self.pop_front()));
        let mut guard = PutBack { treap: self, items };
        guard.items.sort_by(order);
    }
}

/// Dropping this, by a panic too, moves the items to the treap.
struct PutBack<'a, T, C: Cache> {
    treap: &'a mut Treap<T, C>,
    items: Vec<T>,
}

impl<T, C: Cache> Drop for PutBack<'_, T, C> {
    fn drop(&mut self) {
        self.treap.append(mem::take(&mut self.items).into());
    }
}
