//! The lazy removal of `extract_if`.

use core::iter::FusedIterator;
use core::marker::PhantomData;
use core::ops::{Range, RangeBounds};
use core::{fmt, mem};

use super::{pair, SharedMap};
use crate::trees::shared::keyed::KeyedTree;

/// Removes entries from a shared map as it yields them, from [`SharedMap::extract_if`].
#[must_use = "nothing is removed until the iterator is consumed; `remove_if` removes at once"]
pub struct ExtractIf<'a, K, V, R, F> {
    items: &'a mut KeyedTree<K, V>,
    untested: Range<usize>,
    is_picked: F,
    /// The range has become ranks. Its type stays, because std's iterator names it.
    range: PhantomData<R>,
}

impl<K: Ord + Clone, V: Clone> SharedMap<K, V> {
    /// Lazily removes and yields the entries in `range` that `is_picked` accepts, in ascending
    /// order. O(log n) for each one removed, and O(1) for each one passed over.
    ///
    /// `is_picked` may change any value that it sees, so each shared chunk that it reaches is copied.
    /// Entries that the iterator has not reached stay, and so does one on which `is_picked` panics.
    /// An inverted range is empty.
    pub fn extract_if<F, R>(&mut self, range: R, is_picked: F) -> ExtractIf<'_, K, V, R, F>
    where
        R: RangeBounds<K>,
        F: FnMut(&K, &mut V) -> bool,
    {
        let untested = self.items.ranks_within([range.start_bound(), range.end_bound()]);
        ExtractIf { items: &mut self.items, untested, is_picked, range: PhantomData }
    }
}

impl<K: Clone, V: Clone, R, F: FnMut(&K, &mut V) -> bool> Iterator for ExtractIf<'_, K, V, R, F> {
    type Item = (K, V);

    fn next(&mut self) -> Option<Self::Item> {
        let Range { mut start, end } = mem::take(&mut self.untested);
        while start < end {
            for (rank, (key, value)) in (start..end).zip(self.items.rest_of_leaf_mut(start)) {
                if (self.is_picked)(key, value) {
                    let entry = self.items.as_sequence().remove(rank);
                    self.untested = rank..end - 1;
                    return entry;
                }
                start = rank + 1;
            }
        }
        None
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.untested.len()))
    }
}

impl<K: Clone, V: Clone, R, F: FnMut(&K, &mut V) -> bool> FusedIterator
    for ExtractIf<'_, K, V, R, F>
{
}

impl<K: fmt::Debug, V: fmt::Debug, R, F> fmt::Debug for ExtractIf<'_, K, V, R, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let next = self.items.range(self.untested.clone()).next();
        f.debug_struct("ExtractIf").field("peek", &next.map(pair)).finish_non_exhaustive()
    }
}
