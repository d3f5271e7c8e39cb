//! Ranges of keys.

use core::borrow::Borrow;
use core::ops::Bound::{self, Excluded, Included, Unbounded};
use core::ops::{Range, RangeBounds};

use super::{Extract, Iter, IterMut, Policy, Sorted};
use crate::treap::{Cache, Slot};

impl<T, P: Policy<T>, C: Cache> Sorted<T, P, C> {
    /// Like std's B-trees, this panics on an inverted range unless the collection is empty.
    #[track_caller]
    #[inline(always)]
    fn check<'a, Q: Ord + ?Sized>(&self, keys: &'a impl RangeBounds<Q>) -> [Bound<&'a Q>; 2] {
        let bounds = [keys.start_bound(), keys.end_bound()];
        match bounds {
            _ if self.treap.is_empty() => {}
            [Excluded(start), Excluded(end)] if start == end => {
                panic!("range start and end are equal and excluded")
            }
            [Included(start) | Excluded(start), Included(end) | Excluded(end)] if start > end => {
                panic!("range start is greater than range end")
            }
            _ => {}
        }
        bounds
    }

    /// The slot after the keys that are less than this one and, if `is_past`, equal to it.
    #[inline(always)]
    fn bound<'a, Q: Ord + ?Sized>(
        &'a self,
        key: &Q,
        is_past: bool,
        from: Option<&Slot<'a, T, C>>,
    ) -> Slot<'a, T, C>
    where
        P::Key: Borrow<Q>,
    {
        let passes = |item: &T| {
            let order = P::key(item).borrow().cmp(key);
            if is_past {
                order.is_le()
            } else {
                order.is_lt()
            }
        };
        match from {
            Some(from) => self.treap.partition_point_from(from, Self::probing(), passes),
            None if is_past => self.treap.partition_point(Self::probing(), passes),
            None => self.search(key).0,
        }
    }

    #[inline(always)]
    fn slots<Q: Ord + ?Sized>(&self, [start, end]: [Bound<&Q>; 2]) -> [Option<Slot<'_, T, C>>; 2]
    where
        P::Key: Borrow<Q>,
    {
        let from = match start {
            Included(key) => Some(self.bound(key, false, None)),
            Excluded(key) => Some(self.bound(key, true, None)),
            Unbounded => None,
        };
        let to = match end {
            Included(key) => Some(self.bound(key, true, from.as_ref())),
            Excluded(key) => Some(self.bound(key, false, from.as_ref())),
            Unbounded => None,
        };
        [from, to]
    }

    /// The ranks of the keys in a range, which holds none if it is inverted.
    #[inline]
    pub fn ranks_within<Q: Ord + ?Sized>(&self, keys: &impl RangeBounds<Q>) -> Range<usize>
    where
        P::Key: Borrow<Q>,
    {
        let [from, to] = self.slots([keys.start_bound(), keys.end_bound()]);
        self.treap.ranks_between(&from, &to)
    }

    /// The ranks of the keys in a range, which must not be inverted.
    #[track_caller]
    #[inline]
    pub fn ranks_of<Q: Ord + ?Sized>(&self, keys: &impl RangeBounds<Q>) -> Range<usize>
    where
        P::Key: Borrow<Q>,
    {
        self.check(keys);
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
        if self.treap.is_empty() {
            return Iter::default();
        }
        let [from, to] = self.slots(self.check(&keys));
        self.treap.between(from, to)
    }

    #[track_caller]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn range_mut<Q: Ord + ?Sized>(&mut self, keys: impl RangeBounds<Q>) -> IterMut<'_, T, C>
    where
        P::Key: Borrow<Q>,
    {
        if self.treap.is_empty() {
            return IterMut::default();
        }
        let [from, to] = self.slots(self.check(&keys));
        let ranks = self.treap.ranks_between(&from, &to);
        match from.filter(|from| from.is_in_node_to(ranks.end)) {
            Some(from) => self.treap.stretch_mut(from.position(), ranks.len()),
            None => self.treap.range_mut(ranks),
        }
    }

    #[track_caller]
    pub fn remove_range<Q: Ord + ?Sized>(&mut self, keys: impl RangeBounds<Q>) -> Self
    where
        P::Key: Borrow<Q>,
    {
        Self::of(self.treap.cut(self.ranks_of(&keys)))
    }

    #[inline]
    pub fn split_off<Q: Ord + ?Sized>(&mut self, key: &Q) -> Self
    where
        P::Key: Borrow<Q>,
    {
        let rank = self.occupied().map_or(0, |items| items.rank(key));
        Self::of(self.treap.split_off(rank))
    }
}

impl<T, P: Policy<T, Key: Ord>> Sorted<T, P> {
    pub fn extract(&mut self, keys: impl RangeBounds<P::Key>) -> Extract<'_, T> {
        self.treap.extract(self.ranks_within(&keys))
    }
}
