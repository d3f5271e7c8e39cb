//! Splitting, joining and removing many entries at once.

use core::borrow::Borrow;
use core::mem;
use core::ops::RangeBounds;

use super::either::Either::{Large, Small};
use super::either::{repack, unpack};
use super::holder::Holder;
use super::storage::is_large;
use super::{ExtractIf, RankMap};

impl<K, V> RankMap<K, V> {
    /// Drops every entry, first to last, and frees all memory. O(n).
    pub fn clear(&mut self) {
        mem::take(self);
    }

    /// Keeps the entries whose keys are less than `key`, and returns the rest. O(log n).
    pub fn split_off<Q>(&mut self, key: &Q) -> Self
    where
        K: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        Self { items: repack!(V, &mut self.items, |items| items.split_off(key)) }
    }

    /// Keeps the first `k` entries, and returns the rest. O(log n).
    ///
    /// # Panics
    ///
    /// If `k` is greater than the length.
    ///
    /// ```
    /// let mut stock = ranktreap::RankMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// let second_shard = stock.split_off_at(stock.len() / 2);
    /// assert!(second_shard.into_keys().eq(["nail", "nut"]));
    /// ```
    #[track_caller]
    pub fn split_off_at(&mut self, k: usize) -> Self {
        Self { items: repack!(V, &mut self.items, |items| items.split_off_at(k)) }
    }

    /// Removes and returns the entries whose keys lie in `range`. O(log n), however many they are.
    ///
    /// # Panics
    ///
    /// On an inverted range, as [`range`](Self::range) does.
    ///
    /// ```
    /// let mut stock = ranktreap::RankMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert!(stock.remove_range("n".."o").into_keys().eq(["nail", "nut"]));
    /// ```
    #[doc(alias = "drain")]
    #[track_caller]
    pub fn remove_range<Q, R>(&mut self, range: R) -> Self
    where
        Q: Ord + ?Sized,
        K: Borrow<Q> + Ord,
        R: RangeBounds<Q>,
    {
        Self { items: repack!(V, &mut self.items, |items| items.remove_range(range)) }
    }

    /// Removes and returns the entries whose ranks lie in `ranks`. O(log n), however many they are.
    ///
    /// Ranks past the end are ignored, and an inverted range is empty.
    ///
    /// ```
    /// let mut stock = ranktreap::RankMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// let batch = stock.remove_range_by_rank(..2);
    /// assert!(batch.into_keys().eq(["bolt", "nail"]));
    /// ```
    pub fn remove_range_by_rank(&mut self, ranks: impl RangeBounds<usize>) -> Self {
        Self { items: repack!(V, &mut self.items, |items| items.remove_range_by_rank(ranks)) }
    }

    /// Moves every entry of `other` here, as if each were inserted in turn.
    ///
    /// O(k log n) for k [stretches](crate#merging), whichever of the two is the larger.
    /// So it is O(log n) if all of either belongs in one gap of the other, or at one end.
    #[doc(alias = "join", alias = "merge")]
    pub fn append(&mut self, other: &mut Self)
    where
        K: Ord,
    {
        match (&mut self.items, &mut other.items) {
            (Small(ours), Small(theirs)) if const { !is_large::<V>() } => ours.append(theirs),
            (Large(ours), Large(theirs)) if const { is_large::<V>() } => ours.append(theirs),
            _ => unreachable!(),
        }
    }

    /// Asks `is_kept` about each entry in ascending order, and drops those it refuses. O(n).
    pub fn retain<F>(&mut self, mut is_kept: F)
    where
        K: Ord,
        F: FnMut(&K, &mut V) -> bool,
    {
        unpack!(V, &mut self.items, |items| items
            .retain_mut(|(key, value)| is_kept(key, value.get_mut())));
    }

    /// Lazily removes and yields the entries in `range` that `is_picked` accepts, in ascending
    /// order. O(log n) for each one removed, and O(1) for each one passed over.
    ///
    /// `is_picked` may change any value that it sees. Entries that the iterator has not reached
    /// stay, and so does one on which `is_picked` panics. An inverted range is empty.
    pub fn extract_if<F, R>(&mut self, range: R, is_picked: F) -> ExtractIf<'_, K, V, R, F>
    where
        K: Ord,
        R: RangeBounds<K>,
        F: FnMut(&K, &mut V) -> bool,
    {
        ExtractIf::new(repack!(V, &mut self.items, |items| items.extract(range)), is_picked)
    }
}
