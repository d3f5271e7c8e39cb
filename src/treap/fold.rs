//! Keeping a monoid over the items, and asking it about ranges.
//!
//! Edits only mark caches as stale, and [`Treap::refresh`] recomputes them afterwards. Queries
//! look past a stale cache to the items below it. So the user's code never runs in the middle of
//! an edit, and a panic in it costs a little time but never gives a wrong answer.

use core::ops::Range;

use super::cache::Cache;
use super::node::Link;
use super::run::Run;
use super::Treap;

/// A monoid over items of type `T`.
pub(crate) trait Measure<T>: Sized {
    fn empty() -> Self;

    /// The measure of what `self` covers, followed by `item`.
    fn then_item(&self, item: &T) -> Self;

    /// The measure of what `self` covers, followed by what `next` does.
    fn then(&self, next: &Self) -> Self;
}

/// A flag marks staleness, because dropping the value would run the user's code.
pub(crate) struct Cached<M> {
    value: Option<M>,
    is_fresh: bool,
}

impl<M> Cache for Cached<M> {
    const STALE: Self = Self { value: None, is_fresh: false };

    /// Every edit measures a whole run again, so these are shorter than plain runs. Updating a
    /// million sums took 5% longer at 1 KiB than at this size, and 30% longer at 512 bytes.
    const RUN_BYTES: usize = 2048;

    #[inline]
    fn invalidate(&mut self) {
        self.is_fresh = false;
    }
}

impl<M> Cached<M> {
    pub(super) fn get(&self) -> Option<&M> {
        self.value.as_ref().filter(|_| self.is_fresh)
    }

    fn get_or_compute(&mut self, compute: impl FnOnce() -> M) -> &M {
        if !self.is_fresh {
            self.value = None;
        }
        let value = self.value.get_or_insert_with(compute);
        self.is_fresh = true;
        value
    }
}

impl<T, M: Measure<T>> Treap<T, Cached<M>> {
    /// Recomputes the stale caches. They all hang together from the root, so no others are visited.
    pub(crate) fn refresh(&mut self) {
        refresh_subtree(&mut self.root);
        refresh_run(&mut self.tail);
    }

    /// The measure of the items with these ranks.
    pub(crate) fn fold(&self, ranks: Range<usize>) -> M {
        let tail_start = self.tail_start();
        let mut fold = Fold { ranks, total: M::empty() };
        fold.subtree(&self.root, 0..tail_start);
        fold.run(&self.tail, tail_start..self.len);
        fold.total
    }

    /// The first item whose prefix, itself included, passes.
    pub(crate) fn seek(&self, passes: impl FnMut(&M) -> bool) -> Option<&T> {
        let mut seek = Seek { passes, prefix: M::empty() };
        seek.subtree(&self.root).or_else(|| seek.run(&self.tail))
    }
}

fn refresh_run<T, M: Measure<T>>(run: &mut Run<T, Cached<M>>) -> &M {
    let (items, cache) = run.items_and_cache();
    cache.get_or_compute(|| items.iter().fold(M::empty(), |total, item| total.then_item(item)))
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
        let Some(wanted) = self.enter(run.cache(), &span) else { return };
        for item in run.range(wanted.start - span.start..wanted.end - span.start) {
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

/// A walk from left to right that stops where the prefix first passes.
struct Seek<M, F> {
    passes: F,
    prefix: M,
}

impl<M, F: FnMut(&M) -> bool> Seek<M, F> {
    /// Steps over all that a cache covers, if the prefix still fails after it.
    fn skips<T>(&mut self, cache: &Cached<M>) -> bool
    where
        M: Measure<T>,
    {
        let longer = cache.get().map(|whole| self.prefix.then(whole));
        longer.filter(|longer| !(self.passes)(longer)).map(|longer| self.prefix = longer).is_some()
    }

    fn stops_at<T>(&mut self, item: &T) -> bool
    where
        M: Measure<T>,
    {
        self.prefix = self.prefix.then_item(item);
        (self.passes)(&self.prefix)
    }

    fn run<'a, T>(&mut self, run: &'a Run<T, Cached<M>>) -> Option<&'a T>
    where
        M: Measure<T>,
    {
        if self.skips(run.cache()) {
            return None;
        }
        run.iter().find(|&item| self.stops_at(item))
    }

    fn subtree<'a, T>(&mut self, link: &'a Link<T, Cached<M>>) -> Option<&'a T>
    where
        M: Measure<T>,
    {
        let node = link.as_deref().filter(|node| !self.skips(&node.cache))?;
        self.subtree(&node.left)
            .or_else(|| self.run(&node.run))
            .or_else(|| self.stops_at(&node.pivot).then_some(&node.pivot))
            .or_else(|| self.subtree(&node.right))
    }
}
