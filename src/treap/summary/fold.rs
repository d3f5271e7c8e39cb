//! Adding up a range, with the grouping that `totals` describes.

use core::ops::Range;

use super::totals::{of_items, of_subtree};
use super::{Cached, Measure};
use crate::treap::tree::{Link, Run};
use crate::treap::Treap;

impl<T, M: Measure<T>> Treap<T, Cached<M>> {
    /// The measure of the items with these ranks, all of which must exist.
    pub(crate) fn fold(&self, ranks: Range<usize>) -> M {
        if ranks.is_empty() {
            return M::empty();
        }
        in_subtree_and_run(&self.root, self.tail_start(), &self.tail, ranks)
    }
}

/// Measures some ranks of a subtree of `len` items and the run that follows it.
fn in_subtree_and_run<T, M: Measure<T>>(
    link: &Link<T, Cached<M>>,
    len: usize,
    run: &Run<T, Cached<M>>,
    ranks: Range<usize>,
) -> M {
    let in_run = |indexes: Range<usize>| match indexes.len() == run.len() {
        true => run.total().into_owned(),
        false => of_items(run.range(indexes)),
    };
    across(ranks, len, |ranks| in_subtree(link, len, ranks), in_run)
}

/// Goes down until the range parts in two, each of which reaches an end of its subtree.
fn in_subtree<T, M: Measure<T>>(link: &Link<T, Cached<M>>, len: usize, ranks: Range<usize>) -> M {
    let node = match (link, ranks.start == 0, ranks.end == len) {
        (Some(node), false, false) => node,
        (_, true, true) => return of_subtree(link),
        (_, true, false) => return prefix(link, ranks.end),
        _ => return suffix(link, ranks.start),
    };
    let (left_len, low_len) = (node.before - node.run.len(), node.before + 1);
    let before_pivot = |ranks| in_subtree_and_run(&node.left, left_len, &node.run, ranks);
    let in_low = |ranks| across(ranks, node.before, before_pivot, |_| M::of(&node.pivot));
    across(ranks, low_len, in_low, |ranks| in_subtree(&node.right, len - low_len, ranks))
}

/// Measures the first `count` items of a subtree.
fn prefix<T, M: Measure<T>>(link: &Link<T, Cached<M>>, count: usize) -> M {
    let Some(node) = link else { return M::empty() };
    if count > node.before {
        return node.low().then(&prefix(&node.right, count - node.before - 1));
    }
    match count.checked_sub(node.before - node.run.len()) {
        Some(index) => of_subtree(&node.left).then(&of_items(node.run.range(0..index))),
        None => prefix(&node.left, count),
    }
}

/// Measures all of a subtree but its first `count` items.
fn suffix<T, M: Measure<T>>(link: &Link<T, Cached<M>>, count: usize) -> M {
    let Some(node) = link else { return M::empty() };
    if count > node.before {
        return suffix(&node.right, count - node.before - 1);
    }
    let before_pivot: M = match count.checked_sub(node.before - node.run.len()) {
        Some(index) => of_items(node.run.range(index..node.run.len())),
        None => suffix(&node.left, count).then(&node.run.total()),
    };
    before_pivot.then(&M::of(&node.pivot)).then(&node.high())
}

/// Measures a range that is not empty, and lies on either side of `middle` or on both. The ranks
/// that `high` is given count from there.
fn across<T, M: Measure<T>>(
    Range { start, end }: Range<usize>,
    middle: usize,
    low: impl FnOnce(Range<usize>) -> M,
    high: impl FnOnce(Range<usize>) -> M,
) -> M {
    if end <= middle {
        low(start..end)
    } else if start >= middle {
        high(start - middle..end - middle)
    } else {
        low(start..middle).then(&high(0..end - middle))
    }
}
