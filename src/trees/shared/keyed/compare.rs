//! Comparing two trees, with no look at what they share.
//!
//! `==` and `<` have no `Ord` to go by, so they match the nodes of the two by rank. They take the same walk, and
//! so agree even on a NaN.

use core::cmp::Ordering::{self, Equal};
use core::{iter, ptr};

use super::{KeyedTree, Node};
use crate::trees::shared::part::locate;
use crate::trees::shared::Body;

impl<K: PartialEq, V: PartialEq> PartialEq for KeyedTree<K, V> {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len()
            && self.first_difference(other, |a, b| (a != b).then_some(())).is_none()
    }
}

impl<K: Eq, V: Eq> Eq for KeyedTree<K, V> {}

impl<K: PartialOrd, V: PartialOrd> PartialOrd for KeyedTree<K, V> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.first_difference(other, |a, b| Some(a.partial_cmp(b)).filter(|&it| it != Some(Equal)))
            .unwrap_or(Some(self.len().cmp(&other.len())))
    }
}

impl<K: Ord, V: Ord> Ord for KeyedTree<K, V> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.first_difference(other, |a, b| Some(a.cmp(b)).filter(|&it| it != Equal))
            .unwrap_or(self.len().cmp(&other.len()))
    }
}

impl<K, V> KeyedTree<K, V> {
    /// Shows `differ` some of our entries and theirs of the same ranks, from the front, until it finds
    /// something or either tree ends.
    fn first_difference<D>(
        &self,
        other: &Self,
        differ: impl Fn(&[(K, V)], &[(K, V)]) -> Option<D>,
    ) -> Option<D> {
        let (ours, theirs) = self.root.as_ref().zip(other.root.as_ref())?;
        if self.len() <= other.len() {
            ours.first_difference(self.len(), theirs, 0, &differ)
        } else {
            theirs.first_difference(other.len(), ours, 0, &|theirs, ours| differ(ours, theirs))
        }
    }
}

impl<K, V> Node<K, V> {
    /// Compares the `len` entries below this node with those of `other` from rank `start` on.
    fn first_difference<D>(
        &self,
        len: usize,
        other: &Self,
        mut start: usize,
        differ: &impl Fn(&[(K, V)], &[(K, V)]) -> Option<D>,
    ) -> Option<D> {
        debug_assert!(len == self.count() && start + len <= other.count());
        if ptr::eq(self, other) {
            return None;
        }
        if let Body::Inner(parts) = other {
            let mut index = start;
            let child = &parts[locate(parts, &mut index)];
            if len <= child.len - index {
                return self.first_difference(len, &child.body, index, differ);
            }
        }
        match self {
            Body::Leaf(entries) => {
                let mut ours = entries.as_slice();
                let mut theirs = other.range(start..start + len);
                iter::from_fn(|| theirs.next_batch()).find_map(|batch| {
                    let (front, rest) = ours.split_at(batch.len());
                    ours = rest;
                    differ(front, batch.as_slice())
                })
            }
            Body::Inner(parts) => parts.iter().find_map(|part| {
                start += part.len;
                part.body.first_difference(part.len, other, start - part.len, differ)
            }),
        }
    }
}
