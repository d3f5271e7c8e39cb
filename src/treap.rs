//! The one treap under every collection: a sequence that is indexed by rank.
//!
//! Items lie in short *runs*, and one item, a *pivot*, stands between each run and the next. Only
//! the pivots are nodes of the tree. Each node owns the run that leads up to its pivot, and the
//! [`Treap`] itself owns the last run, the *tail*. The first node is always the root, so both ends
//! of the sequence are within reach without a descent:
//!
//! ```text
//!          20 ---------------------.
//!          |            .--------- 60
//!          |            40         |
//!          |            |          |
//!   [3 8 11]      [22 31]    [44 57]     [61 75 90]
//! ```
//!
//! Nothing here knows `Ord`. Searches take a closure, and every change of shape
//! is made by rank, so a comparison that panics or lies cannot damage the tree.

mod build;
mod cache;
#[cfg(all(test, feature = "std"))]
pub(crate) mod check;
mod descend;
mod edit;
mod extract;
mod filter;
mod fold;
mod fresh;
mod into_iter;
mod iter;
mod iter_mut;
mod node;
mod piece;
mod priority;
mod probe;
mod repair;
mod rewrite;
mod row;
mod run;
mod search;
mod search_edit;
mod search_many;
mod search_range;
mod seek;
mod slot;
mod splice;
mod stretch;
mod walk;

pub(crate) use cache::{Cache, Cached, Elastic};
pub(crate) use extract::Extract;
pub(crate) use fold::Measure;
pub(crate) use fresh::{Fresh, Refresh};
pub(crate) use into_iter::IntoIter;
pub(crate) use iter::Iter;
pub(crate) use iter_mut::IterMut;
pub(crate) use probe::Probing;
pub(crate) use slot::{Position, Slot};

use core::panic::{RefUnwindSafe, UnwindSafe};

use node::Link;
use run::Run;

/// A sequence of `T`. Each run and each subtree carries a `C`, which plain collections leave empty.
///
/// There is deliberately no `Drop` impl: with only the compiler's drop glue, borrowed items may
/// die before the collection does, as they may in std's.
pub(crate) struct Treap<T, C = ()> {
    /// The first node. All the others are its right subtree.
    root: Link<T, C>,
    /// The items after the last pivot. Empty only if the whole sequence is.
    tail: Run<T, C>,
    len: usize,
}

impl<T, C: Cache> Treap<T, C> {
    pub(crate) const fn new() -> Self {
        Self { root: None, tail: Run::new(), len: 0 }
    }
}

impl<T, C> Treap<T, C> {
    pub(crate) const fn len(&self) -> usize {
        self.len
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The rank of the tail's first item, which is how many items the nodes hold.
    #[inline]
    fn tail_start(&self) -> usize {
        self.len - self.tail.len()
    }
}

impl<T, C: Cache> Default for Treap<T, C> {
    fn default() -> Self {
        Self::new()
    }
}

// The auto traits of std's B-trees, which differ from those that the fields would give.
impl<T, C> Unpin for Treap<T, C> {}
impl<T, C> Unpin for IntoIter<T, C> {}
impl<T: RefUnwindSafe, C: RefUnwindSafe> UnwindSafe for Treap<T, C> {}
impl<T: RefUnwindSafe, C: RefUnwindSafe> UnwindSafe for IntoIter<T, C> {}
