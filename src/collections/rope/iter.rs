//! Iterators over a rope.

use alloc::borrow::Cow;
use core::convert::identity;
use core::fmt;
use core::iter::FusedIterator;

use crate::helpers::macros::{filter, iterator};
use crate::summary::Summary;
use crate::trees::shared;
use crate::trees::shared::lazy::{self, Lazy, Reading};
use crate::update::{NoUpdate, Update};

iterator! {
    /// Items of a rope, from [`iter`](crate::Rope::iter) or [`range`](crate::Rope::range).
    ///
    /// Each is a `Cow`. For plain references, use [`iter_ref`](crate::Rope::iter_ref).
    Iter<'a, T, S, U>(lazy::Iter<'a, T, S, U>) where [T: Clone, S: Summary<(), T>, U: Update<T, S>]
    yields Cow<'a, T> = Reading::into_cow, debug [T] = Reading::into_cow, cloneable
}

iterator! {
    /// Items of a rope that has no updates, from [`iter_ref`](crate::Rope::iter_ref) or
    /// [`range_ref`](crate::Rope::range_ref).
    RangeRef<'a, T, S>(lazy::Iter<'a, T, S, NoUpdate>) where [S: Summary<(), T>]
    yields &'a T = |item| item.stored, debug [T] = |item| item.stored, cloneable
}

iterator! {
    /// The mutable items of a plain rope, from [`iter_mut`](crate::Rope::iter_mut).
    IterMut<'a, T>(lazy::IterMut<'a, T>) where [T: Clone]
    yields &'a mut T = identity, debug [T] = identity
}

iterator! {
    /// The items of a rope by value, from `into_iter`. It clones those that another rope shares.
    IntoIter<T, S, U>(shared::IntoIter<T, Lazy<S, U>>) where [T: Clone, S: Summary<(), T>, U: Update<T, S>]
    yields T = identity, debug [T] = identity
}

filter! {
    /// The items whose summaries pass a test, with their indexes, from [`filter`](crate::Rope::filter).
    Filter<T, S, U>(lazy::Filter<'a, T, S, U>) where [T: Clone, S: Summary<(), T>, U: Update<T, S>],
    tests |stored| stored, yields (usize, Cow<'a, T>) = identity, clones U
}

/// Items of a rope in slices, from [`chunks`](crate::Rope::chunks).
#[must_use = "an iterator does nothing until it is consumed"]
pub struct Chunks<'a, T, S, U>(pub(super) lazy::Iter<'a, T, S, U>);

impl<'a, T: Clone, S: Summary<(), T>, U: Update<T, S>> Iterator for Chunks<'a, T, S, U> {
    type Item = Cow<'a, [T]>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next_batch().map(lazy::Chunk::into_slice)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len().min(1), Some(self.0.len()))
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> FusedIterator for Chunks<'_, T, S, U> {}

impl<T, S, U: Clone> Clone for Chunks<'_, T, S, U> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: Clone + fmt::Debug, S: Summary<(), T>, U: Update<T, S>> fmt::Debug for Chunks<'_, T, S, U> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
