//! Putting a tree together from left to right, of items and whole subtrees alike.
//!
//! The nodes that it makes are stale, and may be too narrow or up to twice too wide. Tidying mends that.

use alloc::vec::Vec;

use super::Sink;
use crate::trees::shared::limits::fill;
use crate::trees::shared::{Body, Part, Tags, Tree};

/// What it holds comes in this order: the subtrees from the highest level down, then the items.
pub(super) struct Builder<T, X> {
    /// The subtrees of each height that have no parent yet.
    levels: Vec<Vec<Part<T, X>>>,
    items: Vec<T>,
}

impl<T, X: Tags<T>> Builder<T, X> {
    pub fn new() -> Self {
        Self { levels: Vec::new(), items: Vec::new() }
    }

    pub fn finish(&mut self) -> Tree<T, X> {
        for height in 0.. {
            self.close(height);
            match self.levels.get_mut(height..).unwrap_or_default() {
                [] => break,
                [top] if top.len() == 1 => return Tree(top.pop()),
                _ => {}
            }
        }
        Tree::EMPTY
    }

    /// Makes a node of this height, of whatever is waiting for one.
    fn close(&mut self, height: usize) {
        let body = match height {
            0 if !self.items.is_empty() => Body::Leaf(self.items.drain(..).collect()),
            1.. if self.levels.get(height - 1).is_some_and(|parts| !parts.is_empty()) => {
                Body::Inner(self.levels[height - 1].drain(..).collect())
            }
            _ => return,
        };
        self.push_node(body, height);
    }

    fn push_node(&mut self, body: Body<T, X>, height: usize) {
        self.add([Part::new(body)].into_iter(), height);
    }

    fn add(&mut self, parts: impl Iterator<Item = Part<T, X>>, height: usize) {
        let limit = X::LIMITS.of_inner();
        if self.levels.len() <= height {
            self.levels.resize_with(height + 1, || Vec::with_capacity(2 * limit));
        }
        self.levels[height].extend(parts);
        while let Some(full) = surplus(&mut self.levels[height], limit) {
            self.push_node(Body::Inner(full), height + 1);
        }
    }
}

impl<T, X: Tags<T>> Sink<T, X> for Builder<T, X> {
    fn push_items(&mut self, items: impl Iterator<Item = T>) {
        self.items.extend(items);
        while let Some(full) = surplus(&mut self.items, X::LIMITS.of_leaf()) {
            self.push_node(Body::Leaf(full), 0);
        }
    }

    fn push_subtrees(&mut self, parts: impl Iterator<Item = Part<T, X>>, height: usize) {
        for lower in 0..=height {
            self.close(lower);
        }
        self.add(parts, height);
    }
}

/// Takes one node's worth from the front, if as much again would be left. So a node that gains a
/// little stays one node, and none is left narrow that need not be.
fn surplus<E>(waiting: &mut Vec<E>, limit: usize) -> Option<Vec<E>> {
    (waiting.len() >= 2 * fill(limit)).then(|| waiting.drain(..fill(limit)).collect())
}
