//! Iterators over one set or multiset.

use core::convert::identity;

use crate::helpers::macros::iterator;
use crate::trees::sorted;

iterator! {
    /// The items of a set or multiset, from [`iter`](crate::RankSet::iter).
    Iter<'a, T>(sorted::Iter<'a, T>) yields &'a T = identity,
    debug [T] = identity, cloneable, ascending
}

iterator! {
    /// Some consecutive items of a set or multiset, from [`range`](crate::RankSet::range) or
    /// [`range_by_rank`](crate::RankSet::range_by_rank).
    Range<'a, T>(sorted::Iter<'a, T>) yields &'a T = identity,
    debug [T] = identity, cloneable, ascending
}

iterator! {
    /// The items of a set or multiset by value, from `into_iter`.
    IntoIter<T>(sorted::IntoIter<T>) yields T = identity,
    debug [T] = identity, ascending
}
