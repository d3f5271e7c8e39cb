//! Ranks and quantiles.

use alloc::vec::Vec;
use core::borrow::Borrow;
use core::cmp::Ordering;

use super::{pair, pair_mut, SharedMap};
use crate::helpers::quantile::quantile_rank;

impl<K, V> SharedMap<K, V> {
    /// The entry with `k` entries before it, or `None` if `k` is not below the length. O(log n).
    ///
    /// ```
    /// let stock = ranktreap::SharedMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert_eq!((stock.kth(1), stock.kth(3)), (Some((&"nail", &90)), None));
    /// ```
    #[doc(alias = "select", alias = "get_index", alias = "nth")]
    #[must_use]
    pub fn kth(&self, k: usize) -> Option<(&K, &V)> {
        self.items.get(k).map(pair)
    }

    /// As [`kth`](Self::kth), with the value open to change. O(log n).
    ///
    /// If there is such an entry this counts as an edit, and copies what is shared on the way to it.
    ///
    /// ```
    /// let mut stock = ranktreap::SharedMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// *stock.kth_mut(1).unwrap().1 -= 10;
    /// assert_eq!(stock["nail"], 80);
    /// ```
    #[doc(alias = "get_index_mut")]
    #[must_use]
    pub fn kth_mut(&mut self, k: usize) -> Option<(&K, &mut V)>
    where
        K: Clone,
        V: Clone,
    {
        (k < self.len()).then(|| pair_mut(&mut self.items.rest_of_leaf_mut(k)[0]))
    }

    /// What [`kth`](Self::kth) gives for each of the `ranks`. O(log n) a rank.
    ///
    /// ```
    /// let stock = ranktreap::SharedMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert_eq!(stock.kth_many(&[2, 9]), [Some((&"nut", &25)), None]);
    /// ```
    #[must_use]
    pub fn kth_many(&self, ranks: &[usize]) -> Vec<Option<(&K, &V)>> {
        ranks.iter().map(|&k| self.kth(k)).collect()
    }

    /// How many keys are less than `key`, whether or not it is present. O(log n).
    ///
    /// ```
    /// let stock = ranktreap::SharedMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert_eq!(stock.rank("n"), 1);
    /// ```
    #[doc(alias = "bisect_left", alias = "lower_bound")]
    #[must_use]
    pub fn rank<Q>(&self, key: &Q) -> usize
    where
        K: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        self.items.search(key).place().rank
    }

    /// The [rank](Self::rank) of `key`, or `None` if it is absent. O(log n).
    ///
    /// ```
    /// let stock = ranktreap::SharedMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert_eq!((stock.position("nut"), stock.position("pin")), (Some(2), None));
    /// ```
    #[doc(alias = "get_index_of", alias = "index_of")]
    #[must_use]
    pub fn position<Q>(&self, key: &Q) -> Option<usize>
    where
        K: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        Some(self.items.search(key).found()?.rank)
    }

    /// The [rank](Self::rank) of `key` and its entry, from one search, or `None` if it is absent. O(log n).
    ///
    /// ```
    /// let stock = ranktreap::SharedMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert_eq!(stock.get_full("nut"), Some((2, &"nut", &25)));
    /// ```
    #[must_use]
    pub fn get_full<Q>(&self, key: &Q) -> Option<(usize, &K, &V)>
    where
        K: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        let slot = self.items.search(key).found()?;
        slot.entry().map(|(key, value)| (slot.rank, key, value))
    }

    /// The rank of the first key that `order` calls `Equal`, or else `Err` of the rank that one would
    /// have. O(log n).
    ///
    /// `order` is as for [`range_by`](Self::range_by).
    ///
    /// ```
    /// let stock = ranktreap::SharedMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert_eq!(stock.binary_search_by(|name| name[..1].cmp("n")), Ok(1));
    /// ```
    pub fn binary_search_by(&self, mut order: impl FnMut(&K) -> Ordering) -> Result<usize, usize> {
        let rank = self.items.partition_keys(|key| order(key).is_lt()).rank;
        self.kth(rank).filter(|(key, _)| order(key).is_eq()).map(|_| rank).ok_or(rank)
    }

    /// How many leading entries pass the test. It makes O(log n) tests, and each reads its value by a
    /// descent of its own, so the time is O(log² n).
    ///
    /// Every entry that passes must come before every entry that fails. If not, the answer is some
    /// number from 0 to the length.
    ///
    /// ```
    /// let arrivals = ranktreap::SharedMap::from([(1, 9.30), (2, 9.45), (3, 10.05)]);
    /// assert_eq!(arrivals.partition_point(|_, &time| time < 10.0), 2);
    /// ```
    #[doc(alias = "bisect", alias = "upper_bound")]
    #[must_use]
    pub fn partition_point(&self, mut passes: impl FnMut(&K, &V) -> bool) -> usize {
        self.items.partition_point(|(key, value)| passes(key, value))
    }

    /// The first entry that, with those before it, makes up at least the fraction `q` of them all,
    /// or `None` if there are none. O(log n). Rounding error [does not move it](crate#quantiles).
    ///
    /// # Panics
    ///
    /// Unless `0.0 <= q && q <= 1.0`.
    ///
    /// ```
    /// let stock = ranktreap::SharedMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert_eq!(stock.quantile(0.5), Some((&"nail", &90)));
    /// ```
    #[doc(alias = "percentile", alias = "median")]
    #[track_caller]
    #[must_use]
    pub fn quantile(&self, q: f64) -> Option<(&K, &V)> {
        self.kth(quantile_rank(q, self.len()))
    }
}
