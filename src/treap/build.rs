//! Building a treap from left to right, in linear time.

use alloc::boxed::Box;
use alloc::collections::VecDeque;
use alloc::vec::Vec;

use smallvec::SmallVec;

use super::cache::Cache;
use super::node::{Link, Node};
use super::run::Run;
use super::Treap;

/// A treap that grows at its end alone.
pub(super) struct Builder<T, C> {
    head: Run<T, C>,
    /// The path from the root to the last node, not yet linked up. While a node is here, its
    /// `before` is its rank in the whole sequence.
    spine: SmallVec<[Box<Node<T, C>>; 16]>,
    len: usize,
}

impl<T, C: Cache> Builder<T, C> {
    pub fn new() -> Self {
        Self { head: Run::new(), spine: SmallVec::new(), len: 0 }
    }

    /// How full a new run is made. The room left over spares the next few inserts a division.
    fn fill() -> usize {
        Run::<T, C>::limit() * 7 / 8
    }

    fn last_run(&mut self) -> &mut Run<T, C> {
        self.spine.last_mut().map_or(&mut self.head, |node| &mut node.run)
    }

    pub fn last_mut(&mut self) -> Option<&mut T> {
        match self.spine.last_mut() {
            Some(node) => node.run.items_mut().back_mut().or(Some(&mut node.pivot)),
            None => self.head.items_mut().back_mut(),
        }
    }

    #[inline]
    pub fn push(&mut self, item: T) {
        let run = self.last_run();
        if run.len() < Self::fill() {
            run.insert(run.len(), item);
            self.len += 1;
        } else {
            self.push_node(item, VecDeque::with_capacity(Self::fill()));
        }
    }

    fn push_node(&mut self, pivot: T, run: VecDeque<T>) {
        let mut node = Node::new(pivot, run.into());
        node.left = self.link_up(|lower| lower.priority < node.priority);
        node.before = self.len;
        self.len += 1 + node.run.len();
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

    pub fn finish(mut self) -> Treap<T, C> {
        self.last_run().trim();
        let root = self.link_up(|_| true);
        let mut treap = Treap { head: self.head, root, len: self.len };
        treap.settle(treap.len);
        treap
    }

    /// Builds a whole run at a time, which copies in bulk where `push` could not.
    fn build(mut items: impl ExactSizeIterator<Item = T>) -> Treap<T, C> {
        let next_run =
            |items: &mut _| Iterator::take(items, Self::fill()).collect::<Vec<T>>().into();
        let head: VecDeque<T> = next_run(&mut items);
        let mut builder = Self { len: head.len(), head: head.into(), ..Self::new() };
        while let Some(pivot) = items.next() {
            builder.push_node(pivot, next_run(&mut items));
        }
        builder.finish()
    }
}

impl<T, C: Cache> From<Vec<T>> for Treap<T, C> {
    fn from(items: Vec<T>) -> Self {
        Builder::build(items.into_iter())
    }
}

/// A clone draws its own priorities. With copied ones, joining clones would make a list.
impl<T: Clone, C: Cache> Clone for Treap<T, C> {
    fn clone(&self) -> Self {
        let head = self.head.clone().into();
        let mut builder = Builder { head, len: self.head.len(), ..Builder::new() };
        let mut ancestors = SmallVec::<[&Node<T, C>; 32]>::new();
        let mut link = self.root.as_deref();
        loop {
            while let Some(node) = link {
                ancestors.push(node);
                link = node.left.as_deref();
            }
            let Some(node) = ancestors.pop() else { return builder.finish() };
            builder.push_node(node.pivot.clone(), node.run.clone());
            link = node.right.as_deref();
        }
    }
}
