//! Changing items where they lie, in a rope that has no summary to fall behind them.

use core::ops::IndexMut;

use super::{IterMut, Rope};
use crate::helpers::ranks::out_of_bounds;

/// A rope with a summary or updates has [`update`](Self::update) instead.
impl<T: Clone> Rope<T> {
    /// The item at `index`, to change, or `None` if that is not below the length. O(log n).
    ///
    /// If its chunk is shared, that is copied first, so no snapshot changes.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let mut rope = Rope::<u32>::from([10, 20, 30]);
    /// let snapshot = rope.clone();
    /// *rope.get_mut(1).unwrap() += 5;
    /// assert_eq!((rope[1], snapshot[1]), (25, 20));
    /// ```
    #[doc(alias = "set", alias = "front_mut", alias = "back_mut")]
    #[must_use]
    pub fn get_mut(&mut self, index: usize) -> Option<&mut T> {
        self.items.get_mut(index)
    }

    /// Visits every item from front to back, open to change. O(1) to start.
    ///
    /// It copies each shared chunk that it reaches, and no others.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let mut rope = Rope::<u32>::from([10, 20, 30]);
    /// rope.iter_mut().skip(1).for_each(|item| *item += 1);
    /// assert_eq!(rope, Rope::from([10, 21, 31]));
    /// ```
    pub fn iter_mut(&mut self) -> IterMut<'_, T> {
        IterMut(self.items.iter_mut())
    }
}

impl<T: Clone> IndexMut<usize> for Rope<T> {
    /// As [`get_mut`](Rope::get_mut). O(log n).
    ///
    /// # Panics
    ///
    /// If `index` is not below the length.
    #[track_caller]
    fn index_mut(&mut self, index: usize) -> &mut T {
        let len = self.len();
        let Some(item) = self.get_mut(index) else { out_of_bounds(index, len) };
        item
    }
}

impl<'a, T: Clone> IntoIterator for &'a mut Rope<T> {
    type Item = &'a mut T;
    type IntoIter = IterMut<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}
