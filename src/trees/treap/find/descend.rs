//! The way down from the root to a block, once for each kind of borrow. A closure says which way to
//! turn, so these serve for ranks and for keys alike.

use core::hint::select_unpredictable as select;

use super::probe::{Branchless, Descent, Probing, Turn};
use super::slot::{Slot, SlotMut};
use crate::trees::treap::tree::{Cache, Node};
use crate::trees::treap::Treap;

/// Turns towards a gap. `index` is its rank within the node's subtree, and becomes its rank within
/// the child's or, if the descent stops here, its index in the block.
#[cfg_attr(not(debug_assertions), inline(always))]
fn towards<T, C>(index: &mut usize, node: &Node<T, C>) -> Turn {
    // Past the pivot this wraps, and `!ahead` is then `index - before - 1`.
    let (ahead, is_right) = node.before.overflowing_sub(*index);
    let is_here = ahead <= node.block.len();
    *index = if is_here { node.block.len() - ahead } else { select(is_right, !ahead, *index) };
    Turn { is_here, is_right }
}

impl<T, C> Treap<T, C> {
    /// Turns as told. Returns the first slot of the block where that ends, and why it ended.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::trees::treap) fn descend<'a, P: Probing>(
        &'a self,
        mut turn: impl FnMut(&'a Node<T, C>) -> Turn,
    ) -> (Slot<'a, T, C>, Descent) {
        let tail = |start| Slot { block: &self.tail, pivot: None, start, index: 0 };
        let Some(first) = self.root.as_deref() else { return (tail(0), Descent::RanOut) };
        // Nearly every descent passes the first node, so this one turn is worth predicting.
        if let Turn { is_here, is_right: false } = turn(first) {
            return (first.slot(0), Descent::stopped_if(is_here));
        }
        let mut start = first.before + 1;
        // The last node at which the descent turned left.
        let mut owner = None;
        let mut link = first.right.as_deref();
        while let Some(node) = link {
            debug_assert!(node.has_plausible_size());
            let Turn { is_here, is_right } = turn(node);
            if is_here {
                return (node.slot(start + node.before - node.block.len()), Descent::Stopped);
            }
            start = P::pick(is_right, start + node.before + 1, start);
            owner = P::pick(is_right, owner, link);
            link = P::child(is_right, node.right.as_deref(), node.left.as_deref());
        }
        let Some(owner) = owner else {
            debug_assert!(start == self.tail_start(), "the sizes add up to the length");
            return (tail(start), Descent::RanOut);
        };
        (owner.slot(start), Descent::RanOut)
    }

    /// The slot of a gap, which must be at most the length.
    ///
    /// Most callers come here once for a whole block, so they share one copy of the descent.
    #[inline(never)]
    pub(in crate::trees::treap) fn slot(&self, gap: usize) -> Slot<'_, T, C> {
        self.slot_inlined(gap)
    }

    /// As [`slot`](Self::slot), for a lookup that does little else.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn slot_inlined(&self, gap: usize) -> Slot<'_, T, C> {
        debug_assert!(gap <= self.len);
        if let Some(index) = gap.checked_sub(self.tail_start()) {
            return Slot { block: &self.tail, pivot: None, start: gap - index, index };
        }
        let mut index = gap;
        let (slot, descent) = self.descend::<Branchless>(|node| towards(&mut index, node));
        assert!(
            matches!(descent, Descent::Stopped),
            "every gap before the tail lies in a node's block"
        );
        Slot { start: gap - index, index, ..slot }
    }

    /// As [`slot`](Self::slot), but with no descent if the gap lies in the same block as `near`.
    pub(in crate::trees::treap) fn slot_near<'a>(
        &'a self,
        near: Option<Slot<'a, T, C>>,
        gap: usize,
    ) -> Slot<'a, T, C> {
        match near {
            Some(near) if gap.wrapping_sub(near.start) <= near.block.len() => {
                near.at(gap - near.start)
            }
            _ => self.slot_inlined(gap),
        }
    }
}

