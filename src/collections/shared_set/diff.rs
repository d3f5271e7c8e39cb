//! What has changed between two sets.

use core::borrow::Borrow;
use core::fmt;
use core::iter::FusedIterator;
use core::ops::RangeBounds;

use super::SharedSet;
use crate::shared_map;

/// An item that only one of two sets has, from [`SharedSet::diff`].
#[derive(Debug, PartialEq, Eq, Hash)]
pub enum Change<'a, T> {
    /// Only the later set has it.
    Added(&'a T),
    /// Only the earlier set has it.
    Removed(&'a T),
}

impl<'a, T> Change<'a, T> {
    /// The item that was added or removed. O(1).
    ///
    /// ```
    /// assert_eq!(ranktreap::shared_set::Change::Added(&"owl").item(), &"owl");
    /// ```
    #[must_use]
    pub fn item(&self) -> &'a T {
        let (Self::Added(item) | Self::Removed(item)) = *self;
        item
    }
}

impl<T> Copy for Change<'_, T> {}

impl<T> Clone for Change<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Ord> SharedSet<T> {
    /// The changes that turn this set into `later`, in ascending order.
    ///
    /// It is lazy, and skips what the two share. That takes O(d log n) if they are d edits apart, and
    /// O(n) if they are unrelated.
    ///
    /// ```
    /// use ranktreap::shared_set::{Change, SharedSet};
    ///
    /// let monday = SharedSet::from(["elk", "fox"]);
    /// let friday = SharedSet::from(["fox", "owl"]);
    /// assert!(monday.diff(&friday).eq([Change::Removed(&"elk"), Change::Added(&"owl")]));
    /// ```
    pub fn diff<'a>(&'a self, later: &'a Self) -> Diff<'a, T> {
        Diff(self.map.diff(&later.map))
    }

    /// As [`diff`](Self::diff), for the items that lie in `items`. O(log n) to start, and no change
    /// outside the range costs anything.
    ///
    /// # Panics
    ///
    /// On an inverted range, as [`range`](Self::range) does, unless both sets are empty.
    ///
    /// ```
    /// use ranktreap::shared_set::{Change, SharedSet};
    ///
    /// let monday = SharedSet::from(["elk", "fox"]);
    /// let friday = SharedSet::from(["fox", "owl"]);
    /// assert!(monday.diff_range(&friday, "f"..).eq([Change::Added(&"owl")]));
    /// ```
    #[track_caller]
    pub fn diff_range<'a, Q>(&'a self, later: &'a Self, items: impl RangeBounds<Q>) -> Diff<'a, T>
    where
        T: Borrow<Q>,
        Q: Ord + ?Sized,
    {
        Diff(self.map.diff_range(&later.map, items))
    }
}

/// The changes between two sets, from [`SharedSet::diff`] or [`SharedSet::diff_range`].
#[must_use = "an iterator does nothing until it is consumed"]
pub struct Diff<'a, T>(shared_map::Diff<'a, T, ()>);

impl<'a, T: Ord> Iterator for Diff<'a, T> {
    type Item = Change<'a, T>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(match self.0.next()? {
            shared_map::Change::Added(item, ()) => Change::Added(item),
            shared_map::Change::Removed(item, ()) => Change::Removed(item),
            shared_map::Change::Changed(..) => unreachable!("every `()` equals every other"),
        })
    }
}

impl<T: Ord> FusedIterator for Diff<'_, T> {}

impl<T> Clone for Diff<'_, T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: fmt::Debug + Ord> fmt::Debug for Diff<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
