//! Adding, changing and removing one entry.

use core::borrow::Borrow;
use core::mem;

use super::SharedMap;
use crate::helpers::search::Search;

impl<K: Ord + Clone, V: Clone> SharedMap<K, V> {
    /// Puts `value` under `key`, and returns the value that was there. O(log n).
    ///
    /// If an equal key is present, it stays and `key` is dropped.
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        self.items.upsert(key, value)
    }

    /// As [`insert`](Self::insert), but also returns the key's rank. O(log n).
    ///
    /// ```
    /// let mut stock = ranktreap::SharedMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert_eq!(stock.insert_full("hook", 5), (1, None));
    /// assert_eq!(stock.insert_full("nut", 5), (3, Some(25)));
    /// ```
    pub fn insert_full(&mut self, key: K, value: V) -> (usize, Option<V>) {
        match self.items.search(&key).map(|slot| slot.rank) {
            Search::Found(rank) => (rank, Some(mem::replace(self.items.value_mut(rank), value))),
            Search::Absent(rank) => {
                self.items.as_sequence().insert(rank, (key, value));
                (rank, None)
            }
        }
    }

    /// The value under `key`, to change. O(log n).
    ///
    /// If the key is present this counts as an edit, and copies what is shared on the way to it.
    #[must_use]
    pub fn get_mut<Q>(&mut self, key: &Q) -> Option<&mut V>
    where
        K: Borrow<Q>,
        Q: Ord + ?Sized,
    {
        self.position(key).map(|rank| self.items.value_mut(rank))
    }

    /// Removes `key`, and returns its value. O(log n). If it is absent, nothing is copied.
    pub fn remove<Q>(&mut self, key: &Q) -> Option<V>
    where
        K: Borrow<Q>,
        Q: Ord + ?Sized,
    {
        self.remove_entry(key).map(|(_, value)| value)
    }

    /// As [`remove`](Self::remove), and returns the stored key too. O(log n).
    pub fn remove_entry<Q>(&mut self, key: &Q) -> Option<(K, V)>
    where
        K: Borrow<Q>,
        Q: Ord + ?Sized,
    {
        self.items.remove_key(key)
    }

    /// Removes the entry with `k` entries before it, if there is one. O(log n).
    ///
    /// ```
    /// let mut stock = ranktreap::SharedMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert_eq!((stock.remove_kth(1), stock.remove_kth(2)), (Some(("nail", 90)), None));
    /// ```
    #[doc(alias = "remove_index", alias = "pop_index")]
    pub fn remove_kth(&mut self, k: usize) -> Option<(K, V)> {
        self.items.as_sequence().remove(k)
    }

    /// Removes the first entry, if there is one. O(log n).
    pub fn pop_first(&mut self) -> Option<(K, V)> {
        self.remove_kth(0)
    }

    /// Removes the last entry, if there is one. O(log n).
    pub fn pop_last(&mut self) -> Option<(K, V)> {
        self.remove_kth(self.len().checked_sub(1)?)
    }
}
