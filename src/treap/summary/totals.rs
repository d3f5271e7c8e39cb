//! What each cache holds: bringing it up to date, and reading it even if it is not.
//!
//! # Grouping
//!
//! A run is added up from left to right, and a subtree as `((left + run) + pivot) + right`. The
//! total of a range keeps to that too, and just leaves out the items that lie outside it. So even
//! with floats a total does not depend on which caches are stale, and an item of no weight cannot
//! change it. `seek` relies on that.

use alloc::borrow::Cow;

use super::{Cached, Measure, Refresh};
use crate::treap::tree::{Cache, Link, Node, Run};
use crate::treap::Treap;

pub(super) fn of_items<'a, T: 'a, M: Measure<T>>(items: impl Iterator<Item = &'a T>) -> M {
    items.fold(M::empty(), |total, item| total.then(&M::of(item)))
}

pub(super) fn of_subtree<T, M: Measure<T>>(link: &Link<T, Cached<M>>) -> M {
    link.as_deref().map_or_else(M::empty, |node| node.low().then(&node.high()))
}

impl<T, M: Measure<T>> Run<T, Cached<M>> {
    pub(super) fn total(&self) -> Cow<'_, M> {
        self.cache.or_else(|| of_items(self.iter()))
    }
}

impl<T, M: Measure<T>> Node<T, Cached<M>> {
    pub(super) fn low(&self) -> Cow<'_, M> {
        let Self { left, run, pivot, .. } = self;
        self.low_cache.or_else(|| of_subtree(left).then(&run.total()).then(&M::of(pivot)))
    }

    pub(super) fn high(&self) -> Cow<'_, M> {
        self.high_cache.or_else(|| of_subtree(&self.right))
    }
}

impl<T, M: Measure<T>> Refresh for Treap<T, Cached<M>> {
    /// The stale caches all hang together from the root, so no others are visited.
    fn refresh(&mut self) {
        if self.is_empty() {
            self.tail.cache = Cached::STALE;
        } else {
            self.root.as_deref_mut().map(refresh_halves);
            refresh_run(&mut self.tail);
        }
    }
}

fn refresh_run<T, M: Measure<T>>(run: &mut Run<T, Cached<M>>) -> &M {
    let (items, cache) = run.items_and_cache();
    cache.get_or_compute(|| of_items(items))
}

fn refresh_subtree<T, M: Measure<T>>(link: &mut Link<T, Cached<M>>) -> M {
    let Some(node) = link else { return M::empty() };
    let (low, high) = refresh_halves(node);
    low.then(high)
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn refresh_halves<T, M: Measure<T>>(node: &mut Node<T, Cached<M>>) -> (&M, &M) {
    let low = node.low_cache.get_or_compute(|| {
        let left = refresh_subtree(&mut node.left);
        left.then(refresh_run(&mut node.run)).then(&M::of(&node.pivot))
    });
    (low, node.high_cache.get_or_compute(|| refresh_subtree(&mut node.right)))
}
