//! Many lookups by rank at once.

use alloc::vec::Vec;
use core::hint::select_unpredictable as select;

use super::slot::Slot;
use crate::trees::treap::tree::{Block, Cache};
use crate::trees::treap::Treap;

impl<T, C: Cache> Treap<T, C> {
    /// What `view` makes of the item at each of the ranks.
    ///
    /// A table of the blocks costs about a descent for each of them, and then answers in O(1). So it
    /// is made if the ranks outnumber the most blocks that there can be.
    pub(crate) fn get_many<'a, V>(
        &'a self,
        ranks: &[usize],
        view: impl Fn(&'a T) -> V,
    ) -> Vec<Option<V>> {
        if ranks.len() <= self.len / Self::row_width() {
            return ranks.iter().map(|&rank| self.get(rank).map(&view)).collect();
        }
        let blocks = self.blocks_by_rank();
        let find = |rank: usize| {
            let [first, second] =
                blocks.get(rank / Self::row_width()).filter(|_| rank < self.len)?;
            let slot = select(rank < second.start, first, second);
            slot.at(rank - slot.start).item()
        };
        ranks.iter().map(|&rank| find(rank).map(&view)).collect()
    }

    /// How many ranks a row of the table covers. No block is short enough to lie inside a row.
    fn row_width() -> usize {
        Block::<T, C>::floor()
    }

    /// For each row, the blocks of its first rank and of its last.
    fn blocks_by_rank(&self) -> Vec<[Slot<'_, T, C>; 2]> {
        let width = Self::row_width();
        let mut slot = self.slot(0);
        let mut reach = |rank: usize| {
            if rank > slot.start + slot.block.len() {
                slot = self.slot(rank);
            }
            slot
        };
        let ends = |first: usize| [reach(first), reach((first + width).min(self.len) - 1)];
        (0..self.len).step_by(width).map(ends).collect()
    }
}
