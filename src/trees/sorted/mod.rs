//! A treap kept in order of key. This layer turns keys into ranks and bookmarks.
//!
//! The sorted collections differ only in their [`Policy`] and in how they present an item. The
//! methods that hand out `&mut T` trust the caller to leave the key alone, and those that insert
//! at a bookmark trust it to be the key's.

mod bulk;
mod by_key;
mod by_rank;
mod merge;
mod policy;
mod ranges;

pub(crate) use crate::trees::treap::{Bookmark, Extract, IntoIter, Iter, IterMut};
pub(crate) use policy::{Distinct, Pairs, Policy, Repeating};

use alloc::vec::Vec;
use core::cmp::Ordering;
use core::marker::PhantomData;

use crate::trees::treap::{Cache, Refresh, Treap};

pub(crate) struct Sorted<T, P, C = ()> {
    treap: Treap<T, C>,
    policy: PhantomData<P>,
}

impl<T, P, C> Sorted<T, P, C> {
    /// A pass over a block moves each item that it steps over, so with wider items than this it gives up sooner.
    const IS_NARROW: bool = size_of::<T>() <= 32;

    /// Wraps a treap whose items are already in order.
    const fn of(treap: Treap<T, C>) -> Self {
        Self { treap, policy: PhantomData }
    }

    pub const fn len(&self) -> usize {
        self.treap.len()
    }

    /// The treap, to read by rank. Edits go through `Sorted`, so that they keep the order.
    pub const fn treap(&self) -> &Treap<T, C> {
        &self.treap
    }
}

impl<T, P, C: Cache> Sorted<T, P, C> {
    pub const fn new() -> Self {
        Self::of(Treap::new())
    }

    /// Trusts the items to be in order.
    pub fn from_sorted(items: Vec<T>) -> Self {
        Self::of(items.into())
    }
}

impl<T, P: Policy<T, Key: Ord>, C> Sorted<T, P, C> {
    fn order(a: &T, b: &T) -> Ordering {
        P::key(a).cmp(P::key(b))
    }

    /// How an item that is stored stands to one that arrives later. Where keys may repeat, it is never `Equal`.
    fn arrival_order(stored: &T, later: &T) -> Ordering {
        match Self::order(stored, later) {
            Ordering::Equal if !P::IS_DISTINCT => Ordering::Less,
            order => order,
        }
    }
}

impl<T: Clone, P, C: Cache> Clone for Sorted<T, P, C> {
    fn clone(&self) -> Self {
        Self::of(self.treap.clone())
    }
}

impl<T, P, C: Cache> IntoIterator for Sorted<T, P, C> {
    type Item = T;
    type IntoIter = IntoIter<T, C>;

    fn into_iter(self) -> Self::IntoIter {
        self.treap.into_iter()
    }
}

impl<T: PartialEq, P, C> PartialEq for Sorted<T, P, C> {
    fn eq(&self, other: &Self) -> bool {
        self.treap == other.treap
    }
}

impl<T, P, C> Refresh for Sorted<T, P, C>
where
    Treap<T, C>: Refresh,
{
    fn refresh(&mut self) {
        self.treap.refresh();
    }
}
