//! What each cache holds: bringing it up to date, and reading it even if it is not.
//!
//! # Grouping
//!
//! A block is added up from left to right, and a subtree as `((left + block) + pivot) + right`. The
//! summary of a range keeps to that too, and just leaves out the items that lie outside it. So even
//! with floats a summary does not depend on which caches are stale, and an item of no weight cannot
//! change it. `seek` relies on that.

use alloc::borrow::Cow;

use super::{Cached, ItemSummary, Refresh};
use crate::treap::tree::{Block, Cache, Link, Node};
use crate::treap::Treap;

pub(super) fn of_items<'a, T: 'a, S: ItemSummary<T>>(items: impl Iterator<Item = &'a T>) -> S {
    items.fold(S::empty(), |summary, item| summary.combine(&S::of(item)))
}

pub(super) fn of_subtree<T, S: ItemSummary<T>>(link: &Link<T, Cached<S>>) -> S {
    link.as_deref().map_or_else(S::empty, |node| node.low().combine(&node.high()))
}

impl<T, S: ItemSummary<T>> Block<T, Cached<S>> {
    pub(super) fn summary(&self) -> Cow<'_, S> {
        self.cache.or_else(|| of_items(self.iter()))
    }
}

impl<T, S: ItemSummary<T>> Node<T, Cached<S>> {
    pub(super) fn low(&self) -> Cow<'_, S> {
        let Self { left, block, pivot, .. } = self;
        self.low_cache.or_else(|| of_subtree(left).combine(&block.summary()).combine(&S::of(pivot)))
    }

    pub(super) fn high(&self) -> Cow<'_, S> {
        self.high_cache.or_else(|| of_subtree(&self.right))
    }
}

impl<T, S: ItemSummary<T>> Refresh for Treap<T, Cached<S>> {
    /// The stale caches all hang together from the root, so no others are visited.
    fn refresh(&mut self) {
        if self.is_empty() {
            self.tail.cache = Cached::STALE;
        } else {
            self.root.as_deref_mut().map(refresh_halves);
            refresh_block(&mut self.tail);
        }
    }
}

fn refresh_block<T, S: ItemSummary<T>>(block: &mut Block<T, Cached<S>>) -> &S {
    let (items, cache) = block.items_and_cache();
    cache.get_or_compute(|| of_items(items))
}

fn refresh_subtree<T, S: ItemSummary<T>>(link: &mut Link<T, Cached<S>>) -> S {
    let Some(node) = link else { return S::empty() };
    let (low, high) = refresh_halves(node);
    low.combine(high)
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn refresh_halves<T, S: ItemSummary<T>>(node: &mut Node<T, Cached<S>>) -> (&S, &S) {
    let low = node.low_cache.get_or_compute(|| {
        let left = refresh_subtree(&mut node.left);
        left.combine(refresh_block(&mut node.block)).combine(&S::of(&node.pivot))
    });
    (low, node.high_cache.get_or_compute(|| refresh_subtree(&mut node.right)))
}
