//! Changing items where they lie. No tag may depend on what is changed, so nothing goes stale.
//!
//! A reference that has been handed out forbids another descent from the root. So an iterator breaks
//! its borrow into disjoint pieces, and copies a shared node only when it goes into it.
//!
//! Each function starts from the body of a root, which never has work pending.

use alloc::sync::Arc;
use core::ops::Range;
use core::slice;

use super::part::locate;
use super::{Body, Part, Tags, Tree};
use crate::helpers::deque::Deque;
use crate::helpers::walk::{Source, Walk};

pub(crate) type IterMut<'a, T, X> = Walk<slice::IterMut<'a, T>, Deque<Piece<'a, T, X>>>;

/// Some consecutive items, and their ranks.
pub(crate) struct Piece<'a, T, X> {
    nodes: Nodes<'a, T, X>,
    ranks: Range<usize>,
}

enum Nodes<'a, T, X> {
    Root(&'a mut Arc<Body<T, X>>),
    Siblings(&'a mut [Part<T, X>]),
}

/// An item, which must exist, and those after it in its leaf.
pub(super) fn rest_of_leaf_mut<T: Clone, X: Tags<T>>(
    root: &mut Arc<Body<T, X>>,
    mut rank: usize,
) -> &mut [T] {
    let mut body = Arc::make_mut(root);
    loop {
        match body {
            Body::Leaf(items) => return &mut items[rank..],
            Body::Inner(parts) => {
                let at = locate(parts, &mut rank);
                let part = &mut parts[at];
                body = part.tags.unshare(&mut part.body);
            }
        }
    }
}

/// The items with these ranks, all of which must exist, of a tree that has `len`.
pub(super) fn range_mut<T: Clone, X: Tags<T>>(
    root: Option<&mut Arc<Body<T, X>>>,
    len: usize,
    ranks: Range<usize>,
) -> IterMut<'_, T, X> {
    let Some(root) = root else { return Walk::default() };
    Walk::new(ranks, Deque::of(Piece { nodes: Nodes::Root(root), ranks: 0..len }, None))
}

impl<'a, T: Clone, X: Tags<T>> Source<slice::IterMut<'a, T>> for Deque<Piece<'a, T, X>> {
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
                Nodes::Root(root) => Arc::make_mut(root),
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

impl<T: Clone, X: Tags<T>> IterMut<'_, T, X> {
    /// Clones of the items still to come. This is for `Debug`, so it may take its time.
    pub fn remaining(&self) -> impl Iterator<Item = T> + '_ {
        let middle = self.source.iter().flat_map(|piece| {
            let body = match &piece.nodes {
                Nodes::Root(root) => Body::clone(root),
                Nodes::Siblings(parts) => Body::Inner(parts.to_vec()),
            };
            let ranked = piece.ranks.clone().zip(Tree(Some(Part::new(body))));
            ranked.filter(|(rank, _)| self.middle.contains(rank)).map(|(_, item)| item)
        });
        let [front, back] = [&self.front, &self.back].map(|end| end.as_slice().iter().cloned());
        front.chain(middle).chain(back)
    }
}
