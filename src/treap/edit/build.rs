//! Building a treap from left to right, in linear time.

use alloc::boxed::Box;
use alloc::vec::Vec;

use smallvec::SmallVec;

use super::repair::Grown;
use crate::treap::tree::{lift_first, priority, Block, Cache, Link, Node};
use crate::treap::Treap;

/// Links up a row of nodes, and draws their priorities by their places in it.
pub(super) struct Builder<T, C> {
    /// The path from the root to the last node, not yet linked up. While a node is here, its
    /// `before` is its rank in the whole sequence.
    spine: SmallVec<[Box<Node<T, C>>; 16]>,
    nodes: usize,
    /// The rank after the last pivot.
    len: usize,
}

impl<T, C: Cache> Builder<T, C> {
    pub fn new() -> Self {
        Self { spine: SmallVec::new(), nodes: 0, len: 0 }
    }

    fn push(&mut self, block: Block<T, C>, pivot: T) {
        let rank = self.len + block.len();
        self.push_node(Node::new(pivot, block, 0), rank);
    }

    /// Adds a node that has no children, and whose pivot is to have this rank.
    pub fn push_node(&mut self, mut node: Box<Node<T, C>>, rank: usize) {
        node.priority = priority::draw_for(self.nodes);
        node.left = self.link_up(|lower| lower.priority < node.priority);
        node.before = rank;
        self.spine.push(node);
        self.nodes += 1;
        self.len = rank + 1;
    }

    pub fn into_tree(mut self) -> Link<T, C> {
        self.link_up(|_| true)
    }

    /// Makes one subtree of the nodes at the end of the spine that are `done`.
    fn link_up(&mut self, done: impl Fn(&Node<T, C>) -> bool) -> Link<T, C> {
        let mut subtree = None;
        while self.spine.last().is_some_and(|node| done(node)) {
            let mut node = self.spine.pop()?;
            node.before -= self.spine.last().map_or(0, |parent| parent.before + 1);
            node.right = subtree;
            subtree = Some(node);
        }
        subtree
    }

    fn finish(self, tail: Block<T, C>) -> Treap<T, C> {
        let len = self.len + tail.len();
        Treap::of(lift_first(self.into_tree()), tail, len)
    }
}

impl<T, C: Cache> FromIterator<T> for Treap<T, C> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let fill = Block::<T, C>::fill();
        let mut items = items.into_iter();
        let mut tail = Vec::from_iter(items.by_ref().take(fill));
        if tail.len() < fill {
            return Self::of_block(tail.into());
        }
        let mut builder = Builder::new();
        while tail.len() == fill {
            let Some(pivot) = items.next() else { break };
            builder.push(tail.into(), pivot);
            tail = Vec::from_iter(items.by_ref().take(fill));
        }
        let mut treap = builder.finish(tail.into());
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
    /// Adds items at the back for as long as the last one `precedes` the next. Returns the first that it does not.
    pub(crate) fn push_while(
        &mut self,
        items: &mut impl Iterator<Item = T>,
        precedes: impl Fn(&T, &T) -> bool,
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
                if tail.last().is_some_and(|last| !precedes(last, &item)) {
                    return Some(item);
                }
                tail.push_back(item);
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
