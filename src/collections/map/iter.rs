//! Iterators over a map.

use core::convert::identity;

use super::pair_iter::{Borrowed, Mutable, Owned};
use crate::helpers::macros::iterator;

iterator! {
    /// The entries of a map, from [`iter`](crate::RankMap::iter).
    Iter<'a, K, V>(Borrowed<'a, K, V>) yields (&'a K, &'a V) = identity,
    debug [K, V] = identity, cloneable, ascending
}

iterator! {
    /// Some consecutive entries of a map, from [`range`](crate::RankMap::range) or
    /// [`range_by_rank`](crate::RankMap::range_by_rank).
    Range<'a, K, V>(Borrowed<'a, K, V>) yields (&'a K, &'a V) = identity,
    debug [K, V] = identity, cloneable, ascending
}

iterator! {
    /// The keys of a map, from [`keys`](crate::RankMap::keys).
    Keys<'a, K, V>(Borrowed<'a, K, V>) yields &'a K = |(key, _)| key,
    debug [K] = |(key, _)| key, cloneable, ascending
}

iterator! {
    /// The values of a map, from [`values`](crate::RankMap::values).
    Values<'a, K, V>(Borrowed<'a, K, V>) yields &'a V = |(_, value)| value,
    debug [V] = |(_, value)| value, cloneable
}

iterator! {
    /// The entries of a map with mutable values, from [`iter_mut`](crate::RankMap::iter_mut).
    IterMut<'a, K, V>(Mutable<'a, K, V>) yields (&'a K, &'a mut V) = identity,
    debug [K, V] = identity, ascending
}

iterator! {
    /// Some consecutive entries of a map with mutable values, from
    /// [`range_mut`](crate::RankMap::range_mut) or
    /// [`range_by_rank_mut`](crate::RankMap::range_by_rank_mut).
    RangeMut<'a, K, V>(Mutable<'a, K, V>) yields (&'a K, &'a mut V) = identity,
    debug [K, V] = identity, ascending
}

iterator! {
    /// The mutable values of a map, from [`values_mut`](crate::RankMap::values_mut).
    ValuesMut<'a, K, V>(Mutable<'a, K, V>) yields &'a mut V = |(_, value)| value,
    debug [V] = |(_, value)| value
}

iterator! {
    /// The entries of a map by value, from `into_iter`.
    IntoIter<K, V>(Owned<K, V>) yields (K, V) = identity,
    debug [K, V] = identity, ascending
}

iterator! {
    /// The keys of a map by value, from [`into_keys`](crate::RankMap::into_keys).
    IntoKeys<K, V>(Owned<K, V>) yields K = |(key, _)| key,
    debug [K] = |(key, _)| key, ascending
}

iterator! {
    /// The values of a map by value, from [`into_values`](crate::RankMap::into_values).
    IntoValues<K, V>(Owned<K, V>) yields V = |(_, value)| value,
    debug [V] = |(_, value)| value
}
