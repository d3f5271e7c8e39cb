//! The way down from the root to a run, once for each kind of borrow. A closure says which way to
//! turn, so these serve for ranks and for keys alike.

use super::cache::Cache;
use super::node::Node;
use super::probe::{select, Probing, Turn};
use super::slot::{Slot, SlotMut};
use super::Treap;

/// Turns towards a gap, which `index` gives. At the end it is the gap's index in its run.
#[inline(always)]
fn towards<T, C>(index: &mut usize, node: &Node<T, C>) -> Turn {
    let (ahead, is_right) = node.before.overflowing_sub(*index);
    let is_here = ahead <= node.run.len();
    *index = if is_here { node.run.len() - ahead } else { select(is_right, !ahead, *index) };
    Turn { is_here, is_right }
}

impl<T, C> Treap<T, C> {
    /// Turns as told. Returns the first slot of the run where that ends, and whether it was told
    /// to stop there.
    #[inline(always)]
    pub(super) fn descend<'a>(
        &'a self,
        probing: Probing,
        mut turn: impl FnMut(&'a Node<T, C>) -> Turn,
    ) -> (Slot<'a, T, C>, bool) {
        let enter = |node: &'a Node<T, C>, start| Slot {
            run: &node.run,
            pivot: Some(&node.pivot),
            start,
            index: 0,
        };
        let tail = |start| Slot { run: &self.tail, pivot: None, start, index: 0 };
        let Some(first) = self.root.as_deref() else { return (tail(0), false) };
        // Nearly every descent passes the first node, so this one turn is worth predicting.
        if let Turn { is_here, is_right: false } = turn(first) {
            return (enter(first, 0), is_here);
        }
        let (mut start, mut owner, mut link) = (first.before + 1, None, first.right.as_deref());
        while let Some(node) = link {
            let Turn { is_here, is_right } = turn(node);
            if is_here {
                return (enter(node, start + node.before - node.run.len()), true);
            }
            start = probing.pick(is_right, start + node.before + 1, start);
            owner = probing.pick(is_right, owner, link);
            link = probing.child(is_right, node.right.as_deref(), node.left.as_deref());
        }
        (owner.map_or(tail(start), |node| enter(node, start)), false)
    }

    /// The slot of a gap, which must be at most the length.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn slot(&self, gap: usize) -> Slot<'_, T, C> {
        if let Some(index) = gap.checked_sub(self.tail_start()) {
            return Slot { run: &self.tail, pivot: None, start: gap - index, index };
        }
        let mut index = gap;
        let (slot, is_found) = self.descend(Probing::Branchless, |node| towards(&mut index, node));
        assert!(is_found, "every gap before the tail lies in a node's run");
        Slot { start: gap - index, index, ..slot }
    }
}

impl<T, C: Cache> Treap<T, C> {
    /// As [`descend`](Self::descend). On the way it marks the caches as stale, and makes the sizes
    /// allow for `growth` items that the caller adds to the run or, if negative, removes.
    #[inline(always)]
    pub(super) fn descend_mut(
        &mut self,
        probing: Probing,
        growth: isize,
        mut turn: impl FnMut(&Node<T, C>) -> Turn,
    ) -> (SlotMut<'_, T, C>, bool) {
        self.len = self.len.wrapping_add_signed(growth);
        let mut slot = SlotMut { run: &mut self.tail, pivot: None, start: 0, index: 0 };
        let Some(first) = self.root.as_deref_mut() else { return (slot, false) };
        first.cache.invalidate();
        if let Turn { is_here, is_right: false } = turn(first) {
            return (first.enter(0, growth), is_here);
        }
        slot.start = first.before + 1;
        let mut link = first.right.as_deref_mut();
        while let Some(node) = link {
            node.cache.invalidate();
            let Turn { is_here, is_right } = turn(node);
            if is_here {
                let start = (slot.start + node.before).wrapping_sub(node.run.len());
                return (node.enter(start, growth), true);
            }
            slot.start = probing.pick(is_right, slot.start + node.before + 1, slot.start);
            node.before = node.before.wrapping_add_signed(probing.pick(is_right, 0, growth));
            slot.run = probing.pick(is_right, slot.run, &mut node.run);
            slot.pivot = probing.pick(is_right, slot.pivot, Some(&mut node.pivot));
            link = probing.child(is_right, node.right.as_deref_mut(), node.left.as_deref_mut());
        }
        (slot, false)
    }

    /// As [`slot`](Self::slot), for an edit that changes the run's length by `growth`.
    ///
    /// A run is told by the rank of its end, so this still finds one whose length has already
    /// changed if it is given that rank. The slot's `start` then means nothing.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn slot_mut(&mut self, gap: usize, growth: isize) -> SlotMut<'_, T, C> {
        if let Some(index) = self.tail.len().checked_sub(self.len - gap) {
            self.len = self.len.wrapping_add_signed(growth);
            let start = gap.wrapping_sub(index);
            return SlotMut { run: &mut self.tail, pivot: None, start, index };
        }
        let mut index = gap;
        let (slot, is_found) =
            self.descend_mut(Probing::Branchless, growth, |node| towards(&mut index, node));
        assert!(is_found, "every gap before the tail lies in a node's run");
        SlotMut { start: gap.wrapping_sub(index), index, ..slot }
    }

    /// The slot of the first item, with no descent.
    #[inline(always)]
    pub(super) fn first_slot_mut(&mut self, growth: isize) -> SlotMut<'_, T, C> {
        self.descend_mut(Probing::Branching, growth, |_| Turn { is_here: true, is_right: false }).0
    }
}

impl<T, C> Node<T, C> {
    /// Ends a mutable descent at this node, whose run starts at rank `start`.
    #[inline(always)]
    fn enter(&mut self, start: usize, growth: isize) -> SlotMut<'_, T, C> {
        self.before = self.before.wrapping_add_signed(growth);
        SlotMut { run: &mut self.run, pivot: Some(&mut self.pivot), start, index: 0 }
    }
}
