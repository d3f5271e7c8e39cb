//! Asking about summaries.

use alloc::borrow::Cow;
use core::ops::RangeBounds;

use super::{Filter, Rope};
use crate::helpers::direction::{FROM_BACK, FROM_FRONT};
use crate::helpers::ranks::check_range;
use crate::summary::Summary;
use crate::update::Update;

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> Rope<T, S, U> {
    /// The summary of all the items. O(1).
    ///
    /// # Panics
    ///
    /// If it [overflows](crate::summary#overflow), as may any summary or seek.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, Rope};
    /// assert_eq!(Rope::<u32, Sum<u32>>::from([10, 20, 30]).total(), Sum(60));
    /// ```
    #[must_use]
    pub fn total(&self) -> S {
        self.summary(..)
    }

    /// As [`total`](Self::total), but gives `None` where that would panic for [overflow](crate::summary#overflow).
    /// O(1) while totals fit, and otherwise O(n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, Rope};
    /// assert_eq!(Rope::<u8, Sum<u8>>::from([200, 50]).checked_total(), Some(Sum(250)));
    /// assert_eq!(Rope::<u8, Sum<u8>>::from([200, 60]).checked_total(), None);
    /// ```
    #[must_use]
    pub fn checked_total(&self) -> Option<S> {
        self.items.checked_total()
    }

    /// The summary of the items at these indexes. O(log n).
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or ends past the length.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, Rope};
    /// let rope = Rope::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// assert_eq!(rope.summary(..2), Sum(30));
    /// ```
    #[track_caller]
    #[must_use]
    pub fn summary(&self, indexes: impl RangeBounds<usize>) -> S {
        self.items.summary(check_range(indexes, self.len()))
    }

    /// The first item for which the summary of it and all before it passes the test. O(log n).
    ///
    /// Once a prefix passes, every longer one must. If not, this may miss an item that passes. It
    /// finds one exactly if the summary of the whole rope passes, however floats round.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, Rope};
    /// let rope = Rope::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// assert_eq!(rope.seek(|total| total.0 > 45).as_deref(), Some(&30));
    /// ```
    #[must_use]
    pub fn seek(&self, passes: impl FnMut(&S) -> bool) -> Option<Cow<'_, T>> {
        self.seek_full(passes).map(|(_, _, item)| item)
    }

    /// As [`seek`](Self::seek), after the item's index and the summary of all before it. O(log n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, Rope};
    /// let rope = Rope::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// let (index, before, item) = rope.seek_full(|total| total.0 > 45).unwrap();
    /// assert_eq!((index, before, *item), (2, Sum(30), 30));
    /// ```
    #[must_use]
    pub fn seek_full(&self, passes: impl FnMut(&S) -> bool) -> Option<(usize, S, Cow<'_, T>)> {
        self.items.seek(passes)
    }

    /// As [`seek_full`](Self::seek_full), with the summary begun at the start of a range. O(log n).
    ///
    /// The index is that in the whole rope. The summary covers the range's items before the one found.
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or ends past the length.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, Rope};
    /// let rope = Rope::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// let (index, before, item) = rope.seek_in(1.., |total| total.0 > 60).unwrap();
    /// assert_eq!((index, before, *item), (3, Sum(50), 40));
    /// ```
    #[track_caller]
    #[must_use]
    pub fn seek_in(
        &self,
        indexes: impl RangeBounds<usize>,
        passes: impl FnMut(&S) -> bool,
    ) -> Option<(usize, S, Cow<'_, T>)> {
        self.items.seek_in::<FROM_FRONT>(check_range(indexes, self.len()), passes)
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
    /// # use ranktreap::{summary::Sum, Rope};
    /// let rope = Rope::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// let (index, after, item) = rope.seek_back_in(..=2, |total| total.0 > 45).unwrap();
    /// assert_eq!((index, after, *item), (1, Sum(30), 20));
    /// ```
    #[track_caller]
    #[must_use]
    pub fn seek_back_in(
        &self,
        indexes: impl RangeBounds<usize>,
        passes: impl FnMut(&S) -> bool,
    ) -> Option<(usize, S, Cow<'_, T>)> {
        self.items.seek_in::<FROM_BACK>(check_range(indexes, self.len()), passes)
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
    /// # use ranktreap::{summary::Max, Rope};
    /// let rope = Rope::<u32, Max<u32>>::from([90, 12, 85, 40]);
    /// let long_lines = rope.filter(.., |longest| longest.0 > Some(80));
    /// assert!(long_lines.map(|(line, _)| line).eq([0, 2]));
    /// ```
    #[track_caller]
    pub fn filter<F: FnMut(&S) -> bool>(
        &self,
        indexes: impl RangeBounds<usize>,
        passes: F,
    ) -> Filter<'_, T, S, U, F> {
        Filter { items: self.items.start_filter(check_range(indexes, self.len())), passes }
    }
}
