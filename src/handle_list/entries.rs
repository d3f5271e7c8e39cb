//! The treap under a list, in one of two forms: with caches, or without if the summary holds nothing.
//!
//! A treap without caches has long blocks, and nothing to refresh. Only one form is compiled in.

use alloc::vec::Vec;
use core::marker::PhantomData;

use super::Handle;
use crate::helpers::either::{open, store, wrap, Either};
use crate::summary::Summary;
use crate::treap::{self, Cached, Fresh, ItemSummary, Treap};

#[derive(Clone)]
pub(crate) struct Entry<T> {
    pub label: u64,
    pub handle: Handle,
    pub item: T,
}

impl<T> Entry<T> {
    pub fn as_pair(&self) -> (Handle, &T) {
        (self.handle, &self.item)
    }
}

/// A summary of the items, as the treap sees it. It knows nothing of their labels.
#[derive(Clone, PartialEq)]
pub(crate) struct OfEntry<S>(pub S);

impl<T, S: Summary<(), T>> ItemSummary<Entry<T>> for OfEntry<S> {
    fn empty() -> Self {
        Self(S::empty())
    }

    fn of(entry: &Entry<T>) -> Self {
        Self(S::of(&(), &entry.item))
    }

    fn combine(&self, next: &Self) -> Self {
        Self(self.0.combine(&next.0))
    }

    fn combine_if_it_fits(&self, next: &Self) -> Option<Self> {
        self.0.combine_if_it_fits(&next.0).map(Self)
    }
}

pub(super) const fn is_large<S>() -> bool {
    size_of::<S>() > 0
}

type Caches<S> = Cached<OfEntry<S>>;

pub(super) type Entries<T, S> = Either<Fresh<Treap<Entry<T>>>, Fresh<Treap<Entry<T>, Caches<S>>>>;
pub(super) type Iter<'a, T, S> =
    EntryIter<treap::Iter<'a, Entry<T>>, treap::Iter<'a, Entry<T>, Caches<S>>, S>;
pub(super) type IntoIter<T, S> =
    EntryIter<treap::IntoIter<Entry<T>>, treap::IntoIter<Entry<T>, Caches<S>>, S>;

/// An iterator over the form of treap that `S` calls for.
pub(crate) struct EntryIter<A, B, S>(Either<A, B>, PhantomData<fn() -> S>);

impl<A, B, S> EntryIter<A, B, S> {
    pub(super) fn of(iter: Either<A, B>) -> Self {
        Self(iter, PhantomData)
    }
}

impl<A: Iterator, B: Iterator<Item = A::Item>, S> Iterator for EntryIter<A, B, S> {
    type Item = A::Item;

    fn next(&mut self) -> Option<A::Item> {
        open!(S, &mut self.0, |iter| iter.next())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        open!(S, &self.0, |iter| iter.size_hint())
    }

    fn nth(&mut self, n: usize) -> Option<A::Item> {
        open!(S, &mut self.0, |iter| iter.nth(n))
    }
}

impl<A: DoubleEndedIterator, B: DoubleEndedIterator<Item = A::Item>, S> DoubleEndedIterator
    for EntryIter<A, B, S>
{
    fn next_back(&mut self) -> Option<A::Item> {
        open!(S, &mut self.0, |iter| iter.next_back())
    }

    fn nth_back(&mut self, n: usize) -> Option<A::Item> {
        open!(S, &mut self.0, |iter| iter.nth_back(n))
    }
}

impl<A: Default, B: Default, S> Default for EntryIter<A, B, S> {
    fn default() -> Self {
        Self::of(store!(S, Default::default()))
    }
}

impl<A: Clone, B: Clone, S> Clone for EntryIter<A, B, S> {
    fn clone(&self) -> Self {
        Self::of(wrap!(S, &self.0, |iter| iter.clone()))
    }
}

impl<T, S> Iter<'_, T, S> {
    /// The entries still to come.
    pub(super) fn remaining(&self) -> Self {
        self.clone()
    }
}

impl<T, S> IntoIter<T, S> {
    /// The entries still to come. This is for `Debug`, so it may allocate.
    pub(super) fn remaining(&self) -> impl Iterator<Item = &Entry<T>> {
        open!(S, &self.0, |iter| Vec::from_iter(iter.remaining())).into_iter()
    }
}
