//! All that needs no key. Ranges of ranks are clamped to those that exist.

use alloc::vec::Vec;
use core::ops::RangeBounds;

use super::{Iter, IterMut, Sorted};
use crate::quantile::quantile_rank;
use crate::ranks::{check_split, clamp_ranks};
use crate::treap::{Cache, Position, Probing};

impl<T, P, C: Cache> Sorted<T, P, C> {
    #[inline]
    pub fn kth(&self, k: usize) -> Option<&T> {
        self.treap.get(k)
    }

    #[inline]
    pub fn kth_mut(&mut self, k: usize) -> Option<&mut T> {
        self.treap.get_mut(k)
    }

    pub fn kth_many<'a, V>(&'a self, ranks: &[usize], view: impl Fn(&'a T) -> V) -> Vec<Option<V>> {
        self.treap.get_many(ranks, view)
    }

    #[inline]
    pub fn first(&self) -> Option<&T> {
        self.treap.first()
    }

    #[inline]
    pub fn last(&self) -> Option<&T> {
        self.treap.last()
    }

    #[track_caller]
    pub fn quantile(&self, q: f64) -> Option<&T> {
        self.kth(quantile_rank(q, self.len()))
    }

    /// Nothing is known of the test, so it is taken to be costly.
    pub fn partition_point(&self, passes: impl FnMut(&T) -> bool) -> usize {
        self.treap.partition_point(Probing::Branching, passes).rank()
    }

    #[inline(always)]
    pub fn iter(&self) -> Iter<'_, T, C> {
        self.treap.iter()
    }

    #[inline(always)]
    pub fn iter_mut(&mut self) -> IterMut<'_, T, C> {
        self.treap.iter_mut()
    }

    #[inline]
    pub fn range_by_rank(&self, ranks: impl RangeBounds<usize>) -> Iter<'_, T, C> {
        self.treap.range(clamp_ranks(ranks, self.len()))
    }

    #[inline]
    pub fn range_by_rank_mut(&mut self, ranks: impl RangeBounds<usize>) -> IterMut<'_, T, C> {
        self.treap.range_mut(clamp_ranks(ranks, self.len()))
    }

    #[inline]
    pub fn at(&self, position: Position) -> &T {
        self.treap.at(position)
    }

    #[inline]
    pub fn at_mut(&mut self, position: Position) -> &mut T {
        self.treap.at_mut(position)
    }

    #[inline]
    pub fn insert_at(&mut self, position: Position, item: T) {
        self.treap.insert(position, item);
    }

    #[inline]
    pub fn insert_at_mut(&mut self, position: Position, item: T) -> &mut T {
        self.treap.insert_mut(position, item)
    }

    #[inline]
    pub fn remove_at(&mut self, position: Position) -> T {
        self.treap.remove_at(position)
    }

    #[inline]
    pub fn remove_kth(&mut self, k: usize) -> Option<T> {
        self.treap.remove(k)
    }

    #[inline]
    pub fn pop_first(&mut self) -> Option<T> {
        self.treap.pop_front()
    }

    #[inline]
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

    #[inline]
    pub fn retain(&mut self, is_kept: impl FnMut(&T) -> bool) {
        self.treap.retain(is_kept);
    }

    #[inline]
    pub fn retain_mut(&mut self, is_kept: impl FnMut(&mut T) -> bool) {
        self.treap.retain_mut(is_kept);
    }

    #[inline]
    pub fn clear(&mut self) {
        self.treap.clear();
    }
}
