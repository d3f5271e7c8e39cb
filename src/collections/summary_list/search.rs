//! Searching, mostly in a list that the caller keeps sorted.

use core::cmp::Ordering;

use super::SummaryList;
use crate::summary::Summary;
use crate::trees::treap::{Branching, ForKey};

impl<T, S: Summary<(), T>> SummaryList<T, S> {
    /// Whether some item equals `value`. O(n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// assert!(list.contains(&30) && !list.contains(&35));
    /// ```
    #[must_use]
    pub fn contains(&self, value: &T) -> bool
    where
        T: PartialEq,
    {
        self.items.read().slices().any(|items| items.contains(value))
    }

    /// How many leading items pass the test. O(log n), in one descent.
    ///
    /// Every item that passes must come before every item that fails. If not, the answer is some
    /// number from 0 to the length.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// assert_eq!(list.partition_point(|&item| item <= 20), 2);
    /// ```
    #[must_use]
    pub fn partition_point<P>(&self, passes: P) -> usize
    where
        P: FnMut(&T) -> bool,
    {
        self.items.read().partition_point::<Branching>(passes).rank()
    }

    /// In a sorted list, the index of an item that equals `value`, or else `Err` of the index at
    /// which it would belong. Of several equal items, it may be any. O(log n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// assert_eq!((list.binary_search(&30), list.binary_search(&35)), (Ok(2), Err(3)));
    /// ```
    pub fn binary_search(&self, value: &T) -> Result<usize, usize>
    where
        T: Ord,
    {
        self.items.read().binary_search::<ForKey<T>>(|item| item.cmp(value))
    }

    /// As [`binary_search`](Self::binary_search), where `order` says how an item compares with the
    /// one sought. O(log n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let list = SummaryList::<u32, Sum<u32>>::from([40, 30, 20, 10]);
    /// assert_eq!(list.binary_search_by(|item| 20.cmp(item)), Ok(2)); // it descends
    /// ```
    pub fn binary_search_by<'a, F>(&'a self, order: F) -> Result<usize, usize>
    where
        F: FnMut(&'a T) -> Ordering,
    {
        self.items.read().binary_search::<Branching>(order)
    }

    /// As [`binary_search`](Self::binary_search), in a list that is sorted by `key_of`. O(log n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// assert_eq!(list.binary_search_by_key(&3, |item| item / 10), Ok(2));
    /// ```
    pub fn binary_search_by_key<'a, B, F>(&'a self, key: &B, mut key_of: F) -> Result<usize, usize>
    where
        F: FnMut(&'a T) -> B,
        B: Ord,
    {
        self.binary_search_by(|item| key_of(item).cmp(key))
    }

    /// Adds an item to a list that is sorted by `order`, after any that it calls equal, and returns
    /// its index. O(log n), in one search. The order may depend on anything that the closure sees.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let mut list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// let unit = 10; // known only at run time
    /// assert_eq!(list.insert_sorted_by(25, |a, b| (a / unit).cmp(&(b / unit))), 2);
    /// assert!(list.iter().eq(&[10, 20, 25, 30, 40]));
    /// ```
    pub fn insert_sorted_by(&mut self, value: T, order: impl FnMut(&T, &T) -> Ordering) -> usize {
        self.items.edit(|items| items.insert_sorted_by(value, order))
    }
}
