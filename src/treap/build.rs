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
}

impl<T, C: Cache> FromIterator<T> for Treap<T, C> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let (mut builder, mut items, fill) =
            (Builder::new(), items.into_iter(), Run::<T, C>::fill(Run::<T, C>::limit()));
        let tail = loop {
            let run = Vec::from_iter(items.by_ref().take(fill));
            match (run.len() == fill).then(|| items.next()).flatten() {
                Some(pivot) => builder.push(run.into(), pivot),
                None => break run,
            }
        };
        let mut treap = builder.finish(tail.into());
        // The items may have ended with a pivot.
        treap.after_remove(treap.tail_start(), treap.tail.len());
        treap
    }
}

impl<T, C: Cache> Extend<T> for Treap<T, C> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        items.into_iter().for_each(|item| self.push_back(item));
    }
}

impl<T, C: Cache> From<Vec<T>> for Treap<T, C> {
    #[inline]
    fn from(items: Vec<T>) -> Self {
        if items.len() < Run::<T, C>::limit() {
            return Self::of_run(items.into());
        }
        Self::from_iter(items)
    }
}

/// A clone draws its own priorities. With copied ones, joining clones would make a list.
impl<T: Clone, C: Cache> Clone for Treap<T, C> {
    #[inline]
    fn clone(&self) -> Self {
        if self.is_empty() {
            Self::new()
        } else {
            self.clone_items()
        }
    }
}

impl<T: Clone, C: Cache> Treap<T, C> {
    #[inline(never)]
    fn clone_items(&self) -> Self {
        fn copy<T: Clone, C: Cache>(link: &Link<T, C>, builder: &mut Builder<T, C>) {
            if let Some(node) = link {
                copy(&node.left, builder);
                builder.push(node.run.clone(), node.pivot.clone());
                copy(&node.right, builder);
            }
        }
        if self.root.is_none() {
            return Self::of_run(self.tail.clone());
        }
        let mut builder = Builder::new();
        copy(&self.root, &mut builder);
        builder.finish(self.tail.clone())
    }
}
