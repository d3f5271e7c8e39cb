//! Adding, changing and removing one entry.

use core::borrow::Borrow;
use core::mem;

use super::SummaryMap;
use crate::summary::Summary;

impl<K, V, S: Summary<K, V>> SummaryMap<K, V, S> {
    /// Puts `value` under `key`, and returns the value that was there. O(log n).
    ///
    /// If an equal key is present, it stays and `key` is dropped.
    pub fn insert(&mut self, key: K, value: V) -> Option<V>
    where
        K: Ord,
    {
        self.insert_full(key, value).1
    }

    /// As [`insert`](Self::insert), but also returns the key's rank. O(log n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryMap};
    /// let mut asks = SummaryMap::<_, _, Sum<u32>>::from([(100, 30), (101, 50), (103, 20)]);
    /// assert_eq!(asks.insert_full(102, 5), (2, None)); // the depth in the book
    /// assert_eq!(asks.insert_full(100, 5), (0, Some(30)));
    /// ```
    pub fn insert_full(&mut self, key: K, value: V) -> (usize, Option<V>)
    where
        K: Ord,
    {
        self.items.edit(|items| items.upsert(key, value, |value| value, mem::replace))
    }

    /// Runs `change` on the value under `key`, and says whether there was one. O(log n).
    ///
    /// If `change` panics, summaries reflect whatever it had done to the value by then.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryMap};
    /// let mut asks = SummaryMap::<_, _, Sum<u32>>::from([(100, 30), (101, 50), (103, 20)]);
    /// assert!(asks.update(&101, |quantity| *quantity -= 15));
    /// assert_eq!(asks.summary(..=101), Sum(65));
    /// ```
    pub fn update<Q>(&mut self, key: &Q, change: impl FnOnce(&mut V)) -> bool
    where
        K: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        let bookmark = self.items.read().find(key);
        bookmark
            .map(|bookmark| self.items.edit(|items| change(&mut items.at_mut(bookmark).1)))
            .is_some()
    }

    /// Runs `change` on the value under `key` or, if there is none, puts `value` there. O(log n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryMap};
    /// let mut asks = SummaryMap::<_, _, Sum<u32>>::from([(100, 30), (101, 50), (103, 20)]);
    /// for (price, more) in [(101, 5), (102, 7)] {
    ///     asks.update_or_insert(price, more, |quantity| *quantity += more);
    /// }
    /// assert_eq!((asks[&101], asks[&102]), (55, 7));
    /// ```
    pub fn update_or_insert(&mut self, key: K, value: V, change: impl FnOnce(&mut V))
    where
        K: Ord,
    {
        self.items
            .edit(|items| items.upsert(key, value, |value| value, |stored, _| change(stored)));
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
        self.items.edit(|items| items.remove(key))
    }

    /// Removes the entry with `k` entries before it, if there is one. O(log n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryMap};
    /// let mut asks = SummaryMap::<_, _, Sum<u32>>::from([(100, 30), (101, 50), (103, 20)]);
    /// assert_eq!(asks.remove_kth(1), Some((101, 50)));
    /// assert_eq!(asks.summary(..=103), Sum(50));
    /// ```
    #[doc(alias = "remove_index", alias = "pop_index")]
    pub fn remove_kth(&mut self, k: usize) -> Option<(K, V)> {
        self.items.edit(|items| items.remove_kth(k))
    }

    /// Removes the first entry, if there is one. O(log n).
    pub fn pop_first(&mut self) -> Option<(K, V)>
    where
        K: Ord,
    {
        self.items.edit(|items| items.pop_first())
    }

    /// Removes the last entry, if there is one. O(log n).
    pub fn pop_last(&mut self) -> Option<(K, V)>
    where
        K: Ord,
    {
        self.items.edit(|items| items.pop_last())
    }
}
