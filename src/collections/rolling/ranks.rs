//! Quantiles and ranks.

use core::ops::Range;

use super::{key_of, sample_of, RollingWindow};
use crate::helpers::quantile::Interpolation;

impl RollingWindow {
    /// The middle sample, or the mean of the middle two. `None` while the count is 0. O(log n).
    ///
    /// It rounds as pandas' and numpy's `median` do, so it can differ from `quantile(0.5)` in the last
    /// bit. It never overflows.
    ///
    /// ```
    /// let mut window = ranktreap::RollingWindow::new(4);
    /// window.extend([30.0, f64::NAN, 10.0, 20.0]);
    /// assert_eq!(window.median(), Some(20.0));
    /// ```
    #[must_use]
    #[inline]
    pub fn median(&self) -> Option<f64> {
        let half = self.count() / 2;
        let high = self.kth(half)?;
        if self.count() % 2 == 1 {
            return Some(high);
        }
        let low = self.kth(half - 1)?;
        let sum = low + high;
        Some(if sum.is_finite() { sum / 2.0 } else { low / 2.0 + high / 2.0 })
    }

    /// The quantile `q`, by [`Interpolation::Linear`]. `None` while the count is 0. O(log n).
    ///
    /// So it may lie between two samples, where the sets' `quantile` always picks an item.
    ///
    /// # Panics
    ///
    /// Unless `0.0 <= q && q <= 1.0`.
    ///
    /// ```
    /// let mut window = ranktreap::RollingWindow::new(4);
    /// window.extend([30.0, f64::NAN, 10.0, 20.0]);
    /// assert_eq!(window.quantile(0.75), Some(25.0));
    /// ```
    #[doc(alias = "percentile")]
    #[track_caller]
    #[must_use]
    #[inline]
    pub fn quantile(&self, q: f64) -> Option<f64> {
        self.quantile_with(q, Interpolation::Linear)
    }

    /// As [`quantile`](Self::quantile), by any method. O(log n).
    ///
    /// # Panics
    ///
    /// Unless `0.0 <= q && q <= 1.0`.
    ///
    /// ```
    /// let mut window = ranktreap::RollingWindow::new(4);
    /// window.extend([30.0, f64::NAN, 10.0, 20.0]);
    /// assert_eq!(window.quantile_with(0.75, ranktreap::Interpolation::Higher), Some(30.0));
    /// ```
    #[track_caller]
    #[must_use]
    #[inline]
    pub fn quantile_with(&self, q: f64, method: Interpolation) -> Option<f64> {
        method.quantile(q, self.count(), |rank| self.kth(rank))
    }

    /// The sample with `k` ranked before it, or `None` if `k` is not below the count. O(log n).
    ///
    /// ```
    /// let mut window = ranktreap::RollingWindow::new(4);
    /// window.extend([30.0, f64::NAN, 10.0, 20.0]);
    /// assert_eq!((window.kth(1), window.kth(3)), (Some(20.0), None));
    /// ```
    #[must_use]
    #[inline]
    pub fn kth(&self, k: usize) -> Option<f64> {
        self.ranked.treap().get(k).map(sample_of)
    }

    /// The least sample that is not NaN. O(1).
    ///
    /// ```
    /// let mut window = ranktreap::RollingWindow::new(4);
    /// window.extend([30.0, f64::NAN, 10.0, 20.0]);
    /// assert_eq!(window.min(), Some(10.0));
    /// ```
    #[must_use]
    #[inline]
    pub fn min(&self) -> Option<f64> {
        self.ranked.treap().first().map(sample_of)
    }

    /// The greatest sample that is not NaN. O(1).
    ///
    /// ```
    /// let mut window = ranktreap::RollingWindow::new(4);
    /// window.extend([30.0, f64::NAN, 10.0, 20.0]);
    /// assert_eq!(window.max(), Some(30.0));
    /// ```
    #[must_use]
    #[inline]
    pub fn max(&self) -> Option<f64> {
        self.ranked.treap().last().map(sample_of)
    }

    /// The ranks of the samples that equal `sample`. If there are none it is empty, at the rank
    /// that one would have, and for NaN it is `0..0`. O(log n).
    ///
    /// pandas' rolling ranks "min", "max" and "average", which count from 1, follow from it. There is
    /// no dense rank.
    ///
    /// ```
    /// let mut window = ranktreap::RollingWindow::new(4);
    /// let ranks = [20.0, f64::NAN, 10.0, 20.0].map(|sample| {
    ///     window.push(sample);
    ///     let ties = window.equal_range(sample);
    ///     let (min, max) = (ties.start + 1, ties.end);
    ///     (!sample.is_nan()).then_some((min, max, (min + max) as f64 / 2.0))
    /// });
    /// assert_eq!(ranks, [Some((1, 1, 1.0)), None, Some((1, 1, 1.0)), Some((2, 3, 2.5))]);
    /// ```
    #[doc(alias = "rank")]
    #[must_use]
    #[inline]
    pub fn equal_range(&self, sample: f64) -> Range<usize> {
        key_of(sample).map_or(0..0, |key| self.ranked.equal_range(&key))
    }
}
