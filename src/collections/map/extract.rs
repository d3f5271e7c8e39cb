//! The lazy removal of `extract_if`.

use core::fmt;
use core::iter::FusedIterator;
use core::marker::PhantomData;

use super::either::unpack;
use super::holder::{Holder, IntoPair};
use super::storage::{is_large, Extract};

/// Removes entries from a map as it yields them, from [`extract_if`](crate::RankMap::extract_if).
#[must_use = "nothing is removed until the iterator is consumed; `retain` removes at once"]
pub struct ExtractIf<'a, K, V, R, F> {
    inner: Extract<'a, K, V>,
    is_picked: F,
    /// The range has become ranks. Its type stays, because std's iterator names it.
    range: PhantomData<R>,
}

impl<'a, K, V, R, F> ExtractIf<'a, K, V, R, F> {
    pub(super) fn new(inner: Extract<'a, K, V>, is_picked: F) -> Self {
        Self { inner, is_picked, range: PhantomData }
    }
}

impl<K, V, R, F: FnMut(&K, &mut V) -> bool> Iterator for ExtractIf<'_, K, V, R, F> {
    type Item = (K, V);

    fn next(&mut self) -> Option<Self::Item> {
        unpack!(V, &mut self.inner, |inner| {
            inner
                .next(|(key, value)| (self.is_picked)(key, value.get_mut()))
                .map(IntoPair::into_pair)
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        unpack!(V, &self.inner, |inner| inner.size_hint())
    }
}

impl<K, V, R, F: FnMut(&K, &mut V) -> bool> FusedIterator for ExtractIf<'_, K, V, R, F> {}

impl<K: fmt::Debug, V: fmt::Debug, R, F> fmt::Debug for ExtractIf<'_, K, V, R, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ExtractIf")
            .field("peek", &unpack!(V, &self.inner, |inner| inner.peek().map(IntoPair::into_pair)))
            .finish_non_exhaustive()
    }
}
