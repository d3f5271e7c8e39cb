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

/// An end of a range: the gap after the keys less than this one and, if the flag says, equal to it.
pub(crate) type Edge<'a, Q> = (&'a Q, bool);

pub(crate) fn edge<Q: ?Sized>(bound: Bound<&Q>, is_end: bool) -> Option<Edge<'_, Q>> {
    match bound {
        Included(key) => Some((key, is_end)),
        Excluded(key) => Some((key, !is_end)),
        Unbounded => None,
    }
}

/// Whether a stored key comes before an edge.
pub(crate) fn precedes<Q: Ord + ?Sized>(
    stored: &impl Borrow<Q>,
    (key, is_past): Edge<'_, Q>,
) -> bool {
    let order = stored.borrow().cmp(key);
    if is_past {
        order.is_le()
    } else {
        order.is_lt()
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
