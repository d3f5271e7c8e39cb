//! Removing the items that a predicate picks.

use core::mem;
use core::ops::Range;

use super::cache::Cache;
use super::slot::SlotMut;
use super::stretch::Stretch;
use super::Treap;

impl<T, C: Cache> Treap<T, C> {
    /// Runs in which nothing is refused are only read, so their caches stay fresh.
    #[inline]
    pub(crate) fn retain(&mut self, mut is_kept: impl FnMut(&T) -> bool) {
        let mut rank = 0;
        while rank < self.len {
            let mut stretch = self.slot(rank).stretch_from(self.len);
            let len = stretch.len();
            rank = match stretch.position(|item| !is_kept(item)) {
                Some(offset) => self.thin_run(rank + offset, |item| is_kept(item)),
                None => rank + len,
            };
        }
    }

    #[inline]
    pub(crate) fn retain_mut(&mut self, mut is_kept: impl FnMut(&mut T) -> bool) {
        let mut rank = 0;
        while let Some(refused) = self.find_mut(rank..self.len, |item| !is_kept(item)) {
            rank = self.thin_run(refused, &mut is_kept);
        }
    }

    /// The first of these ranks whose item `is_picked`.
    #[inline]
    fn find_mut(
        &mut self,
        mut ranks: Range<usize>,
        mut is_picked: impl FnMut(&mut T) -> bool,
    ) -> Option<usize> {
        while !ranks.is_empty() {
            let SlotMut { run, pivot, start, index } = self.slot_mut(ranks.start, 0);
            let mut stretch = Stretch::of_mut(run, pivot, index..ranks.end - start);
            let len = stretch.len();
            if let Some(offset) = stretch.position(&mut is_picked) {
                return Some(ranks.start + offset);
            }
            ranks.start += len;
        }
        None
    }

    /// Drops the item at rank `refused`, and those after it in its run that are not kept. Returns
    /// the rank of the first untested item.
    fn thin_run(&mut self, refused: usize, mut is_kept: impl FnMut(&mut T) -> bool) -> usize {
        let untested = self.rewrite(refused, |mut pass| {
            pass.take()?;
            let mut rank = refused;
            while let Some(item) = pass.peek() {
                if is_kept(item) {
                    pass.keep();
                    rank += 1;
                } else {
                    pass.take();
                }
            }
            Some(rank)
        });
        untested.unwrap_or_else(|| {
            let _pivot = self.remove(refused);
            refused
        })
    }
}

/// A lazy removal. The treap is whole between calls, so leaking this loses nothing.
pub(crate) struct Extract<'a, T> {
    treap: &'a mut Treap<T>,
    untested: Range<usize>,
}

impl<T> Treap<T> {
    pub(crate) fn extract(&mut self, ranks: Range<usize>) -> Extract<'_, T> {
        Extract { treap: self, untested: ranks }
    }
}

impl<T> Extract<'_, T> {
    /// Removes the next item that `is_picked`. If that panics, the extraction is over.
    #[inline]
    pub(crate) fn next(&mut self, is_picked: impl FnMut(&mut T) -> bool) -> Option<T> {
        let untested = mem::take(&mut self.untested);
        let rank = self.treap.find_mut(untested.clone(), is_picked)?;
        self.untested = rank..untested.end - 1;
        self.treap.remove(rank)
    }

    /// The next item to be tested.
    pub(crate) fn peek(&self) -> Option<&T> {
        self.treap.get(self.untested.clone().next()?)
    }

    pub(crate) fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.untested.len()))
    }
}
