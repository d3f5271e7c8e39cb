//! Drawing priorities afresh, so that a tree which grows keeps the weights of one that was built at once.
//!
//! This relinks nodes, and moves no item. So the caches of nodes go stale, and those of blocks do not.

use super::build::Builder;
use crate::helpers::random;
use crate::trees::treap::tree::priority::RULER_NODES;
use crate::trees::treap::tree::{join, lift_first, split, Block, Cache, Link};
use crate::trees::treap::Treap;

impl<T, C: Cache> Treap<T, C> {
    /// Follows an insert at `rank` that has made a node, and may redraw the *zone* around it.
    ///
    /// A zone is a range of ranks that holds a ruler's worth of nodes if their blocks are half full. That
    /// bounds the pause, however large the tree. The chance of a redraw is set so that, on average, a
    /// new node pays for visiting a few old ones. Fewer where blocks are short, because nodes then come often.
    /// But with under four, inserts at one spot push many nodes out of a zone before it is redrawn. Those lie
    /// below all the heavy ones beside them, which is deeper than with no weights at all.
    pub(super) fn maybe_redraw(&mut self, rank: usize) {
        let limit = Block::<T, C>::limit();
        let zone_len = (limit / 2).saturating_mul(RULER_NODES);
        let start = rank - rank % zone_len;
        let len = zone_len.min(self.len - start);
        // What one new node pays for: so many visits to old nodes, which span about so many ranks.
        let visits = (limit / 32).clamp(4, 8);
        let ranks_paid_for = visits * limit / 2;
        if random::draw() as usize % len < ranks_paid_for {
            self.redraw_zone(start, len);
        }
    }

    /// Draws new priorities for the nodes whose pivots lie in the `len` ranks from `start`.
    fn redraw_zone(&mut self, start: usize, len: usize) {
        let (before, rest) = split(self.root.take(), start);
        let (zone, after) = split(rest, len);
        let mut builder = Builder::new();
        take_apart(zone, 0, &mut builder);
        let up_to_zone_end = join(before, start, builder.into_tree());
        self.root = lift_first(join(up_to_zone_end, start + len, after));
    }
}

/// Hands the builder each node of a subtree whose ranks count from `start`, in order.
fn take_apart<T, C: Cache>(link: Link<T, C>, start: usize, builder: &mut Builder<T, C>) {
    let Some(mut node) = link else { return };
    let rank = start + node.before;
    let right = node.right.take();
    node.low_cache.invalidate();
    node.high_cache.invalidate();
    take_apart(node.left.take(), start, builder);
    builder.push_node(node, rank);
    take_apart(right, rank + 1, builder);
}
