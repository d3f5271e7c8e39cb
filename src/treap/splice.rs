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
        let head = run.split_off(index);
        let (low, high) = split(self.root.take(), at);
        let mut rest = Self { head, root: high, len: self.len - at };
        (self.root, self.len) = (low, at);

        // The cut may have left an empty run on either side.
        if index == 0 {
            self.settle(at);
        }
        if rest.head.is_empty() {
            rest.settle(0);
        }
        rest
    }

    /// Puts the items of `other` after those of `self`.
    pub(crate) fn append(&mut self, mut other: Self) {
        let seam = self.len;
        if self.is_empty() {
            *self = other;
        } else if !other.is_empty() {
            self.root = join(self.root.take(), seam, other.root);
            self.len += other.len;
            self.open(seam, 0).run.append(other.head.items_mut());
            self.settle(seam);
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
