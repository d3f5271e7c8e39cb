//! Searching a list that the caller keeps sorted.

use core::cmp::Ordering;

use super::{Handle, HandleList};
use crate::summary::Summary;
use crate::trees::treap::Branching;

impl<T, S: Summary<(), T>> HandleList<T, S> {
    /// How many leading items pass the test. O(log n).
    ///
    /// Every item that passes must come before every item that fails. If not, the answer is some
    /// number from 0 to the length.
    #[must_use]
    pub fn partition_point<P>(&self, mut passes: P) -> usize
    where
        P: FnMut(&T) -> bool,
    {
        self.entries.read().partition_point::<Branching>(|entry| passes(&entry.item)).rank()
    }

    /// In a sorted list, the index of an item that equals `value`, or else `Err` of the index at
    /// which it would belong. Of several equal items, it may be any. O(log n).
    pub fn binary_search(&self, value: &T) -> Result<usize, usize>
    where
        T: Ord,
    {
        self.binary_search_by(|item| item.cmp(value))
    }

    /// As [`binary_search`](Self::binary_search), where `order` says how an item compares with the
    /// one sought. O(log n).
    pub fn binary_search_by<'a, F>(&'a self, mut order: F) -> Result<usize, usize>
    where
        F: FnMut(&'a T) -> Ordering,
    {
        self.entries.read().binary_search::<Branching>(|entry| order(&entry.item))
    }

    /// As [`binary_search`](Self::binary_search), in a list that is sorted by `key_of`. O(log n).
    pub fn binary_search_by_key<'a, B, F>(&'a self, key: &B, mut key_of: F) -> Result<usize, usize>
    where
        F: FnMut(&'a T) -> B,
        B: Ord,
    {
        self.binary_search_by(|item| key_of(item).cmp(key))
    }

    /// Adds an item to a list that is sorted by `order`, after any that it calls equal, and returns
    /// its handle. O(log n), amortised.
    ///
    /// # Panics
    ///
    /// If the list already has as many items as handles can name, which is `u32::MAX`.
    ///
    /// ```
    /// let mut bids = ranktreap::HandleList::<u32>::from([10, 20, 30]);
    /// let mine = bids.insert_sorted_by(20, u32::cmp);
    /// assert_eq!(bids.index_of(mine), Some(2));
    /// ```
    #[track_caller]
    pub fn insert_sorted_by(
        &mut self,
        value: T,
        mut order: impl FnMut(&T, &T) -> Ordering,
    ) -> Handle {
        let index = self.partition_point(|item| order(item, &value).is_le());
        self.insert(index, value)
    }
}
