//! Merging two treaps, at a cost that depends on how often their keys alternate.
//!
//! The other treap is used up from its front. A search finds where its first item belongs. A long stretch
//! is then cut off and spliced in whole, and anything else goes item by item.

use core::cmp::Ordering;
use core::mem;

use super::{Policy, Sorted};
use crate::trees::treap::{Cache, ForKey, Pass};

/// A stretch of this many new items is sooner spliced in than moved one by one.
const SHORTEST_SPLICE: usize = 40;

/// Once this many new items in a row have landed close together, a pass takes over from the searches.
const CLOSE_INSERTS_BEFORE_ZIP: usize = 3;

/// How far a merge that goes item by item has come.
#[derive(Clone, Copy)]
struct Zip {
    gap: usize,
    /// How many stored items it has just passed in a row.
    kept: usize,
    /// How many new items it has just added in a row.
    added: usize,
}

impl<T, P: Policy<T, Key: Ord>, C: Cache> Sorted<T, P, C> {
    /// How many stored items a pass steps over before a search would be quicker.
    const MOST_STEPS: usize = if Self::IS_NARROW { 40 } else { 12 };

    /// Moves all of `other` in. Its items count as the later arrivals. After a panic, those that
    /// had yet to move are still there.
    pub fn append(&mut self, other: &mut Self) {
        if self
            .treap
            .last()
            .zip(other.treap.first())
            .is_none_or(|(last, new)| Self::arrival_order(last, new).is_lt())
        {
            self.treap.append(mem::take(&mut other.treap));
        } else if other
            .treap
            .last()
            .zip(self.treap.first())
            .is_some_and(|(new, first)| Self::order(new, first).is_lt())
        {
            mem::swap(self, other);
            self.treap.append(mem::take(&mut other.treap));
        } else {
            self.interleave(other);
            // It is empty, but may still have a buffer.
            other.treap.clear();
        }
    }

    /// Each round moves at least one item, whatever the comparisons say.
    fn interleave(&mut self, other: &mut Self) {
        let mut close_inserts = 0;
        // The gap after the last item that was moved.
        let mut reached = 0;
        while let Some(first) = other.treap.first() {
            let slot = self.treap.partition_point::<ForKey<P::Key>>(|stored| {
                Self::arrival_order(stored, first).is_lt()
            });
            let gap = slot.bookmark();
            let order = |new: &T| slot.item().map(|next| Self::order(new, next));
            let fits = |new: &T| order(new).is_none_or(Ordering::is_lt);
            if other.treap.get(SHORTEST_SPLICE - 1).is_some_and(fits) {
                let count =
                    other.treap.partition_point::<ForKey<P::Key>>(fits).rank().max(SHORTEST_SPLICE);
                self.treap.splice(gap.rank()..gap.rank(), other.treap.cut(0..count));
                reached = gap.rank() + count;
                continue;
            }
            let is_repeat = P::IS_DISTINCT && order(first).is_some_and(Ordering::is_eq);
            let Some(new) = other.pop_first() else { break };
            if is_repeat {
                P::overwrite(self.treap.at_mut(gap), new);
            } else {
                self.treap.insert(gap, new);
            }
            close_inserts = if gap.rank().abs_diff(reached) < Self::MOST_STEPS / 3 {
                close_inserts + 1
            } else {
                0
            };
            reached = gap.rank() + 1;
            if close_inserts >= CLOSE_INSERTS_BEFORE_ZIP {
                reached = self.zip_from(reached, other);
            }
        }
    }

    /// Merges item by item from `gap` on, until a long stretch of either side shows. Returns the gap that
    /// it has reached.
    fn zip_from(&mut self, gap: usize, other: &mut Self) -> usize {
        let mut zip = Zip { gap, kept: 0, added: 0 };
        while zip.gap < self.len()
            && other.len() > 0
            && zip.kept < Self::MOST_STEPS
            && zip.added < SHORTEST_SPLICE
        {
            zip = self.treap.rewrite(zip.gap, |ours| {
                other.treap.rewrite(0, |theirs| Self::zip_blocks(zip, ours, theirs))
            });
        }
        zip.gap
    }

    /// Goes on until either block ends or ours is full.
    #[inline]
    fn zip_blocks(zip: Zip, mut ours: Pass<'_, T, C>, mut theirs: Pass<'_, T, C>) -> Zip {
        let Zip { mut gap, mut kept, mut added } = zip;
        while let Some((stored, new)) = ours.ahead().zip(theirs.peek()) {
            let order = Self::order(stored, new);
            gap += 1;
            let is_over = if order.is_gt() {
                if let Some(new) = theirs.take() {
                    ours.push(new);
                }
                kept = 0;
                added += 1;
                added == SHORTEST_SPLICE || ours.is_full()
            } else {
                kept += 1;
                added = 0;
                if P::IS_DISTINCT && order.is_eq() {
                    if let Some(new) = theirs.take() {
                        P::overwrite(stored, new);
                    }
                    kept = 0;
                }
                !ours.keep() || kept == Self::MOST_STEPS
            };
            if is_over {
                break;
            }
        }
        Zip { gap, kept, added }
    }
}
