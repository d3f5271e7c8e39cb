//! Adding, changing and removing one item.

use super::SummaryList;
use crate::helpers::ranks::{check_gap, check_index};
use crate::summary::Summary;

impl<T, S: Summary<(), T>> SummaryList<T, S> {
    /// Adds an item at the back. O(log n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let mut list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// list.push_back(5);
    /// assert!(list.iter().eq(&[10, 20, 30, 40, 5]));
    /// ```
    pub fn push_back(&mut self, value: T) {
        self.items.edit(|items| items.push_back(value));
    }

    /// Adds an item at the front. O(log n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let mut list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// list.push_front(5);
    /// assert!(list.iter().eq(&[5, 10, 20, 30, 40]));
    /// ```
    pub fn push_front(&mut self, value: T) {
        self.items.edit(|items| items.push_front(value));
    }

    /// Removes the last item, if there is one. O(log n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let mut list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// assert_eq!((list.pop_back(), list.len()), (Some(40), 3));
    /// ```
    pub fn pop_back(&mut self) -> Option<T> {
        self.items.edit(|items| items.pop_back())
    }

    /// Removes the first item, if there is one. O(log n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let mut list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// assert_eq!((list.pop_front(), list.len()), (Some(10), 3));
    /// ```
    pub fn pop_front(&mut self) -> Option<T> {
        self.items.edit(|items| items.pop_front())
    }

    /// Adds an item so that it has this index. O(log n).
    ///
    /// # Panics
    ///
    /// If `index` is greater than the length.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let mut list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// list.insert(1, 99);
    /// assert!(list.iter().eq(&[10, 99, 20, 30, 40]));
    /// ```
    #[track_caller]
    pub fn insert(&mut self, index: usize, value: T) {
        check_gap(index, self.len());
        self.items.edit(|items| items.insert(index.into(), value));
    }

    /// Removes the item at `index`, or gives `None` if that is not below the length. O(log n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let mut list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// assert_eq!((list.remove(1), list.remove(3)), (Some(20), None));
    /// ```
    pub fn remove(&mut self, index: usize) -> Option<T> {
        self.items.edit(|items| items.remove(index))
    }

    /// Runs `change` on the item at `index`, and says whether there was one. O(log n).
    ///
    /// If `change` panics, summaries reflect whatever it had done to the item by then.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let mut list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// assert!(list.update(1, |height| *height += 5));
    /// assert_eq!(list.summary(..2), Sum(35));
    /// ```
    pub fn update(&mut self, index: usize, change: impl FnOnce(&mut T)) -> bool {
        self.items.edit(|items| items.get_mut(index).map(change).is_some())
    }

    /// Exchanges the items at two indexes. O(log n).
    ///
    /// # Panics
    ///
    /// If either is not below the length.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let mut list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// list.swap(3, 0);
    /// assert!(list.iter().eq(&[40, 20, 30, 10]));
    /// ```
    #[track_caller]
    pub fn swap(&mut self, i: usize, j: usize) {
        check_index(i.max(j), self.len());
        self.items.edit(|items| items.swap(i, j));
    }
}
