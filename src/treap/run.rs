//! Runs: the blocks that hold nearly all the items, and the rules for their size.

use alloc::collections::VecDeque;
use core::mem;
use core::ops::Deref;

use super::cache::Cache;

/// Consecutive items. A ring buffer, so that an edit shifts only the nearer end.
///
/// A run reads as a `VecDeque`. It is changed only through methods here, which keep its cache
/// honest and its capacity close to its length.
pub(super) struct Run<T, C> {
    items: VecDeque<T>,
    cache: C,
}

impl<T, C> Deref for Run<T, C> {
    type Target = VecDeque<T>;

    fn deref(&self) -> &VecDeque<T> {
        &self.items
    }
}

impl<T, C: Cache> From<VecDeque<T>> for Run<T, C> {
    fn from(items: VecDeque<T>) -> Self {
        Self { items, cache: C::STALE }
    }
}

impl<T, C: Cache> Run<T, C> {
    pub const fn new() -> Self {
        Self { items: VecDeque::new(), cache: C::STALE }
    }

    /// The length at which a run is divided. Between operations every run is shorter.
    pub fn limit() -> usize {
        #[cfg(all(test, feature = "std"))]
        if let Some(limit) = super::check::RUN_LIMIT.get() {
            return limit;
        }
        (C::RUN_BYTES / size_of::<T>().max(1)).clamp(16, 1024)
    }

    /// How full a run is made when items arrive in order. The room left over spares the next few
    /// inserts a division.
    pub fn fill() -> usize {
        Self::limit() * 7 / 8 - 1
    }

    /// The least length of a run that has a pivot on both sides. The first and last need one item.
    pub fn floor() -> usize {
        Self::limit() / 4
    }

    pub fn items_mut(&mut self) -> &mut VecDeque<T> {
        self.cache.invalidate();
        &mut self.items
    }

    pub fn cache(&self) -> &C {
        &self.cache
    }

    pub fn items_and_cache(&mut self) -> (&VecDeque<T>, &mut C) {
        (&self.items, &mut self.cache)
    }

    pub fn into_items(self) -> VecDeque<T> {
        self.items
    }

    #[inline]
    pub fn push(&mut self, item: T) {
        self.reserve(1);
        self.items_mut().push_back(item);
    }

    #[inline]
    pub fn insert(&mut self, index: usize, item: T) {
        self.reserve(1);
        self.items_mut().insert(index, item);
    }

    #[inline]
    pub fn remove(&mut self, index: usize) -> T {
        let item = self.items_mut().remove(index).expect("the index lies within the run");
        self.trim();
        item
    }

    /// Puts the items of `front` before this run's, and leaves it empty.
    pub fn prepend(&mut self, front: &mut Self) {
        front.reserve(self.len());
        front.items_mut().append(&mut self.items);
        mem::swap(self, front);
    }

    /// Removes and returns the first `count` items.
    pub fn split_to(&mut self, count: usize) -> Self {
        let rest = self.items_mut().split_off(count);
        let mut front = Self::from(mem::replace(&mut self.items, rest));
        front.trim();
        front
    }

    /// Removes and returns the first `count` items, and then the one after them.
    pub fn divide(&mut self, count: usize) -> (Self, T) {
        let mut front = self.split_to(count + 1);
        let pivot = front.remove(count);
        front.items.shrink_to(Self::roomy(count));
        (front, pivot)
    }

    /// The capacity for `len` items. Growing by a quarter, where `Vec` would double, holds the
    /// waste to a fifth however the runs' lengths happen to bunch.
    fn roomy(len: usize) -> usize {
        (len + (len / 4).max(3)).min(Self::limit()).max(len)
    }

    #[inline]
    fn reserve(&mut self, extra: usize) {
        let len = self.len();
        if len + extra > self.capacity() {
            self.items.reserve_exact(Self::roomy(len + extra) - len);
        }
    }

    /// Gives memory back once more than half of it is idle.
    #[inline]
    pub fn trim(&mut self) {
        if self.len() < self.capacity().div_ceil(2) {
            self.items.shrink_to(if self.is_empty() { 0 } else { Self::roomy(self.len()) });
        }
    }
}
