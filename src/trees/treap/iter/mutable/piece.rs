//! A mutable borrow of a treap, broken into disjoint pieces.

use alloc::vec::Vec;
use core::ops::Range;

use super::{BatchMut, Deque};
use crate::trees::treap::tree::{Block, Cache, Node};
use crate::trees::treap::Treap;

/// A subtree, and then the block that comes after it, with its pivot unless that is the tail.
pub(crate) struct Piece<'a, T, C> {
    pub(super) subtree: Option<&'a mut Node<T, C>>,
    pub(super) block: &'a mut Block<T, C>,
    pub(super) pivot: Option<&'a mut T>,
    pub(super) ranks: Range<usize>,
}

impl<'a, T, C: Cache> Piece<'a, T, C> {
    pub(super) fn whole(treap: &'a mut Treap<T, C>) -> Self {
        let subtree = treap.root.as_deref_mut();
        let block = &mut treap.tail;
        Self { subtree, block, pivot: None, ranks: 0..treap.len }
    }

    /// Cuts the piece in two just after the pivot of its subtree's top node, and returns the lower
    /// half: that node's left subtree, block and pivot. `self` keeps the right subtree, and its own
    /// block and pivot. Gives `None` if there is no subtree, so that the piece is a single block.
    pub(super) fn halve(&mut self) -> Option<Self> {
        let Node { left, block, pivot, right, before, low_cache, high_cache, .. } =
            self.subtree.take()?;
        low_cache.invalidate();
        high_cache.invalidate();
        let ranks = self.ranks.start..self.ranks.start + *before + 1;
        self.subtree = right.as_deref_mut();
        self.ranks.start = ranks.end;
        Some(Self { subtree: left.as_deref_mut(), block, pivot: Some(pivot), ranks })
    }

    /// The items at those of `indexes` that exist, in a piece that has no subtree.
    pub(super) fn into_batch(self, indexes: Range<usize>) -> BatchMut<'a, T> {
        debug_assert!(self.subtree.is_none());
        debug_assert!(self.ranks.len() == self.block.len() + usize::from(self.pivot.is_some()));
        BatchMut::of(self.block, self.pivot, indexes)
    }
}

impl<T, C> Piece<'_, T, C> {
    /// Every item, in order.
    pub(super) fn items(&self) -> Vec<&T> {
        fn list<'a, T, C>(link: Option<&'a Node<T, C>>, items: &mut Vec<&'a T>) {
            let Some(node) = link else { return };
            list(node.left.as_deref(), items);
            items.extend(node.block.iter().chain([&node.pivot]));
            list(node.right.as_deref(), items);
        }
        let mut items = Vec::new();
        list(self.subtree.as_deref(), &mut items);
        items.extend(self.block.iter().chain(self.pivot.as_deref()));
        items
    }
}

impl<'a, T, C: Cache> Deque<Piece<'a, T, C>> {
    /// Takes out the block that the front of an iterator moves to next, or the back.
    ///
    /// It pops pieces at that end until one `is_wanted`, and halves that one down to a single block.
    /// `lies_before` says of each lower half whether the block comes after it. The half that does not
    /// hold the block is pushed back if it is wanted and lies towards the other end of the iterator.
    /// If it lies towards this end, the iterator has skipped it, so it is dropped.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn take_block<const IS_BACK: bool>(
        &mut self,
        is_wanted: impl Fn(&Piece<'a, T, C>) -> bool,
        lies_before: impl Fn(&Piece<'a, T, C>) -> bool,
    ) -> Piece<'a, T, C> {
        let mut piece = loop {
            let piece = self.pop::<IS_BACK>().expect("the pieces hold the range");
            if is_wanted(&piece) {
                break piece;
            }
        };
        while let Some(low) = piece.halve() {
            let is_in_outer = lies_before(&low) == IS_BACK;
            let (outer, inner) = if IS_BACK { (piece, low) } else { (low, piece) };
            piece = if is_in_outer {
                if is_wanted(&inner) {
                    self.push::<IS_BACK>(inner);
                }
                outer
            } else {
                inner
            };
        }
        piece
    }
}
