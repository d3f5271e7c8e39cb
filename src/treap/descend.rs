//! The way down from the root to a run, once for each kind of borrow. A closure says which way to
//! turn, so these serve for ranks and for keys alike.

use super::cache::Cache;
use super::node::Node;
use super::probe::Probing;
use super::slot::{Slot, SlotMut};
use super::Treap;

/// What to do at a node.
pub(super) struct Turn {
    /// Whether to stop, because this node's run is the one.
    pub is_here: bool,
    pub is_right: bool,
}

impl Turn {
    /// The turn towards a gap, at a node whose subtree starts at rank `start`.
    #[inline(always)]
    fn towards<T, C>(gap: usize, node: &Node<T, C>, start: usize) -> Self {
        let (ahead, is_right) = node.before.overflowing_sub(gap - start);
        Self { is_here: ahead <= node.run.len(), is_right }
    }
}

impl<T, C> Treap<T, C> {
    /// Turns as told, and returns the first slot of the run where that ends.
    #[inline(always)]
    pub(super) fn descend<'a>(
        &'a self,
        probing: Probing,
        mut turn: impl FnMut(&'a Node<T, C>, usize) -> Turn,
    ) -> Slot<'a, T, C> {
        let (mut start, mut owner, mut link) = (0, None, None);
        // Nearly every descent passes the first node, so this one turn is worth predicting.
        if let Some(first) = self.root.as_deref() {
            if turn(first, 0).is_right {
                (start, link) = (first.before + 1, first.right.as_deref());
            } else {
                owner = Some(first);
            }
        }
        while let Some(node) = link {
            let Turn { is_here, is_right } = turn(node, start);
            if is_here {
                (start, owner) = (start + node.before - node.run.len(), link);
                break;
            }
            start = probing.pick(is_right, start + node.before + 1, start);
            owner = probing.pick(is_right, owner, link);
            link = probing.child(is_right, node.right.as_deref(), node.left.as_deref());
        }
        let run = owner.map_or(&self.tail, |node| &node.run);
        Slot { run, pivot: owner.map(|node| &node.pivot), start, index: 0 }
    }

    /// The slot of a gap, which must be at most the length.
    #[inline]
    pub(super) fn slot(&self, gap: usize) -> Slot<'_, T, C> {
        let slot = if gap >= self.tail_start() {
            Slot { run: &self.tail, pivot: None, start: self.tail_start(), index: 0 }
        } else {
            self.descend(Probing::Branchless, |node, start| Turn::towards(gap, node, start))
        };
        Slot { index: gap - slot.start, ..slot }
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
        mut turn: impl FnMut(&Node<T, C>, usize) -> Turn,
    ) -> SlotMut<'_, T, C> {
        self.len = self.len.wrapping_add_signed(growth);
        let mut slot = SlotMut { run: &mut self.tail, pivot: None, start: 0, index: 0 };
        let Some(first) = self.root.as_deref_mut() else { return slot };
        first.cache.invalidate();
        if !turn(first, 0).is_right {
            return first.enter(0, growth);
        }
        slot.start = first.before + 1;
        let mut link = first.right.as_deref_mut();
        while let Some(node) = link {
            node.cache.invalidate();
            let Turn { is_here, is_right } = turn(node, slot.start);
            if is_here {
                return node.enter(slot.start, growth);
            }
            slot.start = probing.pick(is_right, slot.start + node.before + 1, slot.start);
            node.before = node.before.wrapping_add_signed(probing.pick(is_right, 0, growth));
            slot.run = probing.pick(is_right, slot.run, &mut node.run);
            slot.pivot = probing.pick(is_right, slot.pivot, Some(&mut node.pivot));
            link = probing.child(is_right, node.right.as_deref_mut(), node.left.as_deref_mut());
        }
        slot
    }

    /// As [`slot`](Self::slot), for an edit that changes the run's length by `growth`.
    ///
    /// A run is told by the rank of its end, so this still finds one whose length has already
    /// changed if it is given that rank. The slot's `start` and `index` then mean nothing.
    #[inline]
    pub(super) fn slot_mut(&mut self, gap: usize, growth: isize) -> SlotMut<'_, T, C> {
        let slot = if self.len - gap <= self.tail.len() {
            let start = self.len.wrapping_sub(self.tail.len());
            self.len = self.len.wrapping_add_signed(growth);
            SlotMut { run: &mut self.tail, pivot: None, start, index: 0 }
        } else {
            self.descend_mut(Probing::Branchless, growth, |node, start| {
                Turn::towards(gap, node, start)
            })
        };
        SlotMut { index: gap.wrapping_sub(slot.start), ..slot }
    }
}

impl<T, C> Node<T, C> {
    /// Ends a mutable descent at this node, whose subtree starts at rank `start`.
    #[inline(always)]
    fn enter(&mut self, start: usize, growth: isize) -> SlotMut<'_, T, C> {
        let start = (start + self.before).wrapping_sub(self.run.len());
        self.before = self.before.wrapping_add_signed(growth);
        SlotMut { run: &mut self.run, pivot: Some(&mut self.pivot), start, index: 0 }
    }
}
