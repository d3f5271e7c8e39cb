//! Adding and removing one item in the same descent that searches for its place.
//!
//! The descent adjusts sizes on its way down, trusting that the edit will happen. Where it does
//! not, because of what the search finds or because a comparison panics, a second descent puts
//! them back.

use core::cmp::Ordering;
use core::hint::select_unpredictable as select;
use core::mem;

use super::cache::Cache;
use super::edit::Gap;
use super::probe::{child, Probing};
use super::Treap;

/// Sizes that were changed on trust. Dropping this changes them back.
struct Trust<'a, T, C: Cache> {
    treap: &'a mut Treap<T, C>,
    growth: isize,
    /// How many nodes the descent has passed.
    depth: usize,
    /// How many items lie to the left of the subtree that it has reached.
    start: usize,
}

impl<'a, T, C: Cache> Trust<'a, T, C> {
    fn new(treap: &'a mut Treap<T, C>, growth: isize) -> Self {
        Self { treap, growth, depth: 0, start: 0 }
    }

    /// Descends to the gap after the leading items that pass.
    #[inline]
    fn open(&mut self, probing: Probing, mut passes: impl FnMut(&T) -> bool) -> Gap<'_, T, C> {
        let (mut run, mut pivot) = (&mut self.treap.tail, None);
        let mut link = self.treap.root.as_deref_mut();
        while let Some(node) = link {
            node.cache.invalidate();
            let is_right = passes(&node.pivot);
            self.depth += 1;
            self.start = select(is_right, self.start + node.before + 1, self.start);
            node.before = node.before.wrapping_add_signed(select(is_right, 0, self.growth));
            run = select(is_right, run, &mut node.run);
            pivot = select(is_right, pivot, Some(&mut node.pivot));
            link = child(is_right, node.right.as_deref_mut(), node.left.as_deref_mut());
        }
        Gap { index: probing.prefix(run, passes), run, pivot }
    }

    /// Lets the changes stand, and returns the rank at which the edited run starts.
    #[inline]
    fn honour(self) -> usize {
        self.treap.len = self.treap.len.wrapping_add_signed(self.growth);
        let start = self.start;
        mem::forget(self);
        start
    }
}

impl<T, C: Cache> Drop for Trust<'_, T, C> {
    /// Takes the same turns again. `start` tells them apart even where a size is one too small,
    /// because no node's run is empty.
    #[inline]
    fn drop(&mut self) {
        let (mut link, mut start) = (self.treap.root.as_deref_mut(), self.start);
        for _ in 0..self.depth {
            let Some(node) = link else { break };
            let is_right = node.before < start;
            start = select(is_right, start.wrapping_sub(node.before + 1), start);
            node.before = node.before.wrapping_add_signed(select(is_right, 0, -self.growth));
            link = child(is_right, node.right.as_deref_mut(), node.left.as_deref_mut());
        }
    }
}

impl<T, C: Cache> Treap<T, C> {
    /// Adds `item` after those for which `order(stored, &item)` is `Less`, and returns its rank.
    /// If the next one is `Equal`, `clash` gets the two of them instead.
    #[inline]
    pub(crate) fn insert_by<R>(
        &mut self,
        probing: Probing,
        item: T,
        mut order: impl FnMut(&T, &T) -> Ordering,
        clash: impl FnOnce(&mut T, T) -> R,
    ) -> (usize, Option<R>) {
        if self.last().is_none_or(|last| order(last, &item).is_lt()) {
            self.push(item);
            return (self.len - 1, None);
        }
        let mut trust = Trust::new(self, 1);
        let mut gap = trust.open(probing, |stored| order(stored, &item).is_lt());
        let index = gap.index;
        if let Some(stored) = gap.item().filter(|stored| order(stored, &item).is_eq()) {
            let outcome = clash(stored, item);
            return (trust.start + index, Some(outcome));
        }
        gap.run.insert(index, item);
        let len = gap.run.len();
        let rank = trust.honour() + index;
        self.after_insert(rank, len);
        (rank, None)
    }

    /// Removes the first item for which `order` is not `Less`, if it is `Equal`.
    #[inline]
    pub(crate) fn remove_by(
        &mut self,
        probing: Probing,
        mut order: impl FnMut(&T) -> Ordering,
    ) -> Option<T> {
        let mut trust = Trust::new(self, -1);
        let mut gap = trust.open(probing, |stored| order(stored).is_lt());
        gap.item().filter(|stored| order(stored).is_eq())?;
        let (item, len) = (gap.remove(), gap.run.len());
        let start = trust.honour();
        self.after_remove(start, len);
        Some(item)
    }
}
