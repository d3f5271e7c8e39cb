//! Finding where a running measure first passes a test.

use super::{Cached, Measure};
use crate::treap::tree::{Link, Run};
use crate::treap::Treap;

impl<T, M: Measure<T>> Treap<T, Cached<M>> {
    /// The first item whose prefix, itself included, passes. With it come its rank and the measure
    /// of all before it.
    pub(crate) fn seek(&self, passes: impl FnMut(&M) -> bool) -> Option<(usize, M, &T)> {
        let mut seek = Seek { passes, prefix: M::empty() };
        let (rank, item) = seek
            .subtree(&self.root, 0, false)
            .or_else(|| seek.run(&self.tail, self.tail_start()))?;
        Some((rank, seek.prefix, item))
    }
}

/// A walk from left to right that stops where the prefix first passes.
///
/// Once a cache has said that the prefix passes, the stop is *due* among the items that it covers.
/// A measure that rounds may fall short when those are added one by one, so the last is then taken.
struct Seek<M, F> {
    passes: F,
    prefix: M,
}

impl<M, F: FnMut(&M) -> bool> Seek<M, F> {
    /// Steps over all that a cache covers if the prefix still fails after it, and returns `None`.
    /// Otherwise says whether the stop is due in there, which a stale cache cannot tell.
    fn enter<T>(&mut self, cache: &Cached<M>) -> Option<bool>
    where
        M: Measure<T>,
    {
        let Some(whole) = cache.get() else { return Some(false) };
        self.stops_at(self.prefix.then(whole)).then_some(true)
    }

    fn stops_at(&mut self, longer: M) -> bool {
        let passes = (self.passes)(&longer);
        if !passes {
            self.prefix = longer;
        }
        passes
    }

    fn run<'a, T>(&mut self, run: &'a Run<T, Cached<M>>, start: usize) -> Option<(usize, &'a T)>
    where
        M: Measure<T>,
    {
        let due = self.enter(&run.cache)?.then(|| start + run.len() - 1);
        (start..)
            .zip(run.iter())
            .find(|&(rank, item)| Some(rank) == due || self.stops_at(self.prefix.then_item(item)))
    }

    fn subtree<'a, T>(
        &mut self,
        link: &'a Link<T, Cached<M>>,
        start: usize,
        is_due: bool,
    ) -> Option<(usize, &'a T)>
    where
        M: Measure<T>,
    {
        let node = link.as_deref()?;
        let is_due = is_due || self.enter(&node.cache)?;
        let (rank, pivot) = (start + node.before, &node.pivot);
        self.subtree(&node.left, start, false)
            .or_else(|| self.run(&node.run, rank - node.run.len()))
            .or_else(|| {
                let is_last = is_due && node.right.is_none();
                (is_last || self.stops_at(self.prefix.then_item(pivot))).then_some((rank, pivot))
            })
            .or_else(|| self.subtree(&node.right, rank + 1, is_due))
    }
}
