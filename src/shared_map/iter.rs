//! Iterators over a shared map.

use core::convert::identity;

use super::pair;
use crate::macros::iterator;
use crate::shared::keyed;

iterator! {
    /// The entries of a shared map, from [`iter`](crate::SharedMap::iter).
    Iter<'a, K, V>(keyed::Iter<'a, K, V>) yields (&'a K, &'a V) = pair,
    debug [K, V] = pair, shared, ascending
}

iterator! {
    /// Some consecutive entries of a shared map, from [`range`](crate::SharedMap::range) or
    /// [`range_by_rank`](crate::SharedMap::range_by_rank).
    Range<'a, K, V>(keyed::Iter<'a, K, V>) yields (&'a K, &'a V) = pair,
    debug [K, V] = pair, shared, ascending
}

iterator! {
    /// The keys of a shared map, from [`keys`](crate::SharedMap::keys).
    Keys<'a, K, V>(keyed::Iter<'a, K, V>) yields &'a K = |(key, _)| key,
    debug [K] = |(key, _)| key, shared, ascending
}

iterator! {
    /// The values of a shared map, from [`values`](crate::SharedMap::values).
    Values<'a, K, V>(keyed::Iter<'a, K, V>) yields &'a V = |(_, value)| value,
    debug [V] = |(_, value)| value, shared
}

iterator! {
    /// The entries of a shared map by value, from `into_iter`. It clones those that another map shares.
    IntoIter<K, V>(keyed::IntoIter<K, V>) where [K: Clone, V: Clone] yields (K, V) = identity,
    debug [K, V] = pair, ascending
}
