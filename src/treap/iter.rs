//! Iteration by shared reference.

use alloc::collections::vec_deque;
use core::mem;
use core::ops::Range;

use super::Treap;

/// Reads a run at each end, and finds the next by its rank: one descent for a whole run.
///
/// So it needs no stack. It never allocates, and skipping ahead is arithmetic.
pub(crate) struct Iter<'a, T, C = ()> {
    front: vec_deque::Iter<'a, T>,
    /// The ranks that neither end has reached.
    middle: Range<usize>,
    back: vec_deque::Iter<'a, T>,
    treap: Option<&'a Treap<T, C>>,
}

impl<T, C> Treap<T, C> {
    pub(crate) fn iter(&self) -> Iter<'_, T, C> {
        self.range(0..self.len)
    }

    /// The items with these ranks, all of which must exist.
    pub(crate) fn range(&self, ranks: Range<usize>) -> Iter<'_, T, C> {
        Iter { middle: ranks, treap: Some(self), ..Iter::default() }
    }
}

impl<'a, T, C> Iter<'a, T, C> {
    /// The items still to come.
    pub(crate) fn remaining(&self) -> Self {
        self.clone()
    }

    /// Takes the first item of the middle, and makes the rest of its run the front.
    fn reload_front(&mut self) -> Option<&'a T> {
        let Some(rank) = self.middle.next() else { return self.back.next() };
        let place = self.treap?.place(rank)?;
        let next = place.run.len().min(place.index + 1);
        let count = self.middle.len().min(place.run.len() - next);
        self.front = place.run.range(next..next + count);
        self.middle.start += count;
        place.item()
    }

    /// Takes the last item of the middle, and makes the rest of its run the back.
    fn reload_back(&mut self) -> Option<&'a T> {
        let Some(rank) = self.middle.next_back() else { return self.front.next_back() };
        let place = self.treap?.place(rank)?;
        let count = self.middle.len().min(place.index);
        self.back = place.run.range(place.index - count..place.index);
        self.middle.end -= count;
        place.item()
    }
}

impl<'a, T, C> Iterator for Iter<'a, T, C> {
    type Item = &'a T;

    #[inline]
    fn next(&mut self) -> Option<&'a T> {
        self.front.next().or_else(|| self.reload_front())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.front.len() + self.middle.len() + self.back.len();
        (len, Some(len))
    }

    fn nth(&mut self, n: usize) -> Option<&'a T> {
        let Some(n) = n.checked_sub(self.front.len()) else { return self.front.nth(n) };
        self.front = Default::default();
        let skipped = n.min(self.middle.len());
        self.middle.start += skipped;
        if self.middle.is_empty() {
            self.back.nth(n - skipped)
        } else {
            self.reload_front()
        }
    }

    fn fold<B, F: FnMut(B, &'a T) -> B>(mut self, mut folded: B, mut f: F) -> B {
        while let Some(item) = self.next() {
            folded = f(folded, item);
            folded = mem::take(&mut self.front).fold(folded, &mut f);
        }
        folded
    }
}

impl<'a, T, C> DoubleEndedIterator for Iter<'a, T, C> {
    #[inline]
    fn next_back(&mut self) -> Option<&'a T> {
        self.back.next_back().or_else(|| self.reload_back())
    }

    fn nth_back(&mut self, n: usize) -> Option<&'a T> {
        let Some(n) = n.checked_sub(self.back.len()) else { return self.back.nth_back(n) };
        self.back = Default::default();
        let skipped = n.min(self.middle.len());
        self.middle.end -= skipped;
        if self.middle.is_empty() {
            self.front.nth_back(n - skipped)
        } else {
            self.reload_back()
        }
    }
}

impl<T, C> ExactSizeIterator for Iter<'_, T, C> {}

impl<T, C> Clone for Iter<'_, T, C> {
    fn clone(&self) -> Self {
        Self {
            front: self.front.clone(),
            middle: self.middle.clone(),
            back: self.back.clone(),
            treap: self.treap,
        }
    }
}

impl<T, C> Default for Iter<'_, T, C> {
    fn default() -> Self {
        Self { front: Default::default(), middle: 0..0, back: Default::default(), treap: None }
    }
}
