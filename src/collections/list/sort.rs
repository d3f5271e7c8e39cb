//! Sorting.

use core::cmp::Ordering;

use super::RankList;

impl<T> RankList<T> {
    /// Puts the items in ascending order. It is [`sort_by`](Self::sort_by) with `Ord`, at the same cost.
    ///
    /// ```
    /// # use ranktreap::RankList;
    /// let mut list = RankList::from([31, 12, 35, 10]);
    /// list.sort();
    /// assert_eq!(Vec::from(list), [10, 12, 31, 35]);
    /// ```
    pub fn sort(&mut self)
    where
        T: Ord,
    {
        self.sort_by(T::cmp);
    }

    /// Sorts the items by `order`. Those that it calls equal keep their order. O(n log n) time, and O(n) memory.
    ///
    /// If `order` panics, every item is still there, in some order.
    ///
    /// # Panics
    ///
    /// It may, if `order` is not a total order.
    ///
    /// ```
    /// # use ranktreap::RankList;
    /// let mut list = RankList::from([31, 12, 35, 10]);
    /// list.sort_by(|a, b| b.cmp(a));
    /// assert_eq!(Vec::from(list), [35, 31, 12, 10]);
    /// ```
    pub fn sort_by<F>(&mut self, order: F)
    where
        F: FnMut(&T, &T) -> Ordering,
    {
        self.items.sort_by(order);
    }

    /// As [`sort_by`](Self::sort_by), at the same cost. It makes two keys for each comparison.
    ///
    /// ```
    /// # use ranktreap::RankList;
    /// let mut list = RankList::from([31, 12, 35, 10]);
    /// list.sort_by_key(|item| item / 10);
    /// assert_eq!(Vec::from(list), [12, 10, 31, 35]);
    /// ```
    pub fn sort_by_key<K, F>(&mut self, mut key_of: F)
    where
        F: FnMut(&T) -> K,
        K: Ord,
    {
        self.sort_by(|a, b| key_of(a).cmp(&key_of(b)));
    }
}
