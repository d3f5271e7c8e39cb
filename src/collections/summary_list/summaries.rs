//! Asking about summaries.

use core::ops::RangeBounds;

use super::{Filter, SummaryList};
use crate::helpers::direction::{FROM_BACK, FROM_FRONT};
use crate::helpers::ranks::check_range;
use crate::summary::Summary;
use crate::trees::totals::Totals;

impl<T, S: Summary<(), T>> SummaryList<T, S> {
    /// The summary of all the items. O(log n).
    ///
    /// # Panics
    ///
    /// If it [overflows](crate::summary#overflow), as may any summary or seek.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// assert_eq!(SummaryList::<u32, Sum<u32>>::from([10, 20, 30]).total(), Sum(60));
    /// ```
    #[must_use]
    pub fn total(&self) -> S {
        self.summary(..)
    }

    /// As [`total`](Self::total), but gives `None` where that would panic for [overflow](crate::summary#overflow).
    /// O(log n) while totals fit, and otherwise O(n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// assert_eq!(SummaryList::<u8, Sum<u8>>::from([200, 50]).checked_total(), Some(Sum(250)));
    /// assert_eq!(SummaryList::<u8, Sum<u8>>::from([200, 60]).checked_total(), None);
    /// ```
    #[must_use]
    pub fn checked_total(&self) -> Option<S> {
        self.items.read().checked_summary(0..self.len())
    }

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
    #[must_use]
    pub fn summary(&self, indexes: impl RangeBounds<usize>) -> S {
        self.items.read().summary(check_range(indexes, self.len()))
    }

    /// The first item for which the summary of it and all before it passes the test. O(log n).
    ///
    /// Once a prefix passes, every longer one must. If not, this may miss an item that passes. It
    /// finds one exactly if the summary of the whole list passes, however floats round. And it never
    /// stops at an item that adds nothing to a failing total, so it suits a weighted draw.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// assert_eq!(list.seek(|bottom| bottom.0 > 45), Some(&30)); // the row at pixel 45
    /// ```
    #[must_use]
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
    #[must_use]
    pub fn seek_full(&self, passes: impl FnMut(&S) -> bool) -> Option<(usize, S, &T)> {
        self.items.read().seek(passes)
    }

    /// As [`seek_full`](Self::seek_full), with the total begun at the start of a range. O(log n).
    ///
    /// The index is that in the whole list. The summary covers the range's items before the one found.
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or ends past the length.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// // With row 1 at the top of a 60-pixel screen, row 3 is the first that does not fit.
    /// assert_eq!(list.seek_in(1.., |height| height.0 > 60), Some((3, Sum(50), &40)));
    /// ```
    #[track_caller]
    #[must_use]
    pub fn seek_in(
        &self,
        indexes: impl RangeBounds<usize>,
        passes: impl FnMut(&S) -> bool,
    ) -> Option<(usize, S, &T)> {
        self.items.read().seek_in::<FROM_FRONT>(check_range(indexes, self.len()), passes)
    }

    /// The last item for which the summary of it and all after it in a range passes. O(log n).
    ///
    /// This is [`seek_in`](Self::seek_in) from the other end. The summary covers the range's items
    /// after the one found, in their own order.
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or ends past the length.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// // With row 2 at the bottom of a 45-pixel screen, row 1 is cut off at the top.
    /// assert_eq!(list.seek_back_in(..=2, |height| height.0 > 45), Some((1, Sum(30), &20)));
    /// ```
    #[track_caller]
    #[must_use]
    pub fn seek_back_in(
        &self,
        indexes: impl RangeBounds<usize>,
        passes: impl FnMut(&S) -> bool,
    ) -> Option<(usize, S, &T)> {
        self.items.read().seek_in::<FROM_BACK>(check_range(indexes, self.len()), passes)
    }

    /// The items in a range whose own summary passes the test, in order and with their indexes.
    ///
    /// It skips every span whose summary fails, so a span must pass if any of its items does.
    /// It is lazy. If a span also passes only then, k results cost O((k + 1) log n).
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or ends past the length.
    ///
    /// ```
    /// # use ranktreap::{summary::Max, SummaryList};
    /// let list = SummaryList::<u32, Max<u32>>::from([90, 12, 85, 40]);
    /// let long_lines = list.filter(.., |longest| longest.0 > Some(80));
    /// assert!(long_lines.eq([(0, &90), (2, &85)]));
    /// ```
    #[track_caller]
    pub fn filter<F: FnMut(&S) -> bool>(
        &self,
        indexes: impl RangeBounds<usize>,
        passes: F,
    ) -> Filter<'_, T, S, F> {
        Filter { items: self.items.read().start_filter(check_range(indexes, self.len())), passes }
    }
}
