//! Cutting and concatenating whole sequences, each in expected O(log n).

use core::mem;
use core::ops::Range;

use super::cache::Cache;
use super::edit::Gap;
use super::node::{join, split};
use super::Treap;

impl<T, C: Cache> Treap<T, C> {
    /// Keeps the first `at` items, of which there must be that many, and returns the rest.
    pub(crate) fn split_off(&mut self, at: usize) -> Self {
        if at == 0 {
            return mem::take(self);
        } else if at == self.len {
            return Self::new();
        }
        let Gap { run, index, .. } = self.open(at, 0);
        let tail = run.split_to(index);
        let is_rest_bare = run.is_empty();
        let (low, high) = split(self.root.take(), at);
        let mut rest = mem::replace(self, Self { root: low, tail, len: at });
        (rest.root, rest.len) = (high, rest.len - at);

        // The cut may have left an empty run on either side.
        if self.tail.is_empty() {
            self.settle(at);
        }
        if is_rest_bare {
            rest.settle(0);
        }
        rest
    }

    /// Puts the items of `other` after those of `self`.
    pub(crate) fn append(&mut self, other: Self) {
        if other.is_empty() {
            return;
        }
        let mut front = mem::replace(self, other);
        if !front.is_empty() {
            self.root = join(front.root.take(), front.len, self.root.take());
            self.len += front.len;
            self.open(front.len, 0).run.prepend(&mut front.tail);
            self.settle(front.len);
        }
    }

    /// Removes and returns the items with these ranks, all of which must exist.
    pub(crate) fn cut(&mut self, ranks: Range<usize>) -> Self {
        if ranks.is_empty() {
            return Self::new();
        }
        let after = self.split_off(ranks.end);
        let removed = self.split_off(ranks.start);
        self.append(after);
        removed
    }
}
