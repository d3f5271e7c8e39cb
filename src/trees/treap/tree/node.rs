//! Nodes, and the two operations that do all the balancing: [`split`] and [`join`].
//!
//! Both move pivots only. A block travels with the pivot after it, and callers see to the block that
//! lies across a cut.

use alloc::boxed::Box;
use core::hint::black_box;

use super::priority::{self, Priority, HIGHEST};
use super::{Block, Cache};

pub type Link<T, C> = Option<Box<Node<T, C>>>;

/// Fields drop in the order in which they are declared, so this one drops the items first to last.
/// They are laid out in that order too. So what steers a descent comes first, and the block lies between the
/// links, in lines that a descent has loaded.
#[repr(C)]
pub struct Node<T, C> {
    /// Covers the *low half* of this subtree: the left subtree, the block and the pivot.
    pub low_cache: C,
    /// The pivot's rank within this subtree: the size of the left subtree, plus that of the block.
    pub before: usize,
    pub left: Link<T, C>,
    /// The items between the previous pivot and this one.
    pub block: Block<T, C>,
    pub pivot: T,
    pub right: Link<T, C>,
    /// At least as high as either child's. The first node's is the highest there is.
    pub priority: Priority,
    /// Covers the *high half*, which is the right subtree. With a cache for each half, a query
    /// reads only the nodes on its path, and an edit marks only the half that it enters.
    pub high_cache: C,
}

impl<T, C: Cache> Node<T, C> {
    pub fn new(pivot: T, block: Block<T, C>, priority: Priority) -> Box<Self> {
        Box::new(Self {
            left: None,
            block,
            pivot,
            right: None,
            before: 0,
            priority,
            low_cache: C::STALE,
            high_cache: C::STALE,
        })
    }
}

impl<T, C> Node<T, C> {
    /// Starts to load both children, so that neither waits for the choice between them.
    ///
    /// Safe Rust has no prefetch, so this reads a field of each. It saves a seek among a million items about an
    /// eighth, and costs one in a small tree up to a twentieth.
    #[inline]
    pub fn prefetch_children(&self) {
        let left = self.left.as_deref().unwrap_or(self);
        let right = self.right.as_deref().unwrap_or(self);
        black_box(left.before ^ right.before);
    }

    /// As much of the rule for `before` as can be checked without visiting another node.
    pub fn has_plausible_size(&self) -> bool {
        self.before >= self.block.len() && (self.before > self.block.len()) == self.left.is_some()
    }
}

/// Parts the pivots whose rank is below `at` from the rest, whose ranks then count from `at`.
#[inline(never)]
pub fn split<T, C: Cache>(link: Link<T, C>, at: usize) -> (Link<T, C>, Link<T, C>) {
    let Some(mut node) = link else { return (None, None) };
    if node.before < at {
        let (low, high) = split(node.right.take(), at - node.before - 1);
        node.right = low;
        node.high_cache.invalidate();
        (Some(node), high)
    } else {
        let (low, high) = split(node.left.take(), at);
        node.left = high;
        node.before -= at;
        node.low_cache.invalidate();
        (low, Some(node))
    }
}

/// Undoes [`split`]: makes one tree in which the ranks of `high` start from `at`.
#[inline(never)]
pub fn join<T, C: Cache>(low: Link<T, C>, at: usize, high: Link<T, C>) -> Link<T, C> {
    match (low, high) {
        (low, None) => low,
        (Some(mut low), Some(high)) if low.priority >= high.priority => {
            low.right = join(low.right.take(), at - low.before - 1, Some(high));
            low.high_cache.invalidate();
            Some(low)
        }
        (low, Some(mut high)) => {
            high.left = join(low, at, high.left.take());
            high.before += at;
            high.low_cache.invalidate();
            Some(high)
        }
    }
}

/// Gives the first node the highest priority, which makes it the root.
#[inline(never)]
pub fn lift_first<T, C: Cache>(tree: Link<T, C>) -> Link<T, C> {
    let mut first = tree.as_deref()?;
    while let Some(left) = &first.left {
        first = left;
    }
    if first.priority == HIGHEST {
        return tree;
    }
    let at = first.before + 1;
    let (first, rest) = split(tree, at);
    let mut first = first?;
    first.priority = HIGHEST;
    first.right = rest;
    Some(first)
}

/// Undoes [`lift_first`], for a tree that is about to follow another.
#[inline(never)]
pub fn sink_first<T, C: Cache>(tree: Link<T, C>) -> Link<T, C> {
    let mut root = tree?;
    if root.priority < HIGHEST {
        return Some(root);
    }
    root.high_cache.invalidate();
    root.priority = priority::draw();
    let at = root.before + 1;
    let rest = root.right.take();
    join(Some(root), at, rest)
}
