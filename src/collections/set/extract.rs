//! The lazy removal of `extract_if`.

use core::fmt;
use core::iter::FusedIterator;
use core::marker::PhantomData;

use crate::trees::sorted::Extract;

/// Removes items from a set or multiset as it yields them, from
/// [`extract_if`](crate::RankSet::extract_if).
#[must_use = "nothing is removed until the iterator is consumed; `retain` removes at once"]
pub struct ExtractIf<'a, T, R, F> {
    inner: Extract<'a, T>,
    is_picked: F,
    /// The range has become ranks. Its type stays, because std's iterator names it.
    range: PhantomData<R>,
}

impl<'a, T, R, F> ExtractIf<'a, T, R, F> {
    pub(crate) fn new(inner: Extract<'a, T>, is_picked: F) -> Self {
        Self { inner, is_picked, range: PhantomData }
    }
}

impl<T, R, F: FnMut(&T) -> bool> Iterator for ExtractIf<'_, T, R, F> {
    type Item = T;

    fn next(&mut self) -> Option<Self::Item> {
        self.inner.next(|item| (self.is_picked)(item))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.inner.size_hint()
    }
}

impl<T, R, F: FnMut(&T) -> bool> FusedIterator for ExtractIf<'_, T, R, F> {}

impl<T: fmt::Debug, R, F> fmt::Debug for ExtractIf<'_, T, R, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ExtractIf").field("peek", &self.inner.peek()).finish_non_exhaustive()
    }
}
