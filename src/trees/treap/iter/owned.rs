//! Iteration by value.

use alloc::vec::{self, Vec};
use core::ops::Range;

use crate::helpers::walk::{Source, Walk};
use crate::trees::treap::{Cache, Treap};

pub(crate) type IntoIter<T, C = ()> = Walk<vec::IntoIter<T>, Unread<T, C>>;

/// Has a block at a time split off either end, so memory goes back as the iterator advances.
pub(crate) struct Unread<T, C>(Treap<T, C>);

impl<T, C: Cache> Default for Unread<T, C> {
    fn default() -> Self {
        Self(Treap::new())
    }
}

impl<T, C: Cache> Source<vec::IntoIter<T>> for Unread<T, C> {
    /// It first drops what the walk has skipped at this end.
    fn batch<const IS_BACK: bool>(mut self, wanted: Range<usize>) -> (Self, vec::IntoIter<T>) {
        let treap = &mut self.0;
        let one_block = if IS_BACK {
            treap.truncate(wanted.len());
            treap.split_off(treap.tail_start())
        } else {
            treap.cut(0..treap.len - wanted.len());
            treap.cut(0..treap.first_block().len())
        };
        (self, Vec::from(one_block.tail.into_items()).into_iter())
    }
}

impl<T, C: Cache> IntoIterator for Treap<T, C> {
    type Item = T;
    type IntoIter = IntoIter<T, C>;

    fn into_iter(self) -> IntoIter<T, C> {
        Walk::new(0..self.len, Unread(self))
    }
}

impl<T, C> IntoIter<T, C> {
    /// The items still to come.
    pub(crate) fn remaining(&self) -> impl Iterator<Item = &T> {
        self.front.as_slice().iter().chain(self.source.0.iter()).chain(self.back.as_slice())
    }
}
