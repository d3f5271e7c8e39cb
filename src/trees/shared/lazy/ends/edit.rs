//! The edits that go by index. Most hand the tree what they need of the ends, and leave the work to it.
//!
//! One that changes nothing moves nothing either, so the rope stays the same version as its clones.
//! Indexes are in bounds, unless a method gives `None` for those that are not.

use core::mem;
use core::ops::Range;

use super::{Place, WithEnds};
use crate::helpers::ranks::check_growth;
use crate::summary::Summary;
use crate::update::Update;

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> WithEnds<T, S, U> {
    #[track_caller]
    pub fn insert(&mut self, index: usize, item: T) {
        check_growth(self.len(), 1);
        let (tree, gap) = self.tree_around(index..index);
        tree.insert(gap.start, item);
    }

    pub fn remove(&mut self, index: usize) -> Option<T> {
        match self.place(index) {
            _ if index >= self.len() => None,
            Place::Front(at) => self.front.edit(|items| items.remove(at)),
            Place::Middle(at) => self.middle.remove(at),
            Place::Back(at) => self.back.edit(|items| items.remove(at)),
        }
    }

    pub fn update(&mut self, index: usize, change: impl FnOnce(&mut T)) {
        match self.place(index) {
            Place::Front(at) => change(&mut self.front.unshare()[at]),
            Place::Middle(at) => self.middle.update(at, change),
            Place::Back(at) => change(&mut self.back.unshare()[at]),
        }
    }

    /// A swap with the back often comes before a pop, as in a heap. So that leaves the back where it is.
    pub fn swap(&mut self, a: usize, b: usize) {
        let (low, high) = (a.min(b), a.max(b));
        match (self.place(low), self.place(high)) {
            _ if low == high => {}
            (Place::Back(low), Place::Back(high)) => self.back.unshare().swap(low, high),
            (Place::Middle(low), Place::Back(high)) => {
                let in_back = &mut self.back.unshare()[high];
                self.middle.update(low, |item| mem::swap(item, in_back));
            }
            _ => {
                let (tree, between) = self.tree_around(low..high + 1);
                tree.swap(between.start, between.end - 1);
            }
        }
    }

    /// As the tree's `retain_in_leaf`.
    pub fn retain_in_leaf(&mut self, index: usize, is_kept: impl FnMut(&mut T) -> bool) -> usize {
        let (tree, at) = self.tree_around(index..index + 1);
        tree.retain_in_leaf(at.start, is_kept) + self.front.len()
    }

    pub fn reverse(&mut self, indexes: Range<usize>) {
        if indexes.len() > 1 {
            let (tree, indexes) = self.tree_around(indexes);
            tree.reverse(indexes);
        }
    }

    /// A rope that has updates has no ends.
    pub fn apply(&mut self, indexes: Range<usize>, update: &U) {
        self.middle.apply(indexes, update);
    }

    /// Moves the first `count` items to the back.
    pub fn rotate(&mut self, count: usize) {
        if 0 < count && count < self.len() {
            self.whole_tree().rotate(count);
        }
    }

    /// Keeps the first `at` items, and returns the rest.
    pub fn split_off(&mut self, at: usize) -> Self {
        if at == 0 {
            return self.take();
        } else if at == self.len() {
            return Self::EMPTY;
        }
        let (tree, rest) = self.tree_around(at..self.len());
        Self::of(tree.split_off(rest.start))
    }

    pub fn truncate(&mut self, len: usize) {
        if len < self.len() {
            let (tree, rest) = self.tree_around(len..self.len());
            tree.truncate(rest.start);
        }
    }

    /// A copy of the items at these indexes.
    pub fn slice(&self, indexes: Range<usize>) -> Self {
        let mut copy = self.clone();
        if indexes.len() == self.len() {
            return copy;
        }
        let (tree, indexes) = copy.tree_around(indexes);
        Self::of(tree.take().into_slice(indexes))
    }

    /// Moves the items of `new` to the place of those at `indexes`, and returns those.
    ///
    /// # Panics
    ///
    /// If the length would pass `usize::MAX`.
    #[track_caller]
    #[inline]
    pub fn splice(&mut self, indexes: Range<usize>, new: &mut Self) -> Self {
        check_growth(self.len() - indexes.len(), new.len());
        if indexes.len() == self.len() {
            return mem::replace(self, new.take());
        } else if indexes.is_empty() && new.len() == 0 {
            return Self::EMPTY;
        }
        let (tree, indexes) = self.tree_around(indexes);
        Self::of(tree.splice(indexes, new.whole_tree()))
    }
}
