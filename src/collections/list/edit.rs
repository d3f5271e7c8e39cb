//! Adding, changing and removing one item.

use super::RankList;
use crate::helpers::ranks::{check_gap, check_index};

impl<T> RankList<T> {
    /// Adds an item at the back. O(1), but O(log n) once for each block.
    ///
    /// ```
    /// let mut list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// list.push_back(5);
    /// assert!(list.iter().eq(&[10, 20, 30, 40, 5]));
    /// ```
    #[inline]
    pub fn push_back(&mut self, value: T) {
        self.items.push_back(value);
    }

    /// Adds an item at the front. O(1), but O(log n) once for each block.
    ///
    /// ```
    /// let mut list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// list.push_front(5);
    /// assert!(list.iter().eq(&[5, 10, 20, 30, 40]));
    /// ```
    #[inline]
    pub fn push_front(&mut self, value: T) {
        self.items.push_front(value);
    }

    /// Removes the last item, if there is one. O(1), but O(log n) once for each block.
    ///
    /// ```
    /// let mut list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// assert_eq!((list.pop_back(), list.len()), (Some(40), 3));
    /// ```
    pub fn pop_back(&mut self) -> Option<T> {
        self.items.pop_back()
    }

    /// Removes the first item, if there is one. O(1), but O(log n) once for each block.
    ///
    /// ```
    /// let mut list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// assert_eq!((list.pop_front(), list.len()), (Some(10), 3));
    /// ```
    pub fn pop_front(&mut self) -> Option<T> {
        self.items.pop_front()
    }

    /// Removes the last item if there is one and it passes, which may change it. Costs as
    /// [`pop_back`](Self::pop_back) does.
    ///
    /// ```
    /// let mut list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// assert_eq!(list.pop_back_if(|item| *item > 30), Some(40));
    /// assert_eq!(list.pop_back_if(|item| *item > 30), None);
    /// ```
    pub fn pop_back_if(&mut self, passes: impl FnOnce(&mut T) -> bool) -> Option<T> {
        passes(self.back_mut()?).then(|| self.pop_back())?
    }

    /// Removes the first item if there is one and it passes, which may change it. Costs as
    /// [`pop_front`](Self::pop_front) does.
    ///
    /// ```
    /// let mut list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// while list.pop_front_if(|deadline| *deadline < 25).is_some() {}
    /// assert!(list.iter().eq(&[30, 40]));
    /// ```
    pub fn pop_front_if(&mut self, passes: impl FnOnce(&mut T) -> bool) -> Option<T> {
        passes(self.front_mut()?).then(|| self.pop_front())?
    }

    /// Adds an item so that it has this index. O(log n).
    ///
    /// # Panics
    ///
    /// If `index` is greater than the length.
    ///
    /// ```
    /// let mut list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// list.insert(1, 99);
    /// assert!(list.iter().eq(&[10, 99, 20, 30, 40]));
    /// ```
    #[track_caller]
    pub fn insert(&mut self, index: usize, value: T) {
        check_gap(index, self.len());
        self.items.insert(index.into(), value);
    }

    /// Removes the item at `index`, or gives `None` if that is not below the length. O(log n).
    ///
    /// ```
    /// let mut list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// assert_eq!((list.remove(1), list.remove(3)), (Some(20), None));
    /// ```
    pub fn remove(&mut self, index: usize) -> Option<T> {
        self.items.remove(index)
    }

    /// Exchanges the items at two indexes. O(log n).
    ///
    /// # Panics
    ///
    /// If either is not below the length.
    ///
    /// ```
    /// let mut list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// list.swap(3, 0);
    /// assert!(list.iter().eq(&[40, 20, 30, 10]));
    /// ```
    #[track_caller]
    pub fn swap(&mut self, i: usize, j: usize) {
        check_index(i.max(j), self.len());
        self.items.swap(i, j);
    }
}
