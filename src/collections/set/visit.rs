//! Starting an iteration.

use core::borrow::Borrow;
use core::cmp::Ordering;
use core::ops::RangeBounds;

use super::{Iter, Range, RankSet};

impl<T> RankSet<T> {
    /// Visits every item in ascending order. O(1) to start.
    pub fn iter(&self) -> Iter<'_, T> {
        Iter(self.items.treap().iter())
    }

    /// Visits the items that lie in `range`, in ascending order. O(log n) to start.
    ///
    /// The iterator knows its length, so `range(a..b).len()` counts in O(log n).
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or excludes the same value at both ends. An empty
    /// collection does not check. For bounds that come from outside, use [this recipe](crate#inverted-ranges).
    #[track_caller]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn range<Q, R>(&self, range: R) -> Range<'_, T>
    where
        Q: Ord + ?Sized,
        T: Borrow<Q> + Ord,
        R: RangeBounds<Q>,
    {
        Range(self.items.range(range))
    }

    /// Visits the items that `order` calls `Equal`, in ascending order. O(log n) to start.
    ///
    /// `order` says how a stored item compares with what is sought, so it can search by a part of the
    /// item. Its answers should run from `Less` to `Greater`. If they do not, this gives some range,
    /// and still does not panic.
    ///
    /// ```
    /// let scores = ranktreap::RankSet::from([(10, "yak"), (70, "elk"), (70, "fox")]);
    /// assert!(scores.range_by(|(score, _)| score.cmp(&70)).eq(&[(70, "elk"), (70, "fox")]));
    /// ```
    pub fn range_by(&self, order: impl FnMut(&T) -> Ordering) -> Range<'_, T> {
        Range(self.items.range_by(order))
    }

    /// Visits the items whose ranks lie in `ranks`, in ascending order. O(1) to start.
    ///
    /// Ranks past the end are ignored, and an inverted range is empty.
    ///
    /// ```
    /// let times = ranktreap::RankSet::from([120, 190, 250, 310]);
    /// assert!(times.range_by_rank(3..6).eq(&[310])); // page two, at three a page
    /// ```
    #[doc(alias = "range_idx", alias = "islice")]
    pub fn range_by_rank(&self, ranks: impl RangeBounds<usize>) -> Range<'_, T> {
        Range(self.items.range_by_rank(ranks))
    }
}
