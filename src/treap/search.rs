//! Descents that find an item and leave the shape alone.

use alloc::collections::VecDeque;
use core::hint::select_unpredictable as select;

use super::cache::Cache;
use super::probe::{child, Probing};
use super::Treap;

/// Where an item lies: at `index` in `run`, or just past the run's end, as its pivot.
pub(super) struct Place<'a, T> {
    pub run: &'a VecDeque<T>,
    pub index: usize,
    pub pivot: Option<&'a T>,
}

impl<'a, T> Place<'a, T> {
    #[inline]
    pub fn item(&self) -> Option<&'a T> {
        self.run.get(self.index).or(self.pivot)
    }
}

impl<T, C> Treap<T, C> {
    #[inline]
    pub(super) fn place(&self, mut rank: usize) -> Option<Place<'_, T>> {
        if let Some(index) = rank.checked_sub(self.tail_start()) {
            return Some(Place { run: &self.tail, index, pivot: None });
        }
        let mut node = self.root.as_deref()?;
        loop {
            let (ahead, is_right) = node.before.overflowing_sub(rank);
            if let Some(index) = node.run.len().checked_sub(ahead) {
                return Some(Place { run: &node.run, index, pivot: Some(&node.pivot) });
            }
            rank = select(is_right, !ahead, rank);
            node = child(is_right, node.right.as_deref(), node.left.as_deref())?;
        }
    }

    #[inline]
    pub(crate) fn get(&self, rank: usize) -> Option<&T> {
        self.place(rank)?.item()
    }

    #[inline]
    pub(crate) fn last(&self) -> Option<&T> {
        self.tail.back()
    }

    /// Counts the leading items that pass, and returns the first that does not.
    #[inline]
    pub(crate) fn prefix(
        &self,
        probing: Probing,
        mut passes: impl FnMut(&T) -> bool,
    ) -> (usize, Option<&T>) {
        let (mut start, mut owner) = (0, None);
        let mut link = self.root.as_deref();
        while let Some(node) = link {
            let is_right = passes(&node.pivot);
            start = select(is_right, start + node.before + 1, start);
            owner = select(is_right, owner, link);
            link = child(is_right, node.right.as_deref(), node.left.as_deref());
        }
        let run = owner.map_or(&self.tail, |node| &node.run);
        let index = probing.prefix(run, passes);
        (start + index, Place { run, index, pivot: owner.map(|node| &node.pivot) }.item())
    }
}

impl<T, C: Cache> Treap<T, C> {
    /// The item at `rank`, with any that follow it in the same stretch of memory.
    #[inline]
    pub(super) fn slice_mut(&mut self, rank: usize) -> Option<&mut [T]> {
        let gap = (rank < self.len).then(|| self.open(rank, 0))?;
        if gap.index == gap.run.len() {
            return gap.pivot.map(core::slice::from_mut);
        }
        let (front, back) = gap.run.items_mut().as_mut_slices();
        let (in_back, is_front) = gap.index.overflowing_sub(front.len());
        select(is_front, front, back).get_mut(select(is_front, gap.index, in_back)..)
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, rank: usize) -> Option<&mut T> {
        self.slice_mut(rank)?.first_mut()
    }
}
