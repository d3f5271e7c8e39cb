//! Split and join, which do all the balancing, and the opening that has to come before them.
//!
//! There are no priorities, because clones would share them. A join picks its root at random instead,
//! with every chunk equally likely. That gives a treap's shape, even to a tree joined with itself.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::mem;

use super::{limit, Chunk, Node, Part, Tree};
use crate::random;
use crate::summary::Summary;
use crate::update::Update;

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> Tree<T, S, U> {
    /// Opens the chunk that holds `index`, or else the last, and every subtree that holds that chunk
    /// or ends next to it. A split or a join beside that chunk then meets only open parts.
    pub(super) fn loosen(&mut self, index: usize) {
        let Some(root) = &mut self.0 else { return };
        let node = root.open();
        let (from, to) = node.chunk_span();
        if index < from {
            node.left.loosen(index);
        } else if index >= to && node.right.len() > 0 {
            node.right.loosen(index - to);
        } else {
            node.chunk.open();
            node.left.open_edge(|node| &mut node.right);
            node.right.open_edge(|node| &mut node.left);
        }
    }

    fn open_edge(&mut self, next: fn(&mut Node<T, S, U>) -> &mut Self) {
        if let Some(root) = &mut self.0 {
            next(root.open()).open_edge(next);
        }
    }

    /// The root, which must be there and open. All that may be left to hand down is a reversal.
    fn node_mut(&mut self) -> &mut Node<T, S, U> {
        let root = self.0.as_mut().expect("the tree is not empty");
        debug_assert!(root.is_open());
        let node = Arc::get_mut(&mut root.body).expect("an open part is not shared");
        if mem::take(&mut root.is_reversed) {
            node.flip();
        }
        node
    }

    /// Brings the root's sizes up to date.
    pub(super) fn recount(&mut self) {
        if let Some(root) = &mut self.0 {
            let Node { left, chunk, right } = &*root.body;
            root.len = left.len() + chunk.len + right.len();
            root.chunks = left.chunks() + 1 + right.chunks();
        }
    }

    /// Splits at the loosened chunk that holds `index`: into all before it, its items, and all after.
    pub(super) fn split(mut self, index: usize) -> (Self, Vec<T>, Self) {
        let mut high = Self::EMPTY;
        let items = self.split_into(index, &mut high);
        (self, items, high)
    }

    /// Keeps all before the chunk, and moves all after it to `high`, which is empty.
    fn split_into(&mut self, index: usize, high: &mut Self) -> Vec<T> {
        let node = self.node_mut();
        let (from, to) = node.chunk_span();
        if index < from {
            let items = node.left.split_into(index, high);
            // The root goes high, above what went there from its left subtree.
            mem::swap(&mut node.left, high);
            self.recount();
            mem::swap(self, high);
            items
        } else if index >= to {
            let items = node.right.split_into(index - to, high);
            self.recount();
            items
        } else {
            debug_assert!(node.chunk.is_open());
            let items = mem::take(node.chunk.open());
            (*high, *self) = (node.right.take(), node.left.take());
            items
        }
    }

    /// Undoes [`split`](Self::split), with any number of items in the middle.
    pub(super) fn join(mut low: Self, mut items: Vec<T>, mut high: Self) -> Self {
        if items.len() >= limit() {
            let later = items.split_off(items.len() / 2);
            return Self::join(Self::join(low, items, Self::EMPTY), later, high);
        }
        items.shrink_to(limit());
        let len = items.len();
        low.link(&mut (len > 0).then(|| Part::new(items, len, 1)), &mut high);
        low
    }

    /// Moves a chunk, if there is one, and then all of `high` to the back.
    fn link(&mut self, middle: &mut Option<Chunk<T, S, U>>, high: &mut Self) {
        let all = self.chunks() + usize::from(middle.is_some()) + high.chunks();
        if all == self.chunks() {
            return;
        } else if all == high.chunks() {
            return mem::swap(self, high);
        }
        let pick = ((u128::from(random::draw()) * all as u128) >> 64) as usize;
        if pick < self.chunks() {
            self.node_mut().right.link(middle, high);
        } else if pick - self.chunks() < high.chunks() {
            let left = &mut high.node_mut().left;
            self.link(middle, left);
            mem::swap(self, left);
            mem::swap(self, high);
        } else {
            let chunk = middle.take().expect("no other chunk is left to pick");
            self.0 = Some(Part::new(Node { left: self.take(), chunk, right: high.take() }, 0, 0));
        }
        self.recount();
    }
}
