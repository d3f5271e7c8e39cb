//! Finding, adding and removing one item by its key.

use core::borrow::Borrow;
use core::cmp::Ordering;

use super::{Pairs, Policy, Repeating, Sorted};
use crate::treap::{Cache, Position, Slot};

impl<T, P: Policy<T>, C: Cache> Sorted<T, P, C> {
    /// The slot of the first item whose key is not less than this one, and whether it is equal.
    #[inline(always)]
    pub(super) fn search<Q: Ord + ?Sized>(&self, key: &Q) -> (Slot<'_, T, C>, bool)
    where
        P::Key: Borrow<Q>,
    {
        let order = |item: &T| P::key(item).borrow().cmp(key);
        if P::IS_DISTINCT {
            return self.treap.search(Self::PROBING, order);
        }
        let slot = self.treap.partition_point(Self::PROBING, |item| order(item).is_lt());
        let is_found = slot.item().is_some_and(|item| order(item).is_eq());
        (slot, is_found)
    }

    /// How many keys are less than this one.
    #[inline]
    pub fn rank<Q: Ord + ?Sized>(&self, key: &Q) -> usize
    where
        P::Key: Borrow<Q>,
    {
        self.search(key).0.rank()
    }

    /// Where the first item with this key is.
    #[inline]
    pub fn find<Q: Ord + ?Sized>(&self, key: &Q) -> Option<Position>
    where
        P::Key: Borrow<Q>,
    {
        let (slot, is_found) = self.search(key);
        is_found.then(|| slot.position())
    }

    #[inline]
    pub fn get_full<Q: Ord + ?Sized>(&self, key: &Q) -> Option<(usize, &T)>
    where
        P::Key: Borrow<Q>,
    {
        let (slot, is_found) = self.search(key);
        slot.item().filter(|_| is_found).map(|item| (slot.rank(), item))
    }

    #[inline]
    pub fn get<Q: Ord + ?Sized>(&self, key: &Q) -> Option<&T>
    where
        P::Key: Borrow<Q>,
    {
        self.get_full(key).map(|(_, item)| item)
    }

    /// Where an item with this key would be added, and whether the key is taken. One that may
    /// repeat never is: it goes after its equals.
    #[inline]
    pub fn place(&self, key: &P::Key) -> (Position, bool)
    where
        P::Key: Ord,
    {
        self.treap.search_ends_first(Self::PROBING, |item| match P::key(item).cmp(key) {
            Ordering::Equal if !P::IS_DISTINCT => Ordering::Less,
            order => order,
        })
    }

    /// Adds an item and returns its rank. If its key is taken, `clash` gets the stored item and
    /// the new one instead.
    #[inline]
    pub fn insert<R>(&mut self, item: T, clash: impl FnOnce(&mut T, T) -> R) -> (usize, Option<R>)
    where
        P::Key: Ord,
    {
        let (position, is_taken) = self.place(P::key(&item));
        if is_taken {
            return (position.rank(), Some(clash(self.at_mut(position), item)));
        }
        self.insert_at(position, item);
        (position.rank(), None)
    }

    /// Removes the first item with this key.
    #[inline]
    pub fn remove<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<T>
    where
        P::Key: Borrow<Q>,
    {
        self.find(key).map(|position| self.remove_at(position))
    }
}

impl<T, P: Policy<T>> Sorted<T, P> {
    /// An item with this key.
    #[inline]
    pub fn get_mut<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<&mut T>
    where
        P::Key: Borrow<Q>,
    {
        self.treap.search_mut(Self::PROBING, |item| P::key(item).borrow().cmp(key))
    }
}

impl<K: Ord, H, C: Cache> Sorted<(K, H), Pairs, C> {
    /// As [`insert`](Self::insert), but `hold` makes what is stored only if the key is new.
    #[inline]
    pub fn upsert<V, R>(
        &mut self,
        key: K,
        value: V,
        hold: impl FnOnce(V) -> H,
        clash: impl FnOnce(&mut H, V) -> R,
    ) -> (usize, Option<R>) {
        let (position, is_taken) = self.place(&key);
        if is_taken {
            return (position.rank(), Some(clash(&mut self.at_mut(position).1, value)));
        }
        self.insert_at(position, (key, hold(value)));
        (position.rank(), None)
    }
}

impl<T: Ord + Copy> Sorted<T, Repeating> {
    /// Removes an item that equals `old`, which must be present, and adds `new`.
    #[inline]
    pub fn exchange(&mut self, old: &T, new: T) {
        // Neither search waits for the other.
        let (from, to) = (self.search(old).0.position(), self.search(&new).0.position());
        self.treap.exchange(from, to, new);
    }
}
