//! The entry API. An entry remembers where its search ended, so using it compares no keys.

use core::{fmt, mem};

use super::either::unpack;
use super::holder::{Holder, IntoPair};
use super::storage::{is_large, Entries};
use super::RankMap;
use crate::helpers::search::Search;
use crate::trees::sorted::Bookmark;

/// The place of one key in a map, from [`RankMap::entry`].
pub enum Entry<'a, K, V> {
    /// The key is absent.
    Vacant(VacantEntry<'a, K, V>),
    /// The key is present.
    Occupied(OccupiedEntry<'a, K, V>),
}

/// The place where an absent key would go.
pub struct VacantEntry<'a, K, V> {
    items: &'a mut Entries<K, V>,
    bookmark: Bookmark,
    key: K,
}

/// A key that is present, with its value.
pub struct OccupiedEntry<'a, K, V> {
    items: &'a mut Entries<K, V>,
    bookmark: Bookmark,
}

impl<K: Ord, V> RankMap<K, V> {
    /// The place of `key`, to read, fill, change or empty with no further search. O(log n).
    ///
    /// ```
    /// let mut stock = ranktreap::RankMap::from([("nails", 40)]);
    /// stock.entry("nails").and_modify(|count| *count += 10).or_insert(10);
    /// stock.entry("screws").and_modify(|count| *count += 10).or_insert(10);
    /// assert!(stock.values().eq(&[50, 10]));
    /// ```
    #[inline]
    #[must_use]
    pub fn entry(&mut self, key: K) -> Entry<'_, K, V> {
        match unpack!(V, &self.items, |items| items.place(&key)) {
            Search::Found(bookmark) => {
                Entry::Occupied(OccupiedEntry { items: &mut self.items, bookmark })
            }
            Search::Absent(bookmark) => {
                Entry::Vacant(VacantEntry { items: &mut self.items, bookmark, key })
            }
        }
    }

    /// The entry with the least key, if there is one. O(1).
    #[must_use]
    pub fn first_entry(&mut self) -> Option<OccupiedEntry<'_, K, V>> {
        (!self.is_empty()).then_some(OccupiedEntry { items: &mut self.items, bookmark: 0.into() })
    }

    /// The entry with the greatest key, if there is one. O(1).
    #[must_use]
    pub fn last_entry(&mut self) -> Option<OccupiedEntry<'_, K, V>> {
        let bookmark = self.len().checked_sub(1)?.into();
        Some(OccupiedEntry { items: &mut self.items, bookmark })
    }
}

impl<'a, K: Ord, V> Entry<'a, K, V> {
    /// The stored key, or the one that was asked for if there is none. O(log n).
    #[must_use]
    pub fn key(&self) -> &K {
        match self {
            Self::Vacant(entry) => entry.key(),
            Self::Occupied(entry) => entry.key(),
        }
    }

    /// How many keys are less than this one. O(1).
    ///
    /// ```
    /// let mut stock = ranktreap::RankMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert_eq!(stock.entry("clip").rank(), 1); // the row to redraw
    /// ```
    #[must_use]
    pub fn rank(&self) -> usize {
        match self {
            Self::Vacant(entry) => entry.rank(),
            Self::Occupied(entry) => entry.rank(),
        }
    }

    /// The value, which becomes `default` if there was none. O(log n).
    pub fn or_insert(self, default: V) -> &'a mut V {
        self.or_insert_with_key(|_| default)
    }

    /// The value, which `default` makes if there was none. O(log n).
    pub fn or_insert_with<F: FnOnce() -> V>(self, default: F) -> &'a mut V {
        self.or_insert_with_key(|_| default())
    }

    /// The value, which `default` makes from the key if there was none. O(log n).
    pub fn or_insert_with_key<F: FnOnce(&K) -> V>(self, default: F) -> &'a mut V {
        match self {
            Self::Vacant(entry) => {
                let value = default(entry.key());
                entry.insert(value)
            }
            Self::Occupied(entry) => entry.into_mut(),
        }
    }

    /// The value, which becomes `V::default()` if there was none. O(log n).
    pub fn or_default(self) -> &'a mut V
    where
        V: Default,
    {
        self.or_insert_with(V::default)
    }

    /// Runs `change` on the value, if there is one. O(log n).
    pub fn and_modify<F: FnOnce(&mut V)>(mut self, change: F) -> Self {
        if let Self::Occupied(entry) = &mut self {
            change(entry.get_mut());
        }
        self
    }

    /// Sets the value, whether or not there was one. O(log n).
    pub fn insert_entry(self, value: V) -> OccupiedEntry<'a, K, V> {
        match self {
            Self::Vacant(entry) => entry.insert_entry(value),
            Self::Occupied(mut entry) => {
                entry.insert(value);
                entry
            }
        }
    }
}

