//! The entry API. An entry remembers its rank, so using it compares no keys. Nothing that the map
//! shares is copied until the entry is written to.

use core::{fmt, mem};

use super::SharedMap;
use crate::helpers::search::Search;
use crate::trees::shared::keyed::KeyedTree;

/// The place of one key in a map, from [`SharedMap::entry`].
pub enum Entry<'a, K, V> {
    /// The key is absent.
    Vacant(VacantEntry<'a, K, V>),
    /// The key is present.
    Occupied(OccupiedEntry<'a, K, V>),
}

/// The place where an absent key would go.
pub struct VacantEntry<'a, K, V> {
    items: &'a mut KeyedTree<K, V>,
    rank: usize,
    key: K,
}

/// A key that is present, with its value.
pub struct OccupiedEntry<'a, K, V> {
    items: &'a mut KeyedTree<K, V>,
    rank: usize,
}

impl<K: Ord + Clone, V: Clone> SharedMap<K, V> {
    /// The place of `key`, to read, fill, change or empty with no further search. O(log n).
    ///
    /// ```
    /// let mut visits = ranktreap::SharedMap::new();
    /// for page in ["home", "shop", "home"] {
    ///     *visits.entry(page).or_insert(0) += 1;
    /// }
    /// assert!(visits.values().eq(&[2, 1]));
    /// ```
    #[must_use]
    pub fn entry(&mut self, key: K) -> Entry<'_, K, V> {
        match self.items.search(&key).map(|slot| slot.rank) {
            Search::Found(rank) => Entry::Occupied(OccupiedEntry { items: &mut self.items, rank }),
            Search::Absent(rank) => {
                Entry::Vacant(VacantEntry { items: &mut self.items, rank, key })
            }
        }
    }

    /// The entry with the least key, if there is one. O(1).
    #[must_use]
    pub fn first_entry(&mut self) -> Option<OccupiedEntry<'_, K, V>> {
        (!self.is_empty()).then_some(OccupiedEntry { items: &mut self.items, rank: 0 })
    }

    /// The entry with the greatest key, if there is one. O(1).
    #[must_use]
    pub fn last_entry(&mut self) -> Option<OccupiedEntry<'_, K, V>> {
        let rank = self.len().checked_sub(1)?;
        Some(OccupiedEntry { items: &mut self.items, rank })
    }
}

impl<'a, K: Ord + Clone, V: Clone> Entry<'a, K, V> {
    /// The stored key, or the one that was asked for if there is none. O(log n).
    #[must_use]
    pub fn key(&self) -> &K {
        match self {
            Self::Vacant(vacant) => vacant.key(),
            Self::Occupied(occupied) => occupied.key(),
        }
    }

    /// How many keys are less than this one. O(1).
    ///
    /// ```
    /// let mut stock = ranktreap::SharedMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert_eq!(stock.entry("clip").rank(), 1);
    /// ```
    #[must_use]
    pub fn rank(&self) -> usize {
        match self {
            Self::Vacant(vacant) => vacant.rank,
            Self::Occupied(occupied) => occupied.rank,
        }
    }

    /// The value, which becomes `default` if there was none. O(log n).
    pub fn or_insert(self, default: V) -> &'a mut V {
        self.or_insert_with(|| default)
    }

    /// The value, which `default` makes if there was none. O(log n).
    pub fn or_insert_with<F: FnOnce() -> V>(self, default: F) -> &'a mut V {
        self.or_insert_with_key(|_| default())
    }

    /// The value, which `default` makes from the key if there was none. O(log n).
    pub fn or_insert_with_key<F: FnOnce(&K) -> V>(self, default: F) -> &'a mut V {
        match self {
            Self::Occupied(occupied) => occupied.into_mut(),
            Self::Vacant(vacant) => {
                let value = default(&vacant.key);
                vacant.insert(value)
            }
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
        if let Self::Occupied(occupied) = &mut self {
            change(occupied.get_mut());
        }
        self
    }

    /// Sets the value, whether or not there was one. O(log n).
    pub fn insert_entry(self, value: V) -> OccupiedEntry<'a, K, V> {
        match self {
            Self::Vacant(vacant) => vacant.insert_entry(value),
            Self::Occupied(mut occupied) => {
                occupied.insert(value);
                occupied
            }
        }
    }
}

impl<'a, K: Ord + Clone, V: Clone> VacantEntry<'a, K, V> {
    /// The key that was asked for. O(1).
    #[must_use]
    pub fn key(&self) -> &K {
        &self.key
    }

    /// The rank that the key would have. O(1).
    ///
    /// ```
    /// let mut stock = ranktreap::SharedMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// let ranktreap::shared_map::Entry::Vacant(entry) = stock.entry("pin") else { unreachable!() };
    /// assert_eq!(entry.rank(), 3);
    /// ```
    #[must_use]
    pub fn rank(&self) -> usize {
        self.rank
    }

    /// Gives the key back, and leaves the map as it was. O(1).
    #[must_use]
    pub fn into_key(self) -> K {
        self.key
    }

    /// Adds the key with `value`, and returns the stored value. O(log n).
    pub fn insert(self, value: V) -> &'a mut V {
        self.insert_entry(value).into_mut()
    }

    /// Adds the key with `value`, and returns their entry. O(log n).
    pub fn insert_entry(self, value: V) -> OccupiedEntry<'a, K, V> {
        let Self { items, rank, key } = self;
        items.as_sequence().insert(rank, (key, value));
        OccupiedEntry { items, rank }
    }
}

const IS_OCCUPIED: &str = "the entry borrows the map, so its rank stays that of its key";

impl<K, V> OccupiedEntry<'_, K, V> {
    /// The stored key. O(log n).
    #[must_use]
    pub fn key(&self) -> &K {
        &self.items.get(self.rank).expect(IS_OCCUPIED).0
    }

    /// How many keys are less than this one. O(1).
    ///
    /// ```
    /// let mut stock = ranktreap::SharedMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert_eq!(stock.entry("clip").insert_entry(5).rank(), 1);
    /// ```
    #[must_use]
    pub fn rank(&self) -> usize {
        self.rank
    }

    /// The value. O(log n).
    #[must_use]
    pub fn get(&self) -> &V {
        &self.items.get(self.rank).expect(IS_OCCUPIED).1
    }
}

impl<'a, K: Ord + Clone, V: Clone> OccupiedEntry<'a, K, V> {
    /// The value, to change while the entry lives. O(log n).
    #[must_use]
    pub fn get_mut(&mut self) -> &mut V {
        self.items.value_mut(self.rank)
    }

    /// The value, to change for as long as the map is borrowed. O(log n).
    #[must_use]
    pub fn into_mut(self) -> &'a mut V {
        self.items.value_mut(self.rank)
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
        self.items.as_sequence().remove(self.rank).expect(IS_OCCUPIED)
    }
}

impl<K: fmt::Debug, V: fmt::Debug> fmt::Debug for Entry<'_, K, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Vacant(entry) => f.debug_tuple("Entry").field(entry).finish(),
            Self::Occupied(entry) => f.debug_tuple("Entry").field(entry).finish(),
        }
    }
}

impl<K: fmt::Debug, V> fmt::Debug for VacantEntry<'_, K, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("VacantEntry").field(&self.key).finish()
    }
}

impl<K: fmt::Debug, V: fmt::Debug> fmt::Debug for OccupiedEntry<'_, K, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OccupiedEntry").field("key", self.key()).field("value", self.get()).finish()
    }
}
