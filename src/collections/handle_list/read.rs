//! Finding items, by handle or by index.

use core::cmp::Ordering;
use core::ops::RangeBounds;

use super::{Handle, HandleList, Iter};
use crate::helpers::ranks::check_range;
use crate::summary::Summary;
use crate::trees::treap::{Bookmark, ForKey};

impl<T, S: Summary<(), T>> HandleList<T, S> {
    #[inline]
    pub(super) fn find(&self, handle: Handle) -> Option<(Bookmark, &T)> {
        let label = self.handles.label(handle)?;
        let slot = self.entries.read().partition_point::<ForKey<u64>>(|entry| entry.label < label);
        Some((slot.bookmark(), &slot.item()?.item))
    }

    /// The index that a handle's item has now, or `None` if that is gone. O(log n).
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [a, b, _] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// queue.pop_front();
    /// assert_eq!((queue.index_of(a), queue.index_of(b)), (None, Some(0)));
    /// ```
    #[doc(alias = "position", alias = "rank")]
    #[must_use]
    pub fn index_of(&self, handle: Handle) -> Option<usize> {
        self.find(handle).map(|(bookmark, _)| bookmark.rank())
    }

    /// The handle of the item at `index`, or `None` if that is not below the length. O(log n).
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [_, b, _] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// assert_eq!((queue.handle_at(1), queue.handle_at(3)), (Some(b), None));
    /// ```
    #[must_use]
    pub fn handle_at(&self, index: usize) -> Option<Handle> {
        self.entries.read().get(index).map(|entry| entry.handle)
    }

    /// A handle's item, or `None` if that is gone. O(log n).
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [_, b, _] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// assert_eq!(queue.get(b), Some(&'b'));
    /// ```
    #[must_use]
    pub fn get(&self, handle: Handle) -> Option<&T> {
        self.find(handle).map(|(_, item)| item)
    }

    /// Whether a handle's item is still in the list. O(1).
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [a, _, c] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// queue.pop_back();
    /// assert!(queue.contains(a) && !queue.contains(c));
    /// ```
    #[must_use]
    pub fn contains(&self, handle: Handle) -> bool {
        self.handles.label(handle).is_some()
    }

    /// How the indexes of two handles' items compare, or `None` if either is gone. O(1).
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [a, _, c] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// assert_eq!(queue.order(a, c), Some(std::cmp::Ordering::Less));
    /// ```
    #[must_use]
    pub fn order(&self, a: Handle, b: Handle) -> Option<Ordering> {
        Some(self.handles.label(a)?.cmp(&self.handles.label(b)?))
    }

    /// The items from front to back, each after its handle. O(1) to start.
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [a, b, c] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// assert!(queue.iter().eq([(a, &'a'), (b, &'b'), (c, &'c')]));
    /// ```
    pub fn iter(&self) -> Iter<'_, T, S> {
        self.range(..)
    }

    /// The items at these indexes, each after its handle. O(log n) to reach the first.
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or ends past the length.
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [_, b, _] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// assert!(queue.range(1..2).eq([(b, &'b')]));
    /// ```
    #[track_caller]
    pub fn range(&self, indexes: impl RangeBounds<usize>) -> Iter<'_, T, S> {
        let indexes = check_range(indexes, self.len());
        Iter(self.entries.read().range(indexes))
    }
}
