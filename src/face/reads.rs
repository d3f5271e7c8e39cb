//! The methods that only look.

/// For every face. `$view` turns a reference to a stored item into an `$Item`, and `Iter` and
/// `Range` must be in scope.
macro_rules! read_methods {
    (<$($G:ident),*>, key: $Key:ty, item: $Item:ty = $view:expr) => {
        /// How many items there are. O(1).
        #[must_use]
        pub const fn len(&self) -> usize {
            self.items.treap.len()
        }

        /// Whether there are no items. O(1).
        #[must_use]
        pub const fn is_empty(&self) -> bool {
            self.items.treap.is_empty()
        }

        /// The item with `k` items before it, or `None` if `k` is not below the length. O(log n).
        #[doc(alias = "select", alias = "get_index", alias = "find_by_order", alias = "nth")]
        #[inline]
        pub fn kth(&self, k: usize) -> Option<$Item> {
            self.items.treap.get(k).map($view)
        }

        /// What [`kth`](Self::kth) gives for each of the `ranks`. O(log n) a rank.
        ///
        /// The searches overlap their waits for memory, so in a large collection this is
        /// faster than a loop.
        pub fn kth_many(&self, ranks: &[usize]) -> alloc::vec::Vec<Option<$Item>> {
            self.items.treap.get_many(ranks, $view)
        }

        /// How many keys are less than `key`, whether or not it is present. O(log n).
        #[doc(alias = "order_of_key", alias = "bisect_left", alias = "lower_bound")]
        #[inline]
        pub fn rank<Q>(&self, key: &Q) -> usize
        where
            $Key: core::borrow::Borrow<Q> + Ord,
            Q: Ord + ?Sized,
        {
            self.items.rank(key)
        }

        /// The [rank](Self::rank) of `key`, or `None` if it is absent. O(log n).
        #[doc(alias = "get_index_of", alias = "index_of", alias = "rank_of")]
        pub fn position<Q>(&self, key: &Q) -> Option<usize>
        where
            $Key: core::borrow::Borrow<Q> + Ord,
            Q: Ord + ?Sized,
        {
            self.items.find(key).ok().map(|(rank, _)| rank)
        }

        /// The first item that, with those before it, makes up at least the fraction `q` of all
        /// items, or `None` if there are none. O(log n).
        ///
        /// This is numpy's `inverted_cdf` method. It never interpolates: `0.0` gives the first
        /// item, `1.0` the last, and `0.5` the lower median.
        ///
        /// # Panics
        ///
        /// Unless `0.0 <= q && q <= 1.0`.
        #[doc(alias = "percentile", alias = "median")]
        #[track_caller]
        pub fn quantile(&self, q: f64) -> Option<$Item> {
            self.kth($crate::sorted::quantile_rank(q, self.len()))
        }

        /// Visits every item in ascending order. O(1) to start.
        pub fn iter(&self) -> Iter<'_, $($G),*> {
            Iter(self.items.treap.iter())
        }

        /// Visits the items whose keys lie in `range`, in ascending order. O(log n) to start.
        ///
        /// The iterator knows its length, so `range(a..b).len()` counts in O(log n).
        ///
        /// # Panics
        ///
        /// If the range starts after it ends, or excludes the same key at both ends. An empty
        /// collection does not check.
        #[track_caller]
        pub fn range<Q, R>(&self, range: R) -> Range<'_, $($G),*>
        where
            Q: Ord + ?Sized,
            $Key: core::borrow::Borrow<Q> + Ord,
            R: core::ops::RangeBounds<Q>,
        {
            Range(self.items.treap.range(self.items.ranks_of(&range)))
        }

        /// Visits the items whose ranks lie in `ranks`, in ascending order. O(1) to start.
        ///
        /// Ranks past the end are ignored, and an inverted range is empty.
        #[doc(alias = "range_idx", alias = "islice")]
        pub fn range_by_rank(&self, ranks: impl core::ops::RangeBounds<usize>) -> Range<'_, $($G),*> {
            Range(self.items.treap.range($crate::sorted::clamp_ranks(ranks, self.len())))
        }
    };
}

/// For the faces that map `K` to `V`.
macro_rules! map_read_methods {
    () => {
        /// The value under `key`. O(log n).
        #[inline]
        pub fn get<Q>(&self, key: &Q) -> Option<&V>
        where
            K: core::borrow::Borrow<Q> + Ord,
            Q: Ord + ?Sized,
        {
            self.items.get(key).map(|(_, value)| value)
        }

        /// The stored key that equals `key`, and its value. O(log n).
        pub fn get_key_value<Q>(&self, key: &Q) -> Option<(&K, &V)>
        where
            K: core::borrow::Borrow<Q> + Ord,
            Q: Ord + ?Sized,
        {
            self.items.get(key).map($crate::face::pair)
        }

        /// Whether `key` is present. O(log n).
        pub fn contains_key<Q>(&self, key: &Q) -> bool
        where
            K: core::borrow::Borrow<Q> + Ord,
            Q: Ord + ?Sized,
        {
            self.items.get(key).is_some()
        }

        /// The entry with the least key. O(log n).
        pub fn first_key_value(&self) -> Option<(&K, &V)>
        where
            K: Ord,
        {
            self.kth(0)
        }

        /// The entry with the greatest key. O(1).
        pub fn last_key_value(&self) -> Option<(&K, &V)>
        where
            K: Ord,
        {
            self.items.treap.last().map($crate::face::pair)
        }

        /// How many leading entries pass the test. O(log n).
        ///
        /// Every entry that passes must come before every entry that fails. If not, the answer is
        /// some number from 0 to the length.
        #[doc(alias = "bisect", alias = "bisect_right", alias = "upper_bound")]
        pub fn partition_point(&self, mut passes: impl FnMut(&K, &V) -> bool) -> usize {
            self.items
                .treap
                .prefix($crate::treap::Probing::Frugal, |(key, value)| passes(key, value))
                .0
        }
    };
}

pub(crate) use {map_read_methods, read_methods};