impl<'a, K: Ord, V> VacantEntry<'a, K, V> {
    /// The key that was asked for. O(1).
    #[must_use]
    pub fn key(&self) -> &K {
        &self.key
    }

    /// The rank that the key would have. O(1).
    ///
    /// ```
    /// let mut stock = ranktreap::RankMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// let ranktreap::map::Entry::Vacant(entry) = stock.entry("pin") else { unreachable!() };
    /// assert_eq!(entry.rank(), 3);
    /// ```
    #[must_use]
    pub fn rank(&self) -> usize {
        self.bookmark.rank()
    }

    /// Gives the key back, and leaves the map as it was. O(1).
    #[must_use]
    pub fn into_key(self) -> K {
        self.key
    }

    /// Adds the key with `value`, and returns the stored value. O(log n).
    pub fn insert(self, value: V) -> &'a mut V {
        let Self { items, bookmark, key } = self;
        unpack!(V, items, |items| items
            .insert_at_mut(bookmark, (key, Holder::new(value)))
            .into_pair()
            .1)
    }

    /// Adds the key with `value`, and returns their entry. O(log n).
    pub fn insert_entry(self, value: V) -> OccupiedEntry<'a, K, V> {
        let Self { items, bookmark, key } = self;
        unpack!(V, items, |items| items.insert_at(bookmark, (key, Holder::new(value))));
        OccupiedEntry { items, bookmark: bookmark.rank().into() }
    }
}

impl<'a, K: Ord, V> OccupiedEntry<'a, K, V> {
    /// The stored key. O(log n).
    #[must_use]
    pub fn key(&self) -> &K {
        unpack!(V, &*self.items, |items| &items.treap().at(self.bookmark).0)
    }

    /// How many keys are less than this one. O(1).
    ///
    /// ```
    /// let mut stock = ranktreap::RankMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert_eq!(stock.entry("clip").insert_entry(5).rank(), 1);
    /// ```
    #[must_use]
    pub fn rank(&self) -> usize {
        self.bookmark.rank()
    }

    /// The value. O(log n).
    #[must_use]
    pub fn get(&self) -> &V {
        unpack!(V, &*self.items, |items| items.treap().at(self.bookmark).1.get())
    }

    /// The value, to change while the entry lives. O(log n).
    #[must_use]
    pub fn get_mut(&mut self) -> &mut V {
        unpack!(V, self.items, |items| items.at_mut(self.bookmark).1.get_mut())
    }

    /// The value, to change for as long as the map is borrowed. O(log n).
    #[must_use]
    pub fn into_mut(self) -> &'a mut V {
        unpack!(V, self.items, |items| items.at_mut(self.bookmark).1.get_mut())
    }

    /// Sets the value, and returns the old one. O(log n).
    pub fn insert(&mut self, value: V) -> V {
        mem::replace(self.get_mut(), value)
    }

    /// Removes the entry, and returns its value. O(log n).
    pub fn remove(self) -> V {
        self.remove_entry().1
    }

    /// Removes the entry, and returns its key and value. O(log n).
    pub fn remove_entry(self) -> (K, V) {
        unpack!(V, self.items, |items| items.remove_at(self.bookmark).into_pair())
    }
}

impl<K: fmt::Debug + Ord, V: fmt::Debug> fmt::Debug for Entry<'_, K, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Vacant(entry) => f.debug_tuple("Entry").field(entry).finish(),
            Self::Occupied(entry) => f.debug_tuple("Entry").field(entry).finish(),
        }
    }
}

impl<K: fmt::Debug + Ord, V> fmt::Debug for VacantEntry<'_, K, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("VacantEntry").field(self.key()).finish()
    }
}

impl<K: fmt::Debug + Ord, V: fmt::Debug> fmt::Debug for OccupiedEntry<'_, K, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OccupiedEntry").field("key", self.key()).field("value", self.get()).finish()
    }
}
