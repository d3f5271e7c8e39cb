//! The edits that go by key.

use alloc::vec::Vec;
use core::borrow::Borrow;
use core::mem;

use smallvec::SmallVec;

use super::search::{pick_child, search_leaf};
use super::{FirstKey, Part, Tree};
use crate::helpers::keys::keep_last_of_equals;
use crate::helpers::ranks::check_growth;
use crate::helpers::search::Search;
use crate::shared::edit::Edit;
use crate::shared::limits::make_room;

/// Holds an entry on its way in, and then the value that it has replaced, if any.
enum Upsert<K, V> {
    Pending(K, V),
    Done(Option<V>),
}

impl<K: Ord, V> Edit<(K, V), FirstKey<K>> for Upsert<K, V> {
    fn pick(&mut self, parts: &[Part<K, V>]) -> usize {
        let Self::Pending(key, _) = self else { unreachable!("an edit is made once") };
        pick_child(parts, |first| first.cmp(key))
    }

    fn change(&mut self, entries: &mut Vec<(K, V)>) -> bool {
        let Self::Pending(key, value) = mem::replace(self, Self::Done(None)) else { return false };
        let outcome = search_leaf(entries, |stored| stored.cmp(&key));
        match outcome {
            Search::Found(at) => *self = Self::Done(Some(mem::replace(&mut entries[at].1, value))),
            Search::Absent(at) => {
                make_room(entries, 1);
                entries.insert(at, (key, value));
            }
        }
        matches!(outcome, Search::Absent(0))
    }
}

/// Retraces a search that has found an entry, and takes that out.
struct Removal<K, V> {
    /// The child that the search took at each level.
    path: smallvec::IntoIter<[usize; 8]>,
    index: usize,
    removed: Option<(K, V)>,
}

impl<K, V> Edit<(K, V), FirstKey<K>> for Removal<K, V> {
    fn pick(&mut self, _: &[Part<K, V>]) -> usize {
        self.path.next().expect("the search went down to a leaf")
    }

    fn change(&mut self, entries: &mut Vec<(K, V)>) -> bool {
        self.removed = Some(entries.remove(self.index));
        self.index == 0
    }
}

impl<K: Ord + Clone, V: Clone> Tree<K, V> {
    /// Adds an entry, or replaces the value and returns the old one. It searches as it opens the way.
    pub fn upsert(&mut self, key: K, value: V) -> Option<V> {
        check_growth(self.len(), 1);
        let mut upsert = Upsert::Pending(key, value);
        self.edit(&mut upsert);
        let Upsert::Done(replaced) = upsert else { unreachable!("an edit reaches a leaf") };
        replaced
    }

    /// Searches before it opens the way, so an absent key copies nothing.
    pub fn remove_key<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<(K, V)>
    where
        K: Borrow<Q>,
    {
        let (order, mut path) =
            (|stored: &K| stored.borrow().cmp(key), SmallVec::<[usize; 8]>::new());
        let (leaf, _) = self.descend(|parts| {
            let at = pick_child(parts, order);
            path.push(at);
            at
        });
        let index = search_leaf(leaf, order).found()?;
        let mut removal = Removal { path: path.into_iter(), index, removed: None };
        self.edit(&mut removal);
        removal.removed
    }
}

impl<K: Ord + Clone, V: Clone> Extend<(K, V)> for Tree<K, V> {
    fn extend<I: IntoIterator<Item = (K, V)>>(&mut self, entries: I) {
        entries.into_iter().for_each(|(key, value)| _ = self.upsert(key, value));
    }
}

impl<K: Ord + Clone, V: Clone> FromIterator<(K, V)> for Tree<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        let (mut entries, order) =
            (Vec::from_iter(entries), |a: &(K, V), b: &(K, V)| a.0.cmp(&b.0));
        entries.sort_by(order);
        keep_last_of_equals(&mut entries, order);
        Self::build(entries)
    }
}
