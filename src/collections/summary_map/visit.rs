//! Starting an iteration.

use core::borrow::Borrow;
use core::cmp::Ordering;
use core::ops::RangeBounds;

use super::{IntoKeys, IntoValues, Iter, Keys, Range, SummaryMap, Values};
use crate::summary::Summary;

impl<K, V, S: Summary<K, V>> SummaryMap<K, V, S> {
    /// Visits every entry in ascending order. O(1) to start.
    pub fn iter(&self) -> Iter<'_, K, V, S> {
        Iter(self.items.read().treap().iter())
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
    pub fn range<Q, R>(&self, range: R) -> Range<'_, K, V, S>
    where
        Q: Ord + ?Sized,
        K: Borrow<Q> + Ord,
        R: RangeBounds<Q>,
    {
        Range(self.items.read().range(range))
    }

    /// Visits the entries whose keys `order` calls `Equal`, in ascending order. O(log n) to start.
    ///
    /// `order` says how a stored key compares with what is sought, so it can search by a part of the
    /// key. Its answers should run from `Less` to `Greater`. If they do not, this gives some range,
    /// and still does not panic.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryMap};
    /// let asks = SummaryMap::<_, _, Sum<u32>>::from([(100, 30), (101, 50), (103, 20)]);
    /// assert!(asks.range_by(|price| (price / 2).cmp(&50)).eq([(&100, &30), (&101, &50)]));
    /// ```
    pub fn range_by(&self, mut order: impl FnMut(&K) -> Ordering) -> Range<'_, K, V, S> {
        Range(self.items.read().range_by(|(key, _)| order(key)))
    }

    /// Visits the entries whose ranks lie in `ranks`, in ascending order. O(1) to start.
    ///
    /// Ranks past the end are ignored, and an inverted range is empty.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryMap};
    /// let asks = SummaryMap::<_, _, Sum<u32>>::from([(100, 30), (101, 50), (103, 20)]);
    /// assert!(asks.range_by_rank(..2).eq([(&100, &30), (&101, &50)])); // the top of the book
    /// ```
    #[doc(alias = "range_idx", alias = "islice")]
    pub fn range_by_rank(&self, ranks: impl RangeBounds<usize>) -> Range<'_, K, V, S> {
        Range(self.items.read().range_by_rank(ranks))
    }

    /// Visits the keys in ascending order. O(1) to start.
    pub fn keys(&self) -> Keys<'_, K, V, S> {
        Keys(self.iter().0)
    }

    /// Visits the values in the order of their keys. O(1) to start.
    pub fn values(&self) -> Values<'_, K, V, S> {
        Values(self.iter().0)
    }

    /// Turns the map into its keys, in ascending order. O(1) to start.
    pub fn into_keys(self) -> IntoKeys<K, V, S> {
        IntoKeys(self.into_iter().0)
    }

    /// Turns the map into its values, in the order of their keys. O(1) to start.
    pub fn into_values(self) -> IntoValues<K, V, S> {
        IntoValues(self.into_iter().0)
    }
}
