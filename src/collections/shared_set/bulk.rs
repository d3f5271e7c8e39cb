//! Splitting, and removing many items at once.

use core::borrow::Borrow;
use core::ops::RangeBounds;

use super::SharedSet;

impl<T> SharedSet<T> {
    /// Removes every item. O(1), plus the drops of those that no other set shares.
    pub fn clear(&mut self) {
        self.map.clear();
    }
}

impl<T: Ord + Clone> SharedSet<T> {
    /// Keeps the items that are less than `value`, and returns the rest. O(log n).
    pub fn split_off<Q>(&mut self, value: &Q) -> Self
    where
        T: Borrow<Q>,
        Q: Ord + ?Sized,
    {
        Self { map: self.map.split_off(value) }
    }

    /// Keeps the first `k` items, and returns the rest. O(log n).
    ///
    /// # Panics
    ///
    /// If `k` is greater than the length.
    ///
    /// ```
    /// let mut times = ranktreap::SharedSet::from([120, 190, 250, 310]);
    /// let also_ran = times.split_off_at(3); // keep the podium
    /// assert!(also_ran.iter().eq(&[310]));
    /// ```
    #[track_caller]
    pub fn split_off_at(&mut self, k: usize) -> Self {
        Self { map: self.map.split_off_at(k) }
    }

    /// Removes and returns the items that lie in `range`. O(log n), however many they are.
    ///
    /// # Panics
    ///
    /// On an inverted range, as [`range`](Self::range) does.
    ///
    /// ```
    /// let mut times = ranktreap::SharedSet::from([120, 190, 250, 310]);
    /// assert!(times.remove_range(150..300).iter().eq(&[190, 250]));
    /// assert!(times.iter().eq(&[120, 310]));
    /// ```
    #[doc(alias = "drain")]
    #[track_caller]
    pub fn remove_range<Q, R>(&mut self, range: R) -> Self
    where
        Q: Ord + ?Sized,
        T: Borrow<Q>,
        R: RangeBounds<Q>,
    {
        Self { map: self.map.remove_range(range) }
    }

    /// Removes and returns the items whose ranks lie in `ranks`. O(log n), however many they are.
    ///
    /// Ranks past the end are ignored, and an inverted range is empty.
    ///
    /// ```
    /// let mut times = ranktreap::SharedSet::from([120, 190, 250, 310]);
    /// let final_heat = times.remove_range_by_rank(..2);
    /// assert!(final_heat.iter().eq(&[120, 190]));
    /// ```
    pub fn remove_range_by_rank(&mut self, ranks: impl RangeBounds<usize>) -> Self {
        Self { map: self.map.remove_range_by_rank(ranks) }
    }

    /// Asks `test` about each item in ascending order, removes those that pass, and counts them. O(n),
    /// with an O(log n) descent for each chunk.
    ///
    /// It copies only the shared chunks that lose an item, and at times a neighbour. If `test` panics,
    /// nothing is removed.
    ///
    /// ```
    /// let mut times = ranktreap::SharedSet::from([120, 190, 250, 310]);
    /// assert_eq!(times.remove_if(|&time| time > 200), 2);
    /// assert!(times.iter().eq(&[120, 190]));
    /// ```
    pub fn remove_if(&mut self, mut test: impl FnMut(&T) -> bool) -> usize {
        self.map.remove_if(|item, ()| test(item))
    }

    /// Asks `is_kept` about each item in ascending order, and drops those it refuses. It costs what
    /// [`remove_if`](Self::remove_if) does.
    pub fn retain<F>(&mut self, mut is_kept: F)
    where
        F: FnMut(&T) -> bool,
    {
        self.remove_if(|item| !is_kept(item));
    }
}
