//! Adding and removing one item.

use core::borrow::Borrow;

use super::RankSet;

impl<T> RankSet<T> {
    /// Adds `value` and returns `true`, unless an equal item is present, which then stays. O(log n).
    pub fn insert(&mut self, value: T) -> bool
    where
        T: Ord,
    {
        self.insert_full(value).1
    }

    /// As [`insert`](Self::insert), but also returns the item's rank. O(log n).
    ///
    /// ```
    /// let mut times = ranktreap::RankSet::from([120, 190, 250, 310]);
    /// assert_eq!(times.insert_full(150), (1, true)); // straight into second place
    /// assert_eq!(times.insert_full(310), (4, false));
    /// ```
    pub fn insert_full(&mut self, value: T) -> (usize, bool)
    where
        T: Ord,
    {
        let (rank, clash) = self.items.insert(value, |_, _| ());
        (rank, clash.is_none())
    }

    /// Adds `value`, and returns the equal item that it displaces, if any. O(log n).
    pub fn replace(&mut self, value: T) -> Option<T>
    where
        T: Ord,
    {
        self.items.insert(value, core::mem::replace).1
    }

    /// Drops the item that equals `value`, and says whether there was one. O(log n).
    pub fn remove<Q>(&mut self, value: &Q) -> bool
    where
        T: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        self.take(value).is_some()
    }

    /// Removes and returns the item that equals `value`. O(log n).
    pub fn take<Q>(&mut self, value: &Q) -> Option<T>
    where
        T: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        self.items.remove(value)
    }

    /// Removes the item with `k` items before it, if there is one. O(log n).
    ///
    /// ```
    /// let mut times = ranktreap::RankSet::from([120, 190, 250, 310]);
    /// assert_eq!(times.remove_kth(1), Some(190)); // the runner-up is disqualified
    /// assert_eq!(times.kth(1), Some(&250));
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
