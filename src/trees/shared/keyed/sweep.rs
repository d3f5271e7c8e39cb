//! Removing the entries that pass a test, in two passes: one marks them, and the other sweeps them out.
//!
//! So a test that panics removes nothing. The marks take a bit for each entry, once there is one.

use alloc::vec::Vec;
use core::ops::Range;

use super::{KeyedPart, KeyedTree};
use crate::trees::shared::edit::Recount;
use crate::trees::shared::Body;

impl<K: Clone, V: Clone> KeyedTree<K, V> {
    /// Copies a shared leaf only if it loses some of its entries.
    pub fn remove_if(&mut self, mut test: impl FnMut(&(K, V)) -> bool) {
        let len = self.len();
        let mut marks = Marks(Vec::new());
        let mut entries = self.range(0..len);
        let mut rank = 0;
        while let Some(leaf) = entries.next_batch() {
            for run in leaf.as_slice().chunks(64) {
                let mut bits = 0;
                for (index, entry) in run.iter().enumerate() {
                    bits |= u64::from(test(entry)) << index;
                }
                if bits != 0 {
                    marks.0.resize(len / 64 + 2, 0);
                    marks.set_from(rank, bits);
                }
                rank += run.len();
            }
        }
        if marks.0.is_empty() {
            return;
        }
        let mut sequence = self.as_sequence();
        if let Some(root) = sequence.root_mut() {
            root.sweep(&marks, 0);
            sequence.tidy();
        }
    }
}

/// A bit for each rank, from the lowest bit of the first word up. A spare word follows, for `set_from`.
struct Marks(Vec<u64>);

impl Marks {
    /// Marks those of the 64 ranks from `start` on whose bits are set. They may lie across two words.
    #[inline]
    fn set_from(&mut self, start: usize, bits: u64) {
        let shifted = u128::from(bits) << (start % 64);
        self.0[start / 64] |= shifted as u64;
        self.0[start / 64 + 1] |= (shifted >> 64) as u64;
    }

    #[inline]
    fn has(&self, rank: usize) -> bool {
        (self.0[rank / 64] >> (rank % 64)) & 1 == 1
    }

    /// How many of these ranks are marked. There must be at least one.
    #[inline]
    fn count(&self, Range { start, end }: Range<usize>) -> usize {
        let last = end - 1;
        let in_words = self.0[start / 64..=last / 64].iter().map(|word| word.count_ones() as usize);
        // The first and the last word also hold marks of other ranks.
        let before = self.0[start / 64] & !(u64::MAX << (start % 64));
        let after = self.0[last / 64] >> (last % 64) >> 1;
        in_words.sum::<usize>() - (before.count_ones() + after.count_ones()) as usize
    }
}

impl<K: Clone, V: Clone> KeyedPart<K, V> {
    /// Drops every marked entry below, and every part that this empties. The first entry has the rank `start`.
    fn sweep(&mut self, marks: &Marks, start: usize) {
        let mut next = start;
        let recounted = Recount(self);
        match recounted.0.open() {
            Body::Leaf(entries) => entries.retain(|_| {
                next += 1;
                !marks.has(next - 1)
            }),
            Body::Inner(parts) => parts.retain_mut(|part| {
                let ranks = next..next + part.len;
                next = ranks.end;
                // A part that loses all is dropped whole, which saves copying it if it is shared.
                let marked = marks.count(ranks.clone());
                if 0 < marked && marked < ranks.len() {
                    part.sweep(marks, ranks.start);
                }
                marked < ranks.len()
            }),
        }
    }
}
