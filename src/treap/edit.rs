//! Adding and removing one item, by rank.
//!
//! A *gap* is a place between items: gap `g` has `g` items before it. Every gap lies in exactly
//! one run, counting the run's two ends.

use core::hint::select_unpredictable as select;
use core::mem;

use super::cache::Cache;
use super::probe::child;
use super::run::Run;
use super::Treap;

/// A gap, as seen from the run that holds it.
pub(super) struct Gap<'a, T, C> {
    pub run: &'a mut Run<T, C>,
    pub index: usize,
    /// The item after the run, unless that is the tail.
    pub pivot: Option<&'a mut T>,
}

impl<T, C: Cache> Gap<'_, T, C> {
    /// The item just after the gap.
    #[inline]
    pub fn item(&mut self) -> Option<&mut T> {
        self.run.items_mut().get_mut(self.index).or(self.pivot.as_deref_mut())
    }

    /// Removes the item just after the gap. If that is the pivot, the run's last item succeeds it.
    #[inline]
    pub fn remove(&mut self) -> T {
        match &mut self.pivot {
            Some(pivot) if self.index == self.run.len() => {
                mem::replace(*pivot, self.run.remove(self.index - 1))
            }
            _ => self.run.remove(self.index),
        }
    }
}

impl<T, C: Cache> Treap<T, C> {
    /// Descends to a gap, and makes the sizes allow for `growth` items that the caller is about
    /// to add there or, if negative, remove.
    #[inline]
    pub(super) fn open(&mut self, gap: usize, growth: isize) -> Gap<'_, T, C> {
        self.len = self.len.wrapping_add_signed(growth);
        let (mut run, mut index, mut pivot) = (&mut self.tail, gap, None);
        let mut link = self.root.as_deref_mut();
        while let Some(node) = link {
            node.cache.invalidate();
            let is_right = node.before < index;
            index = select(is_right, index.wrapping_sub(node.before + 1), index);
            node.before = node.before.wrapping_add_signed(select(is_right, 0, growth));
            run = select(is_right, run, &mut node.run);
            pivot = select(is_right, pivot, Some(&mut node.pivot));
            link = child(is_right, node.right.as_deref_mut(), node.left.as_deref_mut());
        }
        Gap { run, index, pivot }
    }

    /// Adds an item at the end. No node's size changes, so there is no descent.
    #[inline]
    pub(crate) fn push(&mut self, item: T) {
        self.tail.push(item);
        self.len += 1;
        self.after_insert(self.len, self.tail.len());
    }

    /// Adds an item so that it has the given rank, which must be at most the length.
    #[inline]
    pub(crate) fn insert(&mut self, rank: usize, item: T) {
        let Gap { run, index, .. } = self.open(rank, 1);
        run.insert(index, item);
        let len = run.len();
        self.after_insert(rank, len);
    }

    #[inline]
    pub(crate) fn remove(&mut self, rank: usize) -> Option<T> {
        let mut gap = (rank < self.len).then(|| self.open(rank, -1))?;
        let item = gap.remove();
        let (start, len) = (rank - gap.index, gap.run.len());
        self.after_remove(start, len);
        Some(item)
    }
}
