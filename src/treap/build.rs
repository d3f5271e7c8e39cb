//! Building a treap from left to right, in linear time.

use alloc::boxed::Box;
use alloc::vec::Vec;

use smallvec::SmallVec;

use super::cache::Cache;
use super::node::{lift_first, Link, Node};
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

    fn push(&mut self, run: Run<T, C>, pivot: T) {
        let mut node = Node::new(pivot, run);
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

    fn finish(mut self, tail: Run<T, C>) -> Treap<T, C> {
        Treap { root: lift_first(self.link_up(|_| true)), len: self.len + tail.len(), tail }
    }
}

impl<T, C: Cache> Treap<T, C> {
    #[inline]
    fn of_run(tail: Run<T, C>) -> Self {
        Self { root: None, len: tail.len(), tail }
    }

    /// Builds a treap of items whose number is known.
    pub(crate) fn build(mut items: impl ExactSizeIterator<Item = T>) -> Self {
        let mut builder = Builder::new();
        while items.len() >= Run::<T, C>::limit() {
            let run = Vec::from_iter(items.by_ref().take(Run::<T, C>::fill()));
            builder.push(run.into(), items.next().expect("a run is filled to less than its limit"));
        }
        builder.finish(Vec::from_iter(items.by_ref()).into())
    }
}

impl<T, C: Cache> From<Vec<T>> for Treap<T, C> {
    #[inline]
    fn from(items: Vec<T>) -> Self {
        if items.len() < Run::<T, C>::limit() {
            return Self::of_run(items.into());
        }
        Self::build(items.into_iter())
    }
}

/// A clone draws its own priorities. With copied ones, joining clones would make a list.
impl<T: Clone, C: Cache> Clone for Treap<T, C> {
    #[inline]
    fn clone(&self) -> Self {
        fn copy<T: Clone, C: Cache>(link: &Link<T, C>, builder: &mut Builder<T, C>) {
            if let Some(node) = link {
                copy(&node.left, builder);
                builder.push(node.run.clone(), node.pivot.clone());
                copy(&node.right, builder);
            }
        }
        if self.is_empty() {
            return Self::new();
        } else if self.root.is_none() {
            return Self::of_run(self.tail.clone());
        }
        let mut builder = Builder::new();
        copy(&self.root, &mut builder);
        builder.finish(self.tail.clone())
    }
}
