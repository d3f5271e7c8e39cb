//! Comparing two trees, with no look at what they share if the entries are `Eq`.
//!
//! `==` knows only `PartialEq`, and a NaN must differ even from itself. Stable Rust cannot ask whether
//! a type is `Eq`, but std's `Arc` can: where two pointers are equal it skips the comparison for just
//! those types. So a node is `Eq` when its entries are, and each shared one is left to its `Arc`.

use alloc::sync::Arc;
use core::iter;

use super::{FirstKey, Part, Tree};
use crate::shared::part::locate;
use crate::shared::Body;

impl<K: PartialEq, V: PartialEq> PartialEq for Tree<K, V> {
    fn eq(&self, other: &Self) -> bool {
        let roots = self.root().zip(other.root());
        self.len() == other.len() && roots.is_none_or(|(ours, theirs)| ours.lies_in(theirs, 0))
    }
}

impl<K: PartialEq, V: PartialEq> Part<K, V> {
    /// Whether these entries equal those of `other` from rank `start` on.
    fn lies_in(&self, other: &Self, mut start: usize) -> bool {
        debug_assert!(start + self.len <= other.len);
        if Arc::ptr_eq(&self.body, &other.body) {
            return self.body == other.body;
        }
        if let Body::Inner(parts) = &*other.body {
            let mut index = start;
            let child = &parts[locate(parts, &mut index)];
            if self.len <= child.len - index {
                return self.lies_in(child, index);
            }
        }
        match &*self.body {
            Body::Leaf(entries) => {
                let (mut ours, mut theirs) = (&entries[..], other.range(start..start + self.len));
                iter::from_fn(|| theirs.next_batch()).all(|batch| {
                    let front;
                    (front, ours) = ours.split_at(batch.len());
                    front == batch.as_slice()
                })
            }
            Body::Inner(parts) => parts.iter().all(|part| {
                start += part.len;
                part.lies_in(other, start - part.len)
            }),
        }
    }
}

/// Asks for the same shape too, so it is of use only between a node and itself.
impl<K: PartialEq, V: PartialEq> PartialEq for Body<(K, V), FirstKey<K>> {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Leaf(ours), Self::Leaf(theirs)) => ours == theirs,
            (Self::Inner(ours), Self::Inner(theirs)) => {
                ours.iter().map(|part| &part.body).eq(theirs.iter().map(|part| &part.body))
            }
            _ => false,
        }
    }
}

impl<K: Eq, V: Eq> Eq for Body<(K, V), FirstKey<K>> {}
