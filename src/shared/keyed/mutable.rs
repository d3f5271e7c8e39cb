//! Changing values where they lie. No tag depends on a value, so nothing goes stale.
//!
//! A reference that has been handed out forbids another descent from the root. So an iterator breaks
//! its borrow into disjoint pieces, and copies a shared node only when it goes into it.

use alloc::sync::Arc;
use core::ops::Range;
use core::slice;

use super::{Node, Part, Tree};
use crate::helpers::deque::Deque;
use crate::helpers::walk::{Source, Walk};
use crate::shared::part::locate;
use crate::shared::Body;

pub(crate) type IterMut<'a, K, V> = Walk<slice::IterMut<'a, (K, V)>, Deque<Piece<'a, K, V>>>;

/// Some consecutive entries, and their ranks.
pub(crate) struct Piece<'a, K, V> {
    nodes: Nodes<'a, K, V>,
    ranks: Range<usize>,
}

enum Nodes<'a, K, V> {
    One(&'a mut Arc<Node<K, V>>),
    Siblings(&'a mut [Part<K, V>]),
}

impl<K: Clone, V: Clone> Tree<K, V> {
    /// The value of an entry, which must exist.
    pub fn value_mut(&mut self, rank: usize) -> &mut V {
        &mut self.rest_of_leaf_mut(rank)[0].1
    }

    /// An entry, which must exist, and those after it in its leaf. The caller leaves their keys alone.
    pub fn rest_of_leaf_mut(&mut self, mut rank: usize) -> &mut [(K, V)] {
        let mut node = self.root.as_mut().expect("the rank is that of an entry");
        loop {
            match Arc::make_mut(node) {
                Body::Leaf(entries) => return &mut entries[rank..],
                Body::Inner(parts) => {
                    let at = locate(parts, &mut rank);
                    node = &mut parts[at].body;
                }
            }
        }
    }

    /// The entries with these ranks, all of which must exist. The caller leaves their keys alone.
    pub fn range_mut(&mut self, ranks: Range<usize>) -> IterMut<'_, K, V> {
        let all = 0..self.len();
        let Some(root) = &mut self.root else { return Walk::default() };
        Walk::new(ranks, Deque::of(Piece { nodes: Nodes::One(root), ranks: all }, None))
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
            let Range { start, end } = piece.ranks;
            piece = match piece.nodes {
                Nodes::Siblings(parts) => {
                    let [before, part, after] = split_around(parts, start..end, rank);
                    let rest = if IS_BACK { before } else { after };
                    if rest.ranks.start.max(wanted.start) < rest.ranks.end.min(wanted.end) {
                        self.push::<IS_BACK>(rest);
                    }
                    part
                }
                Nodes::One(node) => match Arc::make_mut(node) {
                    Body::Inner(parts) => {
                        Piece { nodes: Nodes::Siblings(parts), ranks: start..end }
                    }
                    Body::Leaf(entries) => {
                        let indexes =
                            wanted.start.saturating_sub(start)..wanted.end.min(end) - start;
                        return (self, entries[indexes].iter_mut());
                    }
                },
            };
        }
    }
}

/// Of siblings with these `ranks`: those before the one that holds `rank`, that one, and those after it.
fn split_around<K, V>(
    parts: &mut [Part<K, V>],
    ranks: Range<usize>,
    rank: usize,
) -> [Piece<'_, K, V>; 3] {
    let mut index = rank - ranks.start;
    let (before, rest) = parts.split_at_mut(locate(parts, &mut index));
    let (part, after) = rest.split_first_mut().expect("a piece has parts");
    let start = rank - index;
    let end = start + part.len;
    [
        Piece { nodes: Nodes::Siblings(before), ranks: ranks.start..start },
        Piece { nodes: Nodes::One(&mut part.body), ranks: start..end },
        Piece { nodes: Nodes::Siblings(after), ranks: end..ranks.end },
    ]
}

impl<K, V> Piece<'_, K, V> {
    fn each_entry(&self) -> impl Iterator<Item = &(K, V)> {
        let (one, siblings) = match &self.nodes {
            Nodes::One(node) => (Some(&**node), &[][..]),
            Nodes::Siblings(parts) => (None, &**parts),
        };
        let nodes = one.into_iter().chain(siblings.iter().map(|part| &part.body));
        nodes.flat_map(|node| node.range(0..node.count()))
    }
}

impl<K, V> IterMut<'_, K, V> {
    /// The entries still to come. This is for `Debug`, so it may take its time.
    pub fn remaining(&self) -> impl Iterator<Item = &(K, V)> {
        let ranked =
            self.source.iter().flat_map(|piece| piece.ranks.clone().zip(piece.each_entry()));
        let middle = ranked.filter(|(rank, _)| self.middle.contains(rank)).map(|(_, entry)| entry);
        self.front.as_slice().iter().chain(middle).chain(self.back.as_slice())
    }
}
