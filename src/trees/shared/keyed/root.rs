//! The root of a sorted map, which has no tag.
//!
//! A tag holds a key. If the map held one in itself, a key could not contain a map: the type would have no
//! size. So the map keeps the other fields of its root, and makes a [`Sequence`] of them for each edit.

use alloc::sync::Arc;
use core::mem;
use core::ops::{Deref, DerefMut, Range};

use super::{FirstKey, IntoIter, IterMut, KeyedPart, Node, Sequence};
use crate::helpers::walk::Walk;
use crate::trees::shared::mutable::{rest_of_leaf_mut, Pieces};
use crate::trees::shared::{self, Tags};

pub(crate) struct KeyedTree<K, V> {
    /// `None` just when there are no entries.
    pub(super) root: Option<Arc<Node<K, V>>>,
    len: usize,
    is_stale: bool,
}

impl<K, V> KeyedTree<K, V> {
    pub const EMPTY: Self = Self { root: None, len: 0, is_stale: false };

    pub const fn len(&self) -> usize {
        self.len
    }

    pub fn take(&mut self) -> Self {
        mem::take(self)
    }

    /// Whether the two have one root, or are both empty.
    pub fn ptr_eq(&self, other: &Self) -> bool {
        self.root.as_ref().map(Arc::as_ptr) == other.root.as_ref().map(Arc::as_ptr)
    }

    fn into_sequence(self) -> Sequence<K, V> {
        let tags = if self.is_stale { FirstKey::Stale } else { FirstKey::Root };
        shared::Tree(self.root.map(|body| KeyedPart { body, len: self.len, tags }))
    }
}

impl<K: Clone, V: Clone> KeyedTree<K, V> {
    /// The entries as a sequence, to edit by index. The caller keeps them in order.
    pub fn as_sequence(&mut self) -> SequenceGuard<'_, K, V> {
        SequenceGuard { sequence: self.take().into_sequence(), home: self }
    }

    /// The value of an entry, which must exist.
    pub fn value_mut(&mut self, rank: usize) -> &mut V {
        &mut self.rest_of_leaf_mut(rank)[0].1
    }

    /// An entry, which must exist, and those after it in its leaf. The caller leaves their keys alone.
    pub fn rest_of_leaf_mut(&mut self, rank: usize) -> &mut [(K, V)] {
        let root = self.root.as_mut().expect("the rank is that of an entry");
        rest_of_leaf_mut(root, self.len, &FirstKey::Root, rank)
    }

    /// The entries with these ranks, all of which must exist. The caller leaves their keys alone.
    pub fn range_mut(&mut self, ranks: Range<usize>) -> IterMut<'_, K, V> {
        Walk::new(ranks, Pieces::of_root(self.root.as_mut(), self.len))
    }

    /// The entries must be in order.
    pub fn of(sequence: Sequence<K, V>) -> Self {
        let mut tree = Self::EMPTY;
        drop(SequenceGuard { sequence, home: &mut tree });
        tree
    }
}

/// A map's entries while they are being edited. Dropping this, by a panic too, puts them back.
pub(crate) struct SequenceGuard<'a, K: Clone, V: Clone> {
    sequence: Sequence<K, V>,
    home: &'a mut KeyedTree<K, V>,
}

impl<K: Clone, V: Clone> Drop for SequenceGuard<'_, K, V> {
    fn drop(&mut self) {
        let Some(root) = self.sequence.root() else { return };
        self.home.len = root.len;
        self.home.is_stale = Tags::<(K, V)>::is_stale(&root.tags);
        if let Some(KeyedPart { body, .. }) = self.sequence.0.take() {
            self.home.root = Some(body);
        }
    }
}

impl<K: Clone, V: Clone> Deref for SequenceGuard<'_, K, V> {
    type Target = Sequence<K, V>;

    fn deref(&self) -> &Self::Target {
        &self.sequence
    }
}

impl<K: Clone, V: Clone> DerefMut for SequenceGuard<'_, K, V> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.sequence
    }
}

impl<K, V> Default for KeyedTree<K, V> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<K, V> Clone for KeyedTree<K, V> {
    fn clone(&self) -> Self {
        Self { root: self.root.clone(), ..*self }
    }
}

impl<K: Clone, V: Clone> IntoIterator for KeyedTree<K, V> {
    type Item = (K, V);
    type IntoIter = IntoIter<K, V>;

    fn into_iter(self) -> Self::IntoIter {
        self.into_sequence().into_iter()
    }
}
