//! Runs: the blocks that hold nearly all the items, and the rules for their size.

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::mem;

use super::cache::Cache;

/// How many bytes of items fill a run. Shorter runs make the tree deeper, and longer ones give an
/// edit more to shift.
const RUN_BYTES: usize = 8192;

/// An elastic run may hold one in this many of its sequence's items.
const ELASTIC_RUNS: usize = 512;

/// A sequence of up to this many bytes is taken to stay in the processor's cache. Centring its runs
/// would cost inserts a twentieth, and save nothing.
const CACHED_BYTES: usize = 512 * 1024;

/// Allocators keep blocks of up to about this size ready, so such a buffer is sooner replaced than
/// resized.
const SMALL_BYTES: usize = 1024;

/// A buffer may idle this many places however few it uses, as a leaf of std's does. Otherwise a
/// small collection would call the allocator on most edits.
pub(super) const SPARE: usize = 16;

/// With this, a first buffer holds eleven items, as a leaf of std's does.
const LEAST_ROOM: usize = 10;

#[cfg(all(test, feature = "std"))]
std::thread_local! {
    /// Overrides the limit, so that a test's small inputs make deep trees.
    pub(super) static LIMIT: core::cell::Cell<Option<usize>> = const { core::cell::Cell::new(None) };
}

/// Consecutive items. A ring buffer, so that an edit shifts only the nearer end.
///
/// Whatever can change an item marks the cache as stale.
pub(super) struct Run<T, C> {
    items: VecDeque<T>,
    pub cache: C,
}

