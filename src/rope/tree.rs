//! The tree under [`Rope`](super::Rope): a randomised binary search tree, with a chunk of items in each node.
//!
//! A node has three *parts*: a left subtree, its chunk, and a right subtree. Each part lies behind an
//! `Arc`, so clones share it. Beside that pointer are *tags*, which say that the part is to be read
//! backwards or through an update. So a shared part can be reversed or updated without being copied.
//!
//! # Panics in the user's code
//!
//! Every edit has three steps.
//!
//! 1. It *opens* the parts that it will touch: forgets their totals, copies them if they are shared,
//!    and hands their tags down. This runs the user's code, but changes no item's value or place.
//! 2. It moves items and relinks open parts, which runs none of the user's code.
//! 3. It *refreshes* the totals. A query that finds one missing looks below it.
//!
//! So wherever a panic strikes, the tree is whole.

mod balance;
#[cfg(all(test, feature = "std"))]
mod check;
mod edit;
mod iter;
mod part;
mod query;
mod totals;

pub(super) use iter::{IntoIter, Iter};

use alloc::vec::Vec;

use part::Part;

/// A sequence, which may be empty.
#[derive(Clone)]
pub(crate) struct Tree<T, S, U>(Option<Part<Node<T, S, U>, S, U>>);

/// Consecutive items: at least one, and fewer than [`limit`].
type Chunk<T, S, U> = Part<Vec<T>, S, U>;

#[derive(Clone)]
struct Node<T, S, U> {
    left: Tree<T, S, U>,
    chunk: Chunk<T, S, U>,
    right: Tree<T, S, U>,
}

/// The length at which a chunk is halved. An edit copies and adds up a whole chunk, so it is short.
fn limit() -> usize {
    #[cfg(all(test, feature = "std"))]
    if let Some(limit) = crate::treap::check::LIMIT.get() {
        return limit;
    }
    96
}

/// A chunk that is shorter than this is merged with the next, unless it is the first or the last.
fn floor() -> usize {
    limit() / 4
}

impl<T, S, U> Tree<T, S, U> {
    pub const EMPTY: Self = Self(None);

    pub const fn len(&self) -> usize {
        match &self.0 {
            Some(root) => root.len,
            None => 0,
        }
    }

    fn chunks(&self) -> usize {
        self.0.as_ref().map_or(0, |root| root.chunks)
    }

    pub fn take(&mut self) -> Self {
        Self(self.0.take())
    }
}

impl<T, S, U> Node<T, S, U> {
    /// The subtrees before and after the chunk, for a reader who goes backwards if `is_reversed`.
    fn sides(&self, is_reversed: bool) -> [&Tree<T, S, U>; 2] {
        if is_reversed {
            [&self.right, &self.left]
        } else {
            [&self.left, &self.right]
        }
    }

    /// Where the chunk starts and ends within this subtree.
    fn chunk_span(&self) -> (usize, usize) {
        (self.left.len(), self.left.len() + self.chunk.len)
    }
}
