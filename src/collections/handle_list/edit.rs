//! Adding, changing, moving and removing items.
//!
//! An item and its handle come and go within one edit, so no code of the user's runs between the two.

use super::entries::Entry;
use super::{labels, Handle, HandleList, IterMut};
use crate::helpers::ranks::{check_gap, check_index};
use crate::summary::Summary;
use crate::trees::treap::Bookmark;

impl<T, S: Summary<(), T>> HandleList<T, S> {
    /// Adds an item so that it has this index, and returns its handle. O(log n), amortised.
    ///
    /// # Panics
    ///
    /// If `index` is greater than the length, or if the list already has as many items as handles
    /// can name, which is `u32::MAX`.
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [_, b, _] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// let new = queue.insert(1, 'x');
    /// assert_eq!([new, b].map(|handle| queue.index_of(handle)), [Some(1), Some(2)]);
    /// ```
    #[track_caller]
    pub fn insert(&mut self, index: usize, value: T) -> Handle {
        check_gap(index, self.len());
        let handle = self.handles.issue();
        self.entries
            .edit(|entries| labels::insert(entries, &mut self.handles, index, (handle, value)));
        handle
    }

    /// Adds an item at the back, and returns its handle. O(log n), amortised.
    ///
    /// # Panics
    ///
    /// If the list already has as many items as handles can name, which is `u32::MAX`.
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [_, _, c] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// assert_eq!(queue.index_of(c), Some(2));
    /// ```
    #[track_caller]
    pub fn push_back(&mut self, value: T) -> Handle {
        self.insert(self.len(), value)
    }

    /// Adds an item at the front, and returns its handle. O(log n), amortised.
    ///
    /// # Panics
    ///
    /// If the list already has as many items as handles can name, which is `u32::MAX`.
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [a, _, _] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// queue.push_front('x');
    /// assert_eq!(queue.index_of(a), Some(1));
    /// ```
    #[track_caller]
    pub fn push_front(&mut self, value: T) -> Handle {
        self.insert(0, value)
    }

    /// Removes the first item, if there is one. O(log n).
    pub fn pop_front(&mut self) -> Option<T> {
        (!self.is_empty()).then(|| self.remove_at(0.into()))
    }

    /// Removes the last item, if there is one. O(log n).
    pub fn pop_back(&mut self) -> Option<T> {
        self.len().checked_sub(1).map(|last| self.remove_at(last.into()))
    }

    /// Removes a handle's item, or gives `None` if that is gone. O(log n).
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [_, b, _] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// assert_eq!([queue.remove(b), queue.remove(b)], [Some('b'), None]);
    /// ```
    pub fn remove(&mut self, handle: Handle) -> Option<T> {
        let (bookmark, _) = self.find(handle)?;
        Some(self.remove_at(bookmark))
    }

    fn remove_at(&mut self, bookmark: Bookmark) -> T {
        self.entries.edit(|entries| {
            let Entry { handle, item, .. } = entries.remove_at(bookmark);
            self.handles.release(handle);
            item
        })
    }

    /// Runs `change` on a handle's item, and says whether there was one. O(log n).
    ///
    /// If `change` panics, summaries reflect whatever it had done to the item by then.
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [_, b, _] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// assert!(queue.update(b, char::make_ascii_uppercase));
    /// assert_eq!(queue.get(b), Some(&'B'));
    /// ```
    pub fn update(&mut self, handle: Handle, change: impl FnOnce(&mut T)) -> bool {
        let Some((bookmark, _)) = self.find(handle) else { return false };
        self.entries.edit(|entries| change(&mut entries.at_mut(bookmark).item));
        true
    }

    /// Moves a handle's item so that it has this index, and returns the index that it had. Gives
    /// `None` if the item is gone. The handle stays good. O(log n), amortised.
    ///
    /// # Panics
    ///
    /// If the item is there, and `index` is not below the length.
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [a, _, c] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// assert_eq!(queue.move_to(c, 0), Some(2));
    /// assert_eq!([c, a].map(|handle| queue.index_of(handle)), [Some(0), Some(1)]);
    /// ```
    #[track_caller]
    pub fn move_to(&mut self, handle: Handle, index: usize) -> Option<usize> {
        let (bookmark, _) = self.find(handle)?;
        if check_index(index, self.len()) != bookmark.rank() {
            self.entries.edit(|entries| {
                let item = entries.remove_at(bookmark).item;
                labels::insert(entries, &mut self.handles, index, (handle, item));
            });
        }
        Some(bookmark.rank())
    }

