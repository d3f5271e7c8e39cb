//! Asking about summaries.

use core::ops::RangeBounds;

use super::SummaryList;
use crate::ranks::check_range;
use crate::summary::Summary;

impl<T, S: Summary<(), T>> SummaryList<T, S> {
    /// The summary of the items at these indexes. O(log n).
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or ends past the length.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// assert_eq!(list.summary(..2), Sum(30)); // the top edge of row 2
    /// ```
    #[track_caller]
    pub fn summary(&self, indexes: impl RangeBounds<usize>) -> S {
        self.items.read().fold(check_range(indexes, self.len())).0
    }

    /// The first item for which the summary of it and all before it passes the test. O(log n).
    ///
    /// Once a prefix passes, every longer one must. If not, this may miss an item that passes. It
    /// always finds one if the summary of the whole list passes.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// assert_eq!(list.seek(|bottom| bottom.0 > 45), Some(&30)); // the row at pixel 45
    /// ```
    pub fn seek(&self, passes: impl FnMut(&S) -> bool) -> Option<&T> {
        self.seek_full(passes).map(|(_, _, item)| item)
    }

    /// As [`seek`](Self::seek), after the item's index and the summary of all before it. O(log n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// // Pixel 45 is in row 2, which starts at pixel 30.
    /// assert_eq!(list.seek_full(|bottom| bottom.0 > 45), Some((2, Sum(30), &30)));
    /// ```
    pub fn seek_full(&self, mut passes: impl FnMut(&S) -> bool) -> Option<(usize, S, &T)> {
        let (index, before, item) = self.items.read().seek(|prefix| passes(&prefix.0))?;
        Some((index, before.0, item))
    }
}
