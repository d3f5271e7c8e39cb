//! Guessing which child holds an index, in a plain rope.
//!
//! Each part knows its *start*: how many items its earlier siblings hold. So a descent can go straight to the child
//! that would hold an index if all were equally long, and walk from there. That halves the time to index.
//!
//! The starts of a stale node's children may be wrong. So may those of a node with more items than a `u32` counts.

use super::tags::Derived;
use super::{is_plain, Lazy, LazyPart};
use crate::trees::shared::part::locate;

impl<T, S, U> LazyPart<T, S, U> {
    pub(super) fn start(&self) -> usize {
        let Derived::Start(bytes) = self.tags.derived else { return 0 };
        u32::from_ne_bytes(bytes) as usize
    }
}

impl<S, U> Lazy<S, U> {
    /// As [`locate`], among the children of a part that has these tags and `len` items.
    #[inline]
    pub(super) fn guess<T>(
        &self,
        len: usize,
        children: &[LazyPart<T, S, U>],
        index: &mut usize,
    ) -> usize {
        let has_starts = is_plain::<T, S, U>() && matches!(self.derived, Derived::Start(_));
        if !has_starts || u32::try_from(len).is_err() || *index == len {
            return locate(children, index);
        }
        // The last child is left out of the mean, because pushes leave it longer or shorter than the rest.
        let last = children.len() - 1;
        let before_last = children[last].start().max(1);
        let mut at = last.min((*index as u64 * last as u64 / before_last as u64) as usize);
        while *index < children[at].start() {
            at -= 1;
        }
        while *index - children[at].start() >= children[at].len {
            at += 1;
        }
        *index -= children[at].start();
        at
    }
}

/// Works out the start of each sibling. A loop over only those that have moved would end where the processor
/// does not expect, and be no quicker.
#[inline]
pub(super) fn note<T, S, U>(siblings: &mut [LazyPart<T, S, U>]) {
    let mut start = 0;
    for part in siblings {
        if let Derived::Start(bytes) = &mut part.tags.derived {
            *bytes = (start as u32).to_ne_bytes();
        }
        start += part.len;
    }
}
