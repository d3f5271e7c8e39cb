//! Draining. It has an iterator of its own so that, as with `VecDeque`, the result may go unused.

use core::convert::identity;
use core::marker::PhantomData;
use core::ops::RangeBounds;

use super::{IntoIter, RankList};
use crate::helpers::macros::iterator_traits;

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

iterator_traits!(Drain<'a, T> where [] yields T = identity);
