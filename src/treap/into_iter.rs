//! Iteration by value.

use alloc::collections::VecDeque;
use core::mem;

use super::cache::Cache;
use super::run::Run;
use super::Treap;

/// Splits a run at a time off either end of the treap, so memory goes back as it advances.
pub(crate) struct IntoIter<T, C = ()> {
    front: VecDeque<T>,
    middle: Treap<T, C>,
    back: VecDeque<T>,
}

impl<T, C: Cache> IntoIterator for Treap<T, C> {
    type Item = T;
    type IntoIter = IntoIter<T, C>;

    fn into_iter(self) -> IntoIter<T, C> {
        IntoIter { front: VecDeque::new(), middle: self, back: VecDeque::new() }
    }
}

impl<T, C: Cache> IntoIter<T, C> {
    /// The items still to come.
    pub(crate) fn remaining(&self) -> impl Iterator<Item = &T> {
        self.front.iter().chain(self.middle.iter()).chain(&self.back)
    }

    /// Makes a treap again of the items still to come.
    pub(super) fn into_treap(self) -> Treap<T, C> {
        let of_run = |items: VecDeque<T>| {
            let mut tail = Run::from(items);
            tail.trim();
            Treap { root: None, len: tail.len(), tail }
        };
        let mut treap = of_run(self.front);
        treap.append(self.middle);
        treap.append(of_run(self.back));
        treap
    }

    #[inline]
    pub(super) fn peek(&mut self) -> Option<&mut T> {
        self.first_run().front_mut()
    }

    /// The run that holds the next item, if there is one.
    #[inline]
    fn first_run(&mut self) -> &mut VecDeque<T> {
        if self.front.is_empty() {
            if self.middle.is_empty() {
                return &mut self.back;
            }
            let count = self.middle.open(0, 0).run.len();
            self.front = self.split_first(count).tail.into_items();
        }
        &mut self.front
    }

    /// The run that holds the last item, if there is one.
    #[inline]
    fn last_run(&mut self) -> &mut VecDeque<T> {
        if self.back.is_empty() {
            if self.middle.is_empty() {
                return &mut self.front;
            }
            self.back = self.split_last(self.middle.tail.len()).tail.into_items();
        }
        &mut self.back
    }

    fn split_first(&mut self, count: usize) -> Treap<T, C> {
        let rest = self.middle.split_off(count);
        mem::replace(&mut self.middle, rest)
    }

    fn split_last(&mut self, count: usize) -> Treap<T, C> {
        self.middle.split_off(self.middle.len - count)
    }
}

impl<T, C: Cache> Iterator for IntoIter<T, C> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        self.first_run().pop_front()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.front.len() + self.middle.len + self.back.len();
        (len, Some(len))
    }

    fn nth(&mut self, mut n: usize) -> Option<T> {
        if n > self.front.len() {
            n -= mem::take(&mut self.front).len();
            n -= self.split_first(n.min(self.middle.len)).len;
        }
        let run = self.first_run();
        run.drain(..n.min(run.len()));
        self.next()
    }
}

impl<T, C: Cache> DoubleEndedIterator for IntoIter<T, C> {
    #[inline]
    fn next_back(&mut self) -> Option<T> {
        self.last_run().pop_back()
    }

    fn nth_back(&mut self, mut n: usize) -> Option<T> {
        if n > self.back.len() {
            n -= mem::take(&mut self.back).len();
            n -= self.split_last(n.min(self.middle.len)).len;
        }
        let run = self.last_run();
        run.truncate(run.len().saturating_sub(n));
        self.next_back()
    }
}

impl<T, C: Cache> ExactSizeIterator for IntoIter<T, C> {}

impl<T, C: Cache> Default for IntoIter<T, C> {
    fn default() -> Self {
        Treap::new().into_iter()
    }
}
