//! Starting an iteration.

use core::borrow::Borrow;
use core::cmp::Ordering;
use core::ops::RangeBounds;

use super::either::repack;
use super::pair_iter::PairIter;
use super::storage::is_large;
use super::{
    IntoKeys, IntoValues, Iter, IterMut, Keys, Range, RangeMut, RankMap, Values, ValuesMut,
};

impl<K, V> RankMap<K, V> {
    /// Visits every entry in ascending order. O(1) to start.
    pub fn iter(&self) -> Iter<'_, K, V> {
        Iter(PairIter(repack!(V, &self.items, |items| items.treap().iter())))
    }

    /// As [`iter`](Self::iter), with the values open to change. O(1) to start.
    pub fn iter_mut(&mut self) -> IterMut<'_, K, V> {
        IterMut(PairIter(repack!(V, &mut self.items, |items| items.iter_mut())))
    }

    /// Visits the entries whose keys lie in `range`, in ascending order. O(log n) to start.
    ///
    /// The iterator knows its length, so `range(a..b).len()` counts in O(log n).
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or excludes the same key at both ends. An empty
    /// collection does not check. For bounds that come from outside, use [this recipe](crate#inverted-ranges).
    #[track_caller]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn range<Q, R>(&self, range: R) -> Range<'_, K, V>
    where
        Q: Ord + ?Sized,
        K: Borrow<Q> + Ord,
        R: RangeBounds<Q>,
    {
        Range(PairIter(repack!(V, &self.items, |items| items.range(range))))
    }

    /// As [`range`](Self::range), with the values open to change. O(log n) to start.
    ///
    /// # Panics
    ///
    /// On an inverted range, as [`range`](Self::range) does.
    #[track_caller]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn range_mut<Q, R>(&mut self, range: R) -> RangeMut<'_, K, V>
    where
        Q: Ord + ?Sized,
        K: Borrow<Q> + Ord,
        R: RangeBounds<Q>,
    {
        RangeMut(PairIter(repack!(V, &mut self.items, |items| items.range_mut(range))))
    }

    /// Visits the entries whose keys `order` calls `Equal`, in ascending order. O(log n) to start.
    ///
    /// `order` says how a stored key compares with what is sought, so it can search by a part of the
    /// key. Its answers should run from `Less` to `Greater`. If they do not, this gives some range,
    /// and still does not panic.
    ///
    /// ```
    /// let stock = ranktreap::RankMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert!(stock.range_by(|name| name[..1].cmp("n")).eq([(&"nail", &90), (&"nut", &25)]));
    /// ```
    pub fn range_by(&self, mut order: impl FnMut(&K) -> Ordering) -> Range<'_, K, V> {
        Range(PairIter(repack!(V, &self.items, |items| items.range_by(|(key, _)| order(key)))))
    }

    /// Visits the entries whose ranks lie in `ranks`, in ascending order. O(1) to start.
    ///
    /// Ranks past the end are ignored, and an inverted range is empty.
    ///
    /// ```
    /// let stock = ranktreap::RankMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert!(stock.range_by_rank(2..4).eq([(&"nut", &25)])); // page two, at two a page
    /// ```
    #[doc(alias = "range_idx", alias = "islice")]
    pub fn range_by_rank(&self, ranks: impl RangeBounds<usize>) -> Range<'_, K, V> {
        Range(PairIter(repack!(V, &self.items, |items| items.range_by_rank(ranks))))
    }

    /// As [`range_by_rank`](Self::range_by_rank), with the values open to change. O(1) to start.
    ///
    /// ```
    /// let mut stock = ranktreap::RankMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// stock.range_by_rank_mut(1..).for_each(|(_, count)| *count = 0); // the selected rows
    /// assert!(stock.values().eq(&[40, 0, 0]));
    /// ```
    pub fn range_by_rank_mut(&mut self, ranks: impl RangeBounds<usize>) -> RangeMut<'_, K, V> {
        RangeMut(PairIter(repack!(V, &mut self.items, |items| items.range_by_rank_mut(ranks))))
    }

    /// Visits the keys in ascending order. O(1) to start.
    pub fn keys(&self) -> Keys<'_, K, V> {
        Keys(self.iter().0)
    }

    /// Visits the values in the order of their keys. O(1) to start.
    pub fn values(&self) -> Values<'_, K, V> {
        Values(self.iter().0)
    }

    /// As [`values`](Self::values), with each open to change. O(1) to start.
    pub fn values_mut(&mut self) -> ValuesMut<'_, K, V> {
        ValuesMut(self.iter_mut().0)
    }

    /// Turns the map into its keys, in ascending order. O(1) to start.
    pub fn into_keys(self) -> IntoKeys<K, V> {
        IntoKeys(self.into_iter().0)
    }

    /// Turns the map into its values, in the order of their keys. O(1) to start.
    pub fn into_values(self) -> IntoValues<K, V> {
        IntoValues(self.into_iter().0)
    }
}
