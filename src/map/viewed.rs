//! Iterating over entries in either form of storage.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::holder::{Inline, View};
use super::storage::{open, store, wrap, Storage};
use crate::sorted::{IntoIter, Iter, IterMut};

/// Yields the pair that users see of each stored entry.
pub(crate) struct Viewed<I, B>(pub(super) Storage<I, B>);

pub(super) type Shared<'a, K, V> = Viewed<Iter<'a, (K, Inline<V>)>, Iter<'a, (K, Box<V>)>>;
pub(super) type Mutable<'a, K, V> = Viewed<IterMut<'a, (K, Inline<V>)>, IterMut<'a, (K, Box<V>)>>;
pub(super) type Owned<K, V> = Viewed<IntoIter<(K, Inline<V>)>, IntoIter<(K, Box<V>)>>;

impl<V, P, I, B> Iterator for Viewed<I, B>
where
    I: Iterator<Item: View<Value = V, Pair = P>>,
    B: Iterator<Item: View<Pair = P>>,
{
    type Item = P;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&mut self) -> Option<P> {
        open!(&mut self.0, |iter| iter.next().map(View::view))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        open!(&self.0, |iter| iter.size_hint())
    }

    fn nth(&mut self, n: usize) -> Option<P> {
        open!(&mut self.0, |iter| iter.nth(n).map(View::view))
    }

    fn fold<A, F: FnMut(A, P) -> A>(self, init: A, f: F) -> A {
        open!(self.0, |iter| iter.map(View::view).fold(init, f))
    }
}

impl<V, P, I, B> DoubleEndedIterator for Viewed<I, B>
where
    I: DoubleEndedIterator<Item: View<Value = V, Pair = P>>,
    B: DoubleEndedIterator<Item: View<Pair = P>>,
{
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next_back(&mut self) -> Option<P> {
        open!(&mut self.0, |iter| iter.next_back().map(View::view))
    }

    fn nth_back(&mut self, n: usize) -> Option<P> {
        open!(&mut self.0, |iter| iter.nth_back(n).map(View::view))
    }
}

impl<V, I: Default + Iterator<Item: View<Value = V>>, B: Default> Default for Viewed<I, B> {
    fn default() -> Self {
        Self(store!(Default::default()))
    }
}

impl<K, V> Clone for Shared<'_, K, V> {
    fn clone(&self) -> Self {
        Self(wrap!(&self.0, |iter| iter.clone()))
    }
}

macro_rules! remaining {
    ($($Iter:ty),*) => {$(
        impl<K, V> $Iter {
            /// The entries still to come, for `Debug`.
            pub fn remaining(&self) -> impl Iterator<Item = (&K, &V)> {
                open!(&self.0, |iter| Vec::from_iter(iter.remaining().map(View::view))).into_iter()
            }
        }
    )*};
}

remaining!(Shared<'_, K, V>, Mutable<'_, K, V>, Owned<K, V>);
