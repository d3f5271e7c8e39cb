//! The edits that go by key.

use alloc::vec::Vec;
use core::borrow::Borrow;
use core::{mem, slice};

use smallvec::SmallVec;

use super::search::{pick_child, search_leaf};
use super::{FirstKey, KeyedPart, KeyedTree, Sequence};
use crate::helpers::keys::keep_last_of_equals;
use crate::helpers::ranks::check_growth;
use crate::helpers::search::Search;
use crate::trees::shared::edit::Edit;
use crate::trees::shared::limits::make_room;

/// What a new entry takes the place of, if its key is there already.
#[derive(Clone, Copy)]
enum Replace {
    Value,
    KeyAndValue,
}

struct Upsert<K, V> {
    /// The entry on its way in. Afterwards, what it has replaced, if anything.
    entry: Option<(K, V)>,
    replace: Replace,
}

impl<K: Ord, V> Edit<(K, V), FirstKey<K>> for Upsert<K, V> {
    fn pick(&mut self, parts: &mut Vec<KeyedPart<K, V>>, _: &FirstKey<K>, _: usize) -> usize {
        let (key, _) = self.entry.as_ref().expect("an edit is made once");
        pick_child(parts, |first| first.cmp(key))
    }

    #[inline]
    fn change(&mut self, entries: &mut Vec<(K, V)>) -> bool {
        let (key, value) = self.entry.take().expect("an edit is made once");
        match (search_leaf(entries, |stored| stored.cmp(&key)), self.replace) {
            (Search::Found(at), Replace::Value) => {
                self.entry = Some((key, mem::replace(&mut entries[at].1, value)));
                false
            }
            (Search::Found(at), Replace::KeyAndValue) => {
                self.entry = Some(mem::replace(&mut entries[at], (key, value)));
                at == 0
            }
            (Search::Absent(at), _) => {
                make_room(entries, 1);
                entries.insert(at, (key, value));
                at == 0
            }
        }
    }
}

/// Goes the way that a search went, and changes the leaf at the index that it found.
struct Retrace<'a, F> {
    /// The child that the search took at each level.
    path: slice::Iter<'a, usize>,
    index: usize,
    change: F,
}

impl<K, V, F: FnMut(&mut Vec<(K, V)>)> Edit<(K, V), FirstKey<K>> for Retrace<'_, F> {
    fn pick(&mut self, _: &mut Vec<KeyedPart<K, V>>, _: &FirstKey<K>, _: usize) -> usize {
        *self.path.next().expect("the search went down to a leaf")
    }

    #[inline]
    fn change(&mut self, entries: &mut Vec<(K, V)>) -> bool {
        (self.change)(entries);
        self.index == 0
    }
}

impl<K: Ord + Clone, V: Clone> KeyedTree<K, V> {
    /// Adds an entry, or replaces the value and returns the old one. An equal key stays.
    pub fn upsert(&mut self, key: K, value: V) -> Option<V> {
        self.put((key, value), Replace::Value).map(|(_, old_value)| old_value)
    }

    /// Adds an entry, and returns the one with an equal key that it displaces.
    pub fn replace(&mut self, entry: (K, V)) -> Option<(K, V)> {
        self.put(entry, Replace::KeyAndValue)
    }

    /// It searches as it opens the way.
    fn put(&mut self, entry: (K, V), replace: Replace) -> Option<(K, V)> {
        check_growth(self.len(), 1);
        let mut upsert = Upsert { entry: Some(entry), replace };
        self.as_sequence().edit(&mut upsert);
        upsert.entry
    }

    /// Adds an entry and returns `true`, unless its key is there. Then nothing is copied.
    pub fn insert_new(&mut self, entry: (K, V)) -> bool {
        let mut path = SmallVec::new();
        let Search::Absent(index) = self.trace(&entry.0, &mut path) else { return false };
        check_growth(self.len(), 1);
        let mut entry = Some(entry);
        let change = |entries: &mut Vec<(K, V)>| {
            make_room(entries, 1);
            entries.insert(index, entry.take().expect("an edit is made once"));
        };
        self.as_sequence().edit(&mut Retrace { path: path.iter(), index, change });
        true
    }

    /// If the key is absent, nothing is copied.
    pub fn remove_key<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<(K, V)>
    where
        K: Borrow<Q>,
    {
        let mut path = SmallVec::new();
        let index = self.trace(key, &mut path).found()?;
        let mut removed = None;
        let change = |entries: &mut Vec<(K, V)>| removed = Some(entries.remove(index));
        self.as_sequence().edit(&mut Retrace { path: path.iter(), index, change });
        removed
    }

    /// Searches for a key, and notes the child that it takes at each level. Gives an index in the leaf.
    #[inline]
    fn trace<Q: Ord + ?Sized>(&self, key: &Q, path: &mut SmallVec<[usize; 8]>) -> Search<usize>
    where
        K: Borrow<Q>,
    {
        let order = |stored: &K| stored.borrow().cmp(key);
        let (leaf, _) = self.descend(|parts| {
            let at = pick_child(parts, order);
            path.push(at);
            at
        });
        search_leaf(leaf, order)
    }
}

impl<K: Ord + Clone, V: Clone> Extend<(K, V)> for KeyedTree<K, V> {
    fn extend<I: IntoIterator<Item = (K, V)>>(&mut self, entries: I) {
        for (key, value) in entries {
            self.upsert(key, value);
        }
    }
}

impl<K: Ord + Clone, V: Clone> FromIterator<(K, V)> for KeyedTree<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        let order = |a: &(K, V), b: &(K, V)| a.0.cmp(&b.0);
        let mut entries = Vec::from_iter(entries);
        entries.sort_by(order);
        keep_last_of_equals(&mut entries, order);
        Self::of(Sequence::build(entries))
    }
}
