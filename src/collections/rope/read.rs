//! Reading items.

use alloc::borrow::Cow;
use core::ops::{Index, RangeBounds};

use super::{Chunks, Iter, RangeRef, Rope};
use crate::helpers::ranks::{check_range, out_of_bounds};
use crate::summary::Summary;
use crate::trees::shared::lazy::Reading;
use crate::update::{NoUpdate, Update};

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> Rope<T, S, U> {
    /// The item at `index`, or `None` if that is not below the length. O(log n).
    ///
    /// For a plain reference in place of the `Cow`, use [`get_ref`](Self::get_ref).
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// assert_eq!((rope.get(1).as_deref(), rope.get(4)), (Some(&20), None));
    /// ```
    #[must_use]
    pub fn get(&self, index: usize) -> Option<Cow<'_, T>> {
        self.items.get(index).map(Reading::into_cow)
    }

    /// The first item. O(log n).
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// assert_eq!(rope.front().as_deref(), Some(&10));
    /// ```
    #[doc(alias = "head", alias = "first")]
    #[must_use]
    pub fn front(&self) -> Option<Cow<'_, T>> {
        self.get(0)
    }

    /// The last item. O(log n).
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// assert_eq!(rope.back().as_deref(), Some(&40));
    /// ```
    #[doc(alias = "last")]
    #[must_use]
    pub fn back(&self) -> Option<Cow<'_, T>> {
        self.get(self.len().checked_sub(1)?)
    }

    /// Visits every item from front to back. O(1) to start.
    ///
    /// For plain references in place of each `Cow`, use [`iter_ref`](Self::iter_ref).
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
    /// For plain references in place of each `Cow`, use [`range_ref`](Self::range_ref).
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

    /// Visits the items at these indexes, a chunk at a time. O(1) to start, and O(log n) for each chunk.
    ///
    /// No chunk is empty. Each is borrowed, unless a reversal or an update has yet to reach it.
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or ends past the length.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let text = Rope::<u8>::from(*b"red kite");
    /// let mut file = Vec::new();
    /// text.chunks(4..).for_each(|chunk| file.extend_from_slice(&chunk));
    /// assert_eq!(file, b"kite");
    /// ```
    #[doc(alias = "leaves")]
    #[track_caller]
    pub fn chunks(&self, indexes: impl RangeBounds<usize>) -> Chunks<'_, T, S, U> {
        Chunks(self.range(indexes).0)
    }
}

/// With no updates, no item has to be computed when it is read, and `T` need not be `Clone`.
impl<T, S: Summary<(), T>> Rope<T, S, NoUpdate> {
    /// As [`get`](Self::get), with a plain reference. O(log n).
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// assert_eq!((rope.get_ref(1), rope.get_ref(4)), (Some(&20), None));
    /// ```
    #[must_use]
    pub fn get_ref(&self, index: usize) -> Option<&T> {
        self.items.get(index).map(|item| item.stored)
    }

    /// As [`iter`](Self::iter), with plain references. O(1) to start.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// assert_eq!(rope.iter_ref().max(), Some(&40));
    /// ```
    pub fn iter_ref(&self) -> RangeRef<'_, T, S> {
        self.range_ref(..)
    }

    /// As [`range`](Self::range), with plain references. O(1) to start.
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or ends past the length.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// assert!(rope.range_ref(1..3).eq(&[20, 30]));
    /// ```
    #[track_caller]
    pub fn range_ref(&self, indexes: impl RangeBounds<usize>) -> RangeRef<'_, T, S> {
        RangeRef(self.items.range(check_range(indexes, self.len())))
    }
}

impl<T, S: Summary<(), T>> Index<usize> for Rope<T, S, NoUpdate> {
    type Output = T;

    /// The item at `index`. O(log n).
    ///
    /// # Panics
    ///
    /// If `index` is not below the length.
    #[track_caller]
    fn index(&self, index: usize) -> &T {
        let Some(item) = self.get_ref(index) else { out_of_bounds(index, self.len()) };
        item
    }
}
