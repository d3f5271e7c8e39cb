//! Splitting, joining and removing many items at once.

use core::borrow::Borrow;
use core::ops::RangeBounds;

use super::{ExtractIf, RankMultiset};

impl<T> RankMultiset<T> {
    /// Drops every item, first to last, and frees all memory. O(n).
    pub fn clear(&mut self) {
        self.items.clear();
    }

    /// Keeps the items that are less than `value`, and returns the rest. O(log n).
    pub fn split_off<Q>(&mut self, value: &Q) -> Self
    where
        T: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        Self { items: self.items.split_off(value) }
    }

    /// Keeps the first `k` items, and returns the rest. O(log n).
    ///
    /// # Panics
    ///
    /// If `k` is greater than the length.
    ///
    /// ```
    /// let mut marks = ranktreap::RankMultiset::from([55, 70, 70, 90]);
    /// let upper_half = marks.split_off_at(2); // a tie may be parted
    /// assert!(upper_half.iter().eq(&[70, 90]));
    /// ```
    #[track_caller]
    pub fn split_off_at(&mut self, k: usize) -> Self {
        Self { items: self.items.split_off_at(k) }
    }

    /// Removes and returns the items that lie in `range`. O(log n), however many they are.
    ///
    /// # Panics
    ///
    /// On an inverted range, as [`range`](Self::range) does.
    ///
    /// ```
    /// let mut marks = ranktreap::RankMultiset::from([55, 70, 70, 90]);
    /// let failed = marks.remove_range(..60);
    /// assert_eq!((failed.len(), marks.len()), (1, 3));
    /// ```
    #[doc(alias = "drain")]
    #[track_caller]
    pub fn remove_range<Q, R>(&mut self, range: R) -> Self
    where
        Q: Ord + ?Sized,
        T: Borrow<Q> + Ord,
        R: RangeBounds<Q>,
    {
        Self { items: self.items.remove_range(range) }
    }

    /// Removes and returns the items whose ranks lie in `ranks`. O(log n), however many they are.
    ///
    /// Ranks past the end are ignored, and an inverted range is empty.
    ///
    /// ```
    /// let mut marks = ranktreap::RankMultiset::from([55, 70, 70, 90]);
    /// let without_outliers = marks.remove_range_by_rank(1..marks.len() - 1);
    /// assert!(without_outliers.iter().eq(&[70, 70]));
    /// ```
    pub fn remove_range_by_rank(&mut self, ranks: impl RangeBounds<usize>) -> Self {
        Self { items: self.items.remove_range_by_rank(ranks) }
    }

    /// Moves every item of `other` here, as if each were inserted in turn.
    ///
    /// O(k log n) for k [stretches](crate#merging), whichever of the two is the larger.
    /// So it is O(log n) if all of either belongs in one gap of the other, or at one end.
    #[doc(alias = "join", alias = "merge")]
    pub fn append(&mut self, other: &mut Self)
    where
        T: Ord,
    {
        self.items.append(&mut other.items);
    }

    /// Asks `is_kept` about each item in ascending order, and drops those it refuses. O(n).
    pub fn retain<F>(&mut self, is_kept: F)
    where
        T: Ord,
        F: FnMut(&T) -> bool,
    {
        self.items.retain(is_kept);
    }

    /// Lazily removes and yields the items in `range` that `is_picked` accepts, in ascending
    /// order. O(log n) for each one removed, and O(1) for each one passed over.
    ///
    /// Items that the iterator has not reached stay, and so does one on which `is_picked` panics.
    /// An inverted range is empty.
    pub fn extract_if<F, R>(&mut self, range: R, is_picked: F) -> ExtractIf<'_, T, R, F>
    where
        T: Ord,
        R: RangeBounds<T>,
        F: FnMut(&T) -> bool,
    {
        ExtractIf::new(self.items.extract(range), is_picked)
    }
}
