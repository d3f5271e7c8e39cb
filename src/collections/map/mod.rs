//! [`RankMap`], its entries and its iterators.

mod bulk;
mod edit;
pub(crate) mod either;
mod entries;
mod entry;
mod extract;
mod holder;
mod iter;
mod pair_iter;
mod ranks;
mod storage;
mod visit;

pub use entry::{Entry, OccupiedEntry, VacantEntry};
pub use extract::ExtractIf;
pub use iter::{
    IntoIter, IntoKeys, IntoValues, Iter, IterMut, Keys, Range, RangeMut, Values, ValuesMut,
};

use core::borrow::Borrow;
use core::fmt::Debug;
use core::hash::Hash;
use core::ops::Index;

use crate::helpers::macros::standard_traits;
use crate::trees::sorted::Sorted;
use either::{pack, unpack};
use holder::{Holder, IntoPair};
use storage::{is_large, Entries};

/// A sorted map that knows the rank of each key: `BTreeMap`, plus order statistics.
///
/// It has the whole stable API of `BTreeMap`. Ranks count from 0, and all costs are expected ones;
/// see the [crate's notes](crate#costs).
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
    pub(crate) items: Entries<K, V>,
}

impl<K, V> RankMap<K, V> {
    /// An empty map, which allocates nothing. O(1).
    #[must_use]
    pub const fn new() -> Self {
        Self { items: pack!(V, Sorted::new()) }
    }

    /// How many entries there are. O(1).
    #[must_use]
    pub const fn len(&self) -> usize {
        unpack!(V, &self.items, |items| items.len())
    }

    /// Whether there are no entries. O(1).
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The value under `key`. O(log n).
    #[inline]
    #[must_use]
    pub fn get<Q>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        self.get_key_value(key).map(|(_, value)| value)
    }

    /// The value under `key`, to change. O(log n).
    #[must_use]
    pub fn get_mut<Q>(&mut self, key: &Q) -> Option<&mut V>
    where
        K: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        unpack!(V, &mut self.items, |items| items.get_mut(key).map(|(_, value)| value.get_mut()))
    }

    /// The stored key that equals `key`, and its value. O(log n).
    #[inline]
    #[must_use]
    pub fn get_key_value<Q>(&self, key: &Q) -> Option<(&K, &V)>
    where
        K: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        unpack!(V, &self.items, |items| items.get(key).map(IntoPair::into_pair))
    }

    /// Whether `key` is present. O(log n).
    #[must_use]
    pub fn contains_key<Q>(&self, key: &Q) -> bool
    where
        K: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        self.get_key_value(key).is_some()
    }

    /// The entry with the least key. O(1).
    #[must_use]
    pub fn first_key_value(&self) -> Option<(&K, &V)>
    where
        K: Ord,
    {
        unpack!(V, &self.items, |items| items.treap().first().map(IntoPair::into_pair))
    }

    /// The entry with the greatest key. O(1).
    #[must_use]
    pub fn last_key_value(&self) -> Option<(&K, &V)>
    where
        K: Ord,
    {
        unpack!(V, &self.items, |items| items.treap().last().map(IntoPair::into_pair))
    }
}

standard_traits! {
    impl[K, V] Default for RankMap<K, V>;
    /// O(n).
    impl[K: Clone, V: Clone] Clone for RankMap<K, V>;
    impl[K: Debug, V: Debug] Debug for RankMap<K, V> { debug_map of self.iter() };
    impl[K: PartialEq, V: PartialEq] PartialEq for RankMap<K, V>;
    impl[K: Eq, V: Eq] Eq for RankMap<K, V>;
    impl[K: PartialOrd, V: PartialOrd] PartialOrd for RankMap<K, V> { by self.iter() };
    impl[K: Ord, V: Ord] Ord for RankMap<K, V> { by self.iter() };
    impl[K: Hash, V: Hash] Hash for RankMap<K, V> { by self.iter() };
    /// O(n) if the entries are sorted, and O(n log n) if not. Of equal keys the last is kept.
    impl[K: Ord, V] FromIterator<(K, V)> for RankMap<K, V>;
    impl[K: Ord, V, const N: usize] From<[(K, V); N]> for RankMap<K, V>;
    /// Inserts each entry in turn: O(log n) each, or linear time if they are sorted.
    impl[K: Ord, V] Extend<(K, V)> for RankMap<K, V>;
    impl[K, V] IntoIterator for RankMap<K, V> { IntoIter<K, V>, of (K, V) };
    impl['a, K, V] IntoIterator for &'a RankMap<K, V>
        { Iter<'a, K, V>, of (&'a K, &'a V), by self.iter() };
}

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
