//! The standard traits. They see the items, and not their handles.

use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::Index;

use super::entries::{is_large, EntryIter};
use super::{Handle, HandleList, IntoIter, Iter};
use crate::helpers::either::wrap;
use crate::summary::Summary;

impl<T, S: Summary<(), T>> HandleList<T, S> {
    pub(crate) fn items(&self) -> impl Iterator<Item = &T> {
        self.iter().map(|(_, item)| item)
    }
}

impl<T, S: Summary<(), T>> Default for HandleList<T, S> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Clone, S: Summary<(), T>> Clone for HandleList<T, S> {
    /// Linear in the most items that the list has held. Every handle so far works in the clone too.
    fn clone(&self) -> Self {
        Self {
            entries: wrap!(S, &self.entries, |entries| entries.clone()),
            handles: self.handles.clone(),
        }
    }
}

impl<T: fmt::Debug, S: Summary<(), T>> fmt::Debug for HandleList<T, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.items()).finish()
    }
}

impl<T: PartialEq, S: Summary<(), T>> PartialEq for HandleList<T, S> {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.items().eq(other.items())
    }
}

impl<T: Eq, S: Summary<(), T>> Eq for HandleList<T, S> {}

impl<T: Hash, S: Summary<(), T>> Hash for HandleList<T, S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_usize(self.len());
        self.items().for_each(|item| item.hash(state));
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
        self.get(handle).expect("the handle is dead: its item is no longer in this list")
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

impl<T, S: Summary<(), T>, const N: usize> From<[T; N]> for HandleList<T, S> {
    fn from(items: [T; N]) -> Self {
        Self::from_iter(items)
    }
}

impl<T, S: Summary<(), T>> IntoIterator for HandleList<T, S> {
    type Item = T;
    type IntoIter = IntoIter<T, S>;

    fn into_iter(self) -> Self::IntoIter {
        IntoIter(EntryIter::of(wrap!(S, self.entries, |entries| entries.into_iter())))
    }
}

impl<'a, T, S: Summary<(), T>> IntoIterator for &'a HandleList<T, S> {
    type Item = (Handle, &'a T);
    type IntoIter = Iter<'a, T, S>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
