//! The lazy removal of `extract_if`.

use core::iter::FusedIterator;
use core::marker::PhantomData;
use core::ops::{Range, RangeBounds};
use core::{fmt, mem};

use super::SharedSet;

/// Removes items from a shared set as it yields them, from [`SharedSet::extract_if`].
#[must_use = "nothing is removed until the iterator is consumed; `remove_if` removes at once"]
pub struct ExtractIf<'a, T, R, F> {
    set: &'a mut SharedSet<T>,
    untested: Range<usize>,
    is_picked: F,
    /// The range has become ranks. Its type stays, because std's iterator names it.
    range: PhantomData<R>,
}

impl<T: Ord + Clone> SharedSet<T> {
    /// Lazily removes and yields the items in `range` that `is_picked` accepts, in ascending
    /// order. O(log n) for each one removed, and O(1) for each one passed over.
    ///
    /// Items that the iterator has not reached stay, and so does one on which `is_picked` panics.
    /// An inverted range is empty. Passing over an item copies nothing.
    pub fn extract_if<F, R>(&mut self, range: R, is_picked: F) -> ExtractIf<'_, T, R, F>
    where
        R: RangeBounds<T>,
        F: FnMut(&T) -> bool,
    {
        let untested = self.map.items.ranks_within([range.start_bound(), range.end_bound()]);
        ExtractIf { set: self, untested, is_picked, range: PhantomData }
    }
}

impl<T: Ord + Clone, R, F: FnMut(&T) -> bool> Iterator for ExtractIf<'_, T, R, F> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        // Taking the ranks ends the iterator, should anything below panic.
        let Range { start, end } = mem::take(&mut self.untested);
        let rank = start + self.set.range_by_rank(start..end).position(&mut self.is_picked)?;
        let item = self.set.remove_kth(rank);
        self.untested = rank..end - 1;
        item
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.untested.len()))
    }
}

impl<T: Ord + Clone, R, F: FnMut(&T) -> bool> FusedIterator for ExtractIf<'_, T, R, F> {}

impl<T: fmt::Debug, R, F> fmt::Debug for ExtractIf<'_, T, R, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let next = self.set.range_by_rank(self.untested.clone()).next();
        f.debug_struct("ExtractIf").field("peek", &next).finish_non_exhaustive()
    }
}
