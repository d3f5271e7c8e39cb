//! Recomputing the caches, and adding up a range.

use core::ops::Range;

use super::{Cached, Measure, Refresh};
use crate::treap::tree::{Cache, Link, Run};
use crate::treap::Treap;

impl<T, M: Measure<T>> Refresh for Treap<T, Cached<M>> {
    /// The stale caches all hang together from the root, so no others are visited.
    fn refresh(&mut self) {
        if self.is_empty() {
            self.tail.cache = Cached::STALE;
        } else {
            refresh_subtree(&mut self.root);
            refresh_run(&mut self.tail);
        }
    }
}

impl<T, M: Measure<T>> Treap<T, Cached<M>> {
    /// The measure of the items with these ranks.
    pub(crate) fn fold(&self, ranks: Range<usize>) -> M {
        let tail_start = self.tail_start();
        let mut fold = Fold { ranks, total: M::empty() };
        fold.subtree(&self.root, 0..tail_start);
        fold.run(&self.tail, tail_start..self.len);
        fold.total
    }
}

fn refresh_run<T, M: Measure<T>>(run: &mut Run<T, Cached<M>>) -> &M {
    let (items, cache) = run.items_and_cache();
    cache.get_or_compute(|| items.fold(M::empty(), |total, item| total.then_item(item)))
}

fn refresh_subtree<T, M: Measure<T>>(link: &mut Link<T, Cached<M>>) -> Option<&M> {
    let node = link.as_deref_mut()?;
    Some(node.cache.get_or_compute(|| {
        let mut total = refresh_run(&mut node.run).then_item(&node.pivot);
        if let Some(left) = refresh_subtree(&mut node.left) {
            total = left.then(&total);
        }
        if let Some(right) = refresh_subtree(&mut node.right) {
            total = total.then(right);
        }
        total
    }))
}

/// A walk from left to right that adds up the items with certain ranks.
struct Fold<M> {
    ranks: Range<usize>,
    total: M,
}

impl<M> Fold<M> {
    /// Deals with all the items of `span` at once if it can, or else returns the ranks to visit.
    fn enter<T>(&mut self, cache: &Cached<M>, span: &Range<usize>) -> Option<Range<usize>>
    where
        M: Measure<T>,
    {
        let wanted = span.start.max(self.ranks.start)..span.end.min(self.ranks.end);
        if wanted.is_empty() {
            return None;
        }
        let Some(whole) = cache.get().filter(|_| wanted == *span) else { return Some(wanted) };
        self.total = self.total.then(whole);
        None
    }

    fn run<T>(&mut self, run: &Run<T, Cached<M>>, span: Range<usize>)
    where
        M: Measure<T>,
    {
        let Some(wanted) = self.enter(&run.cache, &span) else { return };
        for item in run.iter().skip(wanted.start - span.start).take(wanted.len()) {
            self.total = self.total.then_item(item);
        }
    }

    fn subtree<T>(&mut self, link: &Link<T, Cached<M>>, span: Range<usize>)
    where
        M: Measure<T>,
    {
        let Some(node) = link.as_deref().filter(|node| self.enter(&node.cache, &span).is_some())
        else {
            return;
        };
        let pivot = span.start + node.before;
        let run_start = pivot - node.run.len();
        self.subtree(&node.left, span.start..run_start);
        self.run(&node.run, run_start..pivot);
        if self.ranks.contains(&pivot) {
            self.total = self.total.then_item(&node.pivot);
        }
        self.subtree(&node.right, pivot + 1..span.end);
    }
}
