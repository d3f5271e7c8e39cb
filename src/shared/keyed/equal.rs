//! Comparing two trees, with no look at what they share.
//!
//! `==` has no `Ord` to go by, so it matches the nodes of the two by rank.

use core::ptr;

use super::{Node, Tree};
use crate::shared::part::locate;
use crate::shared::Body;

impl<K: PartialEq, V: PartialEq> PartialEq for Tree<K, V> {
    fn eq(&self, other: &Self) -> bool {
        match (&self.root, &other.root) {
            _ if self.len() != other.len() => false,
            (Some(ours), Some(theirs)) => ours.lies_in(self.len(), theirs, 0),
            _ => true,
        }
    }
}

impl<K: PartialEq, V: PartialEq> Node<K, V> {
    /// Whether the `len` entries below this node equal those of `other` from rank `start` on.
    fn lies_in(&self, len: usize, other: &Self, mut start: usize) -> bool {
        debug_assert!(len == self.count() && start + len <= other.count());
        if ptr::eq(self, other) {
            return true;
        }
        if let Body::Inner(parts) = other {
            let mut index = start;
            let child = &parts[locate(parts, &mut index)];
            if len <= child.len - index {
                return self.lies_in(len, &child.body, index);
            }
        }
        match self {
            Body::Leaf(entries) => {
                let mut ours = entries.as_slice();
                let mut theirs = other.range(start..start + len);
                while let Some(batch) = theirs.next_batch() {
                    let (front, rest) = ours.split_at(batch.len());
                    if front != batch.as_slice() {
                        return false;
                    }
                    ours = rest;
                }
            }
            Body::Inner(parts) => {
                for part in parts {
                    if !part.body.lies_in(part.len, other, start) {
                        return false;
                    }
                    start += part.len;
                }
            }
        }
        true
    }
}
