//! [`RankMap`], its entries and its iterators.

mod entry;
mod iter;

pub use entry::{Entry, OccupiedEntry, VacantEntry};
pub use iter::{
    ExtractIf, IntoIter, IntoKeys, IntoValues, Iter, IterMut, Keys, Range, RangeMut, Values,
    ValuesMut,
};

use core::borrow::Borrow;
use core::ops::{Index, RangeBounds};

use crate::face::{
    collection_traits, edit_methods, map_edit_methods, map_read_methods, pair, read_methods,
};
use crate::sorted::{clamp_ranks, Pairs, Sorted};

/// A sorted map that knows the rank of each key: `BTreeMap`, plus order statistics.
///
/// It has the whole stable API of `BTreeMap`. An *item* is a key with its value. Ranks count from
/// 0, and all costs are expected ones; see the [crate's notes](crate#costs).
///
/// ```
/// use ranktreap::RankMap;
///
/// let mut counts = RankMap::new();
/// for word in "to be or not to be".split(' ') {
///     *counts.entry(word).or_insert(0) += 1;
/// }
/// assert_eq!(counts["be"], 2);
/// assert_eq!(counts.kth(1), Some((&"not", &1)));
/// assert_eq!(counts.rank("question"), 3);
///
/// let from_o = counts.split_off("o");
/// assert!(from_o.into_keys().eq(["or", "to"]));
/// ```
pub struct RankMap<K, V> {
    pub(crate) items: Sorted<(K, V), Pairs>,
}

/// An entry with its value open to change, and its key not.
fn pair_mut<K, V>((key, value): &mut (K, V)) -> (&K, &mut V) {
    (key, value)
}

impl<K, V> RankMap<K, V> {
    edit_methods!(key: K, owned: (K, V), plain: Sorted<(K, V), Pairs>);
    map_edit_methods!();
    read_methods!(<K, V>, key: K, item: (&K, &V) = pair);
    map_read_methods!();

    /// The value under `key`, to change. O(log n).
    #[inline]
    pub fn get_mut<Q>(&mut self, key: &Q) -> Option<&mut V>
    where
        K: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        self.items.get_mut(key).map(|(_, value)| value)
    }

    /// As [`kth`](Self::kth), with the value open to change. O(log n).
    #[doc(alias = "get_index_mut")]
    pub fn kth_mut(&mut self, k: usize) -> Option<(&K, &mut V)> {
        self.items.treap.get_mut(k).map(pair_mut)
    }

    /// Asks `is_kept` about each entry in ascending order, and drops those it refuses. O(n).
    pub fn retain<F>(&mut self, mut is_kept: F)
    where
        K: Ord,
        F: FnMut(&K, &mut V) -> bool,
    {
        self.items.treap.retain(|(key, value)| is_kept(key, value));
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
        let ranks = self.items.ranks_within(&range);
        ExtractIf::new(self.items.treap.extract(ranks), is_picked)
    }

    /// As [`iter`](Self::iter), with the values open to change. O(1) to start.
    pub fn iter_mut(&mut self) -> IterMut<'_, K, V> {
        IterMut(self.range_by_rank_mut(..).0)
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
        self.range_by_rank_mut(self.items.ranks_of(&range))
    }

    /// As [`range_by_rank`](Self::range_by_rank), with the values open to change. O(log n) to start.
    pub fn range_by_rank_mut(&mut self, ranks: impl RangeBounds<usize>) -> RangeMut<'_, K, V> {
        let ranks = clamp_ranks(ranks, self.len());
        RangeMut(self.items.treap.range_mut(ranks))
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

collection_traits!(RankMap<K, V> where [], key: K, owned: (K, V), parts: [K, V], debug: debug_map);

impl<'a, K: Ord + Copy, V: Copy> Extend<(&'a K, &'a V)> for RankMap<K, V> {
    fn extend<I: IntoIterator<Item = (&'a K, &'a V)>>(&mut self, entries: I) {
        self.extend(entries.into_iter().map(|(&key, &value)| (key, value)));
    }
}

impl<'a, K, V> IntoIterator for &'a mut RankMap<K, V> {
    type Item = (&'a K, &'a mut V);
    type IntoIter = IterMut<'a, K, V>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

impl<K: Borrow<Q> + Ord, Q: Ord + ?Sized, V> Index<&Q> for RankMap<K, V> {
    type Output = V;

    /// The value under `key`. O(log n).
    ///
    /// # Panics
    ///
    /// If `key` is absent.
    #[track_caller]
    fn index(&self, key: &Q) -> &V {
        self.get(key).expect("no entry found for key")
    }
}
