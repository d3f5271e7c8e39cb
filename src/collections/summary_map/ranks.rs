//! Ranks and quantiles.

use alloc::vec::Vec;
use core::borrow::Borrow;
use core::cmp::Ordering;

use super::{pair, SummaryMap};
use crate::summary::Summary;
use crate::trees::sorted::Bookmark;

impl<K, V, S: Summary<K, V>> SummaryMap<K, V, S> {
    /// The entry with `k` entries before it, or `None` if `k` is not below the length. O(log n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryMap};
    /// let asks = SummaryMap::<_, _, Sum<u32>>::from([(100, 30), (101, 50), (103, 20)]);
    /// assert_eq!(asks.kth(1), Some((&101, &50))); // the second-best price
    /// ```
    #[doc(alias = "select", alias = "get_index", alias = "find_by_order", alias = "nth")]
    #[must_use]
    pub fn kth(&self, k: usize) -> Option<(&K, &V)> {
        self.items.read().treap().get(k).map(pair)
    }

    /// What [`kth`](Self::kth) gives for each of the `ranks`. O(log n) a rank.
    ///
    /// For a batch with more ranks than the collection has blocks, this is several times faster
    /// than a loop.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryMap};
    /// let asks = SummaryMap::<_, _, Sum<u32>>::from([(100, 30), (101, 50), (103, 20)]);
    /// assert_eq!(asks.kth_many(&[2, 9]), [Some((&103, &20)), None]);
    /// ```
    #[must_use]
    pub fn kth_many(&self, ranks: &[usize]) -> Vec<Option<(&K, &V)>> {
        self.items.read().treap().get_many(ranks, pair)
    }

    /// How many keys are less than `key`, whether or not it is present. O(log n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryMap};
    /// let asks = SummaryMap::<_, _, Sum<u32>>::from([(100, 30), (101, 50), (103, 20)]);
    /// assert_eq!(asks.rank(&102), 2); // two prices are below 102
    /// ```
    #[doc(alias = "order_of_key", alias = "bisect_left", alias = "lower_bound")]
    #[must_use]
    pub fn rank<Q>(&self, key: &Q) -> usize
    where
        K: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        self.items.read().rank(key)
    }

    /// The [rank](Self::rank) of `key`, or `None` if it is absent. O(log n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryMap};
    /// let asks = SummaryMap::<_, _, Sum<u32>>::from([(100, 30), (101, 50), (103, 20)]);
    /// assert_eq!((asks.position(&103), asks.position(&102)), (Some(2), None));
    /// ```
    #[doc(alias = "get_index_of", alias = "index_of", alias = "rank_of")]
    #[must_use]
    pub fn position<Q>(&self, key: &Q) -> Option<usize>
    where
        K: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        self.items.read().find(key).map(Bookmark::rank)
    }

    /// The [rank](Self::rank) of `key` and its entry, from one search, or `None` if it is absent. O(log n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryMap};
    /// let asks = SummaryMap::<_, _, Sum<u32>>::from([(100, 30), (101, 50), (103, 20)]);
    /// assert_eq!(asks.get_full(&101), Some((1, &101, &50)));
    /// ```
    #[must_use]
    pub fn get_full<Q>(&self, key: &Q) -> Option<(usize, &K, &V)>
    where
        K: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        self.items.read().get_full(key).map(|(rank, (key, value))| (rank, key, value))
    }

    /// The rank of the first key that `order` calls `Equal`, or else `Err` of the rank that one would
    /// have. O(log n).
    ///
    /// `order` is as for [`range_by`](Self::range_by).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryMap};
    /// let asks = SummaryMap::<_, _, Sum<u32>>::from([(100, 30), (101, 50), (103, 20)]);
    /// assert_eq!(asks.binary_search_by(|price| price.cmp(&102)), Err(2));
    /// ```
    pub fn binary_search_by(&self, mut order: impl FnMut(&K) -> Ordering) -> Result<usize, usize> {
        self.items.read().binary_search_by(|(key, _)| order(key))
    }

    /// How many leading entries pass the test. O(log n).
    ///
    /// Every entry that passes must come before every entry that fails. If not, the answer is some
    /// number from 0 to the length.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryMap};
    /// let asks = SummaryMap::<_, _, Sum<u32>>::from([(100, 30), (101, 50), (103, 20)]);
    /// assert_eq!(asks.partition_point(|&price, _| price <= 101), 2);
    /// ```
    #[doc(alias = "bisect", alias = "bisect_right", alias = "upper_bound")]
    #[must_use]
    pub fn partition_point(&self, mut passes: impl FnMut(&K, &V) -> bool) -> usize {
        self.items.read().partition_point(|(key, value)| passes(key, value))
    }

    /// The first entry that, with those before it, makes up at least the fraction `q` of them all,
    /// or `None` if there are none. O(log n).
    ///
    /// This is numpy's `inverted_cdf` method. It never interpolates: `0.0` gives the first entry,
    /// `1.0` the last, and `0.5` the lower median. Rounding error [does not move it](crate#quantiles).
    ///
    /// # Panics
    ///
    /// Unless `0.0 <= q && q <= 1.0`.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryMap};
    /// let asks = SummaryMap::<_, _, Sum<u32>>::from([(100, 30), (101, 50), (103, 20)]);
    /// assert_eq!(asks.quantile(0.5), Some((&101, &50))); // the middle price
    /// ```
    #[doc(alias = "percentile", alias = "median")]
    #[track_caller]
    #[must_use]
    pub fn quantile(&self, q: f64) -> Option<(&K, &V)> {
        self.items.read().quantile(q).map(pair)
    }
}
