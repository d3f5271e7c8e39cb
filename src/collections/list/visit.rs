//! Starting an iteration.

use core::ops::RangeBounds;

use super::{Iter, IterMut, RankList};
use crate::helpers::ranks::check_range;

impl<T> RankList<T> {
    /// Visits every item from front to back. O(1) to start.
    ///
    /// ```
    /// let list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// assert!(list.iter().step_by(2).eq(&[10, 30]));
    /// ```
    pub fn iter(&self) -> Iter<'_, T> {
        Iter(self.items.iter())
    }

    /// As [`iter`](Self::iter), with the items open to change. O(1) to start.
    ///
    /// ```
    /// let mut list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// list.iter_mut().for_each(|item| *item /= 10);
    /// assert!(list.iter().eq(&[1, 2, 3, 4]));
    /// ```
    pub fn iter_mut(&mut self) -> IterMut<'_, T> {
        IterMut(self.items.iter_mut())
    }

    /// Visits the items at these indexes. O(1) to start.
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or ends past the length.
    ///
    /// ```
    /// let list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// assert!(list.range(1..3).eq(&[20, 30])); // the rows on screen
    /// ```
    #[track_caller]
    pub fn range<R>(&self, range: R) -> Iter<'_, T>
    where
        R: RangeBounds<usize>,
    {
        Iter(self.items.range(check_range(range, self.len())))
    }

    /// As [`range`](Self::range), with the items open to change. O(1) to start.
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or ends past the length.
    ///
    /// ```
    /// let mut list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// list.range_mut(2..).for_each(|item| *item += 1);
    /// assert!(list.iter().eq(&[10, 20, 31, 41]));
    /// ```
    #[track_caller]
    pub fn range_mut<R>(&mut self, range: R) -> IterMut<'_, T>
    where
        R: RangeBounds<usize>,
    {
        IterMut(self.items.range_mut(check_range(range, self.len())))
    }
}
