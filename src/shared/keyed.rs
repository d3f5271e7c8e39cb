//! The tags of a sorted map: the first key below each pointer.
//!
//! Keys only steer a descent. Every change of shape goes by index, so an `Ord` that panics or lies
//! cannot damage the tree.

mod diff;
mod edit;
mod equal;
mod merge;
mod mutable;
mod read;
mod search;

pub(crate) use diff::Diff;
pub(crate) use mutable::IterMut;
pub(crate) use read::Iter;
pub(crate) use search::Slot;

use alloc::sync::Arc;

use super::limits::Limits;
use super::{Body, Tags};
use crate::helpers::fit::fitting;

pub(crate) type Tree<K, V> = super::Tree<(K, V), FirstKey<K>>;
pub(crate) type IntoIter<K, V> = super::IntoIter<(K, V), FirstKey<K>>;
type Part<K, V> = super::Part<(K, V), FirstKey<K>>;

/// A clone of the key, so that a search loads only the nodes on its path.
#[derive(Clone)]
pub(crate) struct FirstKey<K>(Option<K>);

impl<K: Clone, V: Clone> Tags<(K, V)> for FirstKey<K> {
    const STALE: Self = Self(None);

    /// Keys and values often own memory, so copying a node may call the allocator for each. That is
    /// why these are narrower than a rope's.
    const LIMITS: Limits = Limits { items: fitting::<(K, V)>(640, 8, 64), children: 12 };

    const FOLLOW_EVERY_ITEM: bool = false;

    fn is_stale(&self) -> bool {
        self.0.is_none()
    }

    fn invalidate(&mut self) {
        self.0 = None;
    }

    fn refresh(&mut self, body: &Body<(K, V), Self>) {
        let first = match body {
            Body::Leaf(entries) => &entries[0].0,
            Body::Inner(parts) => parts[0].first_key(),
        };
        self.0 = Some(first.clone());
    }

    fn unshare<'a>(&mut self, body: &'a mut Arc<Body<(K, V), Self>>) -> &'a mut Body<(K, V), Self> {
        Arc::make_mut(body)
    }
}

/// Clones no key. Nothing reads the root's, so the next edit can derive it.
impl<K: Clone, V: Clone> Clone for Tree<K, V> {
    fn clone(&self) -> Self {
        let stale = |root: &Part<K, V>| Part {
            body: root.body.clone(),
            len: root.len,
            tags: Tags::<(K, V)>::STALE,
        };
        Self(self.0.as_ref().map(stale))
    }
}

impl<K, V> Part<K, V> {
    fn first_key(&self) -> &K {
        self.tags.0.as_ref().unwrap_or_else(|| &self.first_entry().0)
    }

    fn first_entry(&self) -> &(K, V) {
        match &*self.body {
            Body::Leaf(entries) => &entries[0],
            Body::Inner(parts) => parts[0].first_entry(),
        }
    }
}

#[cfg(all(test, feature = "std"))]
impl<K: Clone + PartialEq, V: Clone> Tree<K, V> {
    /// Checks what holds even after a panic, but for the order, and says whether the tree is tidy.
    pub fn check(&self) -> bool {
        self.check_with(|part| *part.first_key() == part.first_entry().0)
    }
}
