//! Asking about summaries.

use core::borrow::Borrow;
use core::ops::{Range, RangeBounds};

use super::{Filter, SummaryMap};
use crate::helpers::direction::{FROM_BACK, FROM_FRONT};
use crate::helpers::ranks::clamp_ranks;
use crate::summary::Summary;
use crate::trees::totals::Totals;

impl<K, V, S: Summary<K, V>> SummaryMap<K, V, S> {
    /// The summary of all the entries. O(log n).
    ///
    /// # Panics
    ///
    /// If it [overflows](crate::summary#overflow), as may any summary or seek.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryMap};
    /// let stock = SummaryMap::<String, u32, Sum<u32>>::from([("bolt".into(), 40), ("nail".into(), 90)]);
    /// assert_eq!(stock.total(), Sum(130));
    /// ```
    #[must_use]
    pub fn total(&self) -> S {
        self.summary_by_rank(..)
    }

    /// As [`total`](Self::total), but gives `None` where that would panic for [overflow](crate::summary#overflow).
    /// O(log n) while totals fit, and otherwise O(n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryMap};
    /// let mut stock = SummaryMap::<_, u8, Sum<u8>>::from([("bolt", 200)]);
    /// assert_eq!(stock.checked_total(), Some(Sum(200)));
    /// stock.insert("nail", 90);
    /// assert_eq!(stock.checked_total(), None);
    /// ```
    #[must_use]
    pub fn checked_total(&self) -> Option<S> {
        self.items.read().treap().checked_summary(0..self.len()).map(|total| total.0)
    }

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
    #[must_use]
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
    #[must_use]
    pub fn summary_by_rank(&self, ranks: impl RangeBounds<usize>) -> S {
        self.items.read().treap().summary(clamp_ranks(ranks, self.len())).0
    }

    /// The first entry for which the summary of it and all before it passes the test. O(log n).
    ///
    /// Once a prefix passes, every longer one must. If not, this may miss an entry that passes. It
    /// finds one exactly if the summary of the whole map passes, however floats round. And it never
    /// stops at an entry that adds nothing to a failing total, so it suits a weighted draw.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryMap};
    /// let asks = SummaryMap::<_, _, Sum<u32>>::from([(100, 30), (101, 50), (103, 20)]);
    /// assert_eq!(asks.seek(|total| total.0 >= 60), Some((&101, &50))); // the price that fills 60
    /// ```
    #[must_use]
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
    #[must_use]
    pub fn seek_full(&self, mut passes: impl FnMut(&S) -> bool) -> Option<(usize, S, &K, &V)> {
        let (rank, before, (key, value)) =
            self.items.read().treap().seek(|prefix| passes(&prefix.0))?;
        Some((rank, before.0, key, value))
    }

    /// As [`seek_full`](Self::seek_full), with the total begun at the start of a range. O(log n).
    ///
    /// The rank is that in the whole map. The summary covers the range's entries before the one found.
    ///
    /// # Panics
    ///
    /// On an inverted range, as [`range`](Self::range) does.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryMap};
    /// let asks = SummaryMap::<_, _, Sum<u32>>::from([(100, 30), (101, 50), (103, 20)]);
    /// assert_eq!(asks.seek_in(101.., |total| total.0 >= 60), Some((2, Sum(50), &103, &20)));
    /// ```
    #[track_caller]
    #[must_use]
    pub fn seek_in<Q, R>(
        &self,
        range: R,
        passes: impl FnMut(&S) -> bool,
    ) -> Option<(usize, S, &K, &V)>
    where
        Q: Ord + ?Sized,
        K: Borrow<Q> + Ord,
        R: RangeBounds<Q>,
    {
        self.seek_among::<FROM_FRONT>(self.items.read().ranks_of(&range), passes)
    }

    /// The last entry for which the summary of it and all after it in a range passes. O(log n).
    ///
    /// This is [`seek_in`](Self::seek_in) from the other end. The summary covers the range's entries
    /// after the one found, in their own order.
    ///
    /// # Panics
    ///
    /// On an inverted range, as [`range`](Self::range) does.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryMap};
    /// let bids = SummaryMap::<_, _, Sum<u32>>::from([(96, 30), (98, 50), (99, 20)]);
    /// // Selling 60 takes the 20 that are bid at 99, and ends at 98.
    /// assert_eq!(bids.seek_back_in(.., |total| total.0 >= 60), Some((1, Sum(20), &98, &50)));
    /// ```
    #[track_caller]
    #[must_use]
    pub fn seek_back_in<Q, R>(
        &self,
        range: R,
        passes: impl FnMut(&S) -> bool,
    ) -> Option<(usize, S, &K, &V)>
    where
        Q: Ord + ?Sized,
        K: Borrow<Q> + Ord,
        R: RangeBounds<Q>,
    {
        self.seek_among::<FROM_BACK>(self.items.read().ranks_of(&range), passes)
    }

    fn seek_among<const IS_BACK: bool>(
        &self,
        ranks: Range<usize>,
        mut passes: impl FnMut(&S) -> bool,
    ) -> Option<(usize, S, &K, &V)> {
        let found = self.items.read().treap().seek_in::<IS_BACK>(ranks, |total| passes(&total.0));
        found.map(|(rank, total, (key, value))| (rank, total.0, key, value))
    }

    /// The entries in a range whose own summary passes the test, in order and with their ranks.
    ///
    /// It skips every span whose summary fails, so a span must pass if any of its entries does.
    /// It is lazy. If a span also passes only then, k results cost O((k + 1) log n).
    ///
    /// # Panics
    ///
    /// On an inverted range, as [`range`](Self::range) does.
    ///
    /// # Intervals
    ///
    /// For each interval, take its start and an id as the key, and its end as the value. The id lets two
    /// have the same start. Leave out empty intervals.
    ///
    /// An interval overlaps a query if it starts before that ends, and ends after that starts.
    /// `examples/intervals.rs` also keeps a payload, and changes the hits.
    ///
    /// ```
    /// # use ranktreap::{summary::Max, SummaryMap};
    /// let intervals = [1..9, 1..3, 2..4, 5..7, 8..9].into_iter().zip(0u32..);
    /// let ends: SummaryMap<_, _, Max<u32>> = intervals.map(|(it, id)| ((it.start, id), it.end)).collect();
    /// let overlapping = |start, end| {
    ///     let end = if start < end { end } else { 0 }; // an empty query overlaps nothing
    ///     let found = ends.filter(..(end, 0), |latest| latest.0 > Some(start));
    ///     Vec::from_iter(found.map(|(_rank, &(start, _id), &end)| start..end))
    /// };
    /// assert_eq!(overlapping(4, 8), [1..9, 5..7]); // those that only touch it are left out
    /// assert_eq!(overlapping(0, 2), [1..9, 1..3]);
    /// assert!([overlapping(9, 99), overlapping(6, 6), overlapping(7, 2)].concat().is_empty());
    /// ```
    #[doc(alias = "interval tree", alias = "overlap")]
    #[track_caller]
    pub fn filter<Q, R, F>(&self, range: R, passes: F) -> Filter<'_, K, V, S, F>
    where
        Q: Ord + ?Sized,
        K: Borrow<Q> + Ord,
        R: RangeBounds<Q>,
        F: FnMut(&S) -> bool,
    {
        let items = self.items.read();
        Filter { items: items.treap().start_filter(items.ranks_of(&range)), passes }
    }
}
