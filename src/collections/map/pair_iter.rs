//! Iterating over entries in either form of storage.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::either::{pack, repack, unpack, Either};
use super::holder::{Inline, IntoPair};
use super::storage::is_large;
use crate::trees::sorted::{IntoIter, Iter, IterMut};

/// Yields the pair that users see of each stored entry.
pub(crate) struct PairIter<I, B>(pub(super) Either<I, B>);

pub(super) type Borrowed<'a, K, V> = PairIter<Iter<'a, (K, Inline<V>)>, Iter<'a, (K, Box<V>)>>;
pub(super) type Mutable<'a, K, V> = PairIter<IterMut<'a, (K, Inline<V>)>, IterMut<'a, (K, Box<V>)>>;
pub(super) type Owned<K, V> = PairIter<IntoIter<(K, Inline<V>)>, IntoIter<(K, Box<V>)>>;

impl<V, P, I, B> Iterator for PairIter<I, B>
where
    I: Iterator<Item: IntoPair<Value = V, Pair = P>>,
    B: Iterator<Item: IntoPair<Pair = P>>,
{
    type Item = P;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&mut self) -> Option<P> {
        unpack!(V, &mut self.0, |iter| iter.next().map(IntoPair::into_pair))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        unpack!(V, &self.0, |iter| iter.size_hint())
    }

    fn nth(&mut self, n: usize) -> Option<P> {
        unpack!(V, &mut self.0, |iter| iter.nth(n).map(IntoPair::into_pair))
    }

    fn fold<A, F: FnMut(A, P) -> A>(self, init: A, f: F) -> A {
        unpack!(V, self.0, |iter| iter.map(IntoPair::into_pair).fold(init, f))
    }
}

impl<V, P, I, B> DoubleEndedIterator for PairIter<I, B>
where
    I: DoubleEndedIterator<Item: IntoPair<Value = V, Pair = P>>,
    B: DoubleEndedIterator<Item: IntoPair<Pair = P>>,
{
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next_back(&mut self) -> Option<P> {
        unpack!(V, &mut self.0, |iter| iter.next_back().map(IntoPair::into_pair))
    }

    fn nth_back(&mut self, n: usize) -> Option<P> {
        unpack!(V, &mut self.0, |iter| iter.nth_back(n).map(IntoPair::into_pair))
    }
}

impl<V, I: Default + Iterator<Item: IntoPair<Value = V>>, B: Default> Default for PairIter<I, B> {
    fn default() -> Self {
        Self(pack!(V, Default::default()))
    }
}

impl<K, V> Clone for Borrowed<'_, K, V> {
    fn clone(&self) -> Self {
        Self(repack!(V, &self.0, |iter| iter.clone()))
    }
}

macro_rules! remaining {
    ($($Iter:ty),*) => {$(
        impl<K, V> $Iter {
            /// The entries still to come, for `Debug`.
            pub fn remaining(&self) -> impl Iterator<Item = (&K, &V)> {
                unpack!(V, &self.0, |iter| Vec::from_iter(iter.remaining().map(IntoPair::into_pair))).into_iter()
            }
        }
    )*};
}

remaining!(Borrowed<'_, K, V>, Mutable<'_, K, V>, Owned<K, V>);
