//! Iteration by value.

use alloc::collections::VecDeque;
use alloc::vec;
use core::mem;

use super::{Body, Part, Tags, Tree};

/// Takes the tree apart from both ends, so an item is cloned only if it is shared.
pub(crate) struct IntoIter<T, X> {
    pub(super) front: vec::IntoIter<T>,
    /// The subtrees that neither end has reached, in order.
    pub(super) middle: VecDeque<Part<T, X>>,
    middle_len: usize,
    pub(super) back: vec::IntoIter<T>,
}

// As in std's B-trees, whatever the items are.
impl<T, X> Unpin for IntoIter<T, X> {}

impl<T, X> Default for IntoIter<T, X> {
    fn default() -> Self {
        let (front, middle, back) = Default::default();
        Self { front, middle, middle_len: 0, back }
    }
}

impl<T, X: Tags<T>> IntoIterator for Tree<T, X> {
    type Item = T;
    type IntoIter = IntoIter<T, X>;

    fn into_iter(self) -> Self::IntoIter {
        IntoIter {
            middle_len: self.len(),
            middle: self.0.into_iter().collect(),
            ..IntoIter::default()
        }
    }
}

impl<T, X: Tags<T>> IntoIter<T, X> {
    /// The item after the first `n`, or before the last `n` if `is_back`.
    fn step(&mut self, mut n: usize, is_back: bool) -> Option<T> {
        let Self { front, middle, middle_len, back } = self;
        let (near, far) = if is_back { (back, front) } else { (front, back) };
        let nth = if is_back { vec::IntoIter::nth_back } else { vec::IntoIter::nth };
        while n >= near.len() {
            n -= mem::take(near).len();
            let Some(part) = (if is_back { middle.back_mut() } else { middle.front_mut() }) else {
                return nth(far, n);
            };
            // A part is opened where it lies, so a panic loses nothing.
            let (len, is_skipped) = (part.len, n >= part.len);
            let body =
                (!is_skipped).then(|| mem::replace(part.open(), Body::Leaf(vec::Vec::new())));
            *middle_len -= len;
            drop(if is_back { middle.pop_back() } else { middle.pop_front() });
            match body {
                None => n -= len,
                Some(Body::Leaf(items)) => *near = items.into_iter(),
                Some(Body::Inner(parts)) => {
                    let count = parts.len();
                    *middle_len += len;
                    middle.extend(parts);
                    middle.rotate_right(if is_back { 0 } else { count });
                }
            }
        }
        nth(near, n)
    }
}

impl<T, X: Tags<T>> Iterator for IntoIter<T, X> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.front.next().or_else(|| self.nth(0))
    }

    fn nth(&mut self, n: usize) -> Option<T> {
        self.step(n, false)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.front.len() + self.middle_len + self.back.len();
        (len, Some(len))
    }
}

impl<T, X: Tags<T>> DoubleEndedIterator for IntoIter<T, X> {
    fn next_back(&mut self) -> Option<T> {
        self.back.next_back().or_else(|| self.nth_back(0))
    }

    fn nth_back(&mut self, n: usize) -> Option<T> {
        self.step(n, true)
    }
}
