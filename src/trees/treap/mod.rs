//! The treap, under every collection that owns its items: a sequence that is indexed by rank.
//!
//! Items lie in short *blocks*, and one item, a *pivot*, stands between each block and the next. Only
//! the pivots are nodes of the tree. Each node owns the block that leads up to its pivot, and the
//! [`Treap`] itself owns the last block, the *tail*. The first node is always the root, so both ends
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
//! Of the rest of the crate these files may use only the helpers, `Summary` and `totals`.

#[cfg(all(test, feature = "std"))]
pub(crate) mod check;
mod edit;
mod find;
mod iter;
mod summary;
mod tree;

pub(crate) use edit::{Extract, Pass};
pub(crate) use find::{Bookmark, Branching, ForKey, Probing, Slot};
pub(crate) use iter::{IntoIter, Iter, IterMut};
pub(crate) use summary::{Cached, Filter, Fresh, Refresh};
pub(crate) use tree::Cache;

use core::marker::PhantomData;
use core::panic::{RefUnwindSafe, UnwindSafe};

use tree::{Block, Link};

const HAS_AN_ITEM: &str = "the rank is that of an item";

/// A sequence of `T`. Blocks and nodes carry caches of type `C`, which plain collections leave empty.
///
/// There is deliberately no `Drop` impl: with only the compiler's drop glue, borrowed items may
/// die before the collection does, as they may in std's.
pub(crate) struct Treap<T, C = ()> {
    /// With `_after`, this lets collections nest deeply. To prove a type `Send`, the compiler visits
    /// its fields, in either order, and only to a limited depth. These bring it to `T` by the
    /// shortest way first, and it does not follow `T` a second time.
    _before: PhantomData<T>,
    /// The first node. All the others are its right subtree.
    root: Link<T, C>,
    /// The items after the last pivot. Empty only if the whole sequence is.
    tail: Block<T, C>,
    len: usize,
    _after: PhantomData<T>,
}

impl<T, C: Cache> Treap<T, C> {
    pub(crate) const fn new() -> Self {
        Self::of(None, Block::new(), 0)
    }
}

impl<T, C> Treap<T, C> {
    const fn of(root: Link<T, C>, tail: Block<T, C>, len: usize) -> Self {
        Self { _before: PhantomData, root, tail, len, _after: PhantomData }
    }

    fn of_block(block: Block<T, C>) -> Self {
        let len = block.len();
        Self::of(None, block, len)
    }

    pub(crate) const fn len(&self) -> usize {
        self.len
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.len == 0
    }

    fn first_block(&self) -> &Block<T, C> {
        self.root.as_ref().map_or(&self.tail, |first| &first.block)
    }

    /// The rank of the tail's first item, which is how many items the nodes hold.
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
impl<T: RefUnwindSafe, C: RefUnwindSafe> UnwindSafe for Treap<T, C> {}
