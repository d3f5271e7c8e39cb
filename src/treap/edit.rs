//! Adding and removing one item, and keeping the runs within their limits.
//!
//! A *gap* is a place between items: gap `g` has `g` items before it. Every gap lies in exactly
//! one run, counting the run's two ends.

use core::hint::select_unpredictable as select;
use core::mem;

use super::cache::Cache;
use super::node::{join, split, Node};
use super::run::Run;
use super::Treap;

/// A gap, as seen from the run that holds it.
pub(super) struct Gap<'a, T, C> {
    /// The pivot before the run, unless it is the head.
    pub pivot: Option<&'a mut T>,
    pub run: &'a mut Run<T, C>,
    pub index: usize,
}

impl<T, C: Cache> Treap<T, C> {
    /// Descends to a gap, and makes the sizes allow for `growth` items that the caller is about
    /// to add there or, if negative, remove.
    #[inline]
    pub(super) fn open(&mut self, gap: usize, growth: isize) -> Gap<'_, T, C> {
        self.len = self.len.wrapping_add_signed(growth);
        let (mut pivot, mut run, mut index) = (None, &mut self.head, gap);
        let mut link = self.root.as_deref_mut();
        while let Some(node) = link {
            node.cache.invalidate();
            let is_right = node.before < index;
            index = select(is_right, index.wrapping_sub(node.before + 1), index);
            node.before = node.before.wrapping_add_signed(select(is_right, 0, growth));
            pivot = select(is_right, Some(&mut node.pivot), pivot);
            run = select(is_right, &mut node.run, run);
            link = select(is_right, node.right.as_deref_mut(), node.left.as_deref_mut());
        }
        Gap { pivot, run, index }
    }

    /// Adds an item so that it has the given rank, which must be at most the length.
    #[inline]
    pub(crate) fn insert(&mut self, rank: usize, item: T) {
        let Gap { run, index, .. } = self.open(rank, 1);
        run.insert(index, item);
        if run.len() >= Run::<T, C>::limit() {
            self.settle(rank);
        }
    }

    #[inline]
    pub(crate) fn remove(&mut self, rank: usize) -> Option<T> {
        if rank >= self.len {
            return None;
        }
        let Gap { pivot, run, index } = self.open(rank + 1, -1);
        let item = match (pivot, index) {
            (Some(pivot), 0) => mem::replace(pivot, run.remove(0)),
            _ => run.remove(index - 1),
        };
        let (start, len) = (rank + 1 - index, run.len());
        if self.is_short(start, len) {
            self.settle(start);
        }
        Some(item)
    }

    /// Whether a run of `len` items that starts at rank `start` must be merged with a neighbour.
    #[inline]
    fn is_short(&self, start: usize, len: usize) -> bool {
        len < Run::<T, C>::floor()
            && len < self.len
            && (len == 0 || (start > 0 && start + len < self.len))
    }

    /// Brings the run that holds a gap back within its limits.
    #[cold]
    pub(super) fn settle(&mut self, gap: usize) {
        let total = self.len;
        let Gap { run, index, .. } = self.open(gap, 0);
        let (start, len) = (gap - index, run.len());
        if len >= Run::<T, C>::limit() {
            // Items that arrive at an end of the sequence tend to keep arriving there, so the
            // part that they leave behind stays nearly full.
            let sliver = len.div_ceil(8);
            let cut = match gap {
                _ if len > Run::<T, C>::limit() => len / 2,
                0 => sliver,
                _ if gap + 1 == total => len - 1 - sliver,
                _ => len / 2,
            };
            let (pivot, tail) = run.divide(cut);
            self.promote(start + cut, pivot, tail);
        } else if self.is_short(start, len) {
            // Position alone picks the pivot to give up. Choosing by priority would bias the
            // priorities that survive, and with them the depth.
            let rank = if start > 0 { start - 1 } else { len };
            self.demote(rank);
        }
    }

    /// Makes a node of the item at `rank`, which has been cut out of its run. No rank changes.
    fn promote(&mut self, rank: usize, pivot: T, run: Run<T, C>) {
        let (low, high) = split(self.root.take(), rank + 1);
        self.root = join(join(low, rank, Some(Node::new(pivot, run))), rank + 1, high);
    }

    /// Merges the pivot at `rank`, and its run, into the run before. No rank changes.
    fn demote(&mut self, rank: usize) {
        let (low, rest) = split(self.root.take(), rank);
        let (node, high) = split(rest, 1);
        self.root = join(low, rank + 1, high);

        let mut node = node.expect("a pivot stands beside every short run");
        let Gap { run, index, .. } = self.open(rank, 0);
        run.insert(index, node.pivot);
        run.append(node.run.items_mut());
        self.settle(rank);
    }
}
