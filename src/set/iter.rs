//! Iterators over one set or multiset.

use core::convert::identity;

use crate::face::{extract_if, iterator};
use crate::treap;

iterator! {
    /// The items of a set or multiset, from [`iter`](crate::RankSet::iter).
    Iter<'a, T>(treap::Iter<'a, T>) yields &'a T = identity,
    debug [T] = identity, shared, ascending
}

iterator! {
    /// Some consecutive items of a set or multiset, from [`range`](crate::RankSet::range) or
    /// [`range_by_rank`](crate::RankSet::range_by_rank).
    Range<'a, T>(treap::Iter<'a, T>) yields &'a T = identity,
    debug [T] = identity, shared, ascending
}

iterator! {
    /// The items of a set or multiset by value, from `into_iter`.
    IntoIter<T>(treap::IntoIter<T>) yields T = identity,
    debug [T] = identity, ascending
}

extract_if! {
    /// Removes items from a set or multiset as it yields them, from
    /// [`extract_if`](crate::RankSet::extract_if).
    <T>, owned: T, F: [FnMut(&T) -> bool] = |is_picked, item| is_picked(item)
}
