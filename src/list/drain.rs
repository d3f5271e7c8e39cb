//! Draining. It has an iterator of its own so that, as with `VecDeque`, the result may go unused.

use core::iter::FusedIterator;
use core::marker::PhantomData;
use core::ops::RangeBounds;

use super::{IntoIter, RankList};

/// The items that [`RankList::drain`] has removed. Those that are not taken are dropped with it.
#[derive(Debug)]
pub struct Drain<'a, T>(IntoIter<T>, PhantomData<&'a ()>);

impl<T> RankList<T> {
    /// Removes the items at these indexes at once, and gives them one by one. O(log n) to start.
    ///
    /// [`remove_range`](Self::remove_range) gives them as a list.
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or ends past the length.
    ///
    /// ```
    /// let mut list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// assert_eq!(list.drain(1..3).sum::<i32>(), 50);
    /// assert!(list.iter().eq(&[10, 40]));
    /// ```
    #[track_caller]
    pub fn drain<R>(&mut self, range: R) -> Drain<'_, T>
    where
        R: RangeBounds<usize>,
    {
        Drain(self.remove_range(range).into_iter(), PhantomData)
    }
}

impl<T> Iterator for Drain<'_, T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.0.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }

    fn nth(&mut self, n: usize) -> Option<T> {
        self.0.nth(n)
    }

    fn count(self) -> usize {
        self.0.count()
    }

    fn last(self) -> Option<T> {
        self.0.last()
    }
}

impl<T> DoubleEndedIterator for Drain<'_, T> {
    fn next_back(&mut self) -> Option<T> {
        self.0.next_back()
    }

    fn nth_back(&mut self, n: usize) -> Option<T> {
        self.0.nth_back(n)
    }
}

impl<T> ExactSizeIterator for Drain<'_, T> {}

impl<T> FusedIterator for Drain<'_, T> {}
