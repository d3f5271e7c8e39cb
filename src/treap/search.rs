//! Descents that find an item and leave the shape alone.
//!
//! Which way a descent turns is a coin toss to the processor, so turns are taken by conditional
//! moves rather than by branches.

use alloc::collections::VecDeque;
use core::cmp::Ordering;
use core::hint::select_unpredictable as select;

use super::cache::Cache;
use super::node::Node;
use super::Treap;

/// Where an item lies.
pub(super) enum Place<'a, T, C> {
    Pivot(&'a Node<T, C>),
    Run(&'a VecDeque<T>, usize),
}

impl<T, C> Treap<T, C> {
    #[inline]
    pub(super) fn place(&self, mut rank: usize) -> Option<Place<'_, T, C>> {
        if rank < self.head.len() {
            return Some(Place::Run(&self.head, rank));
        }
        let mut node = self.root.as_deref()?;
        loop {
            let (past, is_left) = rank.overflowing_sub(node.before);
            if past <= node.run.len() {
                return Some(match past {
                    0 => Place::Pivot(node),
                    _ => Place::Run(&node.run, past - 1),
                });
            }
            rank = select(is_left, rank, past.wrapping_sub(1));
            node = select(is_left, node.left.as_deref(), node.right.as_deref())?;
        }
    }

    #[inline]
    pub(crate) fn get(&self, rank: usize) -> Option<&T> {
        match self.place(rank)? {
            Place::Pivot(node) => Some(&node.pivot),
            Place::Run(run, index) => run.get(index),
        }
    }

    /// Counts the leading items that pass, and returns the last of them too.
    #[inline]
    pub(crate) fn prefix(&self, mut passes: impl FnMut(&T) -> bool) -> (usize, Option<&T>) {
        let (mut start, mut owner) = (0, None);
        let mut link = self.root.as_deref();
        while let Some(node) = link {
            let is_right = passes(&node.pivot);
            start = select(is_right, start + node.before + 1, start);
            owner = select(is_right, link, owner);
            link = select(is_right, node.right.as_deref(), node.left.as_deref());
        }
        let run = owner.map_or(&self.head, |node| &node.run);
        let count = prefix_of_run(run, start + run.len() == self.len, passes);
        let last = run.get(count.wrapping_sub(1)).or(owner.map(|node| &node.pivot));
        (start + count, last)
    }

    /// Finds the last item for which `order` says `Equal`, or else the rank where it would stand.
    #[inline]
    pub(crate) fn search(
        &self,
        mut order: impl FnMut(&T) -> Ordering,
    ) -> Result<(usize, &T), usize> {
        match self.prefix(|item| order(item).is_le()) {
            (count, Some(last)) if order(last).is_eq() => Ok((count - 1, last)),
            (count, _) => Err(count),
        }
    }
}

#[inline]
pub(super) fn prefix_of_run<T>(
    run: &VecDeque<T>,
    is_last: bool,
    mut passes: impl FnMut(&T) -> bool,
) -> usize {
    if is_last && run.back().is_none_or(&mut passes) {
        return run.len();
    }
    run.partition_point(passes)
}

impl<T, C: Cache> Treap<T, C> {
    /// The item at `rank`, with any that follow it in the same stretch of memory.
    #[inline]
    pub(super) fn slice_mut(&mut self, mut rank: usize) -> Option<&mut [T]> {
        let mut run = &mut self.head;
        if rank >= run.len() {
            let mut node = self.root.as_deref_mut()?;
            (run, rank) = loop {
                node.cache.invalidate();
                let (past, is_left) = rank.overflowing_sub(node.before);
                if past == 0 {
                    return Some(core::slice::from_mut(&mut node.pivot));
                } else if past <= node.run.len() {
                    break (&mut node.run, past - 1);
                }
                rank = select(is_left, rank, past.wrapping_sub(1));
                node = select(is_left, node.left.as_deref_mut(), node.right.as_deref_mut())?;
            };
        }
        let (front, back) = run.items_mut().as_mut_slices();
        let (in_back, is_front) = rank.overflowing_sub(front.len());
        select(is_front, front, back).get_mut(select(is_front, rank, in_back)..)
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, rank: usize) -> Option<&mut T> {
        self.slice_mut(rank)?.first_mut()
    }
}
