//! [`SummaryMap`] and its iterators.

use core::borrow::Borrow;
use core::ops::RangeBounds;

use crate::face::{
    collection_traits, edit_methods, iterator, map_edit_methods, map_read_methods, pair,
    read_methods,
};
use crate::sorted::{clamp_ranks, Pairs, Sorted};
use crate::summary::Summary;
use crate::treap::{self, Cached, Treap};

type Items<K, V, S> = Sorted<(K, V), Pairs, Cached<S>>;

/// A [`RankMap`](crate::RankMap) that can [summarise](Summary) any range of its entries in O(log n).
///
/// It never hands out `&mut V`, so no summary can fall behind its values: change one with
/// [`insert`](Self::insert) or [`update`](Self::update). As with keys, changing a value through a
/// `Cell` or the like is a logic error.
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
    pub(crate) items: Items<K, V, S>,
}

impl<K, V, S: Summary<K, V>> SummaryMap<K, V, S> {
    /// An empty map, which allocates nothing. O(1).
    #[must_use]
    pub const fn new() -> Self {
        Self { items: Sorted::new(Treap::new()) }
    }

    fn of(mut items: Items<K, V, S>) -> Self {
        items.treap.refresh();
        Self { items }
    }

    fn edit<R>(&mut self, change: impl FnOnce(&mut Items<K, V, S>) -> R) -> R {
        let outcome = change(&mut self.items);
        self.items.treap.refresh();
        outcome
    }

    edit_methods!(key: K, owned: (K, V));
    map_edit_methods!();
    read_methods!(<K, V, S>, key: K, item: (&K, &V) = pair);
    map_read_methods!();

    /// Runs `change` on the value under `key`, and says whether there was one. O(log n).
    ///
    /// If `change` panics, summaries reflect whatever it had done to the value by then.
    pub fn update<Q>(&mut self, key: &Q, change: impl FnOnce(&mut V)) -> bool
    where
        K: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        self.edit(|items| items.get_mut(key).map(|(_, value)| change(value)).is_some())
    }

    /// The summary of the entries whose keys lie in `range`. O(log n).
    ///
    /// # Panics
    ///
    /// On an inverted range, as [`range`](Self::range) does.
    #[track_caller]
    pub fn summary<Q, R>(&self, range: R) -> S
    where
        Q: Ord + ?Sized,
        K: Borrow<Q> + Ord,
        R: RangeBounds<Q>,
    {
        self.items.treap.fold(self.items.ranks_of(&range))
    }

    /// The summary of the entries whose ranks lie in `ranks`. O(log n).
    ///
    /// Ranks past the end are ignored, and an inverted range is empty.
    pub fn summary_by_rank(&self, ranks: impl RangeBounds<usize>) -> S {
        self.items.treap.fold(clamp_ranks(ranks, self.len()))
    }

    /// The first entry for which the summary of it and all before it passes the test. O(log n).
    ///
    /// Once a prefix passes, every longer one must. If not, this may miss an entry that passes.
    pub fn seek(&self, passes: impl FnMut(&S) -> bool) -> Option<(&K, &V)> {
        self.items.treap.seek(passes).map(pair)
    }
}

collection_traits! {
    SummaryMap<K, V, S> where [S: Summary<K, V>],
    key: K, owned: (K, V), parts: [K, V], debug: debug_map
}

iterator! {
    /// The entries of a summary map, from [`SummaryMap::iter`].
    Iter<'a, K, V, S>(treap::Iter<'a, (K, V), Cached<S>>) yields (&'a K, &'a V) = pair,
    debug [K, V] = pair, shared, ascending
}

iterator! {
    /// Some consecutive entries of a summary map, from [`SummaryMap::range`] or
    /// [`SummaryMap::range_by_rank`].
    Range<'a, K, V, S>(treap::Iter<'a, (K, V), Cached<S>>) yields (&'a K, &'a V) = pair,
    debug [K, V] = pair, shared, ascending
}

iterator! {
    /// The entries of a summary map by value, from `into_iter`.
    IntoIter<K, V, S>(treap::IntoIter<(K, V), Cached<S>>) yields (K, V) = core::convert::identity,
    debug [K, V] = pair, ascending
}
