//! Iteration by value.

use alloc::collections::VecDeque;
use alloc::vec;
use core::mem;

use super::{Body, Part, Tags, Tree};
use crate::helpers::direction::{FROM_BACK, FROM_FRONT};

/// Takes the tree apart from both ends, so an item is cloned only if it is shared.
pub(crate) struct IntoIter<T, X> {
    front: vec::IntoIter<T>,
    /// The subtrees that neither end has reached, in order.
    middle: VecDeque<Part<T, X>>,
    middle_len: usize,
    back: vec::IntoIter<T>,
}

// As in std's B-trees, whatever the items are.
impl<T, X> Unpin for IntoIter<T, X> {}

impl<T, X> Default for IntoIter<T, X> {
    fn default() -> Self {
        Self {
            front: Default::default(),
            middle: VecDeque::new(),
            middle_len: 0,
            back: Default::default(),
        }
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

impl<T: Clone, X: Tags<T>> IntoIter<T, X> {
    /// Clones of the items still to come. This is for `Debug`, so it may take its time.
    pub fn remaining(&self) -> Self {
        let Self { front, middle, back, .. } = self;
        Self { front: front.clone(), middle: middle.clone(), back: back.clone(), ..*self }
    }
}

impl<T, X: Tags<T>> IntoIter<T, X> {
    /// The item after the first `n`, or before the last `n` if `IS_BACK`.
    fn step<const IS_BACK: bool>(&mut self, mut n: usize) -> Option<T> {
        let Self { front, middle, middle_len, back } = self;
        let (near, far) = if IS_BACK { (back, front) } else { (front, back) };
        let nth = if IS_BACK { vec::IntoIter::nth_back } else { vec::IntoIter::nth };
        while n >= near.len() {
            n -= mem::take(near).len();
            let Some(part) = (if IS_BACK { middle.back_mut() } else { middle.front_mut() }) else {
                return nth(far, n);
            };
            let len = part.len;
            // Unless it is skipped whole, a part is opened where it lies, so that a panic loses nothing.
            let body = (n < len).then(|| mem::replace(part.open(), Body::Leaf(vec::Vec::new())));
            *middle_len -= len;
            drop(if IS_BACK { middle.pop_back() } else { middle.pop_front() });
            match body {
                None => n -= len,
                Some(Body::Leaf(items)) => *near = items.into_iter(),
                Some(Body::Inner(parts)) => {
                    let count = parts.len();
                    *middle_len += len;
                    middle.extend(parts);
                    middle.rotate_right(if IS_BACK { 0 } else { count });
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
        self.step::<FROM_FRONT>(n)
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
        self.step::<FROM_BACK>(n)
    }
}
