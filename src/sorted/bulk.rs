//! Adding many items at once.

use alloc::vec::Vec;
use core::cmp::Ordering;
use core::mem;

use super::{Policy, Sorted};
use crate::treap::Cache;

/// `extend` turns from inserting to merging once this many items in a row have each landed just
/// after the one before. Starting and ending a merge costs about as much as those inserts did.
const STREAK: usize = 16;

/// How many stored items may lie between two new ones that still count as close. Stepping over
/// more would cost more than a descent.
const REACH: usize = 64;

impl<T, P: Policy<T, Key: Ord>, C: Cache> Sorted<T, P, C> {
    fn order(a: &T, b: &T) -> Ordering {
        P::key(a).cmp(P::key(b))
    }

    /// Moves all of `other` in. Its items count as the later arrivals.
    pub fn append(&mut self, other: &mut Self) {
        let seam =
            |low: &Self, high: &Self| Some(Self::order(low.treap.last()?, high.treap.get(0)?));
        if seam(self, other).is_none_or(|order| order.is_lt() || (order.is_eq() && !P::IS_DISTINCT))
        {
            self.treap.append(mem::take(&mut other.treap));
        } else if seam(other, self).is_some_and(Ordering::is_lt) {
            mem::swap(self, other);
            self.treap.append(mem::take(&mut other.treap));
        } else {
            self.extend(mem::take(&mut other.treap));
        }
    }

    /// Merges items in after `rank`, for as long as they ascend and stay close together.
    /// Returns the first that does not.
    fn merge(&mut self, rank: usize, items: &mut impl Iterator<Item = T>) -> Option<T> {
        let mut pass = self.treap.rewrite(rank + 1);
        for item in items {
            let mut steps = 0;
            while pass.peek().is_some_and(|stored| Self::order(stored, &item).is_le()) {
                if steps == REACH {
                    return Some(item);
                }
                pass.keep();
                steps += 1;
            }
            match pass.last_mut().map(|last| (Self::order(last, &item), last)) {
                Some((Ordering::Greater, _)) => return Some(item),
                Some((Ordering::Equal, last)) if P::IS_DISTINCT => P::absorb(last, item),
                _ => pass.push(item),
            }
        }
        None
    }
}

/// Does what inserting one by one would, but in linear time where the items are sorted.
impl<T, P: Policy<T, Key: Ord>, C: Cache> Extend<T> for Sorted<T, P, C> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        let mut items = items.into_iter();
        let (mut streak, mut previous) = (0, 0);
        let mut next = items.next();
        while let Some(item) = next {
            let (rank, _) = self.insert(item, P::absorb);
            let is_close = rank.wrapping_sub(mem::replace(&mut previous, rank)) <= REACH;
            streak = if is_close { streak % STREAK + 1 } else { 0 };
            next = if streak == STREAK { self.merge(rank, &mut items) } else { items.next() };
        }
    }
}

/// Of items with equal keys a distinct collection keeps the last, key and all, as std's do.
impl<T, P: Policy<T, Key: Ord>, C: Cache> FromIterator<T> for Sorted<T, P, C> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut items = Vec::from_iter(items);
        items.sort_by(Self::order);
        if P::IS_DISTINCT {
            items.dedup_by(|later, kept| {
                let is_repeat = Self::order(later, kept).is_eq();
                if is_repeat {
                    mem::swap(later, kept);
                }
                is_repeat
            });
        }
        Self::new(items.into())
    }
}
