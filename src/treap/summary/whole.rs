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
use crate::helpers::overflow::try_add_up;
use crate::treap::tree::{Block, Cache, Link, Node};
use crate::treap::Treap;

pub(super) fn of_items<'a, T: 'a, S: ItemSummary<T>>(items: impl Iterator<Item = &'a T>) -> S {
    items.fold(S::empty(), |summary, item| summary.combine(&S::of(item)))
}

pub(super) fn of_subtree<T, S: ItemSummary<T>>(link: &Link<T, Cached<S>>) -> S {
    match link {
        Some(node) if !Cached::<S>::IS_BLANK => node.low().combine(&node.high()),
        _ => S::empty(),
    }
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
    fn refresh(&mut self) -> bool {
        if Cached::<S>::IS_BLANK {
            return true;
        }
        if self.is_empty() {
            self.tail.cache = Cached::STALE;
            return true;
        }
        self.root.as_deref_mut().is_none_or(|root| refresh_halves(root).is_some())
            && refresh_block(&mut self.tail).is_some()
    }
}

// Each of these stops at a total that overflows, and gives `None`. The caches above it stay stale.

fn refresh_block<T, S: ItemSummary<T>>(block: &mut Block<T, Cached<S>>) -> Option<&S> {
    let ([front, back], cache) = block.slices_and_cache();
    let add = |summary: S, item: &T| summary.combine_if_it_fits(&S::of(item));
    cache.get_or_compute(|| try_add_up(back, try_add_up(front, S::empty(), add)?, add))
}

fn refresh_subtree<T, S: ItemSummary<T>>(link: &mut Link<T, Cached<S>>) -> Option<S> {
    let Some(node) = link else { return Some(S::empty()) };
    let (low, high) = refresh_halves(node)?;
    low.combine_if_it_fits(high)
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn refresh_halves<T, S: ItemSummary<T>>(node: &mut Node<T, Cached<S>>) -> Option<(&S, &S)> {
    let low = node.low_cache.get_or_compute(|| {
        let left = refresh_subtree(&mut node.left)?;
        let before_pivot = left.combine_if_it_fits(refresh_block(&mut node.block)?)?;
        before_pivot.combine_if_it_fits(&S::of(&node.pivot))
    })?;
    let high = node.high_cache.get_or_compute(|| refresh_subtree(&mut node.right))?;
    Some((low, high))
}
