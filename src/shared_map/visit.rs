//! Starting an iteration.

use core::borrow::Borrow;
use core::cmp::Ordering;
use core::ops::RangeBounds;

use super::{Iter, Keys, Range, SharedMap, Values};
use crate::keys::check_bounds;
use crate::ranks::clamp_ranks;

impl<K, V> SharedMap<K, V> {
    /// Visits every entry in ascending order. O(1) to start.
    pub fn iter(&self) -> Iter<'_, K, V> {
        Iter(self.items.range(0..self.len()))
    }

    /// Visits the keys in ascending order. O(1) to start.
    pub fn keys(&self) -> Keys<'_, K, V> {
        Keys(self.iter().0)
    }

    /// Visits the values in the order of their keys. O(1) to start.
    pub fn values(&self) -> Values<'_, K, V> {
        Values(self.iter().0)
    }

    /// Visits the entries whose keys lie in `range`, in ascending order. O(log n) to start.
    ///
    /// The iterator knows its length, so `range(a..b).len()` counts in O(log n).
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or excludes the same key at both ends. An empty map does
    /// not check.
    #[track_caller]
    pub fn range<Q, R>(&self, range: R) -> Range<'_, K, V>
    where
        Q: Ord + ?Sized,
        K: Borrow<Q> + Ord,
        R: RangeBounds<Q>,
    {
        Range(self.items.between(self.items.slots(check_bounds(&range, self.len()))))
    }

    /// Visits the entries whose keys `order` calls `Equal`, in ascending order. O(log n) to start.
    ///
    /// `order` says how a stored key compares with what is sought, so it can search by a part of the
    /// key. If its answers do not run from `Less` to `Greater`, this gives some range, and does not panic.
    ///
    /// ```
    /// let stock = ranktreap::SharedMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert_eq!(stock.range_by(|name| name[..1].cmp("n")).len(), 2);
    /// ```
    pub fn range_by(&self, mut order: impl FnMut(&K) -> Ordering) -> Range<'_, K, V> {
        let from = self.items.partition_keys(|key| order(key).is_lt());
        let to = self.items.partition_keys(|key| order(key).is_le());
        Range(self.items.between([Some(from), Some(to)]))
    }

    /// Visits the entries whose ranks lie in `ranks`, in ascending order. O(1) to start.
    ///
    /// Ranks past the end are ignored, and an inverted range is empty.
    ///
    /// ```
    /// let stock = ranktreap::SharedMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert!(stock.range_by_rank(2..4).eq([(&"nut", &25)])); // page two, at two a page
    /// ```
    #[doc(alias = "offset", alias = "islice")]
    pub fn range_by_rank(&self, ranks: impl RangeBounds<usize>) -> Range<'_, K, V> {
        Range(self.items.range(clamp_ranks(ranks, self.len())))
    }
}
