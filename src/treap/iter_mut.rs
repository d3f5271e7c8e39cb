//! Iteration by mutable reference.
//!
//! A reference that has been handed out forbids another descent from the root. So the borrow of
//! the treap is broken into disjoint pieces, and only the piece at an end is ever broken further.

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::ops::Range;
use core::slice;

use super::cache::Cache;
use super::node::Node;
use super::run::Run;
use super::walk::{Source, Stretch, Walk};
use super::Treap;

pub(crate) type IterMut<'a, T, C = ()> = Walk<slice::IterMut<'a, T>, Pieces<'a, T, C>>;

struct Piece<'a, T, C> {
    ranks: Range<usize>,
    items: Items<'a, T, C>,
}

enum Items<'a, T, C> {
    Subtree(&'a mut Node<T, C>),
    /// A run, and its pivot unless it is the tail.
    Run(&'a mut Run<T, C>, Option<&'a mut T>),
}

impl<'a, T, C> Piece<'a, T, C> {
    #[inline]
    fn subtree(node: Option<&'a mut Node<T, C>>, ranks: Range<usize>) -> Option<Self> {
        node.map(|node| Self { ranks, items: Items::Subtree(node) })
    }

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

    /// Breaks up the piece at one end of `wanted` until it is a run.
    #[inline(never)]
    fn take<const IS_BACK: bool>(
        &mut self,
        wanted: Range<usize>,
    ) -> Stretch<slice::IterMut<'a, T>> {
        let mut nearest = None;
        while let Some(Piece { ranks, items }) = nearest.take().or_else(|| self.pop(IS_BACK)) {
            let node = match items {
                _ if ranks.end <= wanted.start || wanted.end <= ranks.start => continue,
                Items::Subtree(node) => node,
                Items::Run(run, pivot) => {
                    let start = wanted.start.saturating_sub(ranks.start);
                    return Stretch::of_mut(run, pivot, start..wanted.end - ranks.start);
                }
            };
            node.cache.invalidate();
            let pivot = ranks.start + node.before;
            let own = pivot - node.run.len()..pivot + 1;
            let left = Piece::subtree(node.left.as_deref_mut(), ranks.start..own.start);
            let right = Piece::subtree(node.right.as_deref_mut(), own.end..ranks.end);
            let own = Piece { ranks: own, items: Items::Run(&mut node.run, Some(&mut node.pivot)) };

            let (far, near) = if IS_BACK { (left, right) } else { (right, left) };
            let mut offer = |part: Option<Piece<'a, T, C>>| {
                let part = part.filter(|part| part.overlaps(&wanted));
                if let Some(farther) = part.and_then(|part| nearest.replace(part)) {
                    self.push(IS_BACK, farther);
                }
            };
            offer(far);
            offer(Some(own));
            offer(near);
        }
        Stretch::default()
    }
}

impl<'a, T, C: Cache> Source<slice::IterMut<'a, T>> for Pieces<'a, T, C> {
    #[inline]
    fn first(&mut self, ranks: Range<usize>) -> Stretch<slice::IterMut<'a, T>> {
        self.take::<false>(ranks)
    }

    #[inline]
    fn last(&mut self, ranks: Range<usize>) -> Stretch<slice::IterMut<'a, T>> {
        self.take::<true>(ranks)
    }
}

impl<T, C> Default for Pieces<'_, T, C> {
    #[inline]
    fn default() -> Self {
        Self { ends: [None, None], inner: VecDeque::new() }
    }
}

impl<T, C: Cache> Treap<T, C> {
    #[inline(always)]
    pub(crate) fn iter_mut(&mut self) -> IterMut<'_, T, C> {
        self.range_mut(0..self.len)
    }

    /// The items with these ranks, all of which must exist. The first run and the tail are at
    /// hand, so they are never among the pieces.
    #[inline(always)]
    pub(crate) fn range_mut(&mut self, ranks: Range<usize>) -> IterMut<'_, T, C> {
        let tail_start = self.tail_start();
        let Some(first) = self.root.as_deref_mut() else {
            return Walk { front: Stretch::of_mut(&mut self.tail, None, ranks), ..Walk::default() };
        };
        first.cache.invalidate();
        let rest = first.before + 1..tail_start;
        let in_tail = ranks.start.saturating_sub(tail_start)..ranks.end.saturating_sub(tail_start);
        Walk {
            front: Stretch::of_mut(&mut first.run, Some(&mut first.pivot), ranks.clone()),
            middle: ranks.start.max(rest.start).min(rest.end)
                ..ranks.end.min(rest.end).max(rest.start),
            back: Stretch::of_mut(&mut self.tail, None, in_tail),
            source: Pieces {
                ends: [Piece::subtree(first.right.as_deref_mut(), rest), None],
                inner: VecDeque::new(),
            },
        }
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
            match &piece.items {
                Items::Subtree(node) => list(Some(node), &mut items),
                Items::Run(run, pivot) => items.extend(run.iter().chain(pivot.as_deref())),
            }
            piece.ranks.clone().zip(items).filter(|(rank, _)| self.middle.contains(rank))
        });
        read(&self.front).chain(middle.map(|(_, item)| item)).chain(read(&self.back))
    }
}
