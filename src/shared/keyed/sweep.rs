//! Removing the entries that pass a test, in two passes: one marks them, and the other sweeps them out.
//!
//! So a test that panics removes nothing. A leaf's marks lie in its tag, where they take no memory.

use super::{FirstKey, Part, Tree};
use crate::shared::edit::Recount;
use crate::shared::part::locate;
use crate::shared::Body;

impl<K: Clone, V: Clone> Tree<K, V> {
    /// Copies a shared leaf only if it loses some of its entries.
    pub fn remove_if(&mut self, mut test: impl FnMut(&(K, V)) -> bool) {
        let mut sequence = self.open();
        // After a panic there may be old marks, or a leaf with more entries than bits.
        sequence.tidy();
        let Some(root) = sequence.root_mut() else { return };
        let mut rank = 0;
        while rank < root.len {
            let leaf = root.body.slot(rank).leaf;
            let mut marks = 0;
            for (index, entry) in leaf.iter().enumerate() {
                marks |= u64::from(test(entry)) << index;
            }
            let next_rank = rank + leaf.len();
            if marks != 0 {
                root.mark_leaf(rank, marks);
            }
            rank = next_rank;
        }
        root.sweep();
        sequence.tidy();
    }
}

impl<K: Clone, V: Clone> Part<K, V> {
    /// Tags the leaf that starts at `rank`, and opens the parts above it.
    fn mark_leaf(&mut self, mut rank: usize, marks: u64) {
        if matches!(*self.body, Body::Leaf(_)) {
            self.tags = FirstKey::Marked(marks);
        } else if let Body::Inner(parts) = self.open() {
            let at = locate(parts, &mut rank);
            parts[at].mark_leaf(rank, marks);
        }
    }

    /// Drops every marked entry below, and every part that this empties.
    fn sweep(&mut self) {
        let mut marks = match self.tags {
            FirstKey::Known(_) | FirstKey::Root => return,
            FirstKey::Stale => 0,
            FirstKey::Marked(marks) => marks,
        };
        let recounted = Recount(self);
        match recounted.0.open() {
            Body::Inner(parts) => parts.retain_mut(|part| {
                // A leaf that loses all is dropped whole, which saves copying it if it is shared.
                if matches!(part.tags, FirstKey::Marked(marks) if marks.count_ones() as usize == part.len) {
                    return false;
                }
                part.sweep();
                true
            }),
            Body::Leaf(entries) => entries.retain(|_| {
                let is_kept = marks & 1 == 0;
                marks >>= 1;
                is_kept
            }),
        }
    }
}
