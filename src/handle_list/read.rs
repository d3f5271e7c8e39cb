//! Finding items and summaries, by handle or by index.

use core::cmp::Ordering;
use core::ops::RangeBounds;

use super::entries::{is_large, Entry, EntryIter};
use super::{Handle, HandleList, Iter};
use crate::helpers::either::{open, wrap, Either};
use crate::helpers::ranks::check_range;
use crate::summary::Summary;
use crate::treap::{Bookmark, ForKey};

impl<T, S: Summary<(), T>> HandleList<T, S> {
    #[inline]
    pub(super) fn find(&self, handle: Handle) -> Option<(Bookmark, &T)> {
        let label = self.handles.label(handle)?;
        open!(S, &self.entries, |entries| {
            let slot = entries.read().partition_point::<ForKey<u64>>(|entry| entry.label < label);
            Some((slot.bookmark(), &slot.item()?.item))
        })
    }

    /// The index that a handle's item has now, or `None` if that is gone. O(log n).
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [a, b, _] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// queue.pop_front();
    /// assert_eq!((queue.index_of(a), queue.index_of(b)), (None, Some(0)));
    /// ```
    #[doc(alias = "position", alias = "rank")]
    #[must_use]
    pub fn index_of(&self, handle: Handle) -> Option<usize> {
        self.find(handle).map(|(bookmark, _)| bookmark.rank())
    }

    /// The handle of the item at `index`, or `None` if that is not below the length. O(log n).
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [_, b, _] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// assert_eq!((queue.handle_at(1), queue.handle_at(3)), (Some(b), None));
    /// ```
    #[must_use]
    pub fn handle_at(&self, index: usize) -> Option<Handle> {
        open!(S, &self.entries, |entries| entries
            .read()
            .get(index)
            .map(|entry: &Entry<T>| entry.handle))
    }

    /// A handle's item, or `None` if that is gone. O(log n).
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [_, b, _] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// assert_eq!(queue.get(b), Some(&'b'));
    /// ```
    #[must_use]
    pub fn get(&self, handle: Handle) -> Option<&T> {
        self.find(handle).map(|(_, item)| item)
    }

    /// Whether a handle's item is still in the list. O(1).
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [a, _, c] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// queue.pop_back();
    /// assert!(queue.contains(a) && !queue.contains(c));
    /// ```
    #[must_use]
    pub fn contains(&self, handle: Handle) -> bool {
        self.handles.label(handle).is_some()
    }

    /// How the indexes of two handles' items compare, or `None` if either is gone. O(1).
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [a, _, c] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// assert_eq!(queue.order(a, c), Some(std::cmp::Ordering::Less));
    /// ```
    #[must_use]
    pub fn order(&self, a: Handle, b: Handle) -> Option<Ordering> {
        Some(self.handles.label(a)?.cmp(&self.handles.label(b)?))
    }

    /// The items from front to back, each after its handle. O(1) to start.
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [a, b, c] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// assert!(queue.iter().eq([(a, &'a'), (b, &'b'), (c, &'c')]));
    /// ```
    pub fn iter(&self) -> Iter<'_, T, S> {
        self.range(..)
    }

    /// The items at these indexes, each after its handle. O(log n) to reach the first.
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or ends past the length.
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [_, b, _] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// assert!(queue.range(1..2).eq([(b, &'b')]));
    /// ```
    #[track_caller]
    pub fn range(&self, indexes: impl RangeBounds<usize>) -> Iter<'_, T, S> {
        let indexes = check_range(indexes, self.len());
        Iter(EntryIter::of(wrap!(S, &self.entries, |entries| entries.read().range(indexes))))
    }

    /// The summary of the items at these indexes. O(log n).
    ///
    /// # Panics
    ///
    /// If the range starts after it ends, or ends past the length.
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, HandleList};
    /// let mut orders = HandleList::<u32, Sum<u32>>::new();
    /// let _ = [500, 200, 50].map(|volume| orders.push_back(volume));
    /// assert_eq!(orders.summary(1..), Sum(250));
    /// ```
    #[track_caller]
    #[must_use]
    pub fn summary(&self, indexes: impl RangeBounds<usize>) -> S {
        let indexes = check_range(indexes, self.len());
        match &self.entries {
            Either::Small(_) => S::empty(),
            Either::Large(entries) => entries.read().summary(indexes).0,
        }
    }

    /// The summary of all before a handle's item, or `None` if that is gone. O(log n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, HandleList};
    /// let mut orders = HandleList::<u32, Sum<u32>>::new();
    /// let [_, _, mine] = [500, 200, 50].map(|volume| orders.push_back(volume));
    /// assert_eq!(orders.summary_before(mine), Some(Sum(700)));
    /// ```
    #[must_use]
    pub fn summary_before(&self, handle: Handle) -> Option<S> {
        self.index_of(handle).map(|index| self.summary(..index))
    }

    /// The first item for which the summary of it and all before it passes the test, after its handle.
    /// O(log n).
    ///
    /// Once a prefix passes, every longer one must, as for [`SummaryList::seek`](crate::SummaryList::seek).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, HandleList};
    /// let mut orders = HandleList::<u32, Sum<u32>>::new();
    /// let [_, second, _] = [500, 200, 50].map(|volume| orders.push_back(volume));
    /// assert_eq!(orders.seek(|filled| filled.0 > 600), Some((second, &200)));
    /// ```
    #[must_use]
    pub fn seek(&self, passes: impl FnMut(&S) -> bool) -> Option<(Handle, &T)> {
        self.seek_entry(passes).map(|(_, _, entry)| entry.as_pair())
    }

    /// As [`seek`](Self::seek), but the item comes after its index and the summary of all before it.
    /// O(log n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, HandleList};
    /// let mut orders = HandleList::<u32, Sum<u32>>::new();
    /// let _ = [500, 200, 50].map(|volume| orders.push_back(volume));
    /// assert_eq!(orders.seek_full(|filled| filled.0 > 600), Some((1, Sum(500), &200)));
    /// ```
    #[must_use]
    pub fn seek_full(&self, passes: impl FnMut(&S) -> bool) -> Option<(usize, S, &T)> {
        self.seek_entry(passes).map(|(index, before, entry)| (index, before, &entry.item))
    }

    fn seek_entry(&self, mut passes: impl FnMut(&S) -> bool) -> Option<(usize, S, &Entry<T>)> {
        match &self.entries {
            // A summary that holds nothing is the same for every prefix.
            Either::Small(entries) => entries
                .read()
                .first()
                .filter(|_| passes(&S::empty()))
                .map(|first| (0, S::empty(), first)),
            Either::Large(entries) => {
                let (index, before, entry) = entries.read().seek(|prefix| passes(&prefix.0))?;
                Some((index, before.0, entry))
            }
        }
    }
}
