//! Starting an iteration.

use core::ops::RangeBounds;

use super::{Iter, SummaryList};
use crate::helpers::ranks::check_range;
use crate::summary::Summary;

impl<T, S: Summary<(), T>> SummaryList<T, S> {
    /// Visits every item from front to back. O(1) to start.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// assert!(list.iter().step_by(2).eq(&[10, 30]));
    /// ```
    pub fn iter(&self) -> Iter<'_, T, S> {
        Iter(self.items.read().iter())
    }

    /// Visits the items at these indexes. O(1) to start.
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or ends past the length.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// assert!(list.range(1..3).eq(&[20, 30])); // the rows on screen
    /// ```
    #[track_caller]
    pub fn range<R>(&self, range: R) -> Iter<'_, T, S>
    where
        R: RangeBounds<usize>,
    {
        Iter(self.items.read().range(check_range(range, self.len())))
    }
}
