//! Reading items and summaries.

use alloc::borrow::Cow;
use core::ops::RangeBounds;

use super::{Iter, Rope};
use crate::ranks::check_range;
use crate::summary::Summary;
use crate::update::Update;

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> Rope<T, S, U> {
    /// The item at `index`, or `None` if that is not below the length. O(log n).
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// assert_eq!((rope.get(1).as_deref(), rope.get(4)), (Some(&20), None));
    /// ```
    pub fn get(&self, index: usize) -> Option<Cow<'_, T>> {
        self.items.get(index)
    }

    /// Visits every item from front to back. O(1) to start.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// assert_eq!(rope.iter().map(|item| *item).max(), Some(40));
    /// ```
    pub fn iter(&self) -> Iter<'_, T, S, U> {
        self.range(..)
    }

    /// Visits the items at these indexes. O(1) to start.
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or ends past the length.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// assert!(rope.range(1..3).map(|item| *item).eq([20, 30]));
    /// ```
    #[track_caller]
    pub fn range<R>(&self, range: R) -> Iter<'_, T, S, U>
    where
        R: RangeBounds<usize>,
    {
        Iter(self.items.range(check_range(range, self.len())))
    }

    /// The summary of the items at these indexes. O(log n).
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or ends past the length.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, Rope};
    /// let rope = Rope::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// assert_eq!(rope.summary(..2), Sum(30));
    /// ```
    #[track_caller]
    pub fn summary(&self, indexes: impl RangeBounds<usize>) -> S {
        self.items.total(check_range(indexes, self.len()), false)
    }

    /// The first item for which the summary of it and all before it passes the test, after its index
    /// and the summary of all before it. O(log n).
    ///
    /// Once a prefix passes, every longer one must. If not, this may miss an item that passes. It
    /// finds one exactly if the summary of the whole rope passes, however floats round.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, Rope};
    /// let rope = Rope::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// let (index, before, item) = rope.seek_full(|total| total.0 > 45).unwrap();
    /// assert_eq!((index, before, *item), (2, Sum(30), 30));
    /// ```
    pub fn seek_full(&self, passes: impl FnMut(&S) -> bool) -> Option<(usize, S, Cow<'_, T>)> {
        let (index, before) = self.items.seek(passes)?;
        Some((index, before, self.get(index)?))
    }

    /// How many leading items pass the test. O(log n).
    ///
    /// Every item that passes must come before every item that fails. If not, the answer is some
    /// number from 0 to the length.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// assert_eq!(rope.partition_point(|&item| item <= 20), 2);
    /// ```
    pub fn partition_point<P>(&self, passes: P) -> usize
    where
        P: FnMut(&T) -> bool,
    {
        self.items.partition_point(passes)
    }
}
