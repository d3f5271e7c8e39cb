//! Reading some kinds of stretch of two trees, and skipping the rest. That is the algebra of sets.

use super::{Diff, Iter, KeyedTree, Stretch};

/// The entries of the stretches that are picked, in order. Of a key that both trees have, it gives our entry.
pub(crate) struct Picked<'a, K, V> {
    /// What each tree has yet to give or skip.
    pub ours: Iter<'a, K, V>,
    pub theirs: Iter<'a, K, V>,
    /// It runs ahead of those, to the end of the current stretch.
    walk: Diff<'a, K, V>,
    picked: &'static [Stretch],
    current: Stretch,
    left_in_current: usize,
}

impl<K: Ord, V> KeyedTree<K, V> {
    pub fn pick<'a>(&'a self, other: &'a Self, picked: &'static [Stretch]) -> Picked<'a, K, V> {
        Picked {
            ours: self.range(0..self.len()),
            theirs: other.range(0..other.len()),
            walk: self.diff(other),
            picked,
            current: Stretch::Ours,
            left_in_current: 0,
        }
    }
}

impl<'a, K: Ord, V> Picked<'a, K, V> {
    pub fn next(&mut self) -> Option<&'a (K, V)> {
        while self.left_in_current == 0 {
            let len;
            (self.current, len) = self.walk.next_stretch()?;
            if self.picked.contains(&self.current) {
                self.left_in_current = len;
            } else {
                self.nth_of_current(len - 1);
            }
        }
        self.left_in_current -= 1;
        self.nth_of_current(0)
    }

    /// Moves on in each tree that has the current stretch.
    fn nth_of_current(&mut self, n: usize) -> Option<&'a (K, V)> {
        let ours = if self.current == Stretch::Theirs { None } else { self.ours.nth(n) };
        let theirs = if self.current == Stretch::Ours { None } else { self.theirs.nth(n) };
        ours.or(theirs)
    }
}

impl<K, V> Clone for Picked<'_, K, V> {
    fn clone(&self) -> Self {
        Self {
            ours: self.ours.clone(),
            theirs: self.theirs.clone(),
            walk: self.walk.clone(),
            ..*self
        }
    }
}
