//! Splitting, and removing many entries at once.

use core::borrow::Borrow;
use core::ops::RangeBounds;

use super::SharedMap;
use crate::helpers::keys::check_bounds;
use crate::helpers::ranks::{check_split, clamp_ranks};
use crate::trees::shared::keyed::KeyedTree;

impl<K, V> SharedMap<K, V> {
    /// Removes every entry. O(1), plus the drops of those that no other map shares.
    pub fn clear(&mut self) {
        self.items.take();
    }
}

impl<K: Ord + Clone, V: Clone> SharedMap<K, V> {
    /// Keeps the entries whose keys are less than `key`, and returns the rest. O(log n).
    pub fn split_off<Q>(&mut self, key: &Q) -> Self
    where
        K: Borrow<Q>,
        Q: Ord + ?Sized,
    {
        self.split_off_at(self.rank(key))
    }

    /// Keeps the first `k` entries, and returns the rest. O(log n).
    ///
    /// # Panics
    ///
    /// If `k` is greater than the length.
    ///
    /// ```
    /// let mut stock = ranktreap::SharedMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert!(stock.split_off_at(1).keys().eq(&["nail", "nut"]));
    /// ```
    #[track_caller]
    pub fn split_off_at(&mut self, k: usize) -> Self {
        check_split(k, self.len());
        Self { items: KeyedTree::of(self.items.as_sequence().split_off(k)) }
    }

    /// Removes and returns the entries whose keys lie in `range`. O(log n), however many they are.
    ///
    /// # Panics
    ///
    /// On an inverted range, as [`range`](Self::range) does.
    ///
    /// ```
    /// let mut stock = ranktreap::SharedMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert!(stock.remove_range("n".."o").keys().eq(&["nail", "nut"]));
    /// ```
    #[doc(alias = "drain")]
    #[track_caller]
    pub fn remove_range<Q, R>(&mut self, range: R) -> Self
    where
        Q: Ord + ?Sized,
        K: Borrow<Q>,
        R: RangeBounds<Q>,
    {
        self.remove_range_by_rank(self.items.ranks_within(check_bounds(&range, self.len())))
    }

    /// Removes and returns the entries whose ranks lie in `ranks`. O(log n), however many they are.
    ///
    /// Ranks past the end are ignored, and an inverted range is empty.
    ///
    /// ```
    /// let mut stock = ranktreap::SharedMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert!(stock.remove_range_by_rank(2..9).keys().eq(&["nut"]));
    /// ```
    pub fn remove_range_by_rank(&mut self, ranks: impl RangeBounds<usize>) -> Self {
        let ranks = clamp_ranks(ranks, self.len());
        let removed = self.items.as_sequence().splice(ranks, &mut Default::default());
        Self { items: KeyedTree::of(removed) }
    }

    /// Asks `test` about each entry in ascending order, removes those that pass, and counts them. O(n),
    /// with an O(log n) descent for each chunk.
    ///
    /// It copies only the shared chunks that lose an entry, and at times a neighbour. While it runs
    /// it holds a bit for each entry. If `test` panics, nothing is removed.
    ///
    /// ```
    /// let mut stock = ranktreap::SharedMap::from([("bolt", 40), ("nail", 0), ("nut", 25)]);
    /// assert_eq!(stock.remove_if(|_, &count| count == 0), 1);
    /// assert!(stock.keys().eq(&["bolt", "nut"]));
    /// ```
    pub fn remove_if(&mut self, mut test: impl FnMut(&K, &V) -> bool) -> usize {
        let len = self.len();
        self.items.remove_if(|(key, value)| test(key, value));
        len - self.len()
    }

    /// Asks `is_kept` about each entry in ascending order, and drops those it refuses. O(n), with an
    /// O(log n) descent for each chunk.
    ///
    /// Any value may be changed, so afterwards the map shares nothing with its clones.
    /// [`remove_if`](Self::remove_if) keeps what they share.
    pub fn retain<F>(&mut self, mut is_kept: F)
    where
        F: FnMut(&K, &mut V) -> bool,
    {
        let mut untested = 0;
        while untested < self.len() {
            untested = self
                .items
                .as_sequence()
                .retain_in_leaf(untested, |(key, value)| is_kept(key, value));
        }
    }
}
