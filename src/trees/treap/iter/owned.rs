//! Iteration by value.

use core::mem;

use crate::trees::treap::tree::{Block, Cache};
use crate::trees::treap::Treap;

/// Splits a block at a time off either end of the treap, so memory goes back as it advances.
pub(crate) struct IntoIter<T, C = ()> {
    front: Block<T, C>,
    middle: Treap<T, C>,
    back: Block<T, C>,
}

impl<T, C: Cache> IntoIterator for Treap<T, C> {
    type Item = T;
    type IntoIter = IntoIter<T, C>;

    fn into_iter(self) -> IntoIter<T, C> {
        IntoIter { front: Block::new(), middle: self, back: Block::new() }
    }
}

impl<T, C: Cache> IntoIter<T, C> {
    /// The items still to come.
    pub(crate) fn remaining(&self) -> impl Iterator<Item = &T> {
        self.front.iter().chain(self.middle.iter()).chain(self.back.iter())
    }

    fn reload_front(&mut self) {
        let count = self.middle.slot(0).block.len();
        self.front = self.middle.cut(0..count).tail;
    }

    fn reload_back(&mut self) {
        self.back = self.middle.split_off(self.middle.tail_start()).tail;
    }
}

impl<T, C: Cache> Iterator for IntoIter<T, C> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        if self.front.is_empty() {
            if self.middle.is_empty() {
                return self.back.pop_front();
            }
            self.reload_front();
        }
        self.front.pop_front()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.front.len() + self.middle.len + self.back.len();
        (len, Some(len))
    }

    fn nth(&mut self, mut n: usize) -> Option<T> {
        if n > self.front.len() {
            n -= mem::replace(&mut self.front, Block::new()).len();
            n -= self.middle.cut(0..n.min(self.middle.len)).len;
        }
        for _ in 0..n {
            self.next()?;
        }
        self.next()
    }
}

impl<T, C: Cache> DoubleEndedIterator for IntoIter<T, C> {
    fn next_back(&mut self) -> Option<T> {
        if self.back.is_empty() {
            if self.middle.is_empty() {
                return self.front.pop_back();
            }
            self.reload_back();
        }
        self.back.pop_back()
    }

    fn nth_back(&mut self, mut n: usize) -> Option<T> {
        if n > self.back.len() {
            n -= mem::replace(&mut self.back, Block::new()).len();
            n -= self.middle.split_off(self.middle.len.saturating_sub(n)).len;
        }
        for _ in 0..n {
            self.next_back()?;
        }
        self.next_back()
    }
}

impl<T, C: Cache> ExactSizeIterator for IntoIter<T, C> {}

impl<T, C: Cache> Default for IntoIter<T, C> {
    fn default() -> Self {
        Treap::new().into_iter()
    }
}
