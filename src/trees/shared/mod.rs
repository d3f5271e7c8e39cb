//! The shared tree, under `Rope`, `SharedMap` and `SharedSet`: a B-tree whose clones share their nodes.
//!
//! Items lie only in the leaves, which are all at one depth. A [`Part`] is a pointer to a node, with
//! the node's length and its *tags* beside it. So a shared node can be tagged without being copied.
//! The files here know nothing of what the tags are: each collection has a folder for its own kind.
//! Of the rest of the crate they may use only the helpers, `totals`, and the traits `Summary` and `Update`.
//!
//! # Panics in the user's code
//!
//! An edit has three steps.
//!
//! 1. It *opens* the parts that it will touch: marks them as stale, copies them if they are shared,
//!    and hands down the work that is pending. This runs the user's code, but changes no item's
//!    value or place.
//! 2. It moves items and open parts, which runs none of the user's code.
//! 3. It *tidies*: brings each stale node within its limits, and then refreshes its tags. Again this
//!    runs the user's code, and changes no item's value or place.
//!
//! A stale node may be of any width, and a query that meets one looks below it. Stale parts hang
//! together from the root, so the next edit finds them. Wherever a panic strikes, the tree is whole.
//!
//! Most edits change one leaf. `edit` takes all three steps for those in a single pass.

mod balance;
mod build;
#[cfg(all(test, feature = "std"))]
mod check;
mod edit;
pub(crate) mod keyed;
pub(crate) mod lazy;
mod leaves;
mod limits;
mod mutable;
mod owned;
mod part;
mod splice;
mod weave;

pub(crate) use mutable::IterMut;
pub(crate) use owned::IntoIter;

use alloc::sync::Arc;

use part::{Body, Part, Tags};

/// A sequence of `T`, with tags of type `X`. The root never has work pending.
pub(crate) struct Tree<T, X>(Option<Part<T, X>>);

impl<T, X> Tree<T, X> {
    pub const EMPTY: Self = Self(None);

    pub const fn len(&self) -> usize {
        match &self.0 {
            Some(root) => root.len,
            None => 0,
        }
    }

    pub fn take(&mut self) -> Self {
        Self(self.0.take())
    }

    /// Whether the two have one root, or are both empty.
    pub fn ptr_eq(&self, other: &Self) -> bool {
        self.root().map(|root| Arc::as_ptr(&root.body))
            == other.root().map(|root| Arc::as_ptr(&root.body))
    }

    /// The root, if it has items. No other part is ever empty, but a panic can leave the root so.
    fn root(&self) -> Option<&Part<T, X>> {
        self.0.as_ref().filter(|root| root.len > 0)
    }

    fn root_mut(&mut self) -> Option<&mut Part<T, X>> {
        self.0.as_mut().filter(|root| root.len > 0)
    }
}

impl<T, X> Default for Tree<T, X> {
    fn default() -> Self {
        Self::EMPTY
    }
}
