//! What a descent arrives at.
//!
//! A *gap* is a place between items: gap `g` has `g` items before it. Every gap lies in exactly
//! one run, counting the run's two ends. A *slot* is a gap as seen from that run, and it stands
//! for the item just after the gap too. At the run's far end, that item is the pivot.

use super::cache::Cache;
use super::run::Run;

pub(crate) struct Slot<'a, T, C> {
    pub(super) run: &'a Run<T, C>,
    /// The item after the run, unless that is the tail.
    pub(super) pivot: Option<&'a T>,
    /// The rank of the run's first item.
    pub(super) start: usize,
    pub(super) index: usize,
}

impl<T, C> Copy for Slot<'_, T, C> {}

impl<T, C> Clone for Slot<'_, T, C> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<'a, T, C> Slot<'a, T, C> {
    #[inline]
    pub(crate) fn item(&self) -> Option<&'a T> {
        self.run.get(self.index).or(self.pivot)
    }

    #[inline]
    pub(crate) fn rank(&self) -> usize {
        self.start + self.index
    }

    #[inline]
    pub(crate) fn position(&self) -> Position {
        Position { base: self.start, offset: self.index, run_len: self.run.len() }
    }
}

pub(super) struct SlotMut<'a, T, C> {
    pub run: &'a mut Run<T, C>,
    pub pivot: Option<&'a mut T>,
    pub start: usize,
    pub index: usize,
}

impl<'a, T, C: Cache> SlotMut<'a, T, C> {
    #[inline]
    pub fn into_item(self) -> Option<&'a mut T> {
        self.run.get_mut(self.index).or(self.pivot)
    }
}

/// A slot without its borrow, from which reading, inserting and removing all go on. It is good
/// until the treap's next change of shape.
///
/// The rank is kept in two parts because a search knows the first long before the second. The
/// processor can then retrace the way to the run while it still waits for the run's items.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    /// A gap in the same run, at or before this one.
    pub(super) base: usize,
    pub(super) offset: usize,
    /// The run's length, or more if that is not known.
    pub(super) run_len: usize,
}

impl Position {
    #[inline]
    pub(crate) fn rank(self) -> usize {
        self.base + self.offset
    }
}

impl From<usize> for Position {
    #[inline]
    fn from(rank: usize) -> Self {
        Self { base: rank, offset: 0, run_len: usize::MAX }
    }
}
