//! Splitting, joining and removing many entries at once.

use core::borrow::Borrow;
use core::ops::RangeBounds;

use super::SummaryMap;
use crate::helpers::ranks::check_split;
use crate::summary::Summary;

impl<K, V, S: Summary<K, V>> SummaryMap<K, V, S> {
    /// Drops every entry, first to last, and frees all memory. O(n).
    pub fn clear(&mut self) {
        self.items.edit(|items| items.clear());
    }

    /// Keeps the entries whose keys are less than `key`, and returns the rest. O(log n).
    pub fn split_off<Q>(&mut self, key: &Q) -> Self
    where
        K: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        Self { items: self.items.split(|items| items.split_off(key)) }
    }

    /// Keeps the first `k` entries, and returns the rest. O(log n).
    ///
    /// # Panics
    ///
    /// If `k` is greater than the length.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryMap};
    /// let mut asks = SummaryMap::<_, _, Sum<u32>>::from([(100, 30), (101, 50), (103, 20)]);
    /// let deep = asks.split_off_at(2); // keep the best two prices
    /// assert_eq!(deep.summary_by_rank(..), Sum(20));
    /// ```
    #[track_caller]
    pub fn split_off_at(&mut self, k: usize) -> Self {
        check_split(k, self.len());
        self.remove_range_by_rank(k..)
    }

    /// Removes and returns the entries whose keys lie in `range`. O(log n), however many they are.
    ///
    /// # Panics
    ///
    /// On an inverted range, as [`range`](Self::range) does.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryMap};
    /// let mut asks = SummaryMap::<_, _, Sum<u32>>::from([(100, 30), (101, 50), (103, 20)]);
    /// let bought = asks.remove_range(..=101);
    /// assert_eq!(bought.summary_by_rank(..), Sum(80));
    /// ```
    #[doc(alias = "drain")]
    #[track_caller]
    pub fn remove_range<Q, R>(&mut self, range: R) -> Self
    where
        Q: Ord + ?Sized,
        K: Borrow<Q> + Ord,
        R: RangeBounds<Q>,
    {
        self.remove_range_by_rank(self.items.read().ranks_of(&range))
    }

    /// Removes and returns the entries whose ranks lie in `ranks`. O(log n), however many they are.
    ///
    /// Ranks past the end are ignored, and an inverted range is empty.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryMap};
    /// let mut asks = SummaryMap::<_, _, Sum<u32>>::from([(100, 30), (101, 50), (103, 20)]);
    /// asks.remove_range_by_rank(2..); // keep the best two prices
    /// assert_eq!(asks.summary_by_rank(..), Sum(80));
    /// ```
    pub fn remove_range_by_rank(&mut self, ranks: impl RangeBounds<usize>) -> Self {
        Self { items: self.items.split(|items| items.remove_range_by_rank(ranks)) }
    }

    /// Moves every entry of `other` here, as if each were inserted in turn.
    ///
    /// O(k log n) for k [stretches](crate#merging), whichever of the two is the larger.
    /// So it is O(log n) if all of either belongs in one gap of the other, or at one end.
    #[doc(alias = "join", alias = "merge")]
    pub fn append(&mut self, other: &mut Self)
    where
        K: Ord,
    {
        self.items.edit(|items| other.items.edit(|other| items.append(other)));
    }

    /// Asks `is_kept` about each entry in ascending order, and drops those it refuses. O(n).
    pub fn retain(&mut self, mut is_kept: impl FnMut(&K, &V) -> bool) {
        self.items.edit(|items| items.retain(|(key, value)| is_kept(key, value)));
    }
}
