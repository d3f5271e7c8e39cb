//! Ranks and quantiles.

use alloc::vec::Vec;
use core::borrow::Borrow;
use core::cmp::Ordering;

use super::RankMultiset;
use crate::helpers::quantile::Interpolation;
use crate::trees::sorted::Bookmark;

impl<T> RankMultiset<T> {
    /// The item with `k` items before it, or `None` if `k` is not below the length. O(log n).
    ///
    /// ```
    /// let marks = ranktreap::RankMultiset::from([55, 70, 70, 90]);
    /// assert_eq!(marks.kth(2), Some(&70)); // each repeat has a rank
    /// ```
    #[doc(alias = "select", alias = "get_index", alias = "find_by_order", alias = "nth")]
    #[must_use]
    pub fn kth(&self, k: usize) -> Option<&T> {
        self.items.treap().get(k)
    }

    /// What [`kth`](Self::kth) gives for each of the `ranks`. O(log n) a rank.
    ///
    /// For a batch with more ranks than the collection has blocks, this is several times faster
    /// than a loop.
    ///
    /// ```
    /// let marks = ranktreap::RankMultiset::from([55, 70, 70, 90]);
    /// assert_eq!(marks.kth_many(&[3, 0, 9]), [Some(&90), Some(&55), None]);
    /// ```
    #[must_use]
    pub fn kth_many(&self, ranks: &[usize]) -> Vec<Option<&T>> {
        self.items.treap().get_many(ranks, |item| item)
    }

    /// How many items are less than `value`, whether or not it is present. O(log n).
    ///
    /// ```
    /// let marks = ranktreap::RankMultiset::from([55, 70, 70, 90]);
    /// assert_eq!(marks.rank(&80), 3); // three fell short of 80
    /// ```
    #[doc(alias = "order_of_key", alias = "bisect_left", alias = "lower_bound")]
    #[must_use]
    pub fn rank<Q>(&self, value: &Q) -> usize
    where
        T: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        self.items.rank(value)
    }

    /// The rank of the first item that equals `value`, or `None` if none does. O(log n).
    ///
    /// ```
    /// let marks = ranktreap::RankMultiset::from([55, 70, 70, 90]);
    /// assert_eq!((marks.position(&70), marks.position(&80)), (Some(1), None));
    /// ```
    #[doc(alias = "get_index_of", alias = "index_of", alias = "rank_of")]
    #[must_use]
    pub fn position<Q>(&self, value: &Q) -> Option<usize>
    where
        T: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        self.items.find(value).map(Bookmark::rank)
    }

    /// The rank of the first item that equals `value`, and that item, or `None` if none does. O(log n).
    ///
    /// ```
    /// let marks = ranktreap::RankMultiset::from([55, 70, 70, 90]);
    /// assert_eq!((marks.get_full(&70), marks.get_full(&80)), (Some((1, &70)), None));
    /// ```
    #[must_use]
    pub fn get_full<Q>(&self, value: &Q) -> Option<(usize, &T)>
    where
        T: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        self.items.get_full(value)
    }

    /// The ranks of the items that equal `value`. If there are none, it is empty and starts at the
    /// [rank](Self::rank) of `value`. O(log n).
    ///
    /// ```
    /// let marks = ranktreap::RankMultiset::from([55, 70, 70, 90]);
    /// assert_eq!(marks.equal_range(&70), 1..3); // tied for ranks 1 and 2
    /// assert_eq!(marks.equal_range(&80), 3..3);
    /// ```
    #[must_use]
    pub fn equal_range<Q>(&self, value: &Q) -> core::ops::Range<usize>
    where
        T: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        self.items.equal_range(value)
    }

    /// The rank of the first item that `order` calls `Equal`, or else `Err` of the rank that one would
    /// have. O(log n).
    ///
    /// `order` is as for [`range_by`](Self::range_by).
    ///
    /// ```
    /// let scores = ranktreap::RankMultiset::from([(10, "yak"), (70, "elk"), (70, "fox")]);
    /// assert_eq!(scores.binary_search_by(|(score, _)| score.cmp(&70)), Ok(1));
    /// ```
    pub fn binary_search_by(&self, order: impl FnMut(&T) -> Ordering) -> Result<usize, usize> {
        self.items.binary_search_by(order)
    }

    /// How many leading items pass the test. O(log n).
    ///
    /// Every item that passes must come before every item that fails. If not, the answer is some
    /// number from 0 to the length.
    ///
    /// ```
    /// let marks = ranktreap::RankMultiset::from([55, 70, 70, 90]);
    /// assert_eq!(marks.partition_point(|&mark| mark <= 70), 3);
    /// ```
    #[doc(alias = "bisect", alias = "bisect_right", alias = "upper_bound")]
    #[must_use]
    pub fn partition_point(&self, passes: impl FnMut(&T) -> bool) -> usize {
        self.items.partition_point(passes)
    }

    /// The first item that, with those before it, makes up at least the fraction `q` of them all,
    /// or `None` if there are none. O(log n).
    ///
    /// This is numpy's `inverted_cdf` method. It never interpolates: `0.0` gives the first item,
    /// `1.0` the last, and `0.5` the lower median. Rounding error [does not move it](crate#quantiles).
    ///
    /// # Panics
    ///
    /// Unless `0.0 <= q && q <= 1.0`.
    ///
    /// ```
    /// let marks = ranktreap::RankMultiset::from([55, 70, 70, 90]);
    /// assert_eq!((marks.quantile(0.5), marks.quantile(0.9)), (Some(&70), Some(&90)));
    /// ```
    #[doc(alias = "percentile", alias = "median")]
    #[track_caller]
    #[must_use]
    pub fn quantile(&self, q: f64) -> Option<&T> {
        self.items.quantile(q)
    }

    /// The quantile `q` as analysis libraries give it, or `None` if there are no items. O(log n).
    ///
    /// `value_of` turns an item into a number, and is called on one or two neighbours.
    ///
    /// # Panics
    ///
    /// Unless `0.0 <= q && q <= 1.0`.
    ///
    /// ```
    /// use ranktreap::{Interpolation, RankMultiset};
    ///
    /// let marks = RankMultiset::from([55, 70, 70, 90]);
    /// let upper_quartile = marks.quantile_by(0.75, Interpolation::Linear, |&item| f64::from(item));
    /// assert_eq!(upper_quartile, Some(75.0));
    /// ```
    #[track_caller]
    #[must_use]
    pub fn quantile_by(
        &self,
        q: f64,
        method: Interpolation,
        mut value_of: impl FnMut(&T) -> f64,
    ) -> Option<f64> {
        method.quantile(q, self.len(), |rank| self.kth(rank).map(&mut value_of))
    }
}
