//! Sorting.

use alloc::vec::Vec;
use core::cmp::Ordering;

use super::Rope;
use crate::summary::Summary;
use crate::update::Update;

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> Rope<T, S, U> {
    /// Puts the items in ascending order. It is [`sort_by`](Self::sort_by) with `Ord`, at the same cost.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let mut rope = Rope::<_>::from([31, 12, 35, 10]);
    /// rope.sort();
    /// assert_eq!(Vec::from(rope), [10, 12, 31, 35]);
    /// ```
    pub fn sort(&mut self)
    where
        T: Ord,
    {
        self.sort_by(T::cmp);
    }

    /// Sorts the items by `order`. Those that it calls equal keep their order. O(n log n) time, and O(n) memory.
    ///
    /// It sorts clones of the items, so after a panic the rope is as it was, or sorted if a `Drop` panicked.
    /// Once sorted, it shares nothing with its snapshots.
    ///
    /// # Panics
    ///
    /// It may, if `order` is not a total order.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let mut rope = Rope::<_>::from([31, 12, 35, 10]);
    /// rope.sort_by(|a, b| b.cmp(a));
    /// assert_eq!(Vec::from(rope), [35, 31, 12, 10]);
    /// ```
    pub fn sort_by<F>(&mut self, order: F)
    where
        F: FnMut(&T, &T) -> Ordering,
    {
        let mut items = Vec::from(self.clone());
        items.sort_by(order);
        *self = items.into();
    }

    /// As [`sort_by`](Self::sort_by), at the same cost. It makes two keys for each comparison.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let mut rope = Rope::<_>::from([31, 12, 35, 10]);
    /// rope.sort_by_key(|item| item / 10);
    /// assert_eq!(Vec::from(rope), [12, 10, 31, 35]);
    /// ```
    pub fn sort_by_key<K, F>(&mut self, mut key_of: F)
    where
        F: FnMut(&T) -> K,
        K: Ord,
    {
        self.sort_by(|a, b| key_of(a).cmp(&key_of(b)));
    }
}
