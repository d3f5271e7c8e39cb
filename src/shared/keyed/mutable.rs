//! Changing values where they lie. No tag depends on a value, so nothing goes stale.
//!
//! A reference that has been handed out forbids another descent from the root. So an iterator breaks
//! its borrow into disjoint pieces, and copies a shared node only when it goes into it.

use alloc::sync::Arc;
use core::ops::Range;
use core::slice;

use super::{Part, Tree};
use crate::helpers::deque::Deque;
use crate::helpers::walk::{Source, Walk};
use crate::shared::part::locate;
use crate::shared::Body;

pub(crate) type IterMut<'a, K, V> = Walk<slice::IterMut<'a, (K, V)>, Deque<Piece<'a, K, V>>>;

/// Some siblings, and the ranks of their entries.
pub(crate) struct Piece<'a, K, V> {
    parts: &'a mut [Part<K, V>],
    ranks: Range<usize>,
}

impl<K: Clone, V: Clone> Tree<K, V> {
    /// The value of an entry, which must exist.
    pub fn value_mut(&mut self, rank: usize) -> &mut V {
        &mut self.rest_of_leaf_mut(rank)[0].1
    }

    /// An entry, which must exist, and those after it in its leaf. The caller leaves their keys alone.
    pub fn rest_of_leaf_mut(&mut self, mut rank: usize) -> &mut [(K, V)] {
        let mut part = self.root_mut().expect("the rank is that of an entry");
        loop {
            match Arc::make_mut(&mut part.body) {
                Body::Leaf(entries) => return &mut entries[rank..],
                Body::Inner(parts) => {
                    let at = locate(parts, &mut rank);
                    part = &mut parts[at];
                }
            }
        }
    }

    /// The entries with these ranks, all of which must exist. The caller leaves their keys alone.
    pub fn range_mut(&mut self, ranks: Range<usize>) -> IterMut<'_, K, V> {
        let whole = Piece { ranks: 0..self.len(), parts: self.0.as_mut_slice() };
        Walk::new(ranks, Deque::of(whole, None))
    }
}

impl<'a, K: Clone, V: Clone> Source<slice::IterMut<'a, (K, V)>> for Deque<Piece<'a, K, V>> {
    fn batch<const IS_BACK: bool>(
        mut self,
        wanted: Range<usize>,
    ) -> (Self, slice::IterMut<'a, (K, V)>) {
        let rank = if IS_BACK { wanted.end - 1 } else { wanted.start };
        let mut piece = loop {
            let piece = self.pop::<IS_BACK>().expect("the pieces hold the range");
            if piece.ranks.contains(&rank) {
                break piece;
            }
        };
        loop {
            let mut index = rank - piece.ranks.start;
            let (before, rest) = piece.parts.split_at_mut(locate(piece.parts, &mut index));
            let (part, after) = rest.split_first_mut().expect("a piece has parts");
            let Range { start, end } = rank - index..rank - index + part.len;
            if IS_BACK && piece.ranks.start.max(wanted.start) < start {
                self.push::<IS_BACK>(Piece { parts: before, ranks: piece.ranks.start..start });
            } else if !IS_BACK && end < piece.ranks.end.min(wanted.end) {
                self.push::<IS_BACK>(Piece { parts: after, ranks: end..piece.ranks.end });
            }
            match Arc::make_mut(&mut part.body) {
                Body::Inner(parts) => piece = Piece { parts, ranks: start..end },
                Body::Leaf(entries) => {
                    let indexes = wanted.start.saturating_sub(start)..wanted.end.min(end) - start;
                    return (self, entries[indexes].iter_mut());
                }
            }
        }
    }
}

impl<K, V> IterMut<'_, K, V> {
    /// The entries still to come. This is for `Debug`, so it may take its time.
    pub fn remaining(&self) -> impl Iterator<Item = &(K, V)> {
        let middle = self.source.iter().flat_map(|piece| {
            let entries = piece.parts.iter().flat_map(|part| part.range(0..part.len));
            piece.ranks.clone().zip(entries).filter(|(rank, _)| self.middle.contains(rank))
        });
        let middle = middle.map(|(_, entry)| entry);
        self.front.as_slice().iter().chain(middle).chain(self.back.as_slice())
    }
}
