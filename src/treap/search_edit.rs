//! Adding and removing one item in the same descent that searches for its place.
//!
//! The descent adjusts sizes on its way down, before it knows that the edit will happen. Where it
//! does not, because of what the search finds or because a comparison panics, a guard puts them
//! back. A search and then an edit by position takes about a tenth longer.

use core::cmp::Ordering;
use core::mem;

use super::cache::Cache;
use super::probe::{select, Probing, Turn};
use super::slot::SlotMut;
use super::Treap;

/// Dropping this undoes the changes that its search made to the sizes.
struct SizeGuard<'a, T, C: Cache> {
    treap: &'a mut Treap<T, C>,
    growth: isize,
    /// At how many nodes the search has turned or stopped.
    depth: usize,
    /// How many items it has left behind by turning right.
    passed: usize,
}

impl<'a, T, C: Cache> SizeGuard<'a, T, C> {
    fn new(treap: &'a mut Treap<T, C>, growth: isize) -> Self {
        Self { treap, growth, depth: 0, passed: 0 }
    }

    #[inline(always)]
    fn search(
        &mut self,
        probing: Probing,
        mut order: impl FnMut(&T) -> Ordering,
    ) -> (SlotMut<'_, T, C>, bool) {
        let (mut slot, is_pivot) = self.treap.descend_mut(probing, self.growth, |node| {
            let turn = probing.turn(order(&node.pivot));
            self.depth += 1;
            self.passed = probing.pick(turn.is_right, self.passed + node.before + 1, self.passed);
            turn
        });
        let is_found;
        (slot.index, is_found) = probing.search(slot.run, slot.pivot.as_deref(), is_pivot, order);
        (slot, is_found)
    }

    /// Lets the changes stand.
    fn commit(self) {
        mem::forget(self);
    }
}

impl<T, C: Cache> Drop for SizeGuard<'_, T, C> {
    /// Takes the same turns again. `passed` tells them apart even where a size is one too small,
    /// because no node's run is empty. After those it turns right, which changes nothing.
    #[inline]
    fn drop(&mut self) {
        let (mut depth, mut passed) = (self.depth, self.passed);
        self.treap.descend_mut(Probing::Branchless, -self.growth, |node| {
            let is_right = depth == 0 || node.before < passed;
            passed = select(is_right, passed.wrapping_sub(node.before + 1), passed);
            depth = depth.saturating_sub(1);
            Turn { is_here: false, is_right }
        });
    }
}

impl<T, C: Cache> Treap<T, C> {
    /// Adds what `make` makes of `new` after the items for which `order` is `Less`, and returns its
    /// rank. If the next is `Equal`, `clash` gets that and `new` instead.
    ///
    /// New items often belong at an end, so this looks there first.
    #[inline(always)]
    pub(crate) fn insert_by<N, R>(
        &mut self,
        probing: Probing,
        new: N,
        mut order: impl FnMut(&T, &N) -> Ordering,
        make: impl FnOnce(N) -> T,
        clash: impl FnOnce(&mut T, N) -> R,
    ) -> (usize, Option<R>) {
        match self.last().map(|last| order(last, &new)) {
            None | Some(Ordering::Less) => {
                self.push_back(make(new));
                return (self.len - 1, None);
            }
            Some(Ordering::Equal) => {
                let last = self.tail.get_mut(self.tail.len() - 1);
                return (self.len - 1, last.map(|last| clash(last, new)));
            }
            _ if self.first().is_some_and(|first| order(first, &new).is_gt()) => {
                self.push_front(make(new));
                return (0, None);
            }
            _ => {}
        }
        let (total, mut guard) = (self.len, SizeGuard::new(self, 1));
        let (slot, is_found) = guard.search(probing, |stored| order(stored, &new));
        let rank = slot.start + slot.index;
        if is_found {
            return (rank, slot.into_item().map(|stored| clash(stored, new)));
        }
        slot.run.insert(slot.index, make(new), total);
        let len = slot.run.len();
        guard.commit();
        self.after_insert(rank, len);
        (rank, None)
    }

    /// Adds an item after all that do not compare as greater, and returns its rank.
    pub(crate) fn insert_sorted_by(
        &mut self,
        item: T,
        mut order: impl FnMut(&T, &T) -> Ordering,
    ) -> usize {
        let order = |stored: &T, new: &T| order(stored, new).then(Ordering::Less);
        self.insert_by(Probing::Branching, item, order, |item| item, |_, _| ()).0
    }

    /// Removes the item that [`search`](Self::search) finds. It marks caches as stale even if
    /// there is none.
    #[inline(always)]
    pub(crate) fn remove_by(
        &mut self,
        probing: Probing,
        order: impl FnMut(&T) -> Ordering,
    ) -> Option<T> {
        let mut guard = SizeGuard::new(self, -1);
        let (mut slot, true) = guard.search(probing, order) else { return None };
        let item = slot.remove();
        slot.run.trim();
        let (start, len) = (slot.start, slot.run.len());
        guard.commit();
        self.after_remove(start, len);
        item
    }
}
