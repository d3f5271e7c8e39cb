//! Runs: the blocks that hold nearly all the items, and the rules for their size.

use alloc::collections::VecDeque;
use core::ops::Deref;

use super::cache::Cache;

/// Consecutive items. A ring buffer, so that an edit shifts only the nearer end.
///
/// A run reads as a `VecDeque`. It is changed only through methods here, which keep its cache
/// honest and its capacity close to its length.
pub(super) struct Run<T, C> {
    items: VecDeque<T>,
    pub cache: C,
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
        (C::RUN_BYTES / size_of::<T>().max(1)).clamp(16, 1024)
    }

    /// The least length of a run that has a pivot on both sides. The first and last need one item.
    pub fn floor() -> usize {
        Self::limit() / 4
    }

    pub fn items_mut(&mut self) -> &mut VecDeque<T> {
        self.cache.invalidate();
        &mut self.items
    }

    pub fn into_items(self) -> VecDeque<T> {
        self.items
    }

    #[inline]
    pub fn insert(&mut self, index: usize, item: T) {
        if self.len() == self.capacity() {
            self.reserve(1);
        }
        if index == self.len() {
            self.items_mut().push_back(item);
        } else {
            self.items_mut().insert(index, item);
        }
    }

    #[inline]
    pub fn remove(&mut self, index: usize) -> T {
        let item = self.items_mut().remove(index).expect("the index lies within the run");
        self.trim();
        item
    }

    pub fn append(&mut self, items: &mut VecDeque<T>) {
        self.reserve(items.len());
        self.items_mut().append(items);
    }

    pub fn split_off(&mut self, index: usize) -> Self {
        let tail = self.items_mut().split_off(index);
        self.trim();
        tail.into()
    }

    /// Cuts the run around the item at `index`, and returns that item and those after it.
    pub fn divide(&mut self, index: usize) -> (T, Self) {
        let tail = self.items_mut().split_off(index + 1);
        let pivot = self.items.pop_back().expect("the index lies within the run");
        self.items.shrink_to(Self::roomy(index));
        (pivot, tail.into())
    }

    /// The capacity for `len` items. Growing by a quarter, where `Vec` would double, holds the
    /// waste to a fifth however the runs' lengths happen to bunch.
    fn roomy(len: usize) -> usize {
        (len + (len / 4).max(3)).min(Self::limit()).max(len)
    }

    #[cold]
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