impl<T, C: Cache> Treap<T, C> {
    /// As [`descend`](Self::descend). On the way it marks the caches as stale, and makes the sizes
    /// allow for `growth` items that the caller adds to the block or, if negative, removes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::trees::treap) fn descend_mut<P: Probing>(
        &mut self,
        growth: isize,
        mut turn: impl FnMut(&Node<T, C>) -> Turn,
    ) -> (SlotMut<'_, T, C>, Descent) {
        self.len = resized(self.len, growth);
        let mut slot = SlotMut { block: &mut self.tail, pivot: None, start: 0, index: 0 };
        let Some(first) = self.root.as_deref_mut() else { return (slot, Descent::RanOut) };
        if let Turn { is_here, is_right: false } = turn(first) {
            return (first.slot_mut(0, growth), Descent::stopped_if(is_here));
        }
        first.high_cache.invalidate();
        slot.start = first.before + 1;
        let mut link = first.right.as_deref_mut();
        while let Some(node) = link {
            let Turn { is_here, is_right } = turn(node);
            if is_here {
                let start = slot.start + node.before - node.block.len();
                return (node.slot_mut(start, growth), Descent::Stopped);
            }
            P::pick(is_right, &mut node.high_cache, &mut node.low_cache).invalidate();
            slot.start = P::pick(is_right, slot.start + node.before + 1, slot.start);
            node.before = resized(node.before, P::pick(is_right, 0, growth));
            slot.block = P::pick(is_right, slot.block, &mut node.block);
            slot.pivot = P::pick(is_right, slot.pivot, Some(&mut node.pivot));
            link = P::child(is_right, node.right.as_deref_mut(), node.left.as_deref_mut());
        }
        (slot, Descent::RanOut)
    }

    /// As [`slot`](Self::slot), for an edit that is about to change the block's length by `growth`.
    pub(in crate::trees::treap) fn slot_mut(
        &mut self,
        gap: usize,
        growth: isize,
    ) -> SlotMut<'_, T, C> {
        debug_assert!(gap <= self.len);
        if let Some(index) = gap.checked_sub(self.tail_start()) {
            return self.tail_slot_mut(growth).at(index);
        }
        let mut index = gap;
        let (slot, descent) =
            self.descend_mut::<Branchless>(growth, |node| towards(&mut index, node));
        assert!(
            matches!(descent, Descent::Stopped),
            "every gap before the tail lies in a node's block"
        );
        SlotMut { start: gap - index, index, ..slot }
    }

    /// The first slot of the tail, whose length is about to change by `growth`.
    pub(in crate::trees::treap) fn tail_slot_mut(&mut self, growth: isize) -> SlotMut<'_, T, C> {
        let start = self.tail_start();
        self.len = resized(self.len, growth);
        SlotMut { block: &mut self.tail, pivot: None, start, index: 0 }
    }

    /// As `slot_mut(0, growth)`, but with no descent to compile in or to run.
    pub(in crate::trees::treap) fn first_slot_mut(&mut self, growth: isize) -> SlotMut<'_, T, C> {
        self.len = resized(self.len, growth);
        match &mut self.root {
            Some(first) => first.slot_mut(0, growth),
            None => SlotMut { block: &mut self.tail, pivot: None, start: 0, index: 0 },
        }
    }
}

impl<T, C> Node<T, C> {
    /// The first slot of this node's block, which starts at rank `start`.
    pub(in crate::trees::treap) fn slot(&self, start: usize) -> Slot<'_, T, C> {
        Slot { block: &self.block, pivot: Some(&self.pivot), start, index: 0 }
    }
}

impl<T, C: Cache> Node<T, C> {
    fn slot_mut(&mut self, start: usize, growth: isize) -> SlotMut<'_, T, C> {
        self.before = resized(self.before, growth);
        self.low_cache.invalidate();
        SlotMut { block: &mut self.block, pivot: Some(&mut self.pivot), start, index: 0 }
    }
}

fn resized(size: usize, growth: isize) -> usize {
    debug_assert!(size.checked_add_signed(growth).is_some(), "a size cannot fall below zero");
    size.wrapping_add_signed(growth)
}
