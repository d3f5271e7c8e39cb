//! Finding, adding and removing one item by its key.

use core::borrow::Borrow;
use core::cmp::Ordering;

use super::{Pairs, Policy, Repeating, Sorted};
use crate::helpers::search::{is_composite, is_costly, Search};
use crate::trees::treap::{Bookmark, Branching, Cache, ForKey, Probing, Slot};

/// How an item stands to a key. Searches that all take this closure are compiled once for all of them.
#[inline]
fn against<T, P, Q>(key: &Q) -> impl Fn(&T) -> Ordering + use<'_, T, P, Q>
where
    P: Policy<T, Key: Borrow<Q>>,
    Q: Ord + ?Sized,
{
    move |item| P::key(item).borrow().cmp(key)
}

impl<T, P: Policy<T>, C: Cache> Sorted<T, P, C> {
    /// Whether a lookup branches although other searches do not. It is so for cheap, composite keys.
    ///
    /// That halves the time to look up a popular key, whose way the processor has learnt. It costs independent
    /// lookups in a small map a fifth more. An edit is mostly of a key that the processor has not seen.
    const ONLY_LOOKUPS_BRANCH: bool = is_composite::<P::Key>() && !is_costly::<P::Key>();

    /// The slot of the first item whose key is not less than this one. It is found if it is equal.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn search<Q: Ord + ?Sized>(&self, key: &Q) -> Search<Slot<'_, T, C>>
    where
        P::Key: Borrow<Q>,
    {
        self.search_by::<ForKey<P::Key>, Q>(key)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn search_by<Way: Probing, Q: Ord + ?Sized>(&self, key: &Q) -> Search<Slot<'_, T, C>>
    where
        P::Key: Borrow<Q>,
    {
        let order = against::<T, P, Q>(key);
        // A search that branches stops at any equal item, which among repeats may not be the first.
        if const { P::IS_DISTINCT || !Way::BRANCHES } {
            return self.treap.search::<Way>(order);
        }
        let slot = self.treap.partition_point::<Way>(|item| order(item).is_lt());
        Search::found_if(slot.item().is_some_and(|item| order(item).is_eq()), slot)
    }

    /// How many keys are less than this one.
    pub fn rank<Q: Ord + ?Sized>(&self, key: &Q) -> usize
    where
        P::Key: Borrow<Q>,
    {
        self.search(key).place().rank()
    }

    /// Where the first item with this key is.
    #[inline]
    pub fn find<Q: Ord + ?Sized>(&self, key: &Q) -> Option<Bookmark>
    where
        P::Key: Borrow<Q>,
    {
        Some(self.search(key).found()?.bookmark())
    }

    pub fn get_full<Q: Ord + ?Sized>(&self, key: &Q) -> Option<(usize, &T)>
    where
        P::Key: Borrow<Q>,
    {
        let slot = self.search(key).found()?;
        Some((slot.rank(), slot.item()?))
    }

    #[inline]
    pub fn get<Q: Ord + ?Sized>(&self, key: &Q) -> Option<&T>
    where
        P::Key: Borrow<Q>,
    {
        if const { Self::ONLY_LOOKUPS_BRANCH } {
            self.search_by::<Branching, Q>(key).found()?.item()
        } else {
            self.search(key).found()?.item()
        }
    }

    /// Where the first item with this key is or would be.
    #[inline]
    pub fn place(&self, key: &P::Key) -> Search<Bookmark>
    where
        P::Key: Ord,
    {
        self.search(key).map(|slot| slot.bookmark())
    }

    /// Adds an item and returns its rank. If its key is taken, `clash` gets the stored item and
    /// the new one instead.
    #[inline]
    pub fn insert<R>(&mut self, item: T, clash: impl FnOnce(&mut T, T) -> R) -> (usize, Option<R>)
    where
        P::Key: Ord,
    {
        let order = |stored: &T| Self::arrival_order(stored, &item);
        match self.treap.search_to_insert::<ForKey<P::Key>>(order) {
            Search::Found(at) => (at.rank(), Some(clash(self.treap.at_mut(at), item))),
            Search::Absent(vacancy) => (self.treap.occupy(vacancy, item), None),
        }
    }

    /// Removes the first item with this key.
    #[inline]
    pub fn remove<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<T>
    where
        P::Key: Borrow<Q>,
    {
        self.find(key).map(|bookmark| self.remove_at(bookmark))
    }
}

impl<T, P: Policy<T>> Sorted<T, P> {
    /// An item with this key.
    pub fn get_mut<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<&mut T>
    where
        P::Key: Borrow<Q>,
    {
        let order = against::<T, P, Q>(key);
        if const { Self::ONLY_LOOKUPS_BRANCH } {
            self.treap.search_mut::<Branching>(order)
        } else {
            self.treap.search_mut::<ForKey<P::Key>>(order)
        }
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
        let place = self.treap.search_to_insert::<ForKey<K>>(against::<_, Pairs, K>(&key));
        match place {
            Search::Found(at) => (at.rank(), Some(clash(&mut self.treap.at_mut(at).1, value))),
            Search::Absent(vacancy) => (self.treap.occupy(vacancy, (key, hold(value))), None),
        }
    }
}

impl<T: Ord + Copy> Sorted<T, Repeating> {
    /// Removes an item that equals `old`, which must be present, and adds `new`.
    pub fn exchange(&mut self, old: &T, new: T) {
        // Neither search waits for the other.
        let from = self.search(old).place().bookmark();
        let to = self.search(&new).place().bookmark();
        self.treap.exchange(from, to, new);
    }
}
