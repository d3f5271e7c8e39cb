//! [`SummaryMap`] and its iterators.

mod bulk;
mod edit;
mod entries;
mod iter;
mod ranks;
mod summaries;
mod visit;

pub use iter::{Filter, IntoIter, IntoKeys, IntoValues, Iter, Keys, Range, Values};

use core::borrow::Borrow;
use core::fmt::Debug;
use core::hash::Hash;
use core::ops::Index;

use crate::helpers::macros::standard_traits;
use crate::summary::Summary;
use crate::trees::sorted::{Pairs, Sorted};
use crate::trees::treap::{Cached, Fresh};
use entries::OfEntries;

type Cache<S> = Cached<OfEntries<S>>;

/// A [`RankMap`](crate::RankMap) that can [summarise](Summary) any range of its entries in O(log n).
///
/// It never hands out `&mut V`, so no summary can fall behind its values: change one with
/// [`insert`](Self::insert) or [`update`](Self::update). As with keys, changing a value through a
/// `Cell` or the like is a logic error.
///
/// Changing an entry calls [`combine`](Summary::combine) at most 128 times for the block that holds it, and three
/// times for each level of the tree above. A block takes at most 64 if the summary has over 8 bytes or a destructor.
/// Now and then an insert also rebalances a few thousand nodes. That averages about one more call for each insert.
/// An edit that changes nothing makes no call.
///
/// ```
/// use ranktreap::summary::Sum;
/// use ranktreap::SummaryMap;
///
/// // The quantity on offer at each price.
/// let mut asks = SummaryMap::<u32, u64, Sum<u64>>::from([(101, 5), (102, 20), (105, 8)]);
/// asks.update(&101, |quantity| *quantity += 10);
///
/// assert_eq!(asks.summary(..=102), Sum(35));
/// assert_eq!(asks.seek(|total| total.0 >= 40), Some((&105, &8)));
/// ```
#[doc(alias = "segment tree", alias = "fenwick")]
pub struct SummaryMap<K, V, S> {
    pub(crate) items: Fresh<Sorted<(K, V), Pairs, Cache<S>>>,
}

fn pair<K, V>((key, value): &(K, V)) -> (&K, &V) {
    (key, value)
}

impl<K, V, S: Summary<K, V>> SummaryMap<K, V, S> {
    /// An empty map, which allocates nothing. O(1).
    #[must_use]
    pub const fn new() -> Self {
        Self { items: Fresh::empty(Sorted::new()) }
    }

    /// How many entries there are. O(1).
    #[must_use]
    pub const fn len(&self) -> usize {
        self.items.read().len()
    }

    /// Whether there are no entries. O(1).
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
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
        self.items.read().get(key).map(pair)
    }

    /// Whether `key` is present. O(log n).
    #[must_use]
    pub fn contains_key<Q>(&self, key: &Q) -> bool
    where
        K: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        self.items.read().get(key).is_some()
    }

    /// The entry with the least key. O(1).
    #[must_use]
    pub fn first_key_value(&self) -> Option<(&K, &V)>
    where
        K: Ord,
    {
        self.items.read().treap().first().map(pair)
    }

    /// The entry with the greatest key. O(1).
    #[must_use]
    pub fn last_key_value(&self) -> Option<(&K, &V)>
    where
        K: Ord,
    {
        self.items.read().treap().last().map(pair)
    }
}

standard_traits! {
    impl[K, V, S: Summary<K, V>] Default for SummaryMap<K, V, S>;
    /// O(n).
    impl[K: Clone, V: Clone, S: Summary<K, V>] Clone for SummaryMap<K, V, S>;
    impl[K: Debug, V: Debug, S: Summary<K, V>] Debug for SummaryMap<K, V, S>
        { debug_map of self.iter() };
    impl[K: PartialEq, V: PartialEq, S: Summary<K, V>] PartialEq for SummaryMap<K, V, S>;
    impl[K: Eq, V: Eq, S: Summary<K, V>] Eq for SummaryMap<K, V, S>;
    impl[K: PartialOrd, V: PartialOrd, S: Summary<K, V>] PartialOrd for SummaryMap<K, V, S>
        { by self.iter() };
    impl[K: Ord, V: Ord, S: Summary<K, V>] Ord for SummaryMap<K, V, S> { by self.iter() };
    impl[K: Hash, V: Hash, S: Summary<K, V>] Hash for SummaryMap<K, V, S> { by self.iter() };
    /// O(n) if the entries are sorted, and O(n log n) if not. Of equal keys the last is kept.
    impl[K: Ord, V, S: Summary<K, V>] FromIterator<(K, V)> for SummaryMap<K, V, S>;
    impl[K: Ord, V, S: Summary<K, V>, const N: usize] From<[(K, V); N]> for SummaryMap<K, V, S>;
    /// Inserts each entry in turn: O(log n) each, or linear time if they are sorted.
    impl[K: Ord, V, S: Summary<K, V>] Extend<(K, V)> for SummaryMap<K, V, S>;
    impl[K, V, S: Summary<K, V>] IntoIterator for SummaryMap<K, V, S>
        { IntoIter<K, V, S>, of (K, V) };
    impl['a, K, V, S: Summary<K, V>] IntoIterator for &'a SummaryMap<K, V, S>
        { Iter<'a, K, V, S>, of (&'a K, &'a V), by self.iter() };
}

impl<K: Borrow<Q> + Ord, Q: Ord + ?Sized, V, S: Summary<K, V>> Index<&Q> for SummaryMap<K, V, S> {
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
