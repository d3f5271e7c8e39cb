//! Building a treap from left to right, in linear time.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::mem;

use super::repair::Grown;
use crate::trees::treap::tree::priority::{self, Priority};
use crate::trees::treap::tree::{lift_first, Block, Cache, Link, Node};
use crate::trees::treap::Treap;

/// Links up a row of nodes, and draws their priorities by their places in it.
pub(super) struct Builder<T, C> {
    /// The path from the last node up to the root, not yet linked up. While a node is here, its `right` is
    /// its parent, and its `before` is its rank in the whole sequence.
    spine: Link<T, C>,
    nodes: usize,
    /// The rank after the last pivot.
    len: usize,
}

impl<T, C: Cache> Builder<T, C> {
    pub fn new() -> Self {
        Self { spine: None, nodes: 0, len: 0 }
    }

    #[inline(never)]
    fn push(&mut self, block: Block<T, C>, pivot: T) {
        let rank = self.len + block.len();
        self.push_node(Node::new(pivot, block, 0), rank);
    }

    /// Adds a node that has no children, and whose pivot is to have this rank.
    #[inline(never)]
    pub fn push_node(&mut self, mut node: Box<Node<T, C>>, rank: usize) {
        node.priority = priority::draw_for(self.nodes);
        node.left = self.link_up(node.priority);
        node.before = rank;
        node.right = self.spine.take();
        self.spine = Some(node);
        self.nodes += 1;
        self.len = rank + 1;
    }

    pub fn into_tree(mut self) -> Link<T, C> {
        self.link_up(priority::HIGHEST)
    }

    /// Makes one subtree of the nodes at the foot of the spine whose priority is below this one.
    #[inline(never)]
    fn link_up(&mut self, priority: Priority) -> Link<T, C> {
        let mut subtree = None;
        while let Some(mut node) = self.spine.take_if(|node| node.priority < priority) {
            self.spine = mem::replace(&mut node.right, subtree);
            node.before -= self.spine.as_ref().map_or(0, |parent| parent.before + 1);
            subtree = Some(node);
        }
        subtree
    }

    #[inline(never)]
    fn finish(self, tail: Block<T, C>) -> Treap<T, C> {
        let len = self.len + tail.len();
        Treap::of(lift_first(self.into_tree()), tail, len)
    }
}

impl<T, C: Cache> FromIterator<T> for Treap<T, C> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let fill = Block::<T, C>::fill();
        let mut items = items.into_iter();
        let mut builder = Builder::new();
        let tail = loop {
            let block = Block::from(Vec::from_iter(items.by_ref().take(fill)));
            let pivot = if block.len() == fill { items.next() } else { None };
            match pivot {
                Some(pivot) => builder.push(block, pivot),
                None if builder.nodes == 0 => return Self::of_block(block),
                None => break block,
            }
        };
        let mut treap = builder.finish(tail);
        // The items may have ended with a pivot.
        treap.after_remove(treap.tail_start()..treap.len);
        treap
    }
}

impl<T, C: Cache> Extend<T> for Treap<T, C> {
    /// Fills the tail a batch at a time, which for a slice's items is little more than a copy.
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        let mut items = items.into_iter();
        // Touching the tail marks its cache, so the first item of each batch is fetched before that.
        while let Some(first) = items.next() {
            self.push_back(first);
            let room = Block::<T, C>::limit() - self.tail.len();
            let guard = TailGuard { tail_start: self.tail_start(), treap: self };
            guard.treap.tail.extend(items.by_ref().take(room));
            if guard.treap.tail.len() < Block::<T, C>::limit() {
                return;
            }
        }
    }
}

impl<T, C: Cache> Treap<T, C> {
    /// Adds items at the back for as long as they are in `order`, and returns the first that is not. One that
    /// is `Equal` to the last is not added: `overwrite` gets the two.
    pub(crate) fn push_while(
        &mut self,
        items: &mut impl Iterator<Item = T>,
        order: impl Fn(&T, &T) -> Ordering,
        overwrite: impl Fn(&mut T, T),
    ) -> Option<T> {
        let limit = Block::<T, C>::limit();
        let mut has_filled_a_block = false;
        loop {
            let guard = TailGuard { tail_start: self.tail_start(), treap: self };
            let tail = &mut guard.treap.tail;
            if has_filled_a_block {
                tail.reserve(limit - tail.len());
            }
            while tail.len() < limit {
                let item = items.next()?;
                // Asking only whether the item is in order saves the usual case, a new integer key, a sixth.
                match tail.last() {
                    Some(last) if order(last, &item).is_ge() => {
                        if order(last, &item).is_gt() {
                            return Some(item);
                        }
                        overwrite(tail.get_mut(tail.len() - 1)?, item);
                    }
                    _ => tail.push_back(item),
                }
            }
            has_filled_a_block = true;
        }
    }
}

/// Dropping this, by a panic too, counts the items that were added to the tail.
struct TailGuard<'a, T, C: Cache> {
    treap: &'a mut Treap<T, C>,
    tail_start: usize,
}

impl<T, C: Cache> Drop for TailGuard<'_, T, C> {
    fn drop(&mut self) {
        let Self { treap, tail_start } = self;
        treap.tail.trim();
        treap.len = *tail_start + treap.tail.len();
        treap.after_insert(Grown { gap: treap.len, block_len: treap.tail.len() });
    }
}

impl<T, C: Cache> From<Vec<T>> for Treap<T, C> {
    fn from(items: Vec<T>) -> Self {
        if items.len() < Block::<T, C>::limit() {
            return Self::of_block(items.into());
        }
        Self::from_iter(items)
    }
}

/// A clone draws its own priorities. With copied ones, joining clones would make a list.
impl<T: Clone, C: Cache> Clone for Treap<T, C> {
    /// This loops over the blocks, because a recursion would hold a cloned pivot in each frame.
    fn clone(&self) -> Self {
        let mut builder = Builder::new();
        loop {
            let slot = self.slot(builder.len);
            match slot.pivot {
                Some(pivot) => builder.push(slot.block.clone(), pivot.clone()),
                None => return builder.finish(slot.block.clone()),
            }
        }
    }
}
