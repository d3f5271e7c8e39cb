//! Adding up a range, with the grouping that `whole` describes.

use core::ops::Range;

use super::whole::{of_items, of_subtree};
use super::{Cached, ItemSummary};
use crate::treap::tree::{Block, Link};
use crate::treap::Treap;

impl<T, S: ItemSummary<T>> Treap<T, Cached<S>> {
    /// The summary of the items with these ranks, all of which must exist.
    pub(crate) fn summary(&self, ranks: Range<usize>) -> S {
        if ranks.is_empty() {
            return S::empty();
        }
        in_subtree_and_block(&self.root, self.tail_start(), &self.tail, ranks)
    }
}

/// Summarises some ranks of a subtree of `len` items and the block that follows it.
fn in_subtree_and_block<T, S: ItemSummary<T>>(
    link: &Link<T, Cached<S>>,
    len: usize,
    block: &Block<T, Cached<S>>,
    ranks: Range<usize>,
) -> S {
    let in_block = |indexes: Range<usize>| {
        if indexes.len() == block.len() {
            block.summary().into_owned()
        } else {
            of_items(block.range(indexes))
        }
    };
    across(ranks, len, |ranks| in_subtree(link, len, ranks), in_block)
}

/// Goes down until the range parts in two, each of which reaches an end of its subtree.
fn in_subtree<T, S: ItemSummary<T>>(
    link: &Link<T, Cached<S>>,
    len: usize,
    ranks: Range<usize>,
) -> S {
    let node = match (link, ranks.start == 0, ranks.end == len) {
        (Some(node), false, false) => node,
        (_, true, true) => return of_subtree(link),
        (_, true, false) => return prefix(link, ranks.end),
        _ => return suffix(link, ranks.start),
    };
    let left_len = node.before - node.block.len();
    let low_len = node.before + 1;
    let before_pivot = |ranks| in_subtree_and_block(&node.left, left_len, &node.block, ranks);
    let in_low = |ranks| across(ranks, node.before, before_pivot, |_| S::of(&node.pivot));
    across(ranks, low_len, in_low, |ranks| in_subtree(&node.right, len - low_len, ranks))
}

/// Summarises the first `count` items of a subtree.
fn prefix<T, S: ItemSummary<T>>(link: &Link<T, Cached<S>>, count: usize) -> S {
    let Some(node) = link else { return S::empty() };
    if count > node.before {
        return node.low().combine(&prefix(&node.right, count - node.before - 1));
    }
    match count.checked_sub(node.before - node.block.len()) {
        Some(index) => of_subtree(&node.left).combine(&of_items(node.block.range(0..index))),
        None => prefix(&node.left, count),
    }
}

/// Summarises all of a subtree but its first `count` items.
fn suffix<T, S: ItemSummary<T>>(link: &Link<T, Cached<S>>, count: usize) -> S {
    let Some(node) = link else { return S::empty() };
    if count > node.before {
        return suffix(&node.right, count - node.before - 1);
    }
    let before_pivot: S = match count.checked_sub(node.before - node.block.len()) {
        Some(index) => of_items(node.block.range(index..node.block.len())),
        None => suffix(&node.left, count).combine(&node.block.summary()),
    };
    before_pivot.combine(&S::of(&node.pivot)).combine(&node.high())
}

/// Summarises a range that is not empty, and lies on either side of `middle` or on both. The ranks
/// that `high` is given count from there.
fn across<T, S: ItemSummary<T>>(
    Range { start, end }: Range<usize>,
    middle: usize,
    low: impl FnOnce(Range<usize>) -> S,
    high: impl FnOnce(Range<usize>) -> S,
) -> S {
    if end <= middle {
        low(start..end)
    } else if start >= middle {
        high(start - middle..end - middle)
    } else {
        low(start..middle).combine(&high(0..end - middle))
    }
}
