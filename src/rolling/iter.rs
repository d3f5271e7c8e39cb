//! Visiting the samples.

use alloc::collections::vec_deque;
use core::iter::FusedIterator;

use super::RollingWindow;

/// The samples of a window, oldest first, from [`RollingWindow::iter`].
///
/// It runs from both ends and knows its length. `nth`, `nth_back`, `count` and `last` take O(1).
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is consumed"]
pub struct Iter<'a>(pub(super) vec_deque::Iter<'a, f64>);

impl Iterator for Iter<'_> {
    type Item = f64;

    #[inline]
    fn next(&mut self) -> Option<f64> {
        self.0.next().copied()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }

    fn nth(&mut self, n: usize) -> Option<f64> {
        self.0.nth(n).copied()
    }

    fn count(self) -> usize {
        self.len()
    }

    fn last(mut self) -> Option<f64> {
        self.next_back()
    }

    fn fold<B, F: FnMut(B, f64) -> B>(self, init: B, f: F) -> B {
        self.0.copied().fold(init, f)
    }
}

impl DoubleEndedIterator for Iter<'_> {
    #[inline]
    fn next_back(&mut self) -> Option<f64> {
        self.0.next_back().copied()
    }

    fn nth_back(&mut self, n: usize) -> Option<f64> {
        self.0.nth_back(n).copied()
    }
}

impl ExactSizeIterator for Iter<'_> {}

impl FusedIterator for Iter<'_> {}

impl<'a> IntoIterator for &'a RollingWindow {
    type Item = f64;
    type IntoIter = Iter<'a>;

    fn into_iter(self) -> Iter<'a> {
        self.iter()
    }
}
