//! Iterators over a summary map.

use super::OfEntries;
use super::{pair, Cache};
use crate::helpers::macros::{filter, iterator};
use crate::summary::Summary;
use crate::trees::{sorted, treap};

iterator! {
    /// The entries of a summary map, from [`iter`](super::SummaryMap::iter).
    Iter<'a, K, V, S>(sorted::Iter<'a, (K, V), Cache<S>>) yields (&'a K, &'a V) = pair,
    debug [K, V] = pair, cloneable, ascending
}

iterator! {
    /// Some consecutive entries of a summary map, from [`range`](super::SummaryMap::range) or
    /// [`range_by_rank`](super::SummaryMap::range_by_rank).
    Range<'a, K, V, S>(sorted::Iter<'a, (K, V), Cache<S>>) yields (&'a K, &'a V) = pair,
    debug [K, V] = pair, cloneable, ascending
}

iterator! {
    /// The keys of a summary map, from [`keys`](super::SummaryMap::keys).
    Keys<'a, K, V, S>(sorted::Iter<'a, (K, V), Cache<S>>) yields &'a K = |(key, _)| key,
    debug [K] = |(key, _)| key, cloneable, ascending
}

iterator! {
    /// The values of a summary map, from [`values`](super::SummaryMap::values).
    Values<'a, K, V, S>(sorted::Iter<'a, (K, V), Cache<S>>) yields &'a V = |(_, value)| value,
    debug [V] = |(_, value)| value, cloneable
}

iterator! {
    /// The entries of a summary map by value, from `into_iter`.
    IntoIter<K, V, S>(sorted::IntoIter<(K, V), Cache<S>>) yields (K, V) = core::convert::identity,
    debug [K, V] = pair, ascending
}

iterator! {
    /// The keys of a summary map by value, from [`into_keys`](super::SummaryMap::into_keys).
    IntoKeys<K, V, S>(sorted::IntoIter<(K, V), Cache<S>>) yields K = |(key, _)| key,
    debug [K] = |(key, _)| key, ascending
}

iterator! {
    /// The values of a summary map by value, from [`into_values`](super::SummaryMap::into_values).
    IntoValues<K, V, S>(sorted::IntoIter<(K, V), Cache<S>>) yields V = |(_, value)| value,
    debug [V] = |(_, value)| value
}

filter! {
    /// The entries whose summaries pass a test, with their ranks, from
    /// [`filter`](super::SummaryMap::filter).
    Filter<K, V, S>(treap::Filter<'a, (K, V), OfEntries<S>>) where [S: Summary<K, V>],
    tests |stored| &stored.0, yields (usize, &'a K, &'a V) = |(rank, (key, value))| (rank, key, value)
}
