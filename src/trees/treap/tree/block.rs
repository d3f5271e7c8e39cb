//! A block is a short run of consecutive items. Nearly all items lie in one.
//!
//! `limits` has the rules for their size.

use alloc::collections::{vec_deque, VecDeque};
use alloc::vec::Vec;
use core::mem;
use core::ops::Range;

use super::Cache;

/// Consecutive items. A ring buffer, so that an edit shifts only the nearer end.
///
/// Whatever can change an item marks the cache as stale, unless its name says not.
pub struct Block<T, C> {
    items: VecDeque<T>,
    pub cache: C,
}

impl<T, C> Block<T, C> {
    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    pub fn capacity(&self) -> usize {
        self.items.capacity()
    }

    pub fn get(&self, index: usize) -> Option<&T> {
        self.items.get(index)
    }

    pub fn last(&self) -> Option<&T> {
        self.items.back()
    }

    /// The items before and after the point where the ring wraps.
    pub fn slices(&self) -> (&[T], &[T]) {
        self.items.as_slices()
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.items.iter()
    }

    /// The items at those of `indexes` that exist.
    pub fn range(&self, indexes: Range<usize>) -> vec_deque::Iter<'_, T> {
        self.items.range(indexes.start.min(self.len())..indexes.end.min(self.len()))
    }

    /// The items at those of `indexes` that exist, for a change that leaves every cache right.
    pub fn range_unmarked(&mut self, indexes: Range<usize>) -> vec_deque::IterMut<'_, T> {
        self.items.range_mut(indexes.start.min(self.len())..indexes.end.min(self.len()))
    }

    pub fn into_items(self) -> VecDeque<T> {
        self.items
    }

    pub fn slices_and_cache(&mut self) -> ([&[T]; 2], &mut C) {
        (self.items.as_slices().into(), &mut self.cache)
    }
}

impl<T, C: Cache> Block<T, C> {
    pub const fn new() -> Self {
        Self { items: VecDeque::new(), cache: C::STALE }
    }

    fn items_mut(&mut self) -> &mut VecDeque<T> {
        self.cache.invalidate();
        &mut self.items
    }

    pub fn get_mut(&mut self, index: usize) -> Option<&mut T> {
        self.items_mut().get_mut(index)
    }

    pub fn slices_mut(&mut self) -> (&mut [T], &mut [T]) {
        self.items_mut().as_mut_slices()
    }

    /// The items as one slice. This moves them only if the ring wraps.
    pub fn contiguous(&mut self) -> &mut [T] {
        self.items_mut().make_contiguous()
    }

    #[inline]
    pub fn push_back(&mut self, item: T) {
        self.reserve(1);
        self.items_mut().push_back(item);
    }

    #[inline]
    pub fn push_front(&mut self, item: T) {
        self.reserve(1);
        self.items_mut().push_front(item);
    }

    #[inline]
    pub fn insert(&mut self, index: usize, item: T) {
        self.reserve(1);
        self.items_mut().insert(index, item);
    }

    /// Adds items at the back, and makes room for as many as the iterator promises.
    pub fn extend(&mut self, items: impl Iterator<Item = T>) {
        self.reserve(items.size_hint().0);
        self.items_mut().extend(items);
    }

    /// Like the other removals, this leaves it to the caller to [`trim`](Self::trim).
    pub fn pop_front(&mut self) -> Option<T> {
        self.items_mut().pop_front()
    }

    pub fn pop_back(&mut self) -> Option<T> {
        self.items_mut().pop_back()
    }

    pub fn remove(&mut self, index: usize) -> Option<T> {
        self.items_mut().remove(index)
    }

    /// Moves the first `count` items to the back.
    pub fn rotate(&mut self, count: usize) {
        self.items_mut().rotate_left(count);
    }

    /// Puts the items of `front` before this block's, in this block's buffer if they fit.
    pub fn prepend(&mut self, mut front: Self) {
        let count = front.len();
        if count <= self.capacity() - self.len() {
            self.items_mut().append(&mut front.items);
            self.items.rotate_right(count);
        } else {
            mem::swap(&mut self.items, &mut front.items);
            self.reserve(front.len());
            self.items_mut().append(&mut front.items);
        }
        self.cache.adopt(front.cache);
    }

    /// Puts the items of `new` in place of those at `indexes`, and returns those.
    ///
    /// It turns the ring until those items are at its front, takes them off, adds the new ones at the back,
    /// and turns the ring back. So the other items move twice at most, however many come and go.
    pub fn splice(&mut self, indexes: Range<usize>, mut new: Self) -> Self {
        if indexes.len() <= 1 && new.len() <= 1 {
            return self.splice_one(indexes, new);
        }
        let end_of_new = indexes.start + new.len();
        self.rotate(indexes.start);
        let removed = self.split_to(indexes.len());
        self.reserve(new.len());
        self.items.append(&mut new.items);
        self.items.rotate_right(end_of_new);
        self.cache.adopt(new.cache);
        removed
    }

    /// A splice in which at most one item comes and one goes, as in typing. A plain removal and insert take
    /// half as long as turning the ring. The removed item is returned in the buffer that brought the new one.
    fn splice_one(&mut self, indexes: Range<usize>, mut carrier: Self) -> Self {
        let added = carrier.pop_front();
        if !indexes.is_empty() {
            carrier.push_back(self.remove(indexes.start).expect("the index is in the block"));
        }
        if let Some(item) = added {
            self.insert(indexes.start, item);
        }
        self.trim();
        carrier.trim();
        carrier
    }

    /// Removes and returns the first `count` items. A part that is much the longer keeps the buffer.
    pub fn split_to(&mut self, count: usize) -> Self {
        debug_assert!(count <= self.len());
        let rest = self.len() - count;
        let mut front = Self::new();
        if 2 * count < rest {
            self.rotate(count);
            front.items = self.items.split_off(rest);
            self.trim();
        } else {
            front.items = self.items_mut().split_off(count);
            mem::swap(&mut self.items, &mut front.items);
            front.trim();
        }
        front
    }

    /// Removes and returns the first `count` items, and then the one after them.
    pub fn divide(&mut self, count: usize) -> (Self, T) {
        let mut front = self.split_to(count + 1);
        let pivot = front.pop_back().expect("a block is divided at one of its items");
        front.shrink_buffer(front.len());
        self.shrink_buffer(self.len());
        (front, pivot)
    }

    pub fn reserve(&mut self, extra: usize) {
        if extra > self.capacity() - self.len() {
            self.grow(extra);
        }
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self, extra: usize) {
        self.items.reserve_exact(Self::roomy(self.len() + extra) - self.len());
    }

    /// Gives memory back once too much of it is idle.
    pub fn trim(&mut self) {
        if self.capacity() > Self::most_capacity(self.len()) {
            self.shrink_buffer(Self::roomy(self.len()));
        }
    }

    #[cold]
    #[inline(never)]
    fn shrink_buffer(&mut self, capacity: usize) {
        self.items.shrink_to(capacity);
    }
}

impl<T, C: Cache> From<Vec<T>> for Block<T, C> {
    fn from(items: Vec<T>) -> Self {
        let mut block = Self { items: items.into(), cache: C::STALE };
        block.trim();
        block
    }
}

impl<T: Clone, C: Cache> Clone for Block<T, C> {
    fn clone(&self) -> Self {
        let (front, back) = self.slices();
        [front, back].concat().into()
    }
}
