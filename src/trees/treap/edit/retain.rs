//! Dropping the items that a predicate refuses, in one pass.

use core::ops::Range;

use crate::trees::treap::{Cache, Treap};

impl<T, C: Cache> Treap<T, C> {
    /// Blocks in which nothing is refused are only read, so their caches stay current.
    pub(crate) fn retain(&mut self, mut is_kept: impl FnMut(&T) -> bool) {
        let mut rank = 0;
        while rank < self.len {
            let items = self.slot(rank).items_from(self.len);
            rank = match items.iter().position(|item| !is_kept(item)) {
                Some(offset) => self.retain_in_block(rank + offset, |item| is_kept(item)),
                None => rank + items.len(),
            };
        }
    }

    pub(crate) fn retain_mut(&mut self, mut is_kept: impl FnMut(&mut T) -> bool) {
        let mut rank = 0;
        while let Some(refused) = self.position_mut(rank..self.len, |item| !is_kept(item)) {
            rank = self.retain_in_block(refused, &mut is_kept);
        }
    }

    /// The first of these ranks whose item `is_picked`. Unlike an iterator, this never allocates.
    pub(super) fn position_mut(
        &mut self,
        mut ranks: Range<usize>,
        mut is_picked: impl FnMut(&mut T) -> bool,
    ) -> Option<usize> {
        while !ranks.is_empty() {
            let items = self.slot_mut(ranks.start, 0).into_items();
            let len = items.len().min(ranks.len());
            match items[..len].iter_mut().position(&mut is_picked) {
                Some(offset) => return Some(ranks.start + offset),
                None => ranks.start += len,
            }
        }
        None
    }

    /// Drops the item at rank `refused`, and those after it in its block that are not kept. Returns
    /// the rank of the first untested item.
    fn retain_in_block(
        &mut self,
        refused: usize,
        mut is_kept: impl FnMut(&mut T) -> bool,
    ) -> usize {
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
        // A pass has nothing to take if the refused item is the pivot.
        untested.unwrap_or_else(|| {
            self.remove(refused);
            refused
        })
    }
}
