//! Changing items where they lie. No tag may depend on what is changed, so nothing goes stale.
//!
//! A reference that has been handed out forbids another descent from the root. So an iterator breaks
//! its borrow into disjoint pieces, and copies a shared node only when it goes into it.
//!
//! Each function starts from the body of a root, which never has work pending.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ops::Range;
use core::slice;

use super::part::{locate, make_unique};
use super::{Body, Part, Tags, Tree};
use crate::helpers::deque::Deque;
use crate::helpers::walk::{Source, Walk};

pub(crate) type IterMut<'a, T, X> = Walk<slice::IterMut<'a, T>, Pieces<'a, T, X>>;
pub(super) type Pieces<'a, T, X> = Deque<Piece<'a, T, X>>;

/// Some consecutive items, and their ranks.
pub(crate) struct Piece<'a, T, X> {
    nodes: Nodes<'a, T, X>,
    ranks: Range<usize>,
}

enum Nodes<'a, T, X> {
    Root(&'a mut Arc<Body<T, X>>),
    Siblings(&'a mut [Part<T, X>]),
}

/// An item, which must exist, and those after it in its leaf. The first three arguments are the fields of the root.
#[inline]
pub(super) fn rest_of_leaf_mut<'a, T: Clone, X: Tags<T>>(
    root: &'a mut Arc<Body<T, X>>,
    len: usize,
    tags: &X,
    mut rank: usize,
) -> &'a mut [T] {
    let (mut body, mut len, mut tags) = (make_unique(root), len, tags);
    loop {
        match body {
            Body::Leaf(items) => return &mut items[rank..],
            Body::Inner(parts) => {
                let at = tags.locate(len, parts, &mut rank);
                let part = &mut parts[at];
                body = part.tags.unshare(&mut part.body);
                (len, tags) = (part.len, &part.tags);
            }
        }
    }
}

impl<'a, T, X> Pieces<'a, T, X> {
    /// The whole of a tree that has `len` items.
    pub(super) fn of_root(root: Option<&'a mut Arc<Body<T, X>>>, len: usize) -> Self {
        let piece = |root| Piece { nodes: Nodes::Root(root), ranks: 0..len };
        root.map_or_else(Self::default, |root| Self::of(piece(root), None))
    }
}

impl<'a, T: Clone, X: Tags<T>> Source<slice::IterMut<'a, T>> for Pieces<'a, T, X> {
    fn batch<const IS_BACK: bool>(mut self, wanted: Range<usize>) -> (Self, slice::IterMut<'a, T>) {
        let rank = if IS_BACK { wanted.end - 1 } else { wanted.start };
        let Piece { mut nodes, mut ranks } = loop {
            let piece = self.pop::<IS_BACK>().expect("the pieces hold the range");
            if piece.ranks.contains(&rank) {
                break piece;
            }
        };
        loop {
            let body = match nodes {
                Nodes::Root(root) => make_unique(root),
                Nodes::Siblings(parts) => {
                    let (part, [before, after]) = split_around(parts, ranks, rank);
                    ranks = before.ranks.end..after.ranks.start;
                    let rest = if IS_BACK { before } else { after };
                    if rest.ranks.start.max(wanted.start) < rest.ranks.end.min(wanted.end) {
                        self.push::<IS_BACK>(rest);
                    }
                    part.tags.unshare(&mut part.body)
                }
            };
            match body {
                Body::Inner(parts) => nodes = Nodes::Siblings(parts),
                Body::Leaf(items) => {
                    let Range { start, end } = ranks;
                    let indexes = wanted.start.saturating_sub(start)..wanted.end.min(end) - start;
                    return (self, items[indexes].iter_mut());
                }
            }
        }
    }
}

/// Of siblings with these `ranks`: the one that holds `rank`, and those before and after it.
fn split_around<T, X>(
    parts: &mut [Part<T, X>],
    ranks: Range<usize>,
    rank: usize,
) -> (&mut Part<T, X>, [Piece<'_, T, X>; 2]) {
    let mut index = rank - ranks.start;
    let (before, rest) = parts.split_at_mut(locate(parts, &mut index));
    let (part, after) = rest.split_first_mut().expect("a piece has parts");
    let start = rank - index;
    let before = Piece { nodes: Nodes::Siblings(before), ranks: ranks.start..start };
    let after = Piece { nodes: Nodes::Siblings(after), ranks: start + part.len..ranks.end };
    (part, [before, after])
}

// The rest is for `Debug`, so it may take its time.

impl<T: Clone, X: Tags<T>> Pieces<'_, T, X> {
    /// Clones of the items, with their ranks.
    pub(super) fn clones(&self) -> impl Iterator<Item = (usize, T)> + '_ {
        self.iter().flat_map(|piece| {
            let body = match &piece.nodes {
                Nodes::Root(root) => Body::clone(root),
                Nodes::Siblings(parts) => Body::Inner(parts.to_vec()),
            };
            piece.ranks.clone().zip(Tree(Some(Part::new(body))))
        })
    }
}

impl<T: Clone, S> Walk<slice::IterMut<'_, T>, S> {
    /// Clones of the items still to come, given those that the source has left, with their ranks.
    pub(super) fn remaining_of(&self, in_source: impl Iterator<Item = (usize, T)>) -> Vec<T> {
        let middle = in_source.filter(|(rank, _)| self.middle.contains(rank)).map(|(_, item)| item);
        let [front, back] = [&self.front, &self.back].map(|end| end.as_slice().iter().cloned());
        front.chain(middle).chain(back).collect()
    }
}

impl<T: Clone, X: Tags<T>> IterMut<'_, T, X> {
    pub fn remaining(&self) -> impl Iterator<Item = T> {
        self.remaining_of(self.source.clones()).into_iter()
    }
}
