//! Dropping the items that a predicate refuses, in one pass.

use super::cache::Cache;
use super::slot::SlotMut;
use super::stretch::Stretch;
use super::Treap;

impl<T, C: Cache> Treap<T, C> {
    /// Runs in which nothing is refused are only read, so their caches stay fresh. Scanning slices
    /// here takes about half the time of going through [`range`](Self::range).
    #[inline]
    pub(crate) fn retain(&mut self, mut is_kept: impl FnMut(&T) -> bool) {
        let mut rank = 0;
        while rank < self.len {
            let mut items = self.slot(rank).items_from(self.len).iter();
            let len = items.len();
            rank = match items.position(|item| !is_kept(item)) {
                Some(offset) => self.thin_run(rank + offset, |item| is_kept(item)),
                None => rank + len,
            };
        }
    }

    #[inline]
    pub(crate) fn retain_mut(&mut self, mut is_kept: impl FnMut(&mut T) -> bool) {
        let mut rank = 0;
        while rank < self.len {
            let SlotMut { run, pivot, index, .. } = self.slot_mut(rank, 0);
            let mut stretch = Stretch::of(run, pivot, index..usize::MAX);
            let len = stretch.len();
            rank = match stretch.position(|item| !is_kept(item)) {
                Some(offset) => self.thin_run(rank + offset, &mut is_kept),
                None => rank + len,
            };
        }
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
