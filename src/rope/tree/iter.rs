//! Iterators. Each has a chunk in hand at either end, and finds the next by a descent.

use alloc::borrow::Cow;
use alloc::vec;
use core::ops::Range;

use super::query::ChunkView;
use super::Tree;
use crate::summary::Summary;
use crate::update::Update;

pub(crate) struct Iter<'a, T, S, U> {
    tree: Option<&'a Tree<T, S, U>>,
    indexes: Range<usize>,
    in_hand: [Option<ChunkView<'a, T, S, U>>; 2],
}

impl<T, S, U> Tree<T, S, U> {
    pub fn range(&self, indexes: Range<usize>) -> Iter<'_, T, S, U> {
        Iter { tree: Some(self), indexes, in_hand: [None, None] }
    }
}

impl<T, S, U> Default for Iter<'_, T, S, U> {
    fn default() -> Self {
        Self { tree: None, indexes: 0..0, in_hand: [None, None] }
    }
}

impl<T, S, U: Clone> Clone for Iter<'_, T, S, U> {
    fn clone(&self) -> Self {
        Self { tree: self.tree, indexes: self.indexes.clone(), in_hand: self.in_hand.clone() }
    }
}

impl<'a, T: Clone, S: Summary<(), T>, U: Update<T, S>> Iter<'a, T, S, U> {
    /// Reads an item for the front end, which is 0, or for the back.
    fn read(&mut self, end: usize, index: usize) -> Option<Cow<'a, T>> {
        let chunk = &mut self.in_hand[end];
        if !chunk.as_ref().is_some_and(|chunk| chunk.span().contains(&index)) {
            *chunk = self.tree?.chunk_at(index);
        }
        Some(chunk.as_ref()?.item(index))
    }

    pub fn remaining(&self) -> Self {
        self.clone()
    }
}

impl<'a, T: Clone, S: Summary<(), T>, U: Update<T, S>> Iterator for Iter<'a, T, S, U> {
    type Item = Cow<'a, T>;

    fn next(&mut self) -> Option<Self::Item> {
        self.indexes.next().and_then(|index| self.read(0, index))
    }

    fn nth(&mut self, n: usize) -> Option<Self::Item> {
        self.indexes.nth(n).and_then(|index| self.read(0, index))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indexes.size_hint()
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> DoubleEndedIterator for Iter<'_, T, S, U> {
    fn next_back(&mut self) -> Option<Self::Item> {
        self.nth_back(0)
    }

    fn nth_back(&mut self, n: usize) -> Option<Self::Item> {
        self.indexes.nth_back(n).and_then(|index| self.read(1, index))
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> PartialEq for Tree<T, S, U>
where
    T: PartialEq,
{
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.range(0..self.len()).eq(other.range(0..self.len()))
    }
}

/// Takes the tree apart, so that an item is cloned only if it is shared. It needs no totals.
pub(crate) struct IntoIter<T, S, U> {
    front: vec::IntoIter<T>,
    between: Tree<T, S, U>,
    back: vec::IntoIter<T>,
}

impl<T, S, U> Default for IntoIter<T, S, U> {
    fn default() -> Self {
        Self { front: Default::default(), between: Tree::EMPTY, back: Default::default() }
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> IntoIterator for Tree<T, S, U> {
    type Item = T;
    type IntoIter = IntoIter<T, S, U>;

    fn into_iter(self) -> Self::IntoIter {
        IntoIter { between: self, ..IntoIter::default() }
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> IntoIter<T, S, U> {
    pub fn remaining(&self) -> impl Iterator<Item = Cow<'_, T>> {
        let [front, back] =
            [&self.front, &self.back].map(|end| end.as_slice().iter().map(Cow::Borrowed));
        front.chain(self.between.range(0..self.between.len())).chain(back)
    }

    /// Splits the tree at the chunk that holds `index`, into its items and the trees on either side.
    fn split(&mut self, index: usize) -> (vec::IntoIter<T>, [Tree<T, S, U>; 2]) {
        self.between.loosen(index);
        let (low, items, high) = self.between.take().split(index);
        (items.into_iter(), [low, high])
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> Iterator for IntoIter<T, S, U> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.front.next().or_else(|| self.nth(0))
    }

    fn nth(&mut self, n: usize) -> Option<T> {
        let Some(n) = n.checked_sub(self.front.len()) else { return self.front.nth(n) };
        self.front = Default::default();
        if let Some(n) = n.checked_sub(self.between.len()) {
            self.between = Tree::EMPTY;
            return self.back.nth(n);
        }
        let skipped;
        (self.front, [skipped, self.between]) = self.split(n);
        self.front.nth(n - skipped.len())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.front.len() + self.between.len() + self.back.len();
        (len, Some(len))
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> DoubleEndedIterator for IntoIter<T, S, U> {
    fn next_back(&mut self) -> Option<T> {
        self.back.next_back().or_else(|| self.nth_back(0))
    }

    fn nth_back(&mut self, n: usize) -> Option<T> {
        let Some(n) = n.checked_sub(self.back.len()) else { return self.back.nth_back(n) };
        self.back = Default::default();
        if let Some(n) = n.checked_sub(self.between.len()) {
            self.between = Tree::EMPTY;
            return self.front.nth_back(n);
        }
        let skipped;
        (self.back, [self.between, skipped]) = self.split(self.between.len() - 1 - n);
        self.back.nth_back(n - skipped.len())
    }
}
