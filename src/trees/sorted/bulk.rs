//! Adding many items at once, from an iterator.
//!
//! `extend` inserts one item at a time, until it sees them land in order and close together. Then it goes on
//! without searching. It never holds more than one item, so if the iterator panics, all that it gave are in.
//!
//! `append` cannot serve here. It relies on its input being sorted, and looks ahead in it.

use alloc::vec::Vec;
use core::cmp::Ordering;

use super::{Policy, Sorted};
use crate::helpers::keys::keep_last_of_equals;
use crate::trees::treap::Cache;

/// The searches stop once this many items in a row have each landed just after the one before. So a
/// pass that ends at once adds little to what those inserts cost.
const CLOSE_INSERTS_BEFORE_PASS: usize = 16;

/// A pass that has added this many items has paid for itself.
const WORTHWHILE_PASS: usize = 8;

/// Why a pass stopped, with the item that it stopped at.
enum Stop<T> {
    /// The pass is likely to go on once the item has been inserted.
    Paused(T),
    /// The items have stopped landing in order and close together.
    Scattered(T),
}

impl<T, P: Policy<T, Key: Ord>, C: Cache> Sorted<T, P, C> {
    /// How many stored items may lie between two new ones that still count as close.
    ///
    /// It grows as the cost of a search does. So sorted items pay for a search only after passing enough stored
    /// ones to cover it, and take linear time.
    fn close_distance(&self) -> usize {
        let bits = (self.len() + 1).ilog2() as usize;
        if Self::IS_NARROW {
            // Stretches that are too short to start a pass by themselves then do so together.
            bits.max(CLOSE_INSERTS_BEFORE_PASS + 1)
        } else {
            bits / 4
        }
    }

    /// Adds items to the block that holds `rank`, for as long as they ascend and stay close.
    fn add_in_a_pass(
        &mut self,
        rank: usize,
        items: &mut impl Iterator<Item = T>,
    ) -> Option<Stop<T>> {
        let most_steps = 2 * self.close_distance();
        self.treap.rewrite(rank, |mut pass| {
            for (added, item) in items.enumerate() {
                let mut steps = 0;
                while pass.peek().is_some_and(|stored| Self::order(stored, &item).is_le()) {
                    if steps > most_steps {
                        let is_worthwhile = added >= WORTHWHILE_PASS;
                        return Some(if is_worthwhile {
                            Stop::Paused(item)
                        } else {
                            Stop::Scattered(item)
                        });
                    }
                    pass.keep();
                    steps += 1;
                }
                let is_past = |pivot| Self::order(pivot, &item).is_le();
                if pass.is_full() || pass.pivot_ahead().is_some_and(is_past) {
                    return Some(Stop::Paused(item));
                }
                match pass.last_mut().map(|last| (Self::order(last, &item), last)) {
                    None | Some((Ordering::Greater, _)) => return Some(Stop::Scattered(item)),
                    Some((Ordering::Equal, last)) if P::IS_DISTINCT => P::overwrite(last, item),
                    _ => pass.push(item),
                }
            }
            None
        })
    }
}

/// Does what inserting one by one would, but in linear time where the items are sorted.
impl<T, P: Policy<T, Key: Ord>, C: Cache> Extend<T> for Sorted<T, P, C> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        let mut items = items.into_iter();
        let mut next = items.next();
        let mut close_inserts = 0;
        let mut previous_rank = 0;
        while let Some(item) = next {
            let (rank, _) = self.insert(item, P::overwrite);
            if close_inserts < CLOSE_INSERTS_BEFORE_PASS {
                let is_close = rank.wrapping_sub(previous_rank) <= self.close_distance();
                close_inserts = if is_close { close_inserts + 1 } else { 0 };
                previous_rank = rank;
            }
            if close_inserts < CLOSE_INSERTS_BEFORE_PASS {
                next = items.next();
                continue;
            }
            let stop = if rank + 1 == self.len() {
                self.treap
                    .push_while(&mut items, Self::arrival_order, P::overwrite)
                    .map(Stop::Scattered)
            } else {
                self.add_in_a_pass(rank, &mut items)
            };
            next = match stop {
                Some(Stop::Paused(item)) => Some(item),
                Some(Stop::Scattered(item)) => {
                    close_inserts = 0;
                    Some(item)
                }
                None => None,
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
