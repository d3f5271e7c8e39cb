//! Splitting, joining and removing many items at once.

use core::mem;
use core::ops::RangeBounds;

use super::SummaryList;
use crate::helpers::ranks::{check_gap, check_range};
use crate::summary::Summary;

impl<T, S: Summary<(), T>> SummaryList<T, S> {
    /// Drops every item, first to last, and frees all memory. O(n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let mut list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// list.clear();
    /// assert!(list.is_empty());
    /// ```
    pub fn clear(&mut self) {
        self.items.edit(|items| items.clear());
    }

    /// Keeps the first `len` items, and drops any others. O(log n), plus the drops.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let mut list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// list.truncate(2);
    /// assert!(list.iter().eq(&[10, 20]));
    /// ```
    pub fn truncate(&mut self, len: usize) {
        self.items.edit(|items| items.truncate(len));
    }

    /// Keeps the first `at` items, and returns the rest. O(log n).
    ///
    /// # Panics
    ///
    /// If `at` is greater than the length.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let mut list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// assert!(list.split_off(1).iter().eq(&[20, 30, 40]));
    /// assert!(list.iter().eq(&[10]));
    /// ```
    #[track_caller]
    pub fn split_off(&mut self, at: usize) -> Self {
        check_gap(at, self.len());
        Self { items: self.items.split(|items| items.split_off(at)) }
    }

    /// Moves every item of `other` to the back. O(log n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let mut list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// list.append(&mut [1, 2].into());
    /// assert!(list.iter().eq(&[10, 20, 30, 40, 1, 2]));
    /// ```
    #[doc(alias = "join", alias = "concat")]
    pub fn append(&mut self, other: &mut Self) {
        let other = other.items.edit(mem::take);
        self.items.edit(|items| items.append(other));
    }

    /// Moves the first `n` items to the back. O(log n).
    ///
    /// # Panics
    ///
    /// If `n` is greater than the length.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let mut list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// list.rotate_left(1);
    /// assert!(list.iter().eq(&[20, 30, 40, 10]));
    /// ```
    #[track_caller]
    pub fn rotate_left(&mut self, n: usize) {
        check_gap(n, self.len());
        self.items.edit(|items| items.rotate(n));
    }

    /// Moves the last `n` items to the front. O(log n).
    ///
    /// # Panics
    ///
    /// If `n` is greater than the length.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let mut list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// list.rotate_right(1);
    /// assert!(list.iter().eq(&[40, 10, 20, 30]));
    /// ```
    #[track_caller]
    pub fn rotate_right(&mut self, n: usize) {
        check_gap(n, self.len());
        self.rotate_left(self.len() - n);
    }

    /// Removes and returns the items at these indexes. O(log n), however many they are.
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or ends past the length.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let mut list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// let clipboard = list.remove_range(1..3);
    /// assert!(clipboard.iter().eq(&[20, 30]));
    /// assert!(list.iter().eq(&[10, 40]));
    /// ```
    #[doc(alias = "drain")]
    #[track_caller]
    pub fn remove_range(&mut self, indexes: impl RangeBounds<usize>) -> Self {
        self.replace_range(indexes, Self::new())
    }

    /// Puts `new` in place of the items at these indexes, and returns them. O(log n), however many
    /// either are.
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or ends past the length.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let mut list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// let undo = list.replace_range(1..3, [7, 8, 9].into()); // paste over a selection
    /// assert!(list.iter().eq(&[10, 7, 8, 9, 40]));
    /// list.replace_range(1..4, undo);
    /// assert!(list.iter().eq(&[10, 20, 30, 40]));
    /// ```
    #[doc(alias = "splice")]
    #[track_caller]
    pub fn replace_range(&mut self, indexes: impl RangeBounds<usize>, mut new: Self) -> Self {
        let indexes = check_range(indexes, self.len());
        let new = new.items.edit(mem::take);
        Self { items: self.items.split(|items| items.splice(indexes, new)) }
    }

    /// Asks `is_kept` about each item from front to back, and drops those it refuses. O(n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let mut list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// list.retain(|item| item % 20 == 0);
    /// assert!(list.iter().eq(&[20, 40]));
    /// ```
    pub fn retain<F>(&mut self, is_kept: F)
    where
        F: FnMut(&T) -> bool,
    {
        self.items.edit(|items| items.retain(is_kept));
    }
}
