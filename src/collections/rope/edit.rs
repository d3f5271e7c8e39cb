//! Adding, changing and removing one item.

use super::Rope;
use crate::helpers::direction::{FROM_BACK, FROM_FRONT};
use crate::helpers::ranks::{check_gap, check_index};
use crate::summary::Summary;
use crate::update::Update;

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> Rope<T, S, U> {
    /// Adds an item at the back. O(log n).
    ///
    /// # Panics
    ///
    /// If the length would pass `usize::MAX`.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let mut rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// rope.push_back(5);
    /// assert_eq!(rope, Rope::from([10, 20, 30, 40, 5]));
    /// ```
    #[track_caller]
    #[inline]
    pub fn push_back(&mut self, value: T) {
        self.items.push::<FROM_BACK>(value);
    }

    /// Adds an item at the front. O(log n).
    ///
    /// # Panics
    ///
    /// If the length would pass `usize::MAX`.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let mut rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// rope.push_front(5);
    /// assert_eq!(rope, Rope::from([5, 10, 20, 30, 40]));
    /// ```
    #[track_caller]
    #[inline]
    pub fn push_front(&mut self, value: T) {
        self.items.push::<FROM_FRONT>(value);
    }

    /// Removes the last item, if there is one. O(log n).
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let mut rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// assert_eq!((rope.pop_back(), rope.len()), (Some(40), 3));
    /// ```
    #[inline]
    pub fn pop_back(&mut self) -> Option<T> {
        self.items.pop::<FROM_BACK>()
    }

    /// Removes the first item, if there is one. O(log n).
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let mut rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// assert_eq!((rope.pop_front(), rope.len()), (Some(10), 3));
    /// ```
    #[inline]
    pub fn pop_front(&mut self) -> Option<T> {
        self.items.pop::<FROM_FRONT>()
    }

    /// Adds an item so that it has this index. O(log n).
    ///
    /// # Panics
    ///
    /// If `index` is greater than the length, or the length would pass `usize::MAX`.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let mut rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// rope.insert(1, 99);
    /// assert_eq!(rope, Rope::from([10, 99, 20, 30, 40]));
    /// ```
    #[track_caller]
    pub fn insert(&mut self, index: usize, value: T) {
        check_gap(index, self.len());
        self.items.insert(index, value);
    }

    /// Removes the item at `index`, or gives `None` if that is not below the length. O(log n).
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let mut rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// assert_eq!((rope.remove(1), rope.remove(3)), (Some(20), None));
    /// ```
    pub fn remove(&mut self, index: usize) -> Option<T> {
        self.items.remove(index)
    }

    /// Runs `change` on the item at `index`, and says whether there was one. O(log n).
    ///
    /// If `change` panics, summaries reflect whatever it had done to the item by then.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let mut rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// assert!(rope.update(1, |item| *item += 5));
    /// assert_eq!(rope, Rope::from([10, 25, 30, 40]));
    /// ```
    pub fn update(&mut self, index: usize, change: impl FnOnce(&mut T)) -> bool {
        if index >= self.len() {
            return false;
        }
        self.items.update(index, change);
        true
    }

    /// Exchanges the items at two indexes. O(log n).
    ///
    /// # Panics
    ///
    /// If either is not below the length.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let mut rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// rope.swap(3, 0);
    /// assert_eq!(rope, Rope::from([40, 20, 30, 10]));
    /// ```
    #[track_caller]
    pub fn swap(&mut self, i: usize, j: usize) {
        check_index(i.max(j), self.len());
        self.items.swap(i, j);
    }
}