    /// Exchanges the items at two indexes. Each keeps its handle. O(log n).
    ///
    /// # Panics
    ///
    /// If either index is not below the length.
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [a, _, c] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// queue.swap(0, 2);
    /// assert_eq!([a, c].map(|handle| queue.index_of(handle)), [Some(2), Some(0)]);
    /// ```
    #[track_caller]
    pub fn swap(&mut self, i: usize, j: usize) {
        check_index(i.max(j), self.len());
        self.entries.edit(|entries| {
            let labels = [i, j].map(|index| entries.at(index.into()).label);
            entries.swap(i, j);
            // The labels stay in their places, so that they still rise.
            for (index, label) in [i, j].into_iter().zip(labels) {
                let entry = entries.at_mut(index.into());
                entry.label = label;
                self.handles.set_label(entry.handle, label);
            }
        });
    }

    /// Asks `is_kept` about each item from front to back, and drops those it refuses. Their handles
    /// end, and the others stay good. O(n).
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [a, b, c] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// queue.retain(|handle, &item| handle == a || item == 'c');
    /// assert_eq!([a, b, c].map(|handle| queue.index_of(handle)), [Some(0), None, Some(1)]);
    /// ```
    pub fn retain(&mut self, mut is_kept: impl FnMut(Handle, &T) -> bool) {
        let mut is_kept = |entry: &Entry<T>| {
            let is_kept = is_kept(entry.handle, &entry.item);
            if !is_kept {
                self.handles.release(entry.handle);
            }
            is_kept
        };
        self.entries.edit(|entries| entries.retain(&mut is_kept));
    }

    /// Drops all but the first `len` items, and ends their handles. O(log n), and O(1) for each that goes.
    pub fn truncate(&mut self, len: usize) {
        let len = len.min(self.len());
        self.end_handles_from(len);
        self.entries.edit(|entries| entries.truncate(len));
    }

    /// Removes every item, and ends every handle. O(n).
    pub fn clear(&mut self) {
        self.end_handles_from(0);
        self.entries.edit(|entries| entries.clear());
    }

    /// Ends the handles of the items from this index on. The caller then removes those items.
    fn end_handles_from(&mut self, index: usize) {
        for entry in self.entries.read().range(index..self.len()) {
            self.handles.release(entry.handle);
        }
    }
}

impl<T> HandleList<T> {
    /// A handle's item, to change, or `None` if that is gone. O(log n).
    ///
    /// A list with a summary has [`update`](Self::update) instead.
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [_, b, _] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// *queue.get_mut(b).unwrap() = 'B';
    /// assert_eq!(queue[b], 'B');
    /// ```
    #[must_use]
    pub fn get_mut(&mut self, handle: Handle) -> Option<&mut T> {
        let (bookmark, _) = self.find(handle)?;
        Some(&mut self.entries.uncached().at_mut(bookmark).item)
    }

    /// The items from front to back, each after its handle and open to change. O(1) to start.
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<u32>::from([1, 2, 3]);
    /// for (_handle, item) in queue.iter_mut() {
    ///     *item *= 10;
    /// }
    /// assert_eq!(queue, [10, 20, 30].into());
    /// ```
    pub fn iter_mut(&mut self) -> IterMut<'_, T> {
        IterMut(self.entries.uncached().iter_mut())
    }
}

impl<T, S: Summary<(), T>> Extend<T> for HandleList<T, S> {
    /// Adds the items at the back, and refreshes the summaries once. [`range`](Self::range) then gives their handles.
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        self.entries.edit(|entries| {
            for item in items {
                let handle = self.handles.issue();
                labels::insert(entries, &mut self.handles, entries.len(), (handle, item));
            }
        });
    }
}
