//! Asking about the measure of a range, where the treap caches one.

use core::ops::{Range, RangeBounds};

use super::Sorted;
use crate::ranks::clamp_ranks;
use crate::treap::{Cached, Filter, Measure, Refresh};

impl<T, P, M: Measure<T>> Sorted<T, P, Cached<M>> {
    pub fn measure(&self, ranks: impl RangeBounds<usize>) -> M {
        self.treap.fold(clamp_ranks(ranks, self.len()))
    }

    pub fn seek(&self, passes: impl FnMut(&M) -> bool) -> Option<(usize, M, &T)> {
        self.treap.seek(passes)
    }

    pub fn seek_in<const IS_BACK: bool>(
        &self,
        ranks: Range<usize>,
        passes: impl FnMut(&M) -> bool,
    ) -> Option<(usize, M, &T)> {
        self.treap.seek_in::<IS_BACK>(ranks, passes)
    }

    pub fn filter(&self, ranks: Range<usize>) -> Filter<'_, T, M> {
        self.treap.filter(ranks)
    }
}

impl<T, P, M: Measure<T>> Refresh for Sorted<T, P, Cached<M>> {
    fn refresh(&mut self) {
        self.treap.refresh();
    }
}
