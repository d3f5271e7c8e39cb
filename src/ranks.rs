//! Turning the ranges of ranks that callers ask for into ranks that exist.

use core::ops::Bound::{Excluded, Included, Unbounded};
use core::ops::{Range, RangeBounds};

/// The ranks in a range that are below `len`. An inverted range holds none.
#[inline]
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

#[track_caller]
pub(crate) fn check_split(rank: usize, len: usize) {
    assert!(rank <= len, "cannot split at rank {rank}, because the length is {len}");
}
