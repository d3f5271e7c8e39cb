//! Iteration by mutable reference.
//!
//! A reference that has been handed out forbids another descent from the root. So the borrow of
//! the treap is broken into disjoint pieces, and only the piece at an end is ever broken further.

use alloc::vec::Vec;
use core::ops::Range;

use super::cache::Cache;
use super::node::Node;
use super::row::Row;
use super::run::Run;
use super::slot::{Position, SlotMut};
use super::stretch::Stretch;
use super::walk::{Source, Walk};
use super::Treap;

pub(crate) type IterMut<'a, T, C = ()> = Walk<Stretch<'a, T>, Row<Piece<'a, T, C>>>;

/// A subtree, and then the run that comes after it, with its pivot unless that is the tail.
pub(crate) struct Piece<'a, T, C> {
    subtree: Option<&'a mut Node<T, C>>,
    run: &'a mut Run<T, C>,
    pivot: Option<&'a mut T>,
    ranks: Range<usize>,
}

impl<T, C> Piece<'_, T, C> {
    #[inline]
    fn overlaps(&self, ranks: &Range<usize>) -> bool {
        self.ranks.start < ranks.end && ranks.start < self.ranks.end
    }
}

impl<'a, T, C: Cache> Source<Stretch<'a, T>> for Row<Piece<'a, T, C>> {
    /// Halves the piece at one end of `wanted` until it is a run.
    #[inline(never)]
    fn part<const IS_BACK: bool>(mut self, wanted: Range<usize>) -> (Self, Stretch<'a, T>) {
        self.face(IS_BACK);
        let mut pieces = core::iter::from_fn(|| self.pop());
        let mut piece =
            pieces.find(|piece| piece.overlaps(&wanted)).expect("the pieces hold what is left");
        while let Some(node) = piece.subtree {
            node.cache.invalidate();
            let middle = piece.ranks.start + node.before + 1;
            let low = Piece {
                subtree: node.left.as_deref_mut(),
                run: &mut node.run,
                pivot: Some(&mut node.pivot),
                ranks: piece.ranks.start..middle,
            };
            let high = Piece {
                subtree: node.right.as_deref_mut(),
                ranks: middle..piece.ranks.end,
                ..piece
            };
            let (near, far) = if IS_BACK { (high, low) } else { (low, high) };
            piece = if near.overlaps(&wanted) {
                if far.overlaps(&wanted) {
                    self.push(far);
                }
                near
            } else {
                far
            };
        }
        let indexes =
            wanted.start.saturating_sub(piece.ranks.start)..wanted.end - piece.ranks.start;
        (self, Stretch::of(piece.run, piece.pivot, indexes))
    }
}

impl<T, C: Cache> Treap<T, C> {
    /// The first run is at hand, so this starts without a descent.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn iter_mut(&mut self) -> IterMut<'_, T, C> {
        if self.is_empty() {
            return Walk::default();
        }
        let Some(first) = self.root.as_deref_mut() else {
            return Walk { front: Stretch::whole(&mut self.tail, None), ..Walk::default() };
        };
        first.cache.invalidate();
        let (middle, subtree) = (first.before + 1..self.len, first.right.as_deref_mut());
        let rest = Piece { subtree, run: &mut self.tail, pivot: None, ranks: middle.clone() };
        let front = Stretch::whole(&mut first.run, Some(&mut first.pivot));
        Walk { front, middle, back: Stretch::default(), source: rest.into() }
    }

    /// The items with these ranks, all of which must exist.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn range_mut(&mut self, ranks: Range<usize>) -> IterMut<'_, T, C> {
        let (subtree, run) = (self.root.as_deref_mut(), &mut self.tail);
        if subtree.is_none() {
            return Walk { front: Stretch::of(run, None, ranks), ..Walk::default() };
        }
        let whole = Piece { subtree, run, pivot: None, ranks: 0..self.len };
        Walk { middle: ranks, source: whole.into(), ..Walk::default() }
    }

    /// The `len` items from a position, all of which one node must hold. So no piece is kept, and
    /// the way down needs no branch.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn stretch_mut(&mut self, from: Position, len: usize) -> IterMut<'_, T, C> {
        let SlotMut { run, pivot, index, .. } = self.slot_at(from, 0);
        Walk { front: Stretch::of(run, pivot, index..index + len), ..Walk::default() }
    }
}

impl<T, C> IterMut<'_, T, C> {
    /// The items still to come. This is for `Debug`, so it may allocate and take its time.
    pub(crate) fn remaining(&self) -> impl Iterator<Item = &T> {
        fn list<'a, T, C>(link: Option<&'a Node<T, C>>, items: &mut Vec<&'a T>) {
            let Some(node) = link else { return };
            list(node.left.as_deref(), items);
            items.extend(node.run.iter().chain([&node.pivot]));
            list(node.right.as_deref(), items);
        }
        let middle = self.source.iter().flat_map(|piece| {
            let mut items = Vec::new();
            list(piece.subtree.as_deref(), &mut items);
            items.extend(piece.run.iter().chain(piece.pivot.as_deref()));
            piece.ranks.clone().zip(items).filter(|(rank, _)| self.middle.contains(rank))
        });
        self.front.remaining().chain(middle.map(|(_, item)| item)).chain(self.back.remaining())
    }
}
