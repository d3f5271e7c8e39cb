//! Starting an iteration.

use core::borrow::Borrow;
use core::cmp::Ordering;
use core::ops::RangeBounds;

use super::{
    IntoKeys, IntoValues, Iter, IterMut, Keys, Range, RangeMut, SharedMap, Values, ValuesMut,
};
use crate::helpers::keys::check_bounds;
use crate::helpers::ranks::clamp_ranks;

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
    /// not check. For bounds that come from outside, use [this recipe](crate#inverted-ranges).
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

impl<K: Clone, V: Clone> SharedMap<K, V> {
    /// As [`iter`](Self::iter), with the values open to change. O(1) to start.
    ///
    /// Like the other mutable iterators, it copies a shared chunk when it reaches it, and none that it skips.
    pub fn iter_mut(&mut self) -> IterMut<'_, K, V> {
        IterMut(self.items.range_mut(0..self.len()))
    }

    /// As [`values`](Self::values), with each open to change. O(1) to start.
    pub fn values_mut(&mut self) -> ValuesMut<'_, K, V> {
        ValuesMut(self.iter_mut().0)
    }

    /// As [`range`](Self::range), with the values open to change. O(log n) to start.
    ///
    /// # Panics
    ///
    /// On an inverted range, as [`range`](Self::range) does.
    #[track_caller]
    pub fn range_mut<Q, R>(&mut self, range: R) -> RangeMut<'_, K, V>
    where
        Q: Ord + ?Sized,
        K: Borrow<Q> + Ord,
        R: RangeBounds<Q>,
    {
        self.range_by_rank_mut(self.items.ranks_within(check_bounds(&range, self.len())))
    }

    /// As [`range_by_rank`](Self::range_by_rank), with the values open to change. O(1) to start.
    ///
    /// ```
    /// let mut stock = ranktreap::SharedMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// stock.range_by_rank_mut(1..).for_each(|(_, count)| *count = 0);
    /// assert!(stock.values().eq(&[40, 0, 0]));
    /// ```
    pub fn range_by_rank_mut(&mut self, ranks: impl RangeBounds<usize>) -> RangeMut<'_, K, V> {
        RangeMut(self.items.range_mut(clamp_ranks(ranks, self.len())))
    }

    /// Turns the map into its keys, in ascending order. O(1) to start.
    pub fn into_keys(self) -> IntoKeys<K, V> {
        IntoKeys(self.items.into_iter())
    }

    /// Turns the map into its values, in the order of their keys. O(1) to start.
    pub fn into_values(self) -> IntoValues<K, V> {
        IntoValues(self.items.into_iter())
    }
}
