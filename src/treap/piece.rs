//! A mutable borrow of a treap, broken into disjoint pieces.

use alloc::vec::Vec;
use core::iter::from_fn;
use core::ops::Range;

use super::cache::Cache;
use super::node::Node;
use super::row::Row;
use super::run::Run;
use super::stretch::Stretch;
use super::Treap;

/// A subtree, and then the run that comes after it, with its pivot unless that is the tail.
pub(crate) struct Piece<'a, T, C> {
    pub(super) subtree: Option<&'a mut Node<T, C>>,
    pub(super) run: &'a mut Run<T, C>,
    pub(super) pivot: Option<&'a mut T>,
    pub(super) ranks: Range<usize>,
}

impl<'a, T, C: Cache> Piece<'a, T, C> {
    #[inline(always)]
    pub(super) fn whole(treap: &'a mut Treap<T, C>) -> Self {
        let (subtree, run) = (treap.root.as_deref_mut(), &mut treap.tail);
        Self { subtree, run, pivot: None, ranks: 0..treap.len }
    }

    /// Gives up all that lies up to and including the subtree's top pivot, if there is a subtree.
    #[inline(always)]
    pub(super) fn halve(&mut self) -> Option<Self> {
        let Node { left, run, pivot, right, before, cache, .. } = self.subtree.take()?;
        cache.invalidate();
        let ranks = self.ranks.start..self.ranks.start + *before + 1;
        (self.subtree, self.ranks.start) = (right.as_deref_mut(), ranks.end);
        Some(Self { subtree: left.as_deref_mut(), run, pivot: Some(pivot), ranks })
    }

    /// The items at those of `indexes` that exist, in a piece that has no subtree.
    #[inline(always)]
    pub(super) fn into_stretch(self, indexes: Range<usize>) -> Stretch<'a, T> {
        Stretch::of(self.run, self.pivot, indexes)
    }
}

impl<T, C> Piece<'_, T, C> {
    /// Every item, in order.
    pub(super) fn items(&self) -> Vec<&T> {
        fn list<'a, T, C>(link: Option<&'a Node<T, C>>, items: &mut Vec<&'a T>) {
            let Some(node) = link else { return };
            list(node.left.as_deref(), items);
            items.extend(node.run.iter().chain([&node.pivot]));
            list(node.right.as_deref(), items);
        }
        let mut items = Vec::new();
        list(self.subtree.as_deref(), &mut items);
        items.extend(self.run.iter().chain(self.pivot.as_deref()));
        items
    }
}

impl<'a, T, C: Cache> Row<Piece<'a, T, C>> {
    /// Halves the wanted piece at one end until it is the first run that does not end in a passed
    /// pivot, and takes that. What lies outside the run is given up, and what lies inside is kept
    /// if it is wanted.
    #[inline(always)]
    pub(super) fn narrow<const IS_BACK: bool>(
        &mut self,
        is_wanted: impl Fn(&Piece<'a, T, C>) -> bool,
        is_passed: impl Fn(&Piece<'a, T, C>) -> bool,
    ) -> Piece<'a, T, C> {
        self.face(IS_BACK);
        let mut piece = from_fn(|| self.pop()).find(&is_wanted).expect("the row holds the range");
        while let Some(low) = piece.halve() {
            let is_in_outer = is_passed(&low) == IS_BACK;
            let (outer, inner) = if IS_BACK { (piece, low) } else { (low, piece) };
            piece = if is_in_outer {
                if is_wanted(&inner) {
                    self.push(inner);
                }
                outer
            } else {
                inner
            };
        }
        piece
    }
}
