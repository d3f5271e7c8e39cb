//! Iterators over one shared set.

use crate::helpers::macros::iterator;
use crate::trees::shared::keyed;

iterator! {
    /// The items of a shared set, from [`iter`](crate::SharedSet::iter).
    Iter<'a, T>(keyed::Iter<'a, T, ()>) yields &'a T = |(item, ())| item,
    debug [T] = |(item, ())| item, cloneable, ascending
}

iterator! {
    /// Some consecutive items of a shared set, from [`range`](crate::SharedSet::range) or
    /// [`range_by_rank`](crate::SharedSet::range_by_rank).
    Range<'a, T>(keyed::Iter<'a, T, ()>) yields &'a T = |(item, ())| item,
    debug [T] = |(item, ())| item, cloneable, ascending
}

iterator! {
    /// The items of a shared set by value, from `into_iter`. It clones those that another set shares.
    IntoIter<T>(keyed::IntoIter<T, ()>) where [T: Clone] yields T = |(item, ())| item,
    debug [T] = |(item, ())| item, ascending
}
