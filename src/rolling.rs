//! [`RollingWindow`].

use alloc::collections::VecDeque;
use core::fmt;
use core::ops::Range;

use crate::quantile::Interpolation;
use crate::sorted::{Repeating, Sorted};

/// The latest samples of a stream, with their exact median, quantiles and ranks.
///
/// The answers are those of pandas' `rolling(size, min_periods=1)`. So a NaN takes a place in the
/// window and is not ranked. Unlike there, infinities are ordinary samples. -0.0 ranks as 0.0.
///
/// ```
/// let mut window = ranktreap::RollingWindow::new(3);
/// let medians = [1.0, f64::NAN, 3.0, 5.0].map(|sample| {
///     window.push(sample);
///     window.median().unwrap()
/// });
/// assert_eq!(medians, [1.0, 1.0, 2.0, 4.0]);
/// ```
#[doc(alias = "moving median", alias = "sliding window")]
#[derive(Clone)]
pub struct RollingWindow {
    size: usize,
    /// Oldest first.
    samples: VecDeque<f64>,
    /// The keys of those that are not NaN.
    pub(crate) ranked: Sorted<i64, Repeating>,
}

/// Flips the magnitude of a negative float's bits, so that they sort as integers do, or flips it back.
fn flip(bits: i64) -> i64 {
    bits ^ ((bits >> 63) & i64::MAX)
}

fn key_of(sample: f64) -> Option<i64> {
    // Adding zero turns -0.0 into 0.0.
    (!sample.is_nan()).then(|| flip((sample + 0.0).to_bits() as i64))
}

fn sample_of(&key: &i64) -> f64 {
    f64::from_bits(flip(key) as u64)
}

impl RollingWindow {
    /// An empty window for up to `size` samples. O(1).
    ///
    /// It allocates as they arrive, so `usize::MAX` means to keep them all.
    ///
    /// # Panics
    ///
    /// If `size` is 0.
    ///
    /// ```
    /// let mut all = ranktreap::RollingWindow::new(usize::MAX);
    /// all.extend((1..=100).map(f64::from));
    /// assert_eq!(all.quantile(0.99), Some(99.01));
    /// ```
    #[must_use]
    #[track_caller]
    pub const fn new(size: usize) -> Self {
        assert!(size > 0, "a window must have room for at least one sample");
        Self { size, samples: VecDeque::new(), ranked: Sorted::new() }
    }

    /// Adds a sample and, if the window was full, returns the one that leaves. O(log n), amortised.
    ///
    /// ```
    /// let mut window = ranktreap::RollingWindow::new(4);
    /// window.extend([30.0, f64::NAN, 10.0, 20.0]);
    /// assert_eq!(window.push(40.0), Some(30.0));
    /// ```
    pub fn push(&mut self, sample: f64) -> Option<f64> {
        let oldest = if self.len() == self.size { self.samples.pop_front() } else { None };
        self.samples.push_back(sample);
        match (oldest.and_then(key_of), key_of(sample)) {
            (Some(old), Some(new)) => self.ranked.exchange(&old, new),
            (Some(old), None) => _ = self.ranked.remove(&old),
            (None, Some(new)) => _ = self.ranked.insert(new, |_, _| ()),
            (None, None) => {}
        }
        oldest
    }

    /// Removes the oldest sample, if there is one. O(log n), amortised.
    ///
    /// This makes a window that is measured in time:
    ///
    /// ```
    /// use std::collections::VecDeque;
    ///
    /// let (mut times, mut window) = (VecDeque::new(), ranktreap::RollingWindow::new(usize::MAX));
    /// for (now, latency) in [(0, 90.0), (50, 10.0), (70, 20.0)] {
    ///     times.push_back(now);
    ///     window.push(latency);
    ///     while times[0] + 60 <= now {
    ///         times.pop_front();
    ///         window.pop_oldest();
    ///     }
    /// }
    /// assert_eq!(window.max(), Some(20.0)); // of the last minute
    /// ```
    pub fn pop_oldest(&mut self) -> Option<f64> {
        let oldest = self.samples.pop_front()?;
        if let Some(key) = key_of(oldest) {
            self.ranked.remove(&key);
        }
        if self.samples.capacity() / 8 > self.len() {
            self.samples.shrink_to(2 * self.len());
        }
        Some(oldest)
    }

