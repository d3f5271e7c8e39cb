//! Splitting, joining, copying, reversing and updating whole ranges.

use core::mem;
use core::ops::RangeBounds;

use super::Rope;
use crate::helpers::ranks::{check_gap, check_range};
use crate::summary::Summary;
use crate::update::Update;

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> Rope<T, S, U> {
    /// Removes every item. O(1), plus the drops of those that no other rope shares.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let mut rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// rope.clear();
    /// assert!(rope.is_empty());
    /// ```
    pub fn clear(&mut self) {
        self.items.take();
    }

    /// Keeps the first `len` items. O(log n), plus the drops of the others that no other rope shares.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let mut rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// rope.truncate(2);
    /// assert_eq!(rope, Rope::from([10, 20]));
    /// ```
    pub fn truncate(&mut self, len: usize) {
        self.items.truncate(len);
    }

    /// Keeps the first `at` items, and returns the rest. O(log n).
    ///
    /// # Panics
    ///
    /// If `at` is greater than the length.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let mut rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// assert_eq!(rope.split_off(1), Rope::from([20, 30, 40]));
    /// assert_eq!(rope, Rope::from([10]));
    /// ```
    #[doc(alias = "split_at")]
    #[track_caller]
    pub fn split_off(&mut self, at: usize) -> Self {
        Self { items: self.items.split_off(check_gap(at, self.len())) }
    }

    /// Moves every item of `other` to the back. O(log n).
    ///
    /// # Panics
    ///
    /// If the length would pass `usize::MAX`.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let mut rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// rope.append(&mut rope.slice(..2));
    /// assert_eq!(rope, Rope::from([10, 20, 30, 40, 10, 20]));
    /// ```
    #[doc(alias = "join", alias = "concat")]
    #[track_caller]
    pub fn append(&mut self, other: &mut Self) {
        self.items.splice(self.len()..self.len(), &mut other.items);
    }

    /// Moves the first `n` items to the back. O(log n).
    ///
    /// # Panics
    ///
    /// If `n` is greater than the length.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let mut rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// rope.rotate_left(1);
    /// assert_eq!(rope, Rope::from([20, 30, 40, 10]));
    /// ```
    #[track_caller]
    pub fn rotate_left(&mut self, n: usize) {
        self.items.rotate(check_gap(n, self.len()));
    }

    /// Moves the last `n` items to the front. O(log n).
    ///
    /// # Panics
    ///
    /// If `n` is greater than the length.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let mut rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// rope.rotate_right(1);
    /// assert_eq!(rope, Rope::from([40, 10, 20, 30]));
    /// ```
    #[track_caller]
    pub fn rotate_right(&mut self, n: usize) {
        self.items.rotate(self.len() - check_gap(n, self.len()));
    }

    /// Removes and returns the items at these indexes. O(log n), however many they are.
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or ends past the length.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let mut rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// assert_eq!(rope.remove_range(1..3), Rope::from([20, 30]));
    /// assert_eq!(rope, Rope::from([10, 40]));
    /// ```
    #[doc(alias = "drain", alias = "slice")]
    #[track_caller]
    pub fn remove_range(&mut self, indexes: impl RangeBounds<usize>) -> Self {
        self.replace_range(indexes, Self::new())
    }

    /// Puts `new` in place of the items at these indexes, and returns them. O(log n), however many
    /// either are.
    ///
    /// # Panics
    ///
    /// If the range starts after it ends or ends past the length, or the length would pass `usize::MAX`.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let mut rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// assert_eq!(rope.replace_range(1..3, [7].into()), Rope::from([20, 30]));
    /// assert_eq!(rope, Rope::from([10, 7, 40]));
    /// ```
    #[doc(alias = "splice")]
    #[track_caller]
    pub fn replace_range(&mut self, indexes: impl RangeBounds<usize>, mut new: Self) -> Self {
        let indexes = check_range(indexes, self.len());
        Self { items: self.items.splice(indexes, &mut new.items) }
    }

    /// A copy of the items at these indexes, which shares them. O(log n), however many they are.
    ///
    /// The rope keeps them, unlike imbl's `Vector`. To take them out, use [`remove_range`](Self::remove_range).
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or ends past the length.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// assert_eq!(rope.slice(1..3), Rope::from([20, 30]));
    /// ```
    #[doc(alias = "skip", alias = "take")]
    #[must_use]
    #[track_caller]
    pub fn slice(&self, indexes: impl RangeBounds<usize>) -> Self {
        Self { items: self.items.slice(check_range(indexes, self.len())) }
    }

    /// Reverses the items at these indexes. O(log n), however many they are.
    ///
    /// Summaries follow the new order, whether or not they commute.
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or ends past the length.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let mut rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// rope.reverse(1..);
    /// assert_eq!(rope, Rope::from([10, 40, 30, 20]));
    /// ```
    #[track_caller]
    pub fn reverse(&mut self, indexes: impl RangeBounds<usize>) {
        self.items.reverse(check_range(indexes, self.len()));
    }

    /// Makes an update to each item at these indexes. O(log n), however many they are, unless items, amounts
    /// or totals are [near the limits](crate::summary#overflow) of their type.
    ///
    /// After a panic no item has changed, unless it came from a `Drop`. The update may then have been made whole.
    ///
    /// # Panics
    ///
    /// If the range starts after it ends or ends past the length, or if an item would overflow.
    ///
    /// ```
    /// # use ranktreap::{summary::NoSummary, update::Assign, Rope};
    /// let mut rope = Rope::<u32, NoSummary, _>::from([10, 20, 30, 40]);
    /// rope.apply(1..3, Assign(0));
    /// assert_eq!(rope, Rope::from([10, 0, 0, 40]));
    /// ```
    #[track_caller]
    pub fn apply(&mut self, indexes: impl RangeBounds<usize>, update: U) {
        self.items.apply(check_range(indexes, self.len()), &update);
    }

    /// Asks `is_kept` about each item from front to back, and drops those it refuses. O(n).
    ///
    /// A stretch in which nothing is refused stays shared with the rope's clones.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let mut rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// rope.retain(|item| item % 20 == 0);
    /// assert_eq!(rope, Rope::from([20, 40]));
    /// ```
    pub fn retain<F>(&mut self, mut is_kept: F)
    where
        F: FnMut(&T) -> bool,
    {
        let mut untested = 0;
        loop {
            let Some(kept) = self.range(untested..).position(|item| !is_kept(&item)) else {
                return;
            };
            let mut is_first = true;
            let is_kept = |item: &mut T| !mem::take(&mut is_first) && is_kept(item);
            untested = self.items.retain_in_leaf(untested + kept, is_kept);
        }
    }
}
