//! The shared tree as a sorted map, whose tag is the first key below each pointer.
//!
//! Keys only steer a descent. Every change of shape goes by index, so an `Ord` that panics or lies
//! cannot damage the tree.

mod compare;
mod diff;
mod edit;
mod merge;
mod pick;
mod read;
mod root;
mod search;
mod side;
mod stretches;
mod sweep;

pub(crate) use diff::Diff;
pub(crate) use merge::Keep;
pub(crate) use pick::Picked;
pub(crate) use read::Iter;
pub(crate) use root::KeyedTree;
pub(crate) use search::Slot;
pub(crate) use stretches::Stretch;

use alloc::sync::Arc;
use core::mem::needs_drop;

use super::limits::Limits;
use super::part::make_unique;
use super::{Body, Tags};
use crate::helpers::fit::fitting;

pub(crate) type IntoIter<K, V> = super::IntoIter<(K, V), FirstKey<K>>;
pub(crate) type IterMut<'a, K, V> = super::IterMut<'a, (K, V), FirstKey<K>>;
type Sequence<K, V> = super::Tree<(K, V), FirstKey<K>>;
type Node<K, V> = Body<(K, V), FirstKey<K>>;
type KeyedPart<K, V> = super::Part<(K, V), FirstKey<K>>;

#[derive(Clone)]
pub(crate) enum FirstKey<K> {
    /// A clone of the key, so that a search loads only the nodes on its path.
    Known(K),
    /// The tag of a root that is not stale. Nothing reads a root's key, so it has none.
    Root,
    Stale,
}

impl<K: Clone, V: Clone> Tags<(K, V)> for FirstKey<K> {
    const STALE: Self = Self::Stale;

    /// Copying entries that own memory calls the allocator for each, so their leaves are shorter.
    const LIMITS: Limits = {
        let bytes = if needs_drop::<(K, V)>() { 640 } else { 1024 };
        Limits { items: fitting::<(K, V)>(bytes, 8, 64), children: 16 }
    };

    const FOLLOW_EVERY_ITEM: bool = false;

    fn is_stale(&self) -> bool {
        matches!(self, Self::Stale)
    }

    fn invalidate(&mut self) {
        *self = Self::Stale;
    }

    fn refresh(&mut self, body: &Node<K, V>) {
        if matches!(self, Self::Root) {
            return;
        }
        let first = match body {
            Body::Leaf(entries) => &entries[0].0,
            Body::Inner(parts) => parts[0].first_key(),
        };
        *self = Self::Known(first.clone());
    }

    #[inline]
    fn unshare<'a>(&mut self, body: &'a mut Arc<Node<K, V>>) -> &'a mut Node<K, V> {
        make_unique(body)
    }
}

impl<K, V> KeyedPart<K, V> {
    fn first_key(&self) -> &K {
        match &self.tags {
            FirstKey::Known(key) => key,
            _ => self.first_key_of_stale(),
        }
    }

    /// Only a panic leaves a part stale, so this is kept out of the loop of a search.
    #[cold]
    #[inline(never)]
    fn first_key_of_stale(&self) -> &K {
        &self.first_entry().0
    }

    fn first_entry(&self) -> &(K, V) {
        match &*self.body {
            Body::Leaf(entries) => &entries[0],
            Body::Inner(parts) => parts[0].first_entry(),
        }
    }
}

#[cfg(all(test, feature = "std"))]
impl<K: Clone + PartialEq, V: Clone> KeyedTree<K, V> {
    /// Checks what holds even after a panic, but for the order, and says whether the tree is tidy.
    #[must_use]
    pub fn check(&self) -> bool {
        self.clone().as_sequence().check_with(|part| match &part.tags {
            FirstKey::Known(key) => *key == part.first_entry().0,
            _ => part.len == self.len(),
        })
    }
}
