//! Iterators over a shared map.

use core::convert::identity;

use super::{pair, pair_mut};
use crate::helpers::macros::iterator;
use crate::trees::shared::keyed;

iterator! {
    /// The entries of a shared map, from [`iter`](crate::SharedMap::iter).
    Iter<'a, K, V>(keyed::Iter<'a, K, V>) yields (&'a K, &'a V) = pair,
    debug [K, V] = pair, cloneable, ascending
}

iterator! {
    /// Some consecutive entries of a shared map, from [`range`](crate::SharedMap::range) or
    /// [`range_by_rank`](crate::SharedMap::range_by_rank).
    Range<'a, K, V>(keyed::Iter<'a, K, V>) yields (&'a K, &'a V) = pair,
    debug [K, V] = pair, cloneable, ascending
}

iterator! {
    /// The keys of a shared map, from [`keys`](crate::SharedMap::keys).
    Keys<'a, K, V>(keyed::Iter<'a, K, V>) yields &'a K = |(key, _)| key,
    debug [K] = |(key, _)| key, cloneable, ascending
}

iterator! {
    /// The values of a shared map, from [`values`](crate::SharedMap::values).
    Values<'a, K, V>(keyed::Iter<'a, K, V>) yields &'a V = |(_, value)| value,
    debug [V] = |(_, value)| value, cloneable
}

iterator! {
    /// The entries of a shared map with mutable values, from [`iter_mut`](crate::SharedMap::iter_mut).
    IterMut<'a, K, V>(keyed::IterMut<'a, K, V>) where [K: Clone, V: Clone]
    yields (&'a K, &'a mut V) = pair_mut, debug [K, V] = identity, ascending
}

iterator! {
    /// Some consecutive entries of a shared map with mutable values, from
    /// [`range_mut`](crate::SharedMap::range_mut) or
    /// [`range_by_rank_mut`](crate::SharedMap::range_by_rank_mut).
    RangeMut<'a, K, V>(keyed::IterMut<'a, K, V>) where [K: Clone, V: Clone]
    yields (&'a K, &'a mut V) = pair_mut, debug [K, V] = identity, ascending
}

iterator! {
    /// The mutable values of a shared map, from [`values_mut`](crate::SharedMap::values_mut).
    ValuesMut<'a, K, V>(keyed::IterMut<'a, K, V>) where [K: Clone, V: Clone]
    yields &'a mut V = |(_, value)| value, debug [V] = |(_, value)| value
}

iterator! {
    /// The entries of a shared map by value, from `into_iter`. It clones those that another map shares.
    IntoIter<K, V>(keyed::IntoIter<K, V>) where [K: Clone, V: Clone] yields (K, V) = identity,
    debug [K, V] = identity, ascending
}

iterator! {
    /// The keys of a shared map by value, from [`into_keys`](crate::SharedMap::into_keys).
    IntoKeys<K, V>(keyed::IntoIter<K, V>) where [K: Clone, V: Clone] yields K = |(key, _)| key,
    debug [K] = |(key, _)| key, ascending
}

iterator! {
    /// The values of a shared map by value, from [`into_values`](crate::SharedMap::into_values).
    IntoValues<K, V>(keyed::IntoIter<K, V>) where [K: Clone, V: Clone] yields V = |(_, value)| value,
    debug [V] = |(_, value)| value
}
