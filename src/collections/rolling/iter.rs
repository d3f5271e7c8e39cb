//! Visiting the samples.

use alloc::collections::vec_deque;

use super::RollingWindow;
use crate::helpers::macros::iterator_traits;

/// The samples of a window, oldest first, from [`RollingWindow::iter`].
///
/// It runs from both ends and knows its length. `nth`, `nth_back`, `count` and `last` take O(1).
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is consumed"]
pub struct Iter<'a>(pub(super) vec_deque::Iter<'a, f64>);

iterator_traits!(Iter<'a> where [] yields f64 = |&sample| sample);

impl<'a> IntoIterator for &'a RollingWindow {
    type Item = f64;
    type IntoIter = Iter<'a>;

    fn into_iter(self) -> Iter<'a> {
        self.iter()
    }
}
