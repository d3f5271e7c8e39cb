//! Many lookups by rank at once.

use alloc::vec::Vec;

use super::cache::Cache;
use super::probe::select;
use super::run::Run;
use super::slot::Slot;
use super::Treap;

/// How many descents take turns. One alone waits for memory at every level, and then for the
/// mispredicted end of its loop.
///
/// A `u8` names a lane. `% LANES` and `min(LANES)` below change no value; they spare bounds checks.
const LANES: usize = 256;

/// Below this many runs' worth of items, the nodes stay in the cache and a plain loop is faster.
const FEWEST_RUNS: usize = 128;

impl<T, C: Cache> Treap<T, C> {
    /// What `view` makes of the item at each of the ranks.
    pub(crate) fn get_many<'a, V>(
        &'a self,
        ranks: &[usize],
        view: impl Fn(&'a T) -> V,
    ) -> Vec<Option<V>> {
        // Making the table costs about a descent for each run, and a run is at least this long.
        let width = Run::<T, C>::floor();
        if self.root.is_some() && ranks.len() > self.len / width {
            let runs = self.runs_by_rank(width);
            let find = |rank: usize| {
                let [first, second] = runs.get(rank / width)?;
                let slot = select(rank < second.start, first, second);
                Slot { index: rank - slot.start, ..*slot }.item()
            };
            return ranks.iter().map(|&rank| find(rank).map(&view)).collect();
        }
        self.descend_in_lanes(ranks, view)
    }

    /// For each `width` ranks, the runs of the first and of the last. None can lie between them.
    fn runs_by_rank(&self, width: usize) -> Vec<[Slot<'_, T, C>; 2]> {
        let mut slot = self.slot(0);
        let mut reach = |rank: usize| {
            if rank > slot.start + slot.run.len() {
                slot = self.slot(rank);
            }
            slot
        };
        let ends = |first: usize| [reach(first), reach((first + width).min(self.len) - 1)];
        (0..self.len).step_by(width).map(ends).collect()
    }

    fn descend_in_lanes<'a, V>(
        &'a self,
        ranks: &[usize],
        view: impl Fn(&'a T) -> V,
    ) -> Vec<Option<V>> {
        let tail_start = self.tail_start();
        let from_tail = |rank: usize| self.tail.get(rank - tail_start).map(&view);
        let Some(root) =
            self.root.as_deref().filter(|_| self.len / Run::<T, C>::limit() >= FEWEST_RUNS)
        else {
            return ranks.iter().map(|&rank| self.get(rank).map(&view)).collect();
        };

        let mut items = Vec::with_capacity(ranks.len());
        for ranks in ranks.chunks(LANES) {
            // Each lane's node, and the rank that it seeks within that node's subtree.
            let mut lanes = [(root, 0); LANES];
            let mut unfinished = [0; LANES];
            let mut count = 0;
            for (lane, &rank) in (0..=u8::MAX).zip(ranks) {
                (lanes[usize::from(lane)].1, unfinished[count % LANES]) = (rank, lane);
                count += usize::from(rank < tail_start);
            }
            // Each round takes every unfinished lane down a level, with no branch on the data.
            while count > 0 {
                for index in 0..core::mem::take(&mut count).min(LANES) {
                    let lane = unfinished[index];
                    let (node, rank) = &mut lanes[usize::from(lane)];
                    let (ahead, is_right) = node.before.overflowing_sub(*rank);
                    let is_deeper = ahead > node.run.len();
                    let child = select(is_right, &node.right, &node.left).as_deref();
                    *node = select(is_deeper, child, Some(*node)).unwrap_or(*node);
                    *rank = select(is_right, !ahead, *rank);
                    unfinished[count % LANES] = lane;
                    count += usize::from(is_deeper);
                }
            }
            items.extend(ranks.iter().zip(lanes).map(|(&asked, (node, rank))| {
                if asked >= tail_start {
                    return from_tail(asked);
                }
                let index = rank + node.run.len() - node.before;
                Some(view(node.run.get(index).unwrap_or(&node.pivot)))
            }));
        }
        items
    }
}
