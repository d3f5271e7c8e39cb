//! Asking about summaries.

use core::borrow::Borrow;
use core::ops::RangeBounds;

use super::SummaryMap;
use crate::summary::Summary;

impl<K, V, S: Summary<K, V>> SummaryMap<K, V, S> {
    /// The summary of the entries whose keys lie in `range`. O(log n).
    ///
    /// # Panics
    ///
    /// On an inverted range, as [`range`](Self::range) does.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryMap};
    /// let asks = SummaryMap::<_, _, Sum<u32>>::from([(100, 30), (101, 50), (103, 20)]);
    /// assert_eq!(asks.summary(..=102), Sum(80)); // on offer at 102 or less
    /// ```
    #[track_caller]
    pub fn summary<Q, R>(&self, range: R) -> S
    where
        Q: Ord + ?Sized,
        K: Borrow<Q> + Ord,
        R: RangeBounds<Q>,
    {
        self.summary_by_rank(self.items.read().ranks_of(&range))
    }

    /// The summary of the entries whose ranks lie in `ranks`. O(log n).
    ///
    /// Ranks past the end are ignored, and an inverted range is empty.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryMap};
    /// let asks = SummaryMap::<_, _, Sum<u32>>::from([(100, 30), (101, 50), (103, 20)]);
    /// assert_eq!(asks.summary_by_rank(..2), Sum(80)); // on offer at the best two prices
    /// ```
    pub fn summary_by_rank(&self, ranks: impl RangeBounds<usize>) -> S {
        self.items.read().measure(ranks).0
    }

    /// The first entry for which the summary of it and all before it passes the test. O(log n).
    ///
    /// Once a prefix passes, every longer one must. If not, this may miss an entry that passes. It
    /// always finds one if the summary of the whole map passes, even where floating-point totals
    /// round differently on the way down.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryMap};
    /// let asks = SummaryMap::<_, _, Sum<u32>>::from([(100, 30), (101, 50), (103, 20)]);
    /// assert_eq!(asks.seek(|total| total.0 >= 60), Some((&101, &50))); // the price that fills 60
    /// ```
    pub fn seek(&self, passes: impl FnMut(&S) -> bool) -> Option<(&K, &V)> {
        self.seek_full(passes).map(|(_, _, key, value)| (key, value))
    }

    /// As [`seek`](Self::seek), after the entry's rank and the summary of all before it. O(log n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryMap};
    /// let asks = SummaryMap::<_, _, Sum<u32>>::from([(100, 30), (101, 50), (103, 20)]);
    /// let (rank, Sum(cheaper), price, _) = asks.seek_full(|total| total.0 >= 90).unwrap();
    /// assert_eq!((rank, price, 90 - cheaper), (2, &103, 10)); // the last 10 are bought at 103
    /// ```
    pub fn seek_full(&self, mut passes: impl FnMut(&S) -> bool) -> Option<(usize, S, &K, &V)> {
        let (rank, before, (key, value)) = self.items.read().seek(|prefix| passes(&prefix.0))?;
        Some((rank, before.0, key, value))
    }
}
