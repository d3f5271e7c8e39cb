//! Adding many items at once, from an iterator.

use alloc::vec::Vec;
use core::cmp::Ordering;
use core::mem;

use super::{Policy, Sorted};
use crate::helpers::keys::keep_last_of_equals;
use crate::treap::Cache;

/// `extend` turns from inserting to merging once this many items in a row have each landed just
/// after the one before. So a merge that ends at once adds little to what those inserts cost.
const STREAK: usize = 16;

/// Why a merge stopped, with the item that it stopped at.
enum Stop<T> {
    /// The block has ended or is full, and the merge can go on in another.
    Paused(T),
    /// The item is out of order or far ahead.
    Strayed(T),
}

impl<T, P: Policy<T, Key: Ord>, C: Cache> Sorted<T, P, C> {
    /// How many stored items may lie between two new ones that still count as close. A merge moves
    /// each of them, and moving more would cost more than a descent.
    const REACH: usize = if size_of::<T>() <= 32 { 12 } else { 3 };

    /// Merges items into the block that holds `rank`, for as long as they ascend and stay close.
    fn merge(&mut self, rank: usize, items: &mut impl Iterator<Item = T>) -> Option<Stop<T>> {
        self.treap.rewrite(rank, |mut pass| {
            for item in items {
                let mut steps = 0;
                while pass.peek().is_some_and(|stored| Self::order(stored, &item).is_le()) {
                    if steps > Self::REACH {
                        return Some(Stop::Strayed(item));
                    }
                    pass.keep();
                    steps += 1;
                }
                let is_past = |pivot| Self::order(pivot, &item).is_le();
                if pass.is_full() || pass.pivot_ahead().is_some_and(is_past) {
                    return Some(Stop::Paused(item));
                }
                match pass.last_mut().map(|last| (Self::order(last, &item), last)) {
                    None | Some((Ordering::Greater, _)) => return Some(Stop::Strayed(item)),
                    Some((Ordering::Equal, last)) if P::IS_DISTINCT => P::absorb(last, item),
                    _ => pass.push(item),
                }
            }
            None
        })
    }
}

/// Does what inserting one by one would, but in linear time where the items are sorted and dense.
impl<T, P: Policy<T, Key: Ord>, C: Cache> Extend<T> for Sorted<T, P, C> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        let mut items = items.into_iter();
        let (mut next, mut streak, mut previous) = (items.next(), 0, 0);
        while let Some(item) = next {
            let (rank, _) = self.insert(item, P::absorb);
            let is_close = rank.wrapping_sub(mem::replace(&mut previous, rank)) <= Self::REACH;
            // At the very end an insert is as cheap as a merge.
            streak = if rank + 1 < self.len() && (is_close || streak == STREAK) {
                streak + 1
            } else {
                0
            };
            (next, streak) = match streak {
                ..STREAK => (items.next(), streak),
                _ => match self.merge(rank, &mut items) {
                    Some(Stop::Paused(item)) => (Some(item), STREAK),
                    Some(Stop::Strayed(item)) => (Some(item), 0),
                    None => return,
                },
            };
        }
    }
}

/// Of items with equal keys a distinct collection keeps the last, key and all, as std's do.
impl<T, P: Policy<T, Key: Ord>, C: Cache> FromIterator<T> for Sorted<T, P, C> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut items = Vec::from_iter(items);
        items.sort_by(Self::order);
        if P::IS_DISTINCT {
            keep_last_of_equals(&mut items, Self::order);
        }
        Self::from_sorted(items)
    }
}
