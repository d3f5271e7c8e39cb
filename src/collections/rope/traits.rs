//! The standard traits whose methods are not the usual ones. Those that only read do not need `T: Clone`.

use alloc::vec::Vec;
use core::cmp::Ordering::{self, Equal};
use core::fmt;
use core::hash::{Hash, Hasher};

use super::Rope;
use crate::summary::Summary;
use crate::trees::shared::lazy;
use crate::update::Update;

impl<T, S, U: Update<T, S>> Rope<T, S, U> {
    /// As `iter`, for items that may not be `Clone`.
    pub(crate) fn readings(&self) -> lazy::Iter<'_, T, S, U> {
        self.items.range(0..self.len())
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
