//! Asking about summaries.

use core::ops::RangeBounds;

use super::{Filter, Handle, HandleList};
use crate::helpers::direction::{FROM_BACK, FROM_FRONT};
use crate::helpers::ranks::check_range;
use crate::summary::Summary;
use crate::trees::totals::Totals;

impl<T, S: Summary<(), T>> HandleList<T, S> {
    /// The summary of all the items. O(log n).
    ///
    /// # Panics
    ///
    /// If it [overflows](crate::summary#overflow), as may any summary or seek.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, HandleList};
    /// assert_eq!(HandleList::<u32, Sum<u32>>::from([10, 20, 30]).total(), Sum(60));
    /// ```
    #[must_use]
    pub fn total(&self) -> S {
        self.summary(..)
    }

    /// As [`total`](Self::total), but gives `None` where that would panic for [overflow](crate::summary#overflow).
    /// O(log n) while totals fit, and otherwise O(n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, HandleList};
    /// assert_eq!(HandleList::<u8, Sum<u8>>::from([200, 50]).checked_total(), Some(Sum(250)));
    /// assert_eq!(HandleList::<u8, Sum<u8>>::from([200, 60]).checked_total(), None);
    /// ```
    #[must_use]
    pub fn checked_total(&self) -> Option<S> {
        self.entries.read().checked_summary(0..self.len()).map(|total| total.0)
    }

    /// The summary of the items at these indexes. O(log n).
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or ends past the length.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, HandleList};
    /// let mut orders = HandleList::<u32, Sum<u32>>::new();
    /// let _ = [500, 200, 50].map(|volume| orders.push_back(volume));
    /// assert_eq!(orders.summary(1..), Sum(250));
    /// ```
    #[track_caller]
    #[must_use]
    pub fn summary(&self, indexes: impl RangeBounds<usize>) -> S {
        self.entries.read().summary(check_range(indexes, self.len())).0
    }

    /// The summary of all before a handle's item, or `None` if that is gone. O(log n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, HandleList};
    /// let mut orders = HandleList::<u32, Sum<u32>>::new();
    /// let [_, _, mine] = [500, 200, 50].map(|volume| orders.push_back(volume));
    /// assert_eq!(orders.summary_before(mine), Some(Sum(700)));
    /// ```
    #[must_use]
    pub fn summary_before(&self, handle: Handle) -> Option<S> {
        self.index_of(handle).map(|index| self.summary(..index))
    }

    /// The first item for which the summary of it and all before it passes the test, after its handle.
    /// O(log n).
    ///
    /// Once a prefix passes, every longer one must, as for [`SummaryList::seek`](crate::SummaryList::seek).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, HandleList};
    /// let mut orders = HandleList::<u32, Sum<u32>>::new();
    /// let [_, second, _] = [500, 200, 50].map(|volume| orders.push_back(volume));
    /// assert_eq!(orders.seek(|filled| filled.0 > 600), Some((second, &200)));
    /// ```
    #[must_use]
    pub fn seek(&self, mut passes: impl FnMut(&S) -> bool) -> Option<(Handle, &T)> {
        let (_, _, entry) = self.entries.read().seek(|prefix| passes(&prefix.0))?;
        Some(entry.as_pair())
    }

    /// As [`seek`](Self::seek), but the item comes after its index and the summary of all before it.
    /// O(log n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, HandleList};
    /// let mut orders = HandleList::<u32, Sum<u32>>::new();
    /// let _ = [500, 200, 50].map(|volume| orders.push_back(volume));
    /// assert_eq!(orders.seek_full(|filled| filled.0 > 600), Some((1, Sum(500), &200)));
    /// ```
    #[must_use]
    pub fn seek_full(&self, mut passes: impl FnMut(&S) -> bool) -> Option<(usize, S, &T)> {
        let (index, before, entry) = self.entries.read().seek(|prefix| passes(&prefix.0))?;
        Some((index, before.0, &entry.item))
    }

    /// As [`seek_full`](Self::seek_full), with the total begun at the start of a range. O(log n).
    ///
    /// It answers as [`SummaryList::seek_in`](crate::SummaryList::seek_in) does.
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or ends past the length.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, HandleList};
    /// let orders = HandleList::<u32, Sum<u32>>::from([500, 200, 50]);
    /// assert_eq!(orders.seek_in(1.., |filled| filled.0 > 220), Some((2, Sum(200), &50)));
    /// ```
    #[track_caller]
    #[must_use]
    pub fn seek_in(
        &self,
        indexes: impl RangeBounds<usize>,
        mut passes: impl FnMut(&S) -> bool,
    ) -> Option<(usize, S, &T)> {
        let indexes = check_range(indexes, self.len());
        let (index, before, entry) =
            self.entries.read().seek_in::<FROM_FRONT>(indexes, |total| passes(&total.0))?;
        Some((index, before.0, &entry.item))
    }

    /// The last item for which the summary of it and all after it in a range passes. O(log n).
    ///
    /// It answers as [`SummaryList::seek_back_in`](crate::SummaryList::seek_back_in) does.
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or ends past the length.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, HandleList};
    /// let orders = HandleList::<u32, Sum<u32>>::from([500, 200, 50]);
    /// assert_eq!(orders.seek_back_in(.., |filled| filled.0 > 220), Some((1, Sum(50), &200)));
    /// ```
    #[track_caller]
    #[must_use]
    pub fn seek_back_in(
        &self,
        indexes: impl RangeBounds<usize>,
        mut passes: impl FnMut(&S) -> bool,
    ) -> Option<(usize, S, &T)> {
        let indexes = check_range(indexes, self.len());
        let (index, after, entry) =
            self.entries.read().seek_in::<FROM_BACK>(indexes, |total| passes(&total.0))?;
        Some((index, after.0, &entry.item))
    }

    /// The items in a range whose own summary passes the test, in order and with their indexes.
    ///
    /// As for [`SummaryList::filter`](crate::SummaryList::filter), a span must pass if any of its items does.
    /// If it passes only then, k results cost O((k + 1) log n).
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or ends past the length.
    ///
    /// ```
    /// # use ranktreap::{summary::Max, HandleList};
    /// let orders = HandleList::<u32, Max<u32>>::from([500, 50, 200]);
    /// assert!(orders.filter(.., |largest| largest.0 > Some(100)).eq([(0, &500), (2, &200)]));
    /// ```
    #[track_caller]
    pub fn filter<F: FnMut(&S) -> bool>(
        &self,
        indexes: impl RangeBounds<usize>,
        passes: F,
    ) -> Filter<'_, T, S, F> {
        Filter { items: self.entries.read().start_filter(check_range(indexes, self.len())), passes }
    }
}
