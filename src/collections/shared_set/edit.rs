//! Adding and removing one item.

use core::borrow::Borrow;

use super::{item_of, SharedSet};
use crate::shared_map::Entry;

impl<T: Ord + Clone> SharedSet<T> {
    /// Adds `value` and returns `true`, unless an equal item is present, which then stays. O(log n).
    ///
    /// If one is present, nothing is copied.
    pub fn insert(&mut self, value: T) -> bool {
        self.map.items.insert_new((value, ()))
    }

    /// As [`insert`](Self::insert), but also returns the item's rank. O(log n).
    ///
    /// ```
    /// let mut times = ranktreap::SharedSet::from([120, 190, 250, 310]);
    /// assert_eq!(times.insert_full(150), (1, true)); // straight into second place
    /// assert_eq!(times.insert_full(310), (4, false));
    /// ```
    pub fn insert_full(&mut self, value: T) -> (usize, bool) {
        match self.map.entry(value) {
            Entry::Occupied(entry) => (entry.rank(), false),
            Entry::Vacant(entry) => (entry.insert_entry(()).rank(), true),
        }
    }

    /// Adds `value`, and returns the equal item that it displaces, if any. O(log n).
    pub fn replace(&mut self, value: T) -> Option<T> {
        self.map.items.replace((value, ())).map(item_of)
    }

    /// Drops the item that equals `value`, and says whether there was one. O(log n).
    ///
    /// If there was none, nothing is copied.
    pub fn remove<Q>(&mut self, value: &Q) -> bool
    where
        T: Borrow<Q>,
        Q: Ord + ?Sized,
    {
        self.take(value).is_some()
    }

    /// Removes and returns the item that equals `value`. O(log n).
    pub fn take<Q>(&mut self, value: &Q) -> Option<T>
    where
        T: Borrow<Q>,
        Q: Ord + ?Sized,
    {
        self.map.remove_entry(value).map(item_of)
    }

    /// Removes the item with `k` items before it, if there is one. O(log n).
    ///
    /// ```
    /// let mut times = ranktreap::SharedSet::from([120, 190, 250, 310]);
    /// assert_eq!(times.remove_kth(1), Some(190)); // the runner-up is disqualified
    /// assert_eq!(times.kth(1), Some(&250));
    /// ```
    #[doc(alias = "remove_index", alias = "pop_index")]
    pub fn remove_kth(&mut self, k: usize) -> Option<T> {
        self.map.remove_kth(k).map(item_of)
    }

    /// Removes the first item, if there is one. O(log n).
    pub fn pop_first(&mut self) -> Option<T> {
        self.map.pop_first().map(item_of)
    }

    /// Removes the last item, if there is one. O(log n).
    pub fn pop_last(&mut self) -> Option<T> {
        self.map.pop_last().map(item_of)
    }
}
