//! std's rules about keys and ranges of them, which the sorted collections of both trees follow.

use alloc::vec::Vec;
use core::borrow::Borrow;
use core::cmp::Ordering;
use core::mem;
use core::ops::Bound::{self, Excluded, Included, Unbounded};
use core::ops::RangeBounds;

/// The bounds of a range, which must not be inverted unless the collection is empty.
#[track_caller]
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn check_bounds<Q: Ord + ?Sized>(
    keys: &impl RangeBounds<Q>,
    len: usize,
) -> [Bound<&Q>; 2] {
    let bounds = [keys.start_bound(), keys.end_bound()];
    match bounds {
        _ if len == 0 => {}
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

/// An end of a range, as a gap between keys.
pub(crate) enum Edge<'a, Q: ?Sized> {
    /// Just before the keys that equal this one.
    Before(&'a Q),
    /// Just after them.
    After(&'a Q),
}

impl<'a, Q: Ord + ?Sized> Edge<'a, Q> {
    pub fn of_start(start: Bound<&'a Q>) -> Option<Self> {
        match start {
            Included(key) => Some(Self::Before(key)),
            Excluded(key) => Some(Self::After(key)),
            Unbounded => None,
        }
    }

    pub fn of_end(end: Bound<&'a Q>) -> Option<Self> {
        match end {
            Included(key) => Some(Self::After(key)),
            Excluded(key) => Some(Self::Before(key)),
            Unbounded => None,
        }
    }

    /// Whether the gap lies after a stored key.
    pub fn is_after(&self, stored: &impl Borrow<Q>) -> bool {
        match self {
            Self::Before(key) => stored.borrow().cmp(key).is_lt(),
            Self::After(key) => stored.borrow().cmp(key).is_le(),
        }
    }
}

/// Keeps only the last of each series of equal items, key and all.
pub(crate) fn keep_last_of_equals<T>(sorted: &mut Vec<T>, order: impl Fn(&T, &T) -> Ordering) {
    sorted.dedup_by(|later, kept| {
        let is_repeat = order(later, kept).is_eq();
        if is_repeat {
            mem::swap(later, kept);
        }
        is_repeat
    });
}
