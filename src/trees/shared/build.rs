//! Making a tree of items that are in order already, in linear time.

use alloc::vec::Vec;
use core::iter;

use super::limits::fill;
use super::{Body, Part, Tags, Tree};

impl<T, X: Tags<T>> Tree<T, X> {
    /// Puts all the leaves under one root, which tidying then divides.
    pub(super) fn build(items: impl IntoIterator<Item = T>) -> Self {
        let mut items = items.into_iter().fuse();
        let fill = fill(X::LIMITS.of_leaf());
        let mut next_leaf = || Vec::from_iter(items.by_ref().take(fill));
        let first = next_leaf();
        if first.len() < fill {
            return Self::of_leaf(first);
        }
        let leaves = iter::once(first).chain(iter::repeat_with(next_leaf));
        let parts = leaves.take_while(|leaf| !leaf.is_empty()).map(Body::Leaf).map(Part::new);
        let mut tree = Self(Some(Part::new(Body::Inner(parts.collect()))));
        tree.tidy();
        tree
    }

    /// A tidy tree of fewer items than a leaf's limit.
    pub(super) fn of_leaf(items: Vec<T>) -> Self {
        debug_assert!(items.len() < X::LIMITS.of_leaf());
        Self((!items.is_empty()).then(|| {
            let mut root: Part<T, X> = Part::new(Body::Leaf(items));
            root.tags.refresh(&root.body);
            root
        }))
    }
}
