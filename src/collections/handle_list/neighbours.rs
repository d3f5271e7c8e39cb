//! The ends of a list, and the places next to an item.

use super::entries::Entry;
use super::{Handle, HandleList};
use crate::summary::Summary;

impl<T, S: Summary<(), T>> HandleList<T, S> {
    /// The first item, after its handle, if there is one. O(1).
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [a, _, _] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// assert_eq!(queue.front(), Some((a, &'a')));
    /// ```
    #[must_use]
    pub fn front(&self) -> Option<(Handle, &T)> {
        self.entries.read().first().map(Entry::as_pair)
    }

    /// The last item, after its handle, if there is one. O(1).
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [_, _, c] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// assert_eq!(queue.back(), Some((c, &'c')));
    /// ```
    #[must_use]
    pub fn back(&self) -> Option<(Handle, &T)> {
        self.entries.read().last().map(Entry::as_pair)
    }

    /// The handle of the item just before this one, or `None` if this one is first or gone. O(log n).
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [a, b, _] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// assert_eq!((queue.before(b), queue.before(a)), (Some(a), None));
    /// ```
    #[doc(alias = "prev")]
    #[must_use]
    pub fn before(&self, handle: Handle) -> Option<Handle> {
        self.handle_at(self.index_of(handle)?.checked_sub(1)?)
    }

    /// The handle of the item just after this one, or `None` if this one is last or gone. O(log n).
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [_, b, c] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// assert_eq!((queue.after(b), queue.after(c)), (Some(c), None));
    /// ```
    #[doc(alias = "next")]
    #[must_use]
    pub fn after(&self, handle: Handle) -> Option<Handle> {
        self.handle_at(self.index_of(handle)? + 1)
    }

    /// Adds an item just before a handle's, and returns the new handle. O(log n), amortised.
    ///
    /// # Errors
    ///
    /// Gives `value` back if the handle's item is gone.
    ///
    /// # Panics
    ///
    /// If the list already has as many items as handles can name, which is `u32::MAX`.
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [a, b, _] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// let x = queue.insert_before(b, 'x').unwrap();
    /// assert_eq!(queue.index_of(x), Some(1));
    /// queue.remove(a);
    /// assert_eq!(queue.insert_before(a, 'y'), Err('y'));
    /// ```
    #[track_caller]
    pub fn insert_before(&mut self, handle: Handle, value: T) -> Result<Handle, T> {
        let Some(index) = self.index_of(handle) else { return Err(value) };
        Ok(self.insert(index, value))
    }

    /// Adds an item just after a handle's, and returns the new handle. O(log n), amortised.
    ///
    /// # Errors
    ///
    /// Gives `value` back if the handle's item is gone.
    ///
    /// # Panics
    ///
    /// If the list already has as many items as handles can name, which is `u32::MAX`.
    ///
    /// ```
    /// let mut queue = ranktreap::HandleList::<char>::new();
    /// let [_, b, _] = ['a', 'b', 'c'].map(|item| queue.push_back(item));
    /// let x = queue.insert_after(b, 'x').unwrap();
    /// assert_eq!(queue.index_of(x), Some(2));
    /// ```
    #[track_caller]
    pub fn insert_after(&mut self, handle: Handle, value: T) -> Result<Handle, T> {
        let Some(index) = self.index_of(handle) else { return Err(value) };
        Ok(self.insert(index + 1, value))
    }
}
