//! Adding up a range, with the grouping that `whole` describes.

use core::ops::Range;

use super::whole::of_subtree;
use super::Cached;
use crate::summary::Summary;
use crate::trees::totals::Totals;
use crate::trees::treap::tree::{Block, Link};
use crate::trees::treap::Treap;

impl<T, S: Summary<(), T>> Totals<T, S> for Treap<T, Cached<S>> {
    fn summary_of_each(&self, ranks: Range<usize>) -> impl DoubleEndedIterator<Item = S> {
        self.range(ranks).map(|item| S::of(&(), item))
    }

    fn summary_by_spans(&self, ranks: Range<usize>) -> Option<S> {
        if ranks.is_empty() {
            return Some(S::empty());
        }
        in_subtree_and_block(&self.root, self.tail_start(), &self.tail, ranks)
    }
}

/// Summarises some ranks of a subtree of `len` items and the block that follows it.
fn in_subtree_and_block<T, S: Summary<(), T>>(
    link: &Link<T, Cached<S>>,
    len: usize,
    block: &Block<T, Cached<S>>,
    ranks: Range<usize>,
) -> Option<S> {
    let in_block = |indexes: Range<usize>| {
        if indexes.len() == block.len() {
            Some(block.summary()?.into_owned())
        } else {
            block.summary_of(indexes)
        }
    };
    across(ranks, len, |ranks| in_subtree(link, len, ranks), in_block)
}

/// Goes down until the range parts in two, each of which reaches an end of its subtree.
fn in_subtree<T, S: Summary<(), T>>(
    link: &Link<T, Cached<S>>,
    len: usize,
    ranks: Range<usize>,
) -> Option<S> {
    let node = match (link, ranks.start == 0, ranks.end == len) {
        (Some(node), false, false) => node,
        (_, true, true) => return of_subtree(link),
        (_, true, false) => return prefix(link, ranks.end),
        _ => return suffix(link, ranks.start),
    };
    let left_len = node.before - node.block.len();
    let low_len = node.before + 1;
    let before_pivot = |ranks| in_subtree_and_block(&node.left, left_len, &node.block, ranks);
    let in_low =
        |ranks| across(ranks, node.before, before_pivot, |_| Some(S::of(&(), &node.pivot)));
    across(ranks, low_len, in_low, |ranks| in_subtree(&node.right, len - low_len, ranks))
}

/// Summarises the first `count` items of a subtree.
fn prefix<T, S: Summary<(), T>>(link: &Link<T, Cached<S>>, count: usize) -> Option<S> {
    let Some(node) = link else { return Some(S::empty()) };
    if count > node.before {
        return node.low()?.try_combine(&prefix(&node.right, count - node.before - 1)?);
    }
    match count.checked_sub(node.before - node.block.len()) {
        Some(index) => of_subtree(&node.left)?.try_combine(&node.block.summary_of(0..index)?),
        None => prefix(&node.left, count),
    }
}

/// Summarises all of a subtree but its first `count` items.
fn suffix<T, S: Summary<(), T>>(link: &Link<T, Cached<S>>, count: usize) -> Option<S> {
    let Some(node) = link else { return Some(S::empty()) };
    if count > node.before {
        return suffix(&node.right, count - node.before - 1);
    }
    let before_pivot = match count.checked_sub(node.before - node.block.len()) {
        Some(index) => node.block.summary_of(index..node.block.len())?,
        None => suffix(&node.left, count)?.try_combine(&*node.block.summary()?)?,
    };
    before_pivot.try_combine(&S::of(&(), &node.pivot))?.try_combine(&*node.high()?)
}

/// Summarises a range that is not empty, and lies on either side of `middle` or on both. The ranks
/// that `high` is given count from there.
fn across<T, S: Summary<(), T>>(
    Range { start, end }: Range<usize>,
    middle: usize,
    low: impl FnOnce(Range<usize>) -> Option<S>,
    high: impl FnOnce(Range<usize>) -> Option<S>,
) -> Option<S> {
    if end <= middle {
        low(start..end)
    } else if start >= middle {
        high(start - middle..end - middle)
    } else {
        low(start..middle)?.try_combine(&high(0..end - middle)?)
    }
}
