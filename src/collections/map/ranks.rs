//! Ranks and quantiles.

use alloc::vec::Vec;
use core::borrow::Borrow;
use core::cmp::Ordering;

use super::either::unpack;
use super::holder::{Holder, IntoPair};
use super::storage::is_large;
use super::RankMap;
use crate::trees::sorted::Bookmark;

impl<K, V> RankMap<K, V> {
    /// The entry with `k` entries before it, or `None` if `k` is not below the length. O(log n).
    ///
    /// ```
    /// let stock = ranktreap::RankMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert_eq!(stock.kth(1), Some((&"nail", &90)));
    /// ```
    #[doc(alias = "select", alias = "get_index", alias = "find_by_order", alias = "nth")]
    #[must_use]
    pub fn kth(&self, k: usize) -> Option<(&K, &V)> {
        unpack!(V, &self.items, |items| items.treap().get(k).map(IntoPair::into_pair))
    }

    /// As [`kth`](Self::kth), with the value open to change. O(log n).
    ///
    /// ```
    /// let mut stock = ranktreap::RankMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// let selected_row = 1;
    /// *stock.kth_mut(selected_row).unwrap().1 -= 10;
    /// assert_eq!(stock["nail"], 80);
    /// ```
    #[doc(alias = "get_index_mut")]
    #[must_use]
    pub fn kth_mut(&mut self, k: usize) -> Option<(&K, &mut V)> {
        unpack!(V, &mut self.items, |items| items.kth_mut(k).map(IntoPair::into_pair))
    }

    /// What [`kth`](Self::kth) gives for each of the `ranks`. O(log n) a rank.
    ///
    /// For a batch with more ranks than the collection has blocks, this is several times faster
    /// than a loop.
    ///
    /// ```
    /// let stock = ranktreap::RankMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert_eq!(stock.kth_many(&[2, 9]), [Some((&"nut", &25)), None]);
    /// ```
    #[must_use]
    pub fn kth_many(&self, ranks: &[usize]) -> Vec<Option<(&K, &V)>> {
        unpack!(V, &self.items, |items| items.treap().get_many(ranks, IntoPair::into_pair))
    }

    /// How many keys are less than `key`, whether or not it is present. O(log n).
    ///
    /// ```
    /// let stock = ranktreap::RankMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert_eq!(stock.rank("n"), 1); // the row at which the Ns start
    /// ```
    #[doc(alias = "order_of_key", alias = "bisect_left", alias = "lower_bound")]
    #[must_use]
    pub fn rank<Q>(&self, key: &Q) -> usize
    where
        K: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        unpack!(V, &self.items, |items| items.rank(key))
    }

    /// The [rank](Self::rank) of `key`, or `None` if it is absent. O(log n).
    ///
    /// ```
    /// let stock = ranktreap::RankMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert_eq!((stock.position("nut"), stock.position("pin")), (Some(2), None));
    /// ```
    #[doc(alias = "get_index_of", alias = "index_of", alias = "rank_of")]
    #[must_use]
    pub fn position<Q>(&self, key: &Q) -> Option<usize>
    where
        K: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        unpack!(V, &self.items, |items| items.find(key)).map(Bookmark::rank)
    }

    /// The [rank](Self::rank) of `key` and its entry, from one search, or `None` if it is absent. O(log n).
    ///
    /// ```
    /// let stock = ranktreap::RankMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert_eq!(stock.get_full("nut"), Some((2, &"nut", &25)));
    /// ```
    #[must_use]
    pub fn get_full<Q>(&self, key: &Q) -> Option<(usize, &K, &V)>
    where
        K: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        unpack!(V, &self.items, |items| {
            items.get_full(key).map(|(rank, (key, value))| (rank, key, value.get()))
        })
    }

    /// The rank of the first key that `order` calls `Equal`, or else `Err` of the rank that one would
    /// have. O(log n).
    ///
    /// `order` is as for [`range_by`](Self::range_by).
    ///
    /// ```
    /// let stock = ranktreap::RankMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert_eq!(stock.binary_search_by(|name| name[..1].cmp("m")), Err(1));
    /// ```
    pub fn binary_search_by(&self, mut order: impl FnMut(&K) -> Ordering) -> Result<usize, usize> {
        unpack!(V, &self.items, |items| items.binary_search_by(|(key, _)| order(key)))
    }

    /// How many leading entries pass the test. O(log n).
    ///
    /// Every entry that passes must come before every entry that fails. If not, the answer is some
    /// number from 0 to the length.
    ///
    /// ```
    /// let stock = ranktreap::RankMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert_eq!(stock.partition_point(|name, _| name[..1] <= *"b"), 1);
    /// ```
    #[doc(alias = "bisect", alias = "bisect_right", alias = "upper_bound")]
    #[must_use]
    pub fn partition_point(&self, mut passes: impl FnMut(&K, &V) -> bool) -> usize {
        unpack!(V, &self.items, |items| items
            .partition_point(|(key, value)| passes(key, value.get())))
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
    /// let stock = ranktreap::RankMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert_eq!(stock.quantile(0.5), Some((&"nail", &90))); // the middle key
    /// ```
    #[doc(alias = "percentile", alias = "median")]
    #[track_caller]
    #[must_use]
    pub fn quantile(&self, q: f64) -> Option<(&K, &V)> {
        unpack!(V, &self.items, |items| items.quantile(q).map(IntoPair::into_pair))
    }
}
