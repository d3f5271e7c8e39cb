//! What each cache holds: bringing it up to date, and reading it even if it is not.
//!
//! Every function here gives `None` for a span whose summary is too large for its type.
//!
//! # Grouping
//!
//! A block is added up from left to right, and a subtree as `((left + block) + pivot) + right`. The
//! summary of a range keeps to that too, and just leaves out the items that lie outside it. So even
//! with floats a summary does not depend on which caches are stale, and an item of no weight cannot
//! change it. `seek` relies on that.

use alloc::borrow::Cow;
use core::ops::Range;

use super::{Cached, Refresh};
use crate::helpers::unrolled::try_add_up;
use crate::summary::Summary;
use crate::trees::treap::tree::{Block, Cache, Link, Node};
use crate::trees::treap::Treap;

pub(super) fn of_subtree<T, S: Summary<(), T>>(link: &Link<T, Cached<S>>) -> Option<S> {
    match link {
        Some(node) if !Cached::<S>::IS_BLANK => node.low()?.try_combine(&*node.high()?),
        _ => Some(S::empty()),
    }
}

impl<T, S: Summary<(), T>> Block<T, Cached<S>> {
    pub(super) fn summary(&self) -> Option<Cow<'_, S>> {
        self.cache.or_else(|| self.summary_of(0..self.len()))
    }

    /// Adds up the items at these indexes, all of which must exist.
    pub(super) fn summary_of(&self, indexes: Range<usize>) -> Option<S> {
        self.range(indexes)
            .try_fold(S::empty(), |summary, item| summary.try_combine(&S::of(&(), item)))
    }
}

impl<T, S: Summary<(), T>> Node<T, Cached<S>> {
    pub(super) fn low(&self) -> Option<Cow<'_, S>> {
        self.low_cache.or_else(|| {
            let before_pivot = of_subtree(&self.left)?.try_combine(&*self.block.summary()?)?;
            before_pivot.try_combine(&S::of(&(), &self.pivot))
        })
    }

    pub(super) fn high(&self) -> Option<Cow<'_, S>> {
        self.high_cache.or_else(|| of_subtree(&self.right))
    }
}

impl<T, S: Summary<(), T>> Refresh for Treap<T, Cached<S>> {
    /// The stale caches all hang together from the root, so no others are visited.
    fn refresh(&mut self) {
        if Cached::<S>::IS_BLANK {
            return;
        }
        if self.is_empty() {
            self.tail.cache = Cached::STALE;
            return;
        }
        if let Some(root) = &mut self.root {
            refresh_halves(root);
        }
        refresh_block(&mut self.tail);
    }
}

// Each of these refreshes all that lies below before it gives up, so that no cache is left stale.

fn refresh_block<T, S: Summary<(), T>>(block: &mut Block<T, Cached<S>>) -> Option<&S> {
    let ([front, back], cache) = block.slices_and_cache();
    let add = |summary: S, item: &T| summary.try_combine(&S::of(&(), item));
    cache.get_or_compute(|| try_add_up(back, try_add_up(front, S::empty(), add)?, add))
}

fn refresh_subtree<T, S: Summary<(), T>>(link: &mut Link<T, Cached<S>>) -> Option<S> {
    let Some(node) = link else { return Some(S::empty()) };
    let (low, high) = refresh_halves(node)?;
    low.try_combine(high)
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn refresh_halves<T, S: Summary<(), T>>(node: &mut Node<T, Cached<S>>) -> Option<(&S, &S)> {
    let low = node.low_cache.get_or_compute(|| {
        let left = refresh_subtree(&mut node.left);
        let block = refresh_block(&mut node.block);
        left?.try_combine(block?)?.try_combine(&S::of(&(), &node.pivot))
    });
    let high = node.high_cache.get_or_compute(|| refresh_subtree(&mut node.right));
    low.zip(high)
}
