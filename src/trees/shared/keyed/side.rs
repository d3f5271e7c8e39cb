//! One tree's place in a walk through two: some entries of a leaf, and then some whole subtrees.

use alloc::vec::Vec;
use core::mem;
use core::ops::Range;

use super::{KeyedPart, KeyedTree, Node};
use crate::trees::shared::Body;

pub(super) struct Side<'a, K, V> {
    pub entries: &'a [(K, V)],
    /// The subtrees that come after those, as far as they have one parent. Empty only if `above` is.
    pub siblings: &'a [KeyedPart<K, V>],
    /// The later siblings of that parent and of its ancestors, where they have any. The next are last.
    above: Vec<&'a [KeyedPart<K, V>]>,
    /// How many of the entries to come are to be read.
    pub wanted: usize,
}

impl<'a, K, V> Side<'a, K, V> {
    pub const FINISHED: Self = Self { entries: &[], siblings: &[], above: Vec::new(), wanted: 0 };

    #[inline]
    pub fn new(tree: &'a KeyedTree<K, V>, ranks: Range<usize>) -> Self {
        let mut side = Self { wanted: ranks.end, ..Self::FINISHED };
        if let Some(root) = &tree.root {
            side.break_up(root);
        }
        while side.wanted > ranks.len() {
            let unwanted = side.wanted - ranks.len();
            match side.next_subtree() {
                Some(subtree) if subtree.len <= unwanted => side.skip_subtrees(1, subtree.len),
                _ => _ = side.step(),
            }
        }
        side
    }

    pub fn next_subtree(&self) -> Option<&'a KeyedPart<K, V>> {
        self.siblings.first().filter(|_| self.entries.is_empty())
    }

    pub fn subtree_after_next(&self) -> Option<&'a KeyedPart<K, V>> {
        self.siblings.get(1).or_else(|| self.above.last()?.first())
    }

    /// The next key, if it is in the leaf that is being read.
    pub fn key_in_hand(&self) -> Option<&'a K> {
        self.entries.first().filter(|_| self.wanted > 0).map(|(key, _)| key)
    }

    pub fn next_key(&self) -> Option<&'a K> {
        let in_leaf = self.entries.first().map(|(key, _)| key);
        in_leaf.or_else(|| Some(self.siblings.first()?.first_key())).filter(|_| self.wanted > 0)
    }

    /// Takes the next entry or, if a subtree is next, breaks that up.
    pub fn step(&mut self) -> Option<&'a (K, V)> {
        if let Some((entry, rest)) = self.entries.split_first() {
            self.entries = rest;
            self.wanted -= 1;
            return Some(entry);
        }
        let subtree = self.siblings.first()?;
        self.skip_subtrees(1, 0);
        self.break_up(&subtree.body);
        None
    }

    fn break_up(&mut self, node: &'a Node<K, V>) {
        match node {
            Body::Leaf(entries) => self.entries = entries,
            Body::Inner(parts) => {
                let later = mem::replace(&mut self.siblings, parts);
                if !later.is_empty() {
                    self.above.push(later);
                }
            }
        }
    }

    /// Passes over `count` of the siblings, and with them `len` entries.
    pub fn skip_subtrees(&mut self, count: usize, len: usize) {
        self.siblings = match &self.siblings[count..] {
            [] => self.above.pop().unwrap_or_default(),
            later => later,
        };
        self.wanted = self.wanted.saturating_sub(len);
    }

    pub fn skip_entries(&mut self, count: usize) {
        self.entries = &self.entries[count..];
        self.wanted = self.wanted.saturating_sub(count);
    }
}

impl<K, V> Clone for Side<'_, K, V> {
    fn clone(&self) -> Self {
        Self { above: self.above.clone(), ..*self }
    }
}
