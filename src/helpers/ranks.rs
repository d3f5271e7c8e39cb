//! Ranks that callers ask for. The sorted collections clamp them, and the lists refuse bad ones.

use core::ops::Bound::{Excluded, Included, Unbounded};
use core::ops::{Range, RangeBounds};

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

#[track_caller]
pub(crate) fn check_split(rank: usize, len: usize) {
    assert!(rank <= len, "cannot split at rank {rank}, because the length is {len}");
}

/// The indexes of a range that must lie within a list.
#[track_caller]
pub(crate) fn check_range(indexes: impl RangeBounds<usize>, len: usize) -> Range<usize> {
    let start = match indexes.start_bound() {
        Included(&index) => check_gap(index, len),
        Excluded(&index) => check_index(index, len) + 1,
        Unbounded => 0,
    };
    let end = match indexes.end_bound() {
        Included(&index) => check_index(index, len) + 1,
        Excluded(&index) => check_gap(index, len),
        Unbounded => len,
    };
    assert!(start <= end, "the range starts at {start} but ends at {end}; the length is {len}");
    start..end
}

/// An index that must be that of an item.
#[track_caller]
pub(crate) fn check_index(index: usize, len: usize) -> usize {
    if index >= len {
        out_of_bounds(index, len);
    }
    index
}

/// An index that may also be the length.
#[track_caller]
pub(crate) fn check_gap(index: usize, len: usize) -> usize {
    if index > len {
        out_of_bounds(index, len);
    }
    index
}

/// Only the shared tree can come near this limit, by sharing its items with itself.
#[cfg(target_has_atomic = "ptr")]
#[track_caller]
#[inline]
pub(crate) fn check_growth(len: usize, more: usize) {
    assert!(
        len.checked_add(more).is_some(),
        "a length of {len} and {more} more would overflow usize::MAX"
    );
}

#[track_caller]
pub(crate) fn out_of_bounds(index: usize, len: usize) -> ! {
    panic!("index {index} is out of bounds, because the length is {len}")
}
