//! The standard traits. Those that only read do not need `T: Clone`.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::cmp::Ordering::{self, Equal};
use core::fmt;
use core::hash::{Hash, Hasher};

use super::{IntoIter, Iter, Rope};
use crate::summary::Summary;
use crate::trees::shared::lazy;
use crate::update::Update;

impl<T, S, U: Update<T, S>> Rope<T, S, U> {
    /// As `iter`, for items that may not be `Clone`.
    pub(crate) fn readings(&self) -> lazy::Iter<'_, T, S, U> {
        self.items.range(0..self.len())
    }
}

impl<T, S: Summary<(), T>, U: Update<T, S>> Default for Rope<T, S, U> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> Clone for Rope<T, S, U> {
    /// O(1). The two share their items.
    fn clone(&self) -> Self {
        Self { items: self.items.clone() }
    }
}

impl<T: fmt::Debug, S: Summary<(), T>, U: Update<T, S>> fmt::Debug for Rope<T, S, U> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut list = f.debug_list();
        for item in self.readings() {
            list.entry(&*item);
        }
        list.finish()
    }
}

impl<T: PartialEq, S: Summary<(), T>, U: Update<T, S>> PartialEq for Rope<T, S, U> {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.readings().zip(other.readings()).all(|(a, b)| *a == *b)
    }
}

impl<T: Eq, S: Summary<(), T>, U: Update<T, S>> Eq for Rope<T, S, U> {}

impl<T: PartialOrd, S: Summary<(), T>, U: Update<T, S>> PartialOrd for Rope<T, S, U> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let mut orders = self.readings().zip(other.readings()).map(|(a, b)| a.partial_cmp(&b));
        orders.find(|&order| order != Some(Equal)).unwrap_or(Some(self.len().cmp(&other.len())))
    }
}

impl<T: Ord, S: Summary<(), T>, U: Update<T, S>> Ord for Rope<T, S, U> {
    fn cmp(&self, other: &Self) -> Ordering {
        let mut orders = self.readings().zip(other.readings()).map(|(a, b)| T::cmp(&a, &b));
        orders.find(|&order| order != Equal).unwrap_or(self.len().cmp(&other.len()))
    }
}

impl<T: Hash, S: Summary<(), T>, U: Update<T, S>> Hash for Rope<T, S, U> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_usize(self.len());
        self.readings().for_each(|item| item.hash(state));
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> FromIterator<T> for Rope<T, S, U> {
    /// O(n).
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self { items: items.into_iter().collect() }
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>, const N: usize> From<[T; N]> for Rope<T, S, U> {
    /// As `collect`.
    fn from(items: [T; N]) -> Self {
        Self::from_iter(items)
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> From<Vec<T>> for Rope<T, S, U> {
    /// As `collect`.
    fn from(items: Vec<T>) -> Self {
        Self::from_iter(items)
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> From<Rope<T, S, U>> for Vec<T> {
    /// O(n). It clones the items that another rope shares.
    fn from(rope: Rope<T, S, U>) -> Self {
        Self::from_iter(rope)
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> Extend<T> for Rope<T, S, U> {
    /// Collects the items, and then appends them.
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        self.append(&mut Self::from_iter(items));
    }
}

impl<'a, T: Copy + 'a, S: Summary<(), T>, U: Update<T, S>> Extend<&'a T> for Rope<T, S, U> {
    fn extend<I: IntoIterator<Item = &'a T>>(&mut self, items: I) {
        self.extend(items.into_iter().copied());
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> IntoIterator for Rope<T, S, U> {
    type Item = T;
    type IntoIter = IntoIter<T, S, U>;

    fn into_iter(self) -> Self::IntoIter {
        IntoIter(self.items.into_iter())
    }
}

impl<'a, T: Clone, S: Summary<(), T>, U: Update<T, S>> IntoIterator for &'a Rope<T, S, U> {
    type Item = Cow<'a, T>;
    type IntoIter = Iter<'a, T, S, U>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
