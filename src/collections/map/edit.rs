//! Adding and removing one entry.

use core::borrow::Borrow;

use super::either::unpack;
use super::holder::{Holder, IntoPair};
use super::storage::is_large;
use super::RankMap;

impl<K, V> RankMap<K, V> {
    /// Puts `value` under `key`, and returns the value that was there. O(log n).
    ///
    /// If an equal key is present, it stays and `key` is dropped.
    #[inline]
    pub fn insert(&mut self, key: K, value: V) -> Option<V>
    where
        K: Ord,
    {
        self.insert_full(key, value).1
    }

    /// As [`insert`](Self::insert), but also returns the key's rank. O(log n).
    ///
    /// ```
    /// let mut stock = ranktreap::RankMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// assert_eq!(stock.insert_full("hook", 5), (1, None)); // the row to draw
    /// assert_eq!(stock.insert_full("nut", 5), (3, Some(25)));
    /// ```
    #[inline]
    pub fn insert_full(&mut self, key: K, value: V) -> (usize, Option<V>)
    where
        K: Ord,
    {
        unpack!(V, &mut self.items, |items| items.upsert(key, value, Holder::new, Holder::replace))
    }

    /// Removes `key`, and returns its value. O(log n).
    pub fn remove<Q>(&mut self, key: &Q) -> Option<V>
    where
        K: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        self.remove_entry(key).map(|(_, value)| value)
    }

    /// Removes `key`, and returns the stored key with its value. O(log n).
    pub fn remove_entry<Q>(&mut self, key: &Q) -> Option<(K, V)>
    where
        K: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        unpack!(V, &mut self.items, |items| items.remove(key).map(IntoPair::into_pair))
    }

    /// Removes the entry with `k` entries before it, if there is one. O(log n).
    ///
    /// ```
    /// let mut stock = ranktreap::RankMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// let selected_row = 1;
    /// assert_eq!(stock.remove_kth(selected_row), Some(("nail", 90)));
    /// ```
    #[doc(alias = "remove_index", alias = "pop_index")]
    pub fn remove_kth(&mut self, k: usize) -> Option<(K, V)> {
        unpack!(V, &mut self.items, |items| items.remove_kth(k).map(IntoPair::into_pair))
    }

    /// Removes the first entry, if there is one. O(1), but O(log n) once for each block.
    #[inline]
    pub fn pop_first(&mut self) -> Option<(K, V)>
    where
        K: Ord,
    {
        unpack!(V, &mut self.items, |items| items.pop_first().map(IntoPair::into_pair))
    }

    /// Removes the last entry, if there is one. O(1), but O(log n) once for each block.
    #[inline]
    pub fn pop_last(&mut self) -> Option<(K, V)>
    where
        K: Ord,
    {
        unpack!(V, &mut self.items, |items| items.pop_last().map(IntoPair::into_pair))
    }
}
