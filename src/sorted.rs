//! A treap kept in order of key. This layer turns keys into ranks and places.
//!
//! The public collections differ only in their [`Policy`] and in how they present an item.

mod bulk;
mod policy;
mod ranks;

pub(crate) use policy::{Distinct, Pairs, Policy, Repeating};
pub(crate) use ranks::{clamp_ranks, quantile_rank};

use core::borrow::Borrow;
use core::cmp::Ordering;
use core::marker::PhantomData;

use crate::treap::{Cache, Probing, Treap};

pub(crate) struct Sorted<T, P, C = ()> {
    /// Open to the faces, for everything that goes by rank and so cannot upset the order.
    pub treap: Treap<T, C>,
    policy: PhantomData<P>,
}

impl<T, P, C> Sorted<T, P, C> {
    /// Wraps a treap whose items are already in order.
    pub const fn new(treap: Treap<T, C>) -> Self {
        Self { treap, policy: PhantomData }
    }
}

impl<T, P: Policy<T>, C: Cache> Sorted<T, P, C> {
    const PROBING: Probing = Probing::for_key::<P::Key>();

    /// How many keys are less than this one.
    #[inline]
    pub fn rank<Q: Ord + ?Sized>(&self, key: &Q) -> usize
    where
        P::Key: Borrow<Q>,
    {
        self.treap.prefix(Self::PROBING, |item| P::key(item).borrow().cmp(key).is_lt()).0
    }

    /// How many keys are less than this one, or equal to it.
    #[inline]
    pub fn rank_past<Q: Ord + ?Sized>(&self, key: &Q) -> usize
    where
        P::Key: Borrow<Q>,
    {
        self.treap.prefix(Self::PROBING, |item| P::key(item).borrow().cmp(key).is_le()).0
    }

    /// The first item with this key and its rank, or else the rank that such an item would have.
    #[inline]
    pub fn find<Q: Ord + ?Sized>(&self, key: &Q) -> Result<(usize, &T), usize>
    where
        P::Key: Borrow<Q>,
    {
        let order = |item: &T| P::key(item).borrow().cmp(key);
        match self.treap.prefix(Self::PROBING, |item| order(item).is_lt()) {
            (rank, Some(item)) if order(item).is_eq() => Ok((rank, item)),
            (rank, _) => Err(rank),
        }
    }

    #[inline]
    pub fn get<Q: Ord + ?Sized>(&self, key: &Q) -> Option<&T>
    where
        P::Key: Borrow<Q>,
    {
        self.find(key).ok().map(|(_, item)| item)
    }

    #[inline]
    pub fn get_mut<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<&mut T>
    where
        P::Key: Borrow<Q>,
    {
        let (rank, _) = self.find(key).ok()?;
        self.treap.get_mut(rank)
    }

    /// Adds an item and returns its rank. If its key is taken, `clash` gets the stored item and
    /// the new one instead.
    #[inline]
    pub fn insert<R>(&mut self, item: T, clash: impl FnOnce(&mut T, T) -> R) -> (usize, Option<R>)
    where
        P::Key: Ord,
    {
        let order = |stored: &T, new: &T| match P::key(stored).cmp(P::key(new)) {
            Ordering::Equal if !P::IS_DISTINCT => Ordering::Less,
            order => order,
        };
        self.treap.insert_by(Self::PROBING, item, order, clash)
    }

    /// Removes the first item with this key.
    #[inline]
    pub fn remove<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<T>
    where
        P::Key: Borrow<Q>,
    {
        self.treap.remove_by(Self::PROBING, |item| P::key(item).borrow().cmp(key))
    }
}

impl<T: Clone, P, C: Cache> Clone for Sorted<T, P, C> {
    fn clone(&self) -> Self {
        Self::new(self.treap.clone())
    }
}