    /// How many samples it holds, NaN included. O(1).
    ///
    /// ```
    /// let mut window = ranktreap::RollingWindow::new(4);
    /// window.extend([30.0, f64::NAN, 10.0, 20.0]);
    /// assert_eq!(window.len(), 4);
    /// ```
    #[must_use]
    pub fn len(&self) -> usize {
        self.samples.len()
    }

    /// Whether it holds no samples. O(1).
    ///
    /// ```
    /// assert!(ranktreap::RollingWindow::new(4).is_empty());
    /// ```
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.samples.is_empty()
    }

    /// How many of the samples are not NaN. Compare it with pandas' `min_periods`. O(1).
    ///
    /// ```
    /// let mut window = ranktreap::RollingWindow::new(4);
    /// window.extend([30.0, f64::NAN, 10.0, 20.0]);
    /// assert_eq!(window.count(), 3);
    /// ```
    #[must_use]
    pub fn count(&self) -> usize {
        self.ranked.len()
    }

    /// The middle sample, or the mean of the middle two. `None` while the count is 0. O(log n).
    ///
    /// ```
    /// let mut window = ranktreap::RollingWindow::new(4);
    /// window.extend([30.0, f64::NAN, 10.0, 20.0]);
    /// assert_eq!(window.median(), Some(20.0));
    /// ```
    #[must_use]
    pub fn median(&self) -> Option<f64> {
        self.quantile(0.5)
    }

    /// The quantile `q`, by [`Interpolation::Linear`]. `None` while the count is 0. O(log n).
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
    #[must_use]
    #[track_caller]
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
    #[must_use]
    #[track_caller]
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
    pub fn kth(&self, k: usize) -> Option<f64> {
        self.ranked.kth(k).map(sample_of)
    }

    /// The least sample that is not NaN. O(1).
    ///
    /// ```
    /// let mut window = ranktreap::RollingWindow::new(4);
    /// window.extend([30.0, f64::NAN, 10.0, 20.0]);
    /// assert_eq!(window.min(), Some(10.0));
    /// ```
    #[must_use]
    pub fn min(&self) -> Option<f64> {
        self.ranked.first().map(sample_of)
    }

    /// The greatest sample that is not NaN. O(1).
    ///
    /// ```
    /// let mut window = ranktreap::RollingWindow::new(4);
    /// window.extend([30.0, f64::NAN, 10.0, 20.0]);
    /// assert_eq!(window.max(), Some(30.0));
    /// ```
    #[must_use]
    pub fn max(&self) -> Option<f64> {
        self.ranked.last().map(sample_of)
    }

    /// The ranks of the samples that equal `sample`. If there are none it is empty, at the rank
    /// that one would have, and for NaN it is `0..0`. O(log n).
    ///
    /// Each of pandas' rolling ranks, which count from 1, follows from it:
    ///
    /// ```
    /// let mut window = ranktreap::RollingWindow::new(4);
    /// window.extend([30.0, f64::NAN, 10.0, 20.0]);
    /// window.push(20.0);
    /// let ties = window.equal_range(20.0);
    /// let (min, max) = (ties.start + 1, ties.end);
    /// assert_eq!((min, max, (min + max) as f64 / 2.0), (2, 3, 2.5)); // the last is "average"
    /// ```
    #[doc(alias = "rank")]
    #[must_use]
    pub fn equal_range(&self, sample: f64) -> Range<usize> {
        key_of(sample).map_or(0..0, |key| self.ranked.equal_range(&key))
    }
}

impl Extend<f64> for RollingWindow {
    /// Pushes each sample in turn. O(log n) a sample.
    fn extend<I: IntoIterator<Item = f64>>(&mut self, samples: I) {
        samples.into_iter().for_each(|sample| _ = self.push(sample));
    }
}

impl fmt::Debug for RollingWindow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RollingWindow")
            .field("size", &self.size)
            .field("samples", &self.samples)
            .finish()
    }
}
