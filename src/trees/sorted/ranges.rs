//! Ranges of keys.

use core::borrow::Borrow;
use core::ops::Bound::{self, Included};
use core::ops::{Range, RangeBounds};

use super::{Extract, Iter, IterMut, Policy, Sorted};
use crate::helpers::keys::{check_bounds, Edge};
use crate::trees::treap::{Cache, ForKey, Slot};

impl<T, P: Policy<T>, C: Cache> Sorted<T, P, C> {
    /// The slot of a range's start or end, unless that is unbounded.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn bound<Q: Ord + ?Sized>(&self, edge: Option<Edge<'_, Q>>) -> Option<Slot<'_, T, C>>
    where
        P::Key: Borrow<Q>,
    {
        Some(match edge? {
            Edge::Before(key) => self.search(key).place(),
            after => {
                self.treap.partition_point::<ForKey<P::Key>>(|item| after.is_after(P::key(item)))
            }
        })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn slots<Q: Ord + ?Sized>(&self, [start, end]: [Bound<&Q>; 2]) -> [Option<Slot<'_, T, C>>; 2]
    where
        P::Key: Borrow<Q>,
    {
        [self.bound(Edge::of_start(start)), self.bound(Edge::of_end(end))]
    }

    /// The ranks of the keys in a range, which holds none if it is inverted.
    pub fn ranks_within<Q: Ord + ?Sized>(&self, keys: &impl RangeBounds<Q>) -> Range<usize>
    where
        P::Key: Borrow<Q>,
    {
        let [from, to] = self.slots([keys.start_bound(), keys.end_bound()]);
        self.treap.ranks_between(&from, &to)
    }

    /// The ranks of the keys in a range, which must not be inverted.
    #[track_caller]
    pub fn ranks_of<Q: Ord + ?Sized>(&self, keys: &impl RangeBounds<Q>) -> Range<usize>
    where
        P::Key: Borrow<Q>,
    {
        check_bounds(keys, self.len());
        self.ranks_within(keys)
    }

    /// The ranks of the items with this key.
    pub fn equal_range<Q: Ord + ?Sized>(&self, key: &Q) -> Range<usize>
    where
        P::Key: Borrow<Q>,
    {
        self.ranks_within::<Q>(&(Included(key), Included(key)))
    }

    #[track_caller]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn range<Q: Ord + ?Sized>(&self, keys: impl RangeBounds<Q>) -> Iter<'_, T, C>
    where
        P::Key: Borrow<Q>,
    {
        let [from, to] = self.slots(check_bounds(&keys, self.len()));
        self.treap.between(from, to)
    }

    #[track_caller]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn range_mut<Q: Ord + ?Sized>(&mut self, keys: impl RangeBounds<Q>) -> IterMut<'_, T, C>
    where
        P::Key: Borrow<Q>,
    {
        let [start, end] = check_bounds(&keys, self.len());
        let [from, to] = [Edge::of_start(start), Edge::of_end(end)]
            .map(|edge| edge.map(|edge| move |item: &T| edge.is_after(P::key(item))));
        self.treap.search_range_mut::<ForKey<P::Key>, _>(from, to)
    }

    #[track_caller]
    pub fn remove_range<Q: Ord + ?Sized>(&mut self, keys: impl RangeBounds<Q>) -> Self
    where
        P::Key: Borrow<Q>,
    {
        Self::of(self.treap.cut(self.ranks_of(&keys)))
    }

    pub fn split_off<Q: Ord + ?Sized>(&mut self, key: &Q) -> Self
    where
        P::Key: Borrow<Q>,
    {
        Self::of(self.treap.split_off(self.rank(key)))
    }
}

impl<T, P: Policy<T, Key: Ord>> Sorted<T, P> {
    pub fn extract(&mut self, keys: impl RangeBounds<P::Key>) -> Extract<'_, T> {
        self.treap.extract(self.ranks_within(&keys))
    }
}
