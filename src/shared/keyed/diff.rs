//! Walking two trees side by side, past all that they share.
//!
//! Each side has yet to read some entries of a leaf, and then some whole subtrees. Only the side whose
//! next key is the lesser moves on, by an entry or by breaking up its next subtree. If the keys are equal
//! it is the side with the larger subtree. So a subtree that both have is never broken up: it waits
//! until it is next on both sides, and is then skipped.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::cmp::Ordering;

use super::{Part, Tree};
use crate::shared::Body;

struct Side<'a, K, V> {
    entries: &'a [(K, V)],
    /// The next is last.
    subtrees: Vec<&'a Part<K, V>>,
}

impl<'a, K, V> Side<'a, K, V> {
    fn next_subtree(&self) -> Option<&'a Part<K, V>> {
        self.subtrees.last().copied().filter(|_| self.entries.is_empty())
    }

    fn next_key(&self) -> Option<&'a K> {
        self.entries.first().map(|(key, _)| key).or_else(|| Some(self.subtrees.last()?.first_key()))
    }

    /// Takes the next entry or, if a subtree is next, breaks that up.
    fn step(&mut self) -> Option<&'a (K, V)> {
        if let Some((entry, rest)) = self.entries.split_first() {
            self.entries = rest;
            return Some(entry);
        }
        match &*self.subtrees.pop()?.body {
            Body::Leaf(entries) => self.entries = entries,
            Body::Inner(parts) => self.subtrees.extend(parts.iter().rev()),
        }
        None
    }
}

impl<K, V> Clone for Side<'_, K, V> {
    fn clone(&self) -> Self {
        Self { entries: self.entries, subtrees: self.subtrees.clone() }
    }
}

/// For each key outside the shared subtrees, in order, yields its entry in each tree that has it.
pub(crate) struct Diff<'a, K, V>([Side<'a, K, V>; 2]);

impl<K, V> Tree<K, V> {
    pub fn diff<'a>(&'a self, other: &'a Self) -> Diff<'a, K, V> {
        Diff([self, other].map(|tree| Side { entries: &[], subtrees: Vec::from_iter(tree.root()) }))
    }
}

impl<'a, K: Ord, V> Iterator for Diff<'a, K, V> {
    type Item = [Option<&'a (K, V)>; 2];

    fn next(&mut self) -> Option<Self::Item> {
        let [a, b] = &mut self.0;
        loop {
            let subtrees = [a.next_subtree(), b.next_subtree()];
            if matches!(subtrees, [Some(a), Some(b)] if Arc::ptr_eq(&a.body, &b.body)) {
                a.subtrees.pop();
                b.subtrees.pop();
                continue;
            }
            let [a_len, b_len] = subtrees.map(|subtree| subtree.map(|part| part.len));
            let order = match (a.next_key(), b.next_key()) {
                (Some(a), Some(b)) => a.cmp(b).then(b_len.cmp(&a_len)),
                (Some(_), None) => Ordering::Less,
                (None, Some(_)) => Ordering::Greater,
                (None, None) => return None,
            };
            let entries = [order.is_le().then(|| a.step()), order.is_ge().then(|| b.step())];
            if let entries @ ([Some(_), _] | [_, Some(_)]) = entries.map(Option::flatten) {
                return Some(entries);
            }
        }
    }
}

impl<K, V> Clone for Diff<'_, K, V> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}
