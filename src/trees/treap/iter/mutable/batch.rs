//! The items of one block, open to change.

use core::ops::Range;
use core::slice;

use crate::helpers::walk::skip;
use crate::trees::treap::tree::{Block, Cache};

type Side<'a, T> = slice::IterMut<'a, T>;

/// Some consecutive items of a block and its pivot: the two sides of the ring, and then the pivot.
pub(crate) struct BatchMut<'a, T>(Side<'a, T>, Side<'a, T>, Side<'a, T>);

impl<'a, T> BatchMut<'a, T> {
    /// The items at those of `indexes` that exist. The pivot's index is the block's length.
    pub(super) fn of<C: Cache>(
        block: &'a mut Block<T, C>,
        pivot: Option<&'a mut T>,
        mut indexes: Range<usize>,
    ) -> Self {
        let (front, back) = block.slices_mut();
        let mut clip = |items: &'a mut [T]| {
            let end = indexes.end.min(items.len());
            let start = indexes.start.min(end);
            indexes = indexes.start - start..indexes.end - end;
            items[start..end].iter_mut()
        };
        Self(clip(front), clip(back), clip(pivot.map_or(&mut [], slice::from_mut)))
    }

    /// The items still to come.
    pub(super) fn remaining(&self) -> impl Iterator<Item = &T> {
        [&self.0, &self.1, &self.2].into_iter().flat_map(Side::as_slice)
    }
}

impl<T> Default for BatchMut<'_, T> {
    fn default() -> Self {
        Self(Side::default(), Side::default(), Side::default())
    }
}

impl<'a, T> Iterator for BatchMut<'a, T> {
    type Item = &'a mut T;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&mut self) -> Option<&'a mut T> {
        self.0.next().or_else(|| self.1.next()).or_else(|| self.2.next())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.len() + self.1.len() + self.2.len();
        (len, Some(len))
    }

    fn nth(&mut self, n: usize) -> Option<&'a mut T> {
        let sides = [&mut self.0, &mut self.1, &mut self.2];
        sides.into_iter().fold(n, |n, side| skip(side, n, Side::nth));
        self.next()
    }

    fn fold<B, F: FnMut(B, &'a mut T) -> B>(self, init: B, f: F) -> B {
        self.0.chain(self.1).chain(self.2).fold(init, f)
    }
}

impl<'a, T> DoubleEndedIterator for BatchMut<'a, T> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next_back(&mut self) -> Option<&'a mut T> {
        self.2.next_back().or_else(|| self.1.next_back()).or_else(|| self.0.next_back())
    }

    fn nth_back(&mut self, n: usize) -> Option<&'a mut T> {
        let sides = [&mut self.2, &mut self.1, &mut self.0];
        sides.into_iter().fold(n, |n, side| skip(side, n, Side::nth_back));
        self.next_back()
    }
}

impl<T> ExactSizeIterator for BatchMut<'_, T> {}
