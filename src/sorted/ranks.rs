//! Turning what callers ask for (key ranges, loose rank ranges, quantiles) into ranks that exist.

use core::borrow::Borrow;
use core::ops::Bound::{Excluded, Included, Unbounded};
use core::ops::{Range, RangeBounds};

use super::{Policy, Sorted};
use crate::treap::Cache;

impl<T, P: Policy<T>, C: Cache> Sorted<T, P, C> {
    /// The ranks of the keys in a range. Like std's B-trees, this panics on an inverted range
    /// unless the collection is empty.
    #[track_caller]
    pub fn ranks_of<Q: Ord + ?Sized>(&self, keys: &impl RangeBounds<Q>) -> Range<usize>
    where
        P::Key: Borrow<Q>,
    {
        match (keys.start_bound(), keys.end_bound()) {
            _ if self.treap.is_empty() => {}
            (Excluded(start), Excluded(end)) if start == end => {
                panic!("range start and end are equal and excluded")
            }
            (Included(start) | Excluded(start), Included(end) | Excluded(end)) if start > end => {
                panic!("range start is greater than range end")
            }
            _ => {}
        }
        self.ranks_within(keys)
    }

    /// The ranks of the keys in a range, which holds none if it is inverted.
    pub fn ranks_within<Q: Ord + ?Sized>(&self, keys: &impl RangeBounds<Q>) -> Range<usize>
    where
        P::Key: Borrow<Q>,
    {
        let start = match keys.start_bound() {
            Included(key) => self.rank(key),
            Excluded(key) => self.rank_past(key),
            Unbounded => 0,
        };
        let end = match keys.end_bound() {
            Included(key) => self.rank_past(key),
            Excluded(key) => self.rank(key),
            Unbounded => self.treap.len(),
        };
        start..end.max(start)
    }
}

/// The ranks in a range that are below `len`. An inverted range holds none.
pub(crate) fn clamp_ranks(ranks: impl RangeBounds<usize>, len: usize) -> Range<usize> {
    let start = match ranks.start_bound() {
        Included(&rank) => rank,
        Excluded(&rank) => rank.saturating_add(1),
        Unbounded => 0,
    };
    let end = match ranks.end_bound() {
        Included(&rank) => rank.saturating_add(1),
        Excluded(&rank) => rank,
        Unbounded => len,
    };
    start.min(len)..end.max(start).min(len)
}

/// The rank `ceil(q * len) - 1`, or 0 if that is negative. `core` has no `ceil`.
#[track_caller]
pub(crate) fn quantile_rank(q: f64, len: usize) -> usize {
    assert!((0.0..=1.0).contains(&q), "a quantile must be from 0 to 1, but it is {q}");
    let share = q * len as f64;
    let whole = share as usize;
    whole.saturating_sub(usize::from(whole as f64 == share))
}
