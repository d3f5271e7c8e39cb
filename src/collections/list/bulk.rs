//! Splitting, joining and removing many items at once.

use core::ops::RangeBounds;
use core::{iter, mem};

use super::RankList;
use crate::helpers::ranks::{check_gap, check_range};

impl<T> RankList<T> {
    /// Drops every item, first to last, and frees all memory. O(n).
    ///
    /// ```
    /// let mut list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// list.clear();
    /// assert!(list.is_empty());
    /// ```
    pub fn clear(&mut self) {
        self.items.clear();
    }

    /// Keeps the first `len` items, and drops any others. O(log n), plus the drops.
    ///
    /// ```
    /// let mut list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// list.truncate(2);
    /// assert!(list.iter().eq(&[10, 20]));
    /// ```
    pub fn truncate(&mut self, len: usize) {
        self.items.truncate(len);
    }

    /// Makes the length `len`, by dropping items from the back or adding clones of `value` there.
    /// O(log n), plus O(1) for each item that comes or goes.
    ///
    /// ```
    /// let mut list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// list.resize(6, 0);
    /// assert!(list.iter().eq(&[10, 20, 30, 40, 0, 0]));
    /// ```
    pub fn resize(&mut self, len: usize, value: T)
    where
        T: Clone,
    {
        self.truncate(len);
        self.extend(iter::repeat_n(value, len - self.len()));
    }

    /// As [`resize`](Self::resize), with each new item made by `make`.
    ///
    /// ```
    /// let mut rows = ranktreap::RankList::from([vec![1]]);
    /// rows.resize_with(2, Vec::new);
    /// assert!(rows[1].is_empty());
    /// ```
    pub fn resize_with(&mut self, len: usize, make: impl FnMut() -> T) {
        self.truncate(len);
        self.extend(iter::repeat_with(make).take(len - self.len()));
    }

    /// Keeps the first `at` items, and returns the rest. O(log n).
    ///
    /// # Panics
    ///
    /// If `at` is greater than the length.
    ///
    /// ```
    /// let mut list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// assert!(list.split_off(1).iter().eq(&[20, 30, 40]));
    /// assert!(list.iter().eq(&[10]));
    /// ```
    #[track_caller]
    pub fn split_off(&mut self, at: usize) -> Self {
        check_gap(at, self.len());
        Self { items: self.items.split_off(at) }
    }

    /// Moves every item of `other` to the back. O(log n).
    ///
    /// ```
    /// let mut list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// list.append(&mut [1, 2].into());
    /// assert!(list.iter().eq(&[10, 20, 30, 40, 1, 2]));
    /// ```
    #[doc(alias = "join", alias = "concat")]
    pub fn append(&mut self, other: &mut Self) {
        self.items.append(mem::take(&mut other.items));
    }

    /// Moves the first `n` items to the back. O(log n).
    ///
    /// # Panics
    ///
    /// If `n` is greater than the length.
    ///
    /// ```
    /// let mut list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// list.rotate_left(1);
    /// assert!(list.iter().eq(&[20, 30, 40, 10]));
    /// ```
    #[track_caller]
    pub fn rotate_left(&mut self, n: usize) {
        check_gap(n, self.len());
        self.items.rotate(n);
    }

    /// Moves the last `n` items to the front. O(log n).
    ///
    /// # Panics
    ///
    /// If `n` is greater than the length.
    ///
    /// ```
    /// let mut list = ranktreap::RankList::from([10, 20, 30, 40]);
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
    /// let mut list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// let clipboard = list.remove_range(1..3);
    /// assert!(clipboard.iter().eq(&[20, 30]));
    /// assert!(list.iter().eq(&[10, 40]));
    /// ```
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
    /// let mut list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// let undo = list.replace_range(1..3, [7, 8, 9].into()); // paste over a selection
    /// assert!(list.iter().eq(&[10, 7, 8, 9, 40]));
    /// list.replace_range(1..4, undo);
    /// assert!(list.iter().eq(&[10, 20, 30, 40]));
    /// ```
    #[doc(alias = "splice")]
    #[track_caller]
    pub fn replace_range(&mut self, indexes: impl RangeBounds<usize>, new: Self) -> Self {
        Self { items: self.items.splice(check_range(indexes, self.len()), new.items) }
    }

    /// Asks `is_kept` about each item from front to back, and drops those it refuses. O(n).
    ///
    /// ```
    /// let mut list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// list.retain(|item| item % 20 == 0);
    /// assert!(list.iter().eq(&[20, 40]));
    /// ```
    pub fn retain<F>(&mut self, is_kept: F)
    where
        F: FnMut(&T) -> bool,
    {
        self.items.retain(is_kept);
    }

    /// As [`retain`](Self::retain), with the items open to change. O(n).
    ///
    /// ```
    /// let mut list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// list.retain_mut(|time_left| {
    ///     *time_left -= 20;
    ///     *time_left > 0
    /// });
    /// assert!(list.iter().eq(&[10, 20]));
    /// ```
    pub fn retain_mut<F>(&mut self, is_kept: F)
    where
        F: FnMut(&mut T) -> bool,
    {
        self.items.retain_mut(is_kept);
    }
}
