//! Finding an item, by rank or by comparing. Nothing here changes the shape.

use core::cmp::Ordering;

use super::cache::Cache;
use super::probe::{never_equal, Probing};
use super::slot::{Position, Slot, SlotMut};
use super::Treap;

impl<T, C> Treap<T, C> {
    #[inline]
    pub(crate) fn get(&self, rank: usize) -> Option<&T> {
        (rank < self.len).then(|| self.slot(rank).item())?
    }

    #[inline]
    pub(crate) fn first(&self) -> Option<&T> {
        self.root.as_ref().map_or(&self.tail, |first| &first.run).get(0)
    }

    #[inline]
    pub(crate) fn last(&self) -> Option<&T> {
        self.tail.get(self.tail.len().wrapping_sub(1))
    }

    /// The slot after the leading items for which `order` is `Less`, and whether its item is
    /// `Equal`. If several are, it is the slot of any one.
    #[inline(always)]
    pub(crate) fn search<'a>(
        &'a self,
        probing: Probing,
        mut order: impl FnMut(&'a T) -> Ordering,
    ) -> (Slot<'a, T, C>, bool) {
        let (slot, is_pivot) = self.descend(probing, |node| probing.turn(order(&node.pivot)));
        let (index, is_found) = probing.search(slot.run, slot.pivot, is_pivot, order);
        (Slot { index, ..slot }, is_found)
    }

    pub(crate) fn binary_search<'a>(
        &'a self,
        probing: Probing,
        order: impl FnMut(&'a T) -> Ordering,
    ) -> Result<usize, usize> {
        let (slot, is_found) = self.search(probing, order);
        if is_found {
            Ok(slot.rank())
        } else {
            Err(slot.rank())
        }
    }

    /// The slot after the leading items that pass.
    #[inline(always)]
    pub(crate) fn partition_point(
        &self,
        probing: Probing,
        passes: impl FnMut(&T) -> bool,
    ) -> Slot<'_, T, C> {
        self.search(probing, never_equal(passes)).0
    }

    /// As [`partition_point`](Self::partition_point), where all before `from` is known to pass.
    /// That saves the descent if the answer lies in the same run.
    #[inline]
    pub(crate) fn partition_point_from<'a>(
        &'a self,
        from: &Slot<'a, T, C>,
        probing: Probing,
        mut passes: impl FnMut(&T) -> bool,
    ) -> Slot<'a, T, C> {
        if from.pivot.is_some_and(&mut passes) {
            return self.partition_point(probing, passes);
        }
        Slot { index: probing.partition_point(from.run, passes), ..*from }
    }

    /// The item at a position, which must have one.
    #[inline]
    pub(crate) fn at(&self, position: Position) -> &T {
        let slot = self.slot(position.base);
        Slot { index: slot.index + position.offset, ..slot }.item().expect(HAS_AN_ITEM)
    }
}

pub(super) const HAS_AN_ITEM: &str = "the position is that of an item";

impl<T, C: Cache> Treap<T, C> {
    #[inline]
    pub(crate) fn get_mut(&mut self, rank: usize) -> Option<&mut T> {
        (rank < self.len).then(|| self.at_mut(rank.into()))
    }

    /// Only a treap that has nodes pays for a call.
    #[inline(always)]
    pub(crate) fn at_mut(&mut self, position: Position) -> &mut T {
        match self.root {
            None => self.tail.get_mut(position.rank()),
            Some(_) => self.descend_to(position),
        }
        .expect(HAS_AN_ITEM)
    }

    #[inline(never)]
    fn descend_to(&mut self, position: Position) -> Option<&mut T> {
        self.slot_at(position, 0).into_item()
    }

    #[inline]
    pub(super) fn slot_at(&mut self, position: Position, growth: isize) -> SlotMut<'_, T, C> {
        let slot = match position.base {
            0 => self.first_slot_mut(growth),
            base => self.slot_mut(base, growth),
        };
        SlotMut { index: slot.index + position.offset, ..slot }
    }
}

impl<T> Treap<T> {
    /// The item that [`search`](Self::search) finds. Not for treaps with caches, which it would
    /// mark as stale even if it found nothing.
    #[inline(always)]
    pub(crate) fn search_mut(
        &mut self,
        probing: Probing,
        mut order: impl FnMut(&T) -> Ordering,
    ) -> Option<&mut T> {
        let (slot, is_pivot) =
            self.descend_mut(probing, 0, |node| probing.turn(order(&node.pivot)));
        let (index, is_found) = probing.search(slot.run, slot.pivot.as_deref(), is_pivot, order);
        SlotMut { index, ..slot }.into_item().filter(|_| is_found)
    }
}
