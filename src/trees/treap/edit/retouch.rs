//! Changing a part of some items that no cache depends on.

use core::ops::Range;

use crate::trees::treap::tree::Link;
use crate::trees::treap::Treap;

impl<T, C> Treap<T, C> {
    /// Runs `change` on the items with these ranks, in order, and marks no cache.
    pub(crate) fn retouch(&mut self, ranks: Range<usize>, mut change: impl FnMut(&mut T)) {
        let in_tail = from(self.tail_start(), &ranks);
        in_subtree(&mut self.root, ranks, &mut change);
        for item in self.tail.range_unmarked(in_tail) {
            change(item);
        }
    }
}

/// The ranks that are at least `start`, counted from there.
fn from(start: usize, ranks: &Range<usize>) -> Range<usize> {
    ranks.start.saturating_sub(start)..ranks.end.saturating_sub(start)
}

fn in_subtree<T, C>(link: &mut Link<T, C>, ranks: Range<usize>, change: &mut impl FnMut(&mut T)) {
    let Some(node) = link.as_mut().filter(|_| !ranks.is_empty()) else { return };
    let block_start = node.before - node.block.len();
    if ranks.start <= node.before {
        in_subtree(&mut node.left, ranks.start..ranks.end.min(block_start), change);
        for item in node.block.range_unmarked(from(block_start, &ranks)) {
            change(item);
        }
        if node.before < ranks.end {
            change(&mut node.pivot);
        }
    }
    in_subtree(&mut node.right, from(node.before + 1, &ranks), change);
}
