//! Adding and removing one item.

use core::borrow::Borrow;

use super::RankMultiset;

impl<T> RankMultiset<T> {
    /// Adds `value` after any equal items, and returns its rank. O(log n).
    ///
    /// ```
    /// let mut marks = ranktreap::RankMultiset::from([55, 70, 70, 90]);
    /// assert_eq!(marks.insert(70), 3); // after 55 and the older two
    /// ```
    pub fn insert(&mut self, value: T) -> usize
    where
        T: Ord,
    {
        self.items.insert(value, |_, _| ()).0
    }

    /// Drops the first item that equals `value`, and says whether there was one. O(log n).
    pub fn remove<Q>(&mut self, value: &Q) -> bool
    where
        T: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        self.take(value).is_some()
    }

    /// Removes and returns the first item that equals `value`. O(log n).
    pub fn take<Q>(&mut self, value: &Q) -> Option<T>
    where
        T: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        self.items.remove(value)
    }

    /// Drops every item that equals `value`, and returns how many. O(log n), plus the drops.
    ///
    /// ```
    /// let mut marks = ranktreap::RankMultiset::from([55, 70, 70, 90]);
    /// assert_eq!(marks.remove_all(&70), 2);
    /// assert!(marks.iter().eq(&[55, 90]));
    /// ```
    pub fn remove_all<Q>(&mut self, value: &Q) -> usize
    where
        T: Ord + Borrow<Q>,
        Q: Ord + ?Sized,
    {
        self.remove_range_by_rank(self.equal_range(value)).len()
    }

    /// Removes the item with `k` items before it, if there is one. O(log n).
    ///
    /// ```
    /// let mut marks = ranktreap::RankMultiset::from([55, 70, 70, 90]);
    /// assert_eq!(marks.remove_kth(marks.len() / 2), Some(70));
    /// assert!(marks.iter().eq(&[55, 70, 90]));
    /// ```
    #[doc(alias = "remove_index", alias = "pop_index")]
    pub fn remove_kth(&mut self, k: usize) -> Option<T> {
        self.items.remove_kth(k)
    }

    /// Removes the first item, if there is one. O(1), but O(log n) once for each block.
    pub fn pop_first(&mut self) -> Option<T>
    where
        T: Ord,
    {
        self.items.pop_first()
    }

    /// Removes the last item, if there is one. O(1), but O(log n) once for each block.
    pub fn pop_last(&mut self) -> Option<T>
    where
        T: Ord,
    {
        self.items.pop_last()
    }
}
