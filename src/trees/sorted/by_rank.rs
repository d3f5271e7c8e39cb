//! All that needs no key, and is not a plain read of the treap. Ranges of ranks are clamped to those that exist.

use core::cmp::Ordering;
use core::ops::RangeBounds;

use super::{Iter, IterMut, Sorted};
use crate::helpers::quantile::quantile_rank;
use crate::helpers::ranks::{check_split, clamp_ranks};
use crate::trees::treap::{Bookmark, Branching, Cache};

impl<T, P, C: Cache> Sorted<T, P, C> {
    pub fn kth_mut(&mut self, k: usize) -> Option<&mut T> {
        self.treap.get_mut(k)
    }

    #[track_caller]
    pub fn quantile(&self, q: f64) -> Option<&T> {
        self.treap.get(quantile_rank(q, self.len()))
    }

    /// Nothing is known of the test, so it is taken to be costly.
    pub fn partition_point(&self, passes: impl FnMut(&T) -> bool) -> usize {
        self.treap.partition_point::<Branching>(passes).rank()
    }

    /// Where several items are `Equal`, this finds the first.
    pub fn binary_search_by(&self, mut order: impl FnMut(&T) -> Ordering) -> Result<usize, usize> {
        let slot = self.treap.partition_point::<Branching>(|item| order(item).is_lt());
        slot.item().filter(|item| order(item).is_eq()).map(|_| slot.rank()).ok_or(slot.rank())
    }

    pub fn range_by(&self, mut order: impl FnMut(&T) -> Ordering) -> Iter<'_, T, C> {
        let from = self.treap.partition_point::<Branching>(|item| order(item).is_lt());
        let to = self.treap.partition_point::<Branching>(|item| order(item).is_le());
        self.treap.between(Some(from), Some(to))
    }

    pub fn iter_mut(&mut self) -> IterMut<'_, T, C> {
        self.treap.iter_mut()
    }

    pub fn range_by_rank(&self, ranks: impl RangeBounds<usize>) -> Iter<'_, T, C> {
        self.treap.range(clamp_ranks(ranks, self.len()))
    }

    pub fn range_by_rank_mut(&mut self, ranks: impl RangeBounds<usize>) -> IterMut<'_, T, C> {
        self.treap.range_mut(clamp_ranks(ranks, self.len()))
    }

    pub fn at_mut(&mut self, bookmark: Bookmark) -> &mut T {
        self.treap.at_mut(bookmark)
    }

    pub fn insert_at(&mut self, bookmark: Bookmark, item: T) {
        self.treap.insert(bookmark, item);
    }

    pub fn insert_at_mut(&mut self, bookmark: Bookmark, item: T) -> &mut T {
        self.treap.insert_mut(bookmark, item)
    }

    pub fn remove_at(&mut self, bookmark: Bookmark) -> T {
        self.treap.remove_at(bookmark)
    }

    pub fn remove_kth(&mut self, k: usize) -> Option<T> {
        self.treap.remove(k)
    }

    pub fn pop_first(&mut self) -> Option<T> {
        self.treap.pop_front()
    }

    pub fn pop_last(&mut self) -> Option<T> {
        self.treap.pop_back()
    }

    #[track_caller]
    pub fn split_off_at(&mut self, k: usize) -> Self {
        check_split(k, self.len());
        Self::of(self.treap.split_off(k))
    }

    pub fn remove_range_by_rank(&mut self, ranks: impl RangeBounds<usize>) -> Self {
        Self::of(self.treap.cut(clamp_ranks(ranks, self.len())))
    }

    pub fn retain(&mut self, is_kept: impl FnMut(&T) -> bool) {
        self.treap.retain(is_kept);
    }

    pub fn retain_mut(&mut self, is_kept: impl FnMut(&mut T) -> bool) {
        self.treap.retain_mut(is_kept);
    }

    pub fn clear(&mut self) {
        self.treap.clear();
    }
}
