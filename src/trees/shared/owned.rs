//! Iteration by value. It takes the tree apart from both ends, so an item is cloned only if it is shared.

use alloc::collections::VecDeque;
use alloc::vec::{self, Vec};
use core::mem;
use core::ops::Range;

use super::{Body, Part, Tags, Tree};
use crate::helpers::walk::{skip, Source, Walk};

pub(crate) type IntoIter<T, X> = Walk<vec::IntoIter<T>, Unread<T, X>>;

/// The subtrees that neither end has reached, in order.
pub(crate) struct Unread<T, X> {
    parts: VecDeque<Part<T, X>>,
    len: usize,
}

impl<T, X> Default for Unread<T, X> {
    fn default() -> Self {
        Self { parts: VecDeque::new(), len: 0 }
    }
}

impl<T, X: Tags<T>> Source<vec::IntoIter<T>> for Unread<T, X> {
    /// It first drops what the walk has skipped at this end.
    fn batch<const IS_BACK: bool>(self, wanted: Range<usize>) -> (Self, vec::IntoIter<T>) {
        let Self { mut parts, len } = self;
        let mut skipped = len - wanted.len();
        loop {
            let part = if IS_BACK { parts.pop_back() } else { parts.pop_front() };
            let mut part = part.expect("the parts hold the range");
            if part.len <= skipped {
                skipped -= part.len;
                continue;
            }
            match mem::replace(part.open(), Body::Leaf(Vec::new())) {
                Body::Inner(children) if IS_BACK => parts.extend(children),
                Body::Inner(children) => {
                    children.into_iter().rev().for_each(|it| parts.push_front(it))
                }
                Body::Leaf(items) => {
                    let mut items = items.into_iter();
                    skip(
                        &mut items,
                        skipped,
                        if IS_BACK { DoubleEndedIterator::nth_back } else { Iterator::nth },
                    );
                    return (Self { parts, len: wanted.len() - items.len() }, items);
                }
            }
        }
    }
}

impl<T, X: Tags<T>> IntoIterator for Tree<T, X> {
    type Item = T;
    type IntoIter = IntoIter<T, X>;

    fn into_iter(self) -> Self::IntoIter {
        Walk::new(0..self.len(), Unread { len: self.len(), parts: self.0.into_iter().collect() })
    }
}

impl<T: Clone, X: Tags<T>> IntoIter<T, X> {
    /// Clones of the items still to come. This is for `Debug`, so it may take its time.
    pub fn remaining(&self) -> impl Iterator<Item = T> + '_ {
        let middle = self.source.parts.iter().flat_map(|part| Tree(Some(part.clone())));
        self.front.clone().chain(middle).chain(self.back.clone())
    }
}
