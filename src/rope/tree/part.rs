//! A shared subtree or chunk with its tags, and opening it for a change.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::mem;

use super::{Chunk, Node, Tree};
use crate::update::Update;

#[derive(Clone)]
pub(super) struct Part<B, S, U> {
    pub body: Arc<B>,
    pub len: usize,
    pub chunks: usize,
    /// The body's summary forwards and backwards, without the tags. Both are kept because a summary
    /// need not commute.
    pub totals: Option<[S; 2]>,
    pub is_reversed: bool,
    pub update: Option<U>,
}

impl<B, S, U> Part<B, S, U> {
    /// An open part.
    pub fn new(body: B, len: usize, chunks: usize) -> Self {
        Self { body: Arc::new(body), len, chunks, totals: None, is_reversed: false, update: None }
    }

    /// Whether opening this would run none of the user's code.
    pub fn is_open(&self) -> bool {
        self.totals.is_none() && self.update.is_none() && Arc::strong_count(&self.body) == 1
    }

    /// The one update that does what this part's does, and then what `later` does.
    pub fn update_then<T>(&self, later: &U) -> U
    where
        U: Update<T, S>,
    {
        self.update.as_ref().map_or_else(|| later.clone(), |earlier| earlier.then(later))
    }
}

impl<T: Clone, S: Clone, U: Update<T, S>> Part<Node<T, S, U>, S, U> {
    pub fn open(&mut self) -> &mut Node<T, S, U> {
        self.totals = None;
        let node = Arc::make_mut(&mut self.body);
        let Node { left: Tree(left), chunk, right: Tree(right) } = node;
        if let Some(update) = &self.update {
            // The update reaches all three parts or none: all is computed before any of it is stored,
            // and what it replaces is dropped last.
            let to_left = left.as_ref().map(|left| left.update_then(update));
            let to_right = right.as_ref().map(|right| right.update_then(update));
            let _replaced = (
                chunk.update.replace(chunk.update_then(update)),
                left.as_mut().map(|left| mem::replace(&mut left.update, to_left)),
                right.as_mut().map(|right| mem::replace(&mut right.update, to_right)),
                self.update.take(),
            );
        }
        if mem::take(&mut self.is_reversed) {
            node.flip();
        }
        node
    }
}

impl<T: Clone, S, U: Update<T, S>> Chunk<T, S, U> {
    pub fn open(&mut self) -> &mut Vec<T> {
        self.totals = None;
        if let Some(update) = &self.update {
            let updated = Arc::new(self.body.iter().map(|item| update.apply(item)).collect());
            let _replaced = (mem::replace(&mut self.body, updated), self.update.take());
        }
        let items = Arc::make_mut(&mut self.body);
        if mem::take(&mut self.is_reversed) {
            items.reverse();
        }
        items
    }
}

impl<T, S, U> Node<T, S, U> {
    /// Reverses the order of the three parts, and tags each as reversed.
    pub fn flip(&mut self) {
        mem::swap(&mut self.left, &mut self.right);
        self.left.flip();
        self.chunk.is_reversed ^= true;
        self.right.flip();
    }
}

impl<T, S, U> Tree<T, S, U> {
    pub(super) fn flip(&mut self) {
        if let Some(root) = &mut self.0 {
            root.is_reversed ^= true;
        }
    }
}
