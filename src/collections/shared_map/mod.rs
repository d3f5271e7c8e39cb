//! [`SharedMap`], its entries, its iterators, and the changes between two of them.

mod bulk;
mod diff;
mod edit;
mod entry;
mod extract;
mod iter;
mod merge;
mod ranks;
mod visit;

pub use diff::{Change, Diff};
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
use crate::trees::shared::keyed::KeyedTree;

/// A sorted map with ranks that clones in O(1), and finds what has changed between two clones.
///
/// Clones share their entries, so a clone is a cheap snapshot: one consistent version to count and page
/// through, on any thread, while the map goes on changing. It has the names of
/// [`RankMap`](crate::RankMap), which is faster if you need no snapshots.
///
/// The tree is a B-tree, so every stated cost is a worst case. Entries lie in chunks of up to 1 KiB, or of
/// up to 7 entries if those take more. An edit of a shared map clones its chunk, at times a neighbour,
/// and up to 15 keys at each level above. So put what is costly to clone in an `Arc`.
///
/// ```
/// use ranktreap::shared_map::{Change, SharedMap};
///
/// let mut stock = SharedMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
/// let snapshot = stock.clone();
/// stock.insert("nail", 80);
///
/// assert_eq!(snapshot.range("n"..).len(), 2); // COUNT
/// assert!(snapshot.range_by_rank(1..2).eq([(&"nail", &90)])); // OFFSET 1 LIMIT 1
/// assert!(snapshot.diff(&stock).eq([Change::Changed(&"nail", &90, &80)]));
/// ```
///
/// # Two versions
///
/// Work on two maps skips what they share: [`diff`](Self::diff), [`append`](Self::append),
/// [`intersect`](Self::intersect), [`subtract`](Self::subtract), `==` and `<`. So comparing takes O(d log n) between
/// versions that are d edits apart, and a map that holds a NaN equals its clone. To compare every entry,
/// use `a.iter().eq(&b)` or `a.iter().partial_cmp(&b)`.
///
/// # Panics in your code
///
/// After a caught panic the map is usable, and its clones are untouched. Only entries that were on their
/// way in or out may have been dropped. A mutable iterator in which a `Clone` has panicked is empty.
///
/// # Limits
///
/// Whatever may change the map needs `K: Clone` and `V: Clone`, the mutable iterators too.
///
/// This type needs atomic pointers, and is left out on targets that have none.
#[doc(alias = "persistent", alias = "OrdMap", alias = "snapshot")]
pub struct SharedMap<K, V> {
    pub(crate) items: KeyedTree<K, V>,
}

fn pair<K, V>((key, value): &(K, V)) -> (&K, &V) {
    (key, value)
}

fn pair_mut<K, V>((key, value): &mut (K, V)) -> (&K, &mut V) {
    (key, value)
}

impl<K, V> SharedMap<K, V> {
    /// An empty map, which allocates nothing. O(1).
    #[must_use]
    pub const fn new() -> Self {
        Self { items: KeyedTree::EMPTY }
    }

    /// How many entries there are. O(1).
    #[must_use]
    pub const fn len(&self) -> usize {
        self.items.len()
    }

    /// Whether there are no entries. O(1).
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether the two are known to be one version. O(1).
    ///
    /// This is true of a clone until either is edited, and never true if the entries differ.
    ///
    /// ```
    /// let mut stock = ranktreap::SharedMap::from([("bolt", 40)]);
    /// let saved = stock.clone();
    /// stock.remove("nail"); // it is absent, so this is no edit
    /// assert!(stock.ptr_eq(&saved));
    /// stock.remove("bolt");
    /// assert!(!stock.ptr_eq(&saved));
    /// ```
    #[must_use]
    pub fn ptr_eq(&self, other: &Self) -> bool {
        self.items.ptr_eq(&other.items)
    }

    /// The value under `key`. O(log n).
    #[must_use]
    pub fn get<Q>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        self.get_key_value(key).map(|(_, value)| value)
    }

    /// The stored key that equals `key`, and its value. O(log n).
    #[must_use]
    pub fn get_key_value<Q>(&self, key: &Q) -> Option<(&K, &V)>
    where
        K: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        self.items.search(key).found()?.entry().map(pair)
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

    /// The entry with the least key. O(log n).
    #[must_use]
    pub fn first_key_value(&self) -> Option<(&K, &V)> {
        self.kth(0)
    }

    /// The entry with the greatest key. O(log n).
    #[must_use]
    pub fn last_key_value(&self) -> Option<(&K, &V)> {
        self.kth(self.len().checked_sub(1)?)
    }

    /// What `<` compares. Unlike an iterator, it skips what is shared.
    fn tree(&self) -> &KeyedTree<K, V> {
        &self.items
    }
}

standard_traits! {
    impl[K, V] Default for SharedMap<K, V>;
    /// O(1). The two share their entries.
    impl[K: Clone, V: Clone] Clone for SharedMap<K, V>;
    impl[K: Debug, V: Debug] Debug for SharedMap<K, V> { debug_map of self.iter() };
    impl[K: PartialEq, V: PartialEq] PartialEq for SharedMap<K, V>;
    impl[K: Eq, V: Eq] Eq for SharedMap<K, V>;
    impl[K: PartialOrd, V: PartialOrd] PartialOrd for SharedMap<K, V> { by self.tree() };
    impl[K: Ord, V: Ord] Ord for SharedMap<K, V> { by self.tree() };
    impl[K: Hash, V: Hash] Hash for SharedMap<K, V> { by self.iter() };
    /// O(n) if the entries are sorted, and O(n log n) if not. Of equal keys the last is kept.
    impl[K: Ord + Clone, V: Clone] FromIterator<(K, V)> for SharedMap<K, V>;
    impl[K: Ord + Clone, V: Clone, const N: usize] From<[(K, V); N]> for SharedMap<K, V>;
    /// Inserts each entry in turn, in O(log n) each.
    impl[K: Ord + Clone, V: Clone] Extend<(K, V)> for SharedMap<K, V>;
    impl[K: Clone, V: Clone] IntoIterator for SharedMap<K, V> { IntoIter<K, V>, of (K, V) };
    impl['a, K, V] IntoIterator for &'a SharedMap<K, V>
        { Iter<'a, K, V>, of (&'a K, &'a V), by self.iter() };
}

impl<'a, K: Ord + Copy, V: Copy> Extend<(&'a K, &'a V)> for SharedMap<K, V> {
    fn extend<I: IntoIterator<Item = (&'a K, &'a V)>>(&mut self, entries: I) {
        self.extend(entries.into_iter().map(|(&key, &value)| (key, value)));
    }
}

impl<'a, K: Clone, V: Clone> IntoIterator for &'a mut SharedMap<K, V> {
    type Item = (&'a K, &'a mut V);
    type IntoIter = IterMut<'a, K, V>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

impl<K: Borrow<Q> + Ord, Q: Ord + ?Sized, V> Index<&Q> for SharedMap<K, V> {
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
