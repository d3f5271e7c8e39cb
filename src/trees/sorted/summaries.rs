//! Asking about the summary of a range, where the treap caches one.

use core::ops::{Range, RangeBounds};

use super::Sorted;
use crate::helpers::ranks::clamp_ranks;
use crate::summary::Summary;
use crate::trees::totals::Totals;
use crate::trees::treap::{Cached, Filter, Refresh};

impl<T, P, S: Summary<(), T>> Sorted<T, P, Cached<S>> {
    pub fn summary(&self, ranks: impl RangeBounds<usize>) -> S {
        self.treap.summary(clamp_ranks(ranks, self.len()))
    }

    pub fn checked_total(&self) -> Option<S> {
        self.treap.checked_summary(0..self.len())
    }

    pub fn seek(&self, passes: impl FnMut(&S) -> bool) -> Option<(usize, S, &T)> {
        self.treap.seek(passes)
    }

    pub fn seek_in<const IS_BACK: bool>(
        &self,
        ranks: Range<usize>,
        passes: impl FnMut(&S) -> bool,
    ) -> Option<(usize, S, &T)> {
        self.treap.seek_in::<IS_BACK>(ranks, passes)
    }

    pub fn start_filter(&self, ranks: Range<usize>) -> Filter<'_, T, S> {
        self.treap.start_filter(ranks)
    }
}

impl<T, P, S: Summary<(), T>> Refresh for Sorted<T, P, Cached<S>> {
    fn refresh(&mut self) {
        self.treap.refresh();
    }
}
