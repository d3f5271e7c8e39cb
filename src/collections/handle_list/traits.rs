//! The standard traits that are not derived. All of them see the items, and not their handles.

use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

use super::{Handle, HandleList, IntoIter, IterMut};
use crate::summary::Summary;

const IS_DEAD: &str = "the handle is dead: its item is no longer in this list";

impl<T, S: Summary<(), T>> HandleList<T, S> {
    pub(crate) fn items(&self) -> impl Iterator<Item = &T> {
        self.iter().map(|(_, item)| item)
    }
}

impl<T: Clone, S: Summary<(), T>> Clone for HandleList<T, S> {
    /// Linear in the most items that the list has held. Every handle so far works in the clone too.
    fn clone(&self) -> Self {
        Self { entries: self.entries.clone(), handles: self.handles.clone() }
    }
}

impl<T: PartialEq, S: Summary<(), T>> PartialEq for HandleList<T, S> {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.items().eq(other.items())
    }
}

impl<T, S: Summary<(), T>> Index<Handle> for HandleList<T, S> {
    type Output = T;

    /// A handle's item. O(log n).
    ///
    /// # Panics
    ///
    /// If the item is gone.
    #[track_caller]
    fn index(&self, handle: Handle) -> &T {
        self.get(handle).expect(IS_DEAD)
    }
}

impl<T> IndexMut<Handle> for HandleList<T> {
    /// A handle's item, to change. O(log n).
    ///
    /// # Panics
    ///
    /// If the item is gone.
    #[track_caller]
    fn index_mut(&mut self, handle: Handle) -> &mut T {
        self.get_mut(handle).expect(IS_DEAD)
    }
}

impl<T, S: Summary<(), T>> FromIterator<T> for HandleList<T, S> {
    /// As `extend`. [`iter`](Self::iter) then gives the handles.
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut list = Self::new();
        list.extend(items);
        list
    }
}

impl<T, S: Summary<(), T>> From<Vec<T>> for HandleList<T, S> {
    /// As `collect`.
    fn from(items: Vec<T>) -> Self {
        Self::from_iter(items)
    }
}

impl<T, S: Summary<(), T>> From<HandleList<T, S>> for Vec<T> {
    /// O(n).
    fn from(list: HandleList<T, S>) -> Self {
        Self::from_iter(list)
    }
}

impl<T, S: Summary<(), T>> IntoIterator for HandleList<T, S> {
    type Item = T;
    type IntoIter = IntoIter<T, S>;

    fn into_iter(self) -> Self::IntoIter {
        IntoIter(self.entries.into_iter())
    }
}

impl<'a, T> IntoIterator for &'a mut HandleList<T> {
    type Item = (Handle, &'a mut T);
    type IntoIter = IterMut<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}