impl<T, C> Run<T, C> {
    #[inline]
    pub fn len(&self) -> usize {
        self.items.len()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    #[inline]
    pub fn capacity(&self) -> usize {
        self.items.capacity()
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<&T> {
        self.items.get(index)
    }

    /// The items before and after the point where the ring wraps.
    #[inline]
    pub fn slices(&self) -> (&[T], &[T]) {
        self.items.as_slices()
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.items.iter()
    }

    pub fn items_and_cache(&mut self) -> (impl Iterator<Item = &T>, &mut C) {
        (self.items.iter(), &mut self.cache)
    }
}

impl<T, C: Cache> Run<T, C> {
    pub const fn new() -> Self {
        Self { items: VecDeque::new(), cache: C::STALE }
    }

    /// The limit of a run that is not elastic.
    #[inline]
    fn usual() -> usize {
        #[cfg(all(test, feature = "std"))]
        if let Some(limit) = LIMIT.get() {
            return limit;
        }
        (RUN_BYTES / size_of::<T>().max(1)).clamp(16, C::LONGEST_RUN)
    }

    /// The length at which any run is divided. Between operations every run is shorter.
    #[inline]
    pub fn limit() -> usize {
        Self::usual() << usize::from(C::IS_ELASTIC)
    }

    /// The length at which an insert divides a run of a sequence of `total` items. The least leaves
    /// both halves clear of the floor, or edits could divide and merge them by turns.
    #[inline]
    pub fn limit_within(total: usize) -> usize {
        let least = if C::IS_ELASTIC { Self::floor() * 5 / 2 + 1 } else { Self::limit() };
        (total / ELASTIC_RUNS).clamp(least, Self::limit())
    }

    /// How many of a full run's `len` items stay together when items arrive in order. The room left
    /// over spares the next few inserts a division.
    pub fn fill(len: usize) -> usize {
        len * 7 / 8 - 1
    }

    /// The least length of a run that has a pivot on both sides. The first and last need one item.
    #[inline]
    pub fn floor() -> usize {
        Self::usual() / 4
    }

    #[inline]
    fn items_mut(&mut self) -> &mut VecDeque<T> {
        self.cache.invalidate();
        &mut self.items
    }

    #[inline]
    pub fn get_mut(&mut self, index: usize) -> Option<&mut T> {
        self.items_mut().get_mut(index)
    }

    #[inline]
    pub fn slices_mut(&mut self) -> (&mut [T], &mut [T]) {
        self.items_mut().as_mut_slices()
    }

    /// The items as one slice. This moves them only if the ring wraps.
    #[inline]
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

    /// `total` is the length of the whole sequence.
    #[inline]
    pub fn insert(&mut self, index: usize, item: T, total: usize) {
        if index == self.len() {
            return self.push_back(item);
        }
        if self.len() == self.capacity() && total * size_of::<T>() > CACHED_BYTES {
            self.centre();
        }
        self.reserve(1);
        self.items_mut().insert(index, item);
    }

    /// Like the other removals, this leaves it to the caller to [`trim`](Self::trim).
    #[inline]
    pub fn pop_front(&mut self) -> Option<T> {
        self.items_mut().pop_front()
    }

    #[inline]
    pub fn pop_back(&mut self) -> Option<T> {
        self.items_mut().pop_back()
    }

    #[inline]
    pub fn remove(&mut self, index: usize) -> Option<T> {
        self.items_mut().remove(index)
    }

    /// Moves the first `count` items to the back.
    #[inline]
    pub fn rotate(&mut self, count: usize) {
        self.items_mut().rotate_left(count);
    }

    /// Puts the items of `front` before this run's, in this run's buffer if they fit.
    pub fn prepend(&mut self, mut front: Self) {
        let moved = if front.len() <= self.capacity() - self.len() {
            front.len()
        } else {
            mem::swap(&mut self.items, &mut front.items);
            0
        };
        self.reserve(front.len());
        self.items_mut().append(&mut front.items);
        self.items.rotate_right(moved);
        self.cache.adopt(front.cache);
    }

    /// Removes and returns the first `count` items. A part that is much the longer keeps the buffer.
    pub fn split_to(&mut self, count: usize) -> Self {
        let (rest, mut front) = (self.len() - count, Self::new());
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
        let pivot = front.pop_back().expect("a run is divided at one of its items");
        // With no room in either half, the first insert into it decides how to make some.
        front.items.shrink_to_fit();
        self.items.shrink_to_fit();
        (front, pivot)
    }

    /// The capacity for `len` items. Growing by a quarter, where `Vec` would double, holds the
    /// waste to a fifth however the runs' lengths happen to bunch.
    fn roomy(len: usize) -> usize {
        let room = (len / 4).max(len.clamp(LEAST_ROOM, SPARE));
        (len + room).min(Self::limit()).max(len)
    }

    #[inline]
    fn reserve(&mut self, extra: usize) {
        if extra > self.capacity() - self.len() {
            self.grow(extra);
        }
    }

    #[cold]
    fn grow(&mut self, extra: usize) {
        let capacity = Self::roomy(self.len() + extra);
        if capacity * size_of::<T>() > SMALL_BYTES {
            return self.items.reserve_exact(capacity - self.len());
        }
        let mut old = mem::replace(&mut self.items, VecDeque::with_capacity(capacity));
        self.items.append(&mut old);
    }

    /// Gives memory back once more than half of it is idle.
    #[inline]
    pub fn trim(&mut self) {
        if self.capacity() > 2 * self.len() + SPARE {
            self.shrink();
        }
    }

    #[cold]
    fn shrink(&mut self) {
        self.items.shrink_to(Self::roomy(self.len()));
    }

    /// Gives the items a roomy buffer, with the room shared between its ends. Inserts then seldom
    /// wrap the ring, which would cost every search and scan one more wait for memory.
    #[cold]
    fn centre(&mut self) {
        let mut items = VecDeque::with_capacity(Self::roomy(self.len() + 1));
        // The start of a ring cannot be set, but a full turn moves it on by the ring's length.
        let half_lead = (items.capacity() - self.len()).min(self.len()) / 4;
        items.extend(self.items.drain(..2 * half_lead));
        items.rotate_left(half_lead);
        items.rotate_left(half_lead);
        items.append(&mut self.items);
        self.items = items;
    }
}

impl<T, C: Cache> From<Vec<T>> for Run<T, C> {
    #[inline]
    fn from(items: Vec<T>) -> Self {
        let mut run = Self { items: items.into(), cache: C::STALE };
        run.trim();
        run
    }
}

impl<T: Clone, C: Cache> Clone for Run<T, C> {
    fn clone(&self) -> Self {
        let (front, back) = self.slices();
        let mut items = Vec::with_capacity(self.len());
        items.extend_from_slice(front);
        if !back.is_empty() {
            items.extend_from_slice(back);
        }
        items.into()
    }
}
