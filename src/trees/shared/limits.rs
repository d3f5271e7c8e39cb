//! Every rule for the size of a node.
//!
//! # Width
//!
//! A node that reaches its limit is divided, and one that falls below a quarter of it is merged with
//! a sibling, unless it is the root. Wide nodes make a path short, but an edit of a shared tree
//! copies each node on its path. So a leaf's limit is set in bytes.
//!
//! # Capacity
//!
//! A buffer grows by an eighth, where `Vec` would double, and shrinks once a third of it is idle.
//! A version that is kept holds its buffers as they were, so what is idle would be so for good.

use alloc::vec::Vec;

use crate::helpers::fit::fitting;

/// The widths at which a leaf and an inner node are divided.
pub(crate) struct Limits {
    pub items: usize,
    pub children: usize,
}

/// A limit, unless a test has set one that makes deep trees of small inputs.
fn unless_shrunk(limit: usize) -> usize {
    #[cfg(all(test, feature = "std"))]
    let limit = crate::trees::treap::check::LIMIT.get().unwrap_or(limit);
    limit
}

impl Limits {
    #[inline]
    pub(super) fn of_leaf(self) -> usize {
        unless_shrunk(self.items)
    }

    #[inline]
    pub(super) fn of_inner(self) -> usize {
        unless_shrunk(self.children)
    }
}

/// How wide a node is made when there is plenty to put in it. This leaves room for a few inserts.
pub(super) fn fill(limit: usize) -> usize {
    limit * 7 / 8
}

/// The least width of a node that is not the root.
#[inline]
pub(super) fn floor(limit: usize) -> usize {
    (limit / 4).max(2)
}

/// The places that a buffer may idle however few it uses, so that few edits call the allocator.
const fn spare<E>() -> usize {
    fitting::<E>(128, 1, 8)
}

/// The capacity to ask for, when a buffer for `len` items is to grow or shrink.
pub(super) fn roomy<E>(len: usize) -> usize {
    len + (len / 8).max(spare::<E>())
}

pub(super) fn make_room<E>(buffer: &mut Vec<E>, more: usize) {
    if more > buffer.capacity() - buffer.len() {
        buffer.reserve_exact(roomy::<E>(buffer.len() + more) - buffer.len());
    }
}

pub(super) fn trim<E>(buffer: &mut Vec<E>) {
    if buffer.capacity() > buffer.len() + buffer.len() / 2 + 2 * spare::<E>() {
        buffer.shrink_to(roomy::<E>(buffer.len()));
    }
}

/// A copy with room for one more, since it is made for an edit, which is often an insert.
pub(super) fn copy<E: Clone>(items: &[E]) -> Vec<E> {
    let mut copy = Vec::with_capacity(items.len() + 1);
    copy.extend_from_slice(items);
    copy
}
