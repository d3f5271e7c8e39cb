//! Iteration by mutable reference.
//!
//! A reference that has been handed out forbids another descent from the root. So the borrow of
//! the treap is broken into disjoint pieces, and only the piece at an end is ever broken further.

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::ops::Range;
use core::{mem, slice};

use super::cache::Cache;
use super::node::Node;
use super::run::Run;
use super::stretch::Stretch;
use super::walk::{Source, Walk};
use super::Treap;

pub(crate) type IterMut<'a, T, C = ()> = Walk<slice::IterMut<'a, T>, Pieces<'a, T, C>>;

/// A subtree, and then the run that comes after it, with its pivot unless that is the tail.
struct Piece<'a, T, C> {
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

/// A queue that allocates only for a third piece, which a range within two runs never has.
///
/// A `SmallVec` will not do: its destructor would keep the collection borrowed to the end of the
/// iterator's scope, where std's iterators let go at their last use.
pub(crate) struct Pieces<'a, T, C> {
    /// The first and the last.
    ends: [Option<Piece<'a, T, C>>; 2],
    inner: VecDeque<Piece<'a, T, C>>,
}

/// Room for the pieces beside one path of a large tree, so that the queue seldom has to grow.
const PIECES: usize = 24;

impl<'a, T, C: Cache> Pieces<'a, T, C> {
    #[inline]
    fn push(&mut self, is_back: bool, piece: Piece<'a, T, C>) {
        let Some(displaced) = self.ends[usize::from(is_back)].replace(piece) else { return };
        let other_end = &mut self.ends[usize::from(!is_back)];
        if other_end.is_none() && self.inner.is_empty() {
            *other_end = Some(displaced);
            return;
        } else if self.inner.capacity() == 0 {
            self.inner = VecDeque::with_capacity(PIECES);
        }
        if is_back {
            self.inner.push_back(displaced);
        } else {
            self.inner.push_front(displaced);
        }
    }

    #[inline]
    fn pop(&mut self, is_back: bool) -> Option<Piece<'a, T, C>> {
        (self.ends[usize::from(is_back)].take())
            .or_else(|| if is_back { self.inner.pop_back() } else { self.inner.pop_front() })
            .or_else(|| self.ends[usize::from(!is_back)].take())
    }

    /// Halves the piece at one end of `wanted` until it is a run.
    #[inline(never)]
    fn take<const IS_BACK: bool>(
        mut self,
        wanted: Range<usize>,
    ) -> (Self, Stretch<slice::IterMut<'a, T>>) {
        let mut pieces = core::iter::from_fn(|| self.pop(IS_BACK));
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
                    self.push(IS_BACK, far);
                }
                near
            } else {
                far
            };
        }
        let indexes =
            wanted.start.saturating_sub(piece.ranks.start)..wanted.end - piece.ranks.start;
        (self, Stretch::of_mut(piece.run, piece.pivot, indexes))
    }
}

// These pass the queue by value, so that no pointer into the iterator keeps it out of registers.
impl<'a, T, C: Cache> Source<slice::IterMut<'a, T>> for Pieces<'a, T, C> {
    #[inline(always)]
    fn first(&mut self, ranks: Range<usize>) -> Stretch<slice::IterMut<'a, T>> {
        let stretch;
        (*self, stretch) = mem::take(self).take::<false>(ranks);
        stretch
    }

    #[inline(always)]
    fn last(&mut self, ranks: Range<usize>) -> Stretch<slice::IterMut<'a, T>> {
        let stretch;
        (*self, stretch) = mem::take(self).take::<true>(ranks);
        stretch
    }
}

impl<T, C> Default for Pieces<'_, T, C> {
    #[inline]
    fn default() -> Self {
        Self { ends: [None, None], inner: VecDeque::new() }
    }
}

impl<'a, T, C> From<Piece<'a, T, C>> for Pieces<'a, T, C> {
    #[inline(always)]
    fn from(piece: Piece<'a, T, C>) -> Self {
        Self { ends: [Some(piece), None], inner: VecDeque::new() }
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
            return Walk { front: Stretch::whole_mut(&mut self.tail, None), ..Walk::default() };
        };
        first.cache.invalidate();
        let (middle, subtree) = (first.before + 1..self.len, first.right.as_deref_mut());
        let rest = Piece { subtree, run: &mut self.tail, pivot: None, ranks: middle.clone() };
        let front = Stretch::whole_mut(&mut first.run, Some(&mut first.pivot));
        Walk { front, middle, back: Stretch::default(), source: rest.into() }
    }

    /// The items with these ranks, all of which must exist.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn range_mut(&mut self, ranks: Range<usize>) -> IterMut<'_, T, C> {
        let (subtree, run) = (self.root.as_deref_mut(), &mut self.tail);
        if subtree.is_none() {
            return Walk { front: Stretch::of_mut(run, None, ranks), ..Walk::default() };
        }
        let whole = Piece { subtree, run, pivot: None, ranks: 0..self.len };
        Walk { middle: ranks, source: whole.into(), ..Walk::default() }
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
        fn read<'a, T>(parts: &'a Stretch<slice::IterMut<'_, T>>) -> impl Iterator<Item = &'a T> {
            [parts.0.as_slice(), parts.1.as_slice(), parts.2.as_slice()].into_iter().flatten()
        }
        let Pieces { ends: [first, last], inner } = &self.source;
        let middle = first.iter().chain(inner).chain(last).flat_map(|piece| {
            let mut items = Vec::new();
            list(piece.subtree.as_deref(), &mut items);
            items.extend(piece.run.iter().chain(piece.pivot.as_deref()));
            piece.ranks.clone().zip(items).filter(|(rank, _)| self.middle.contains(rank))
        });
        read(&self.front).chain(middle.map(|(_, item)| item)).chain(read(&self.back))
    }
}
