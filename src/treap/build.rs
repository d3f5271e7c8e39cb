//! Building a treap from left to right, in linear time.

use alloc::boxed::Box;
use alloc::collections::VecDeque;
use alloc::vec::Vec;

use smallvec::SmallVec;

use super::cache::Cache;
use super::node::{Link, Node};
use super::run::Run;
use super::Treap;

struct Builder<T, C> {
    /// The path from the root to the last node, not yet linked up. While a node is here, its
    /// `before` is its rank in the whole sequence.
    spine: SmallVec<[Box<Node<T, C>>; 16]>,
    len: usize,
}

impl<T, C: Cache> Builder<T, C> {
    fn new() -> Self {
        Self { spine: SmallVec::new(), len: 0 }
    }

    fn push(&mut self, run: VecDeque<T>, pivot: T) {
        let mut node = Node::new(pivot, run.into());
        node.left = self.link_up(|lower| lower.priority < node.priority);
        node.before = self.len + node.run.len();
        self.len = node.before + 1;
        self.spine.push(node);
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

    fn finish(mut self, tail: VecDeque<T>) -> Treap<T, C> {
        Treap { root: self.link_up(|_| true), len: self.len + tail.len(), tail: tail.into() }
    }
}

impl<T, C: Cache> From<Vec<T>> for Treap<T, C> {
    fn from(items: Vec<T>) -> Self {
        let (mut builder, mut items) = (Builder::new(), items.into_iter());
        while items.len() >= Run::<T, C>::limit() {
            let run: Vec<T> = items.by_ref().take(Run::<T, C>::fill()).collect();
            builder.push(run.into(), items.next().expect("a run is filled to less than its limit"));
        }
        // Through `by_ref`, because collecting the iterator itself would keep its whole buffer.
        builder.finish(items.by_ref().collect())
    }
}

/// A clone draws its own priorities. With copied ones, joining clones would make a list.
impl<T: Clone, C: Cache> Clone for Treap<T, C> {
    fn clone(&self) -> Self {
        let mut builder = Builder::new();
        let mut ancestors = SmallVec::<[&Node<T, C>; 32]>::new();
        let mut link = self.root.as_deref();
        loop {
            while let Some(node) = link {
                ancestors.push(node);
                link = node.left.as_deref();
            }
            let Some(node) = ancestors.pop() else { return builder.finish(self.tail.clone()) };
            builder.push(node.run.clone(), node.pivot.clone());
            link = node.right.as_deref();
        }
    }
}
