//! [`RollingWindow`] and its iterator.

mod iter;
mod ranks;

pub use iter::Iter;

use alloc::collections::VecDeque;
use core::fmt;

use crate::trees::sorted::{Repeating, Sorted};

/// The latest samples of a stream, with their exact median, quantiles and ranks.
///
/// It follows pandas' `rolling(size, min_periods=1)`, so a NaN takes a place in the window and is not
/// ranked. Unlike there, infinities are ordinary samples. -0.0 ranks as 0.0.
/// Between two samples it interpolates as numpy does, which can differ from pandas in the last digit.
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
#[inline]
fn flip(bits: i64) -> i64 {
    bits ^ ((bits >> 63) & i64::MAX)
}

#[inline]
fn key_of(sample: f64) -> Option<i64> {
    // Adding zero turns -0.0 into 0.0.
    (!sample.is_nan()).then(|| flip((sample + 0.0).to_bits() as i64))
}

#[inline]
fn sample_of(&key: &i64) -> f64 {
    f64::from_bits(flip(key) as u64)
}

impl RollingWindow {
    /// An empty window for up to `size` samples. O(1).
    ///
    /// It allocates as they arrive, so `usize::MAX` means to keep them all. A full window still allocates now and then.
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
    #[inline]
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
    #[inline]
    pub fn push(&mut self, sample: f64) -> Option<f64> {
        let oldest = if self.len() == self.size { self.samples.pop_front() } else { None };
        self.samples.push_back(sample);
        match (oldest.and_then(key_of), key_of(sample)) {
            (Some(old), Some(new)) => self.ranked.exchange(&old, new),
            (Some(old), None) => {
                self.ranked.remove(&old);
            }
            (None, Some(new)) => {
                self.ranked.insert(new, |_, _| ());
            }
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
    ///     while now - times[0] >= 60 {
    ///         times.pop_front();
    ///         window.pop_oldest();
    ///     }
    /// }
    /// assert_eq!(window.max(), Some(20.0)); // of the last minute
    /// ```
    #[inline]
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

    /// Removes every sample, and frees all memory. The size stays. O(n).
    ///
    /// ```
    /// let mut window = ranktreap::RollingWindow::new(4);
    /// window.extend([30.0, f64::NAN, 10.0, 20.0]);
    /// window.clear();
    /// assert_eq!((window.len(), window.size()), (0, 4));
    /// ```
    #[inline]
    pub fn clear(&mut self) {
        *self = Self::new(self.size);
    }

    /// The most samples that it will hold, as given to [`new`](Self::new). O(1).
    ///
    /// ```
    /// let mut window = ranktreap::RollingWindow::new(4);
    /// window.extend([30.0, f64::NAN, 10.0, 20.0]);
    /// assert_eq!(window.len(), window.size()); // it has warmed up
    /// ```
    #[must_use]
    #[inline]
    pub const fn size(&self) -> usize {
        self.size
    }

    /// Visits the samples as they were pushed, oldest first and NaN included. O(1) to start.
    ///
    /// ```
    /// let mut window = ranktreap::RollingWindow::new(2);
    /// window.extend([30.0, 20.0, 10.0]);
    /// assert!(window.iter().eq([20.0, 10.0]));
    /// ```
    #[inline]
    pub fn iter(&self) -> Iter<'_> {
        Iter(self.samples.iter())
    }

    /// How many samples it holds, NaN included. O(1).
    ///
    /// ```
    /// let mut window = ranktreap::RollingWindow::new(4);
    /// window.extend([30.0, f64::NAN, 10.0, 20.0]);
    /// assert_eq!(window.len(), 4);
    /// ```
    #[must_use]
    #[inline]
    pub fn len(&self) -> usize {
        self.samples.len()
    }

    /// Whether it holds no samples. O(1).
    ///
    /// ```
    /// assert!(ranktreap::RollingWindow::new(4).is_empty());
    /// ```
    #[must_use]
    #[inline]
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
    #[inline]
    pub fn count(&self) -> usize {
        self.ranked.len()
    }
}

impl Extend<f64> for RollingWindow {
    /// Pushes each sample in turn. O(log n) a sample.
    fn extend<I: IntoIterator<Item = f64>>(&mut self, samples: I) {
        for sample in samples {
            self.push(sample);
        }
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
