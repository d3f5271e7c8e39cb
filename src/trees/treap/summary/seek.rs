//! Finding where a running summary first passes a test.

use core::ops::Range;
use core::slice;

use super::whole::of_subtree;
use super::{Cached, Filter};
use crate::helpers::direction::FROM_FRONT;
use crate::summary::Summary;
use crate::trees::totals::{RunningSum, Totals, STRICT};
use crate::trees::treap::find::Turn;
use crate::trees::treap::{Branching, Cache, Treap};

impl<T, S: Summary<(), T>> Treap<T, Cached<S>> {
    /// Adds up the items, and stops at the one that makes the summary pass. With that item come its
    /// rank and the summary without it.
    ///
    /// With no range to stay within, a plain descent will do. It takes half the time of `seek_in`.
    pub(crate) fn seek(&self, mut passes: impl FnMut(&S) -> bool) -> Option<(usize, S, &T)> {
        let total = || of_subtree(&self.root)?.try_combine(&*self.tail.summary()?);
        if self.is_empty() || total().is_some_and(|total| !passes(&total)) {
            return None;
        }
        let mut running = RunningSum::<_, _, FROM_FRONT>::new(S::empty(), passes);
        let (slot, _) = self.descend::<Branching>(|node| {
            node.prefetch_children();
            let stops = node.low().and_then(|low| running.stops_at(&low, S::try_combine));
            Turn { is_here: false, is_right: stops == Some(false) }
        });
        // With a wide summary, plain loops take a fifth less time than one over a chain.
        let (front, back) = slot.block.slices();
        let mut rank = slot.start;
        'scan: for items in [front, back, slot.pivot.map_or(&[], slice::from_ref)] {
            let skipped = if Cached::<S>::IS_CHEAP { skip_fours(items, &mut running) } else { 0 };
            rank += skipped;
            for item in &items[skipped..] {
                match running.stops_at(&S::of(&(), item), S::try_combine) {
                    Some(true) => return Some((rank, running.sum, item)),
                    Some(false) => rank += 1,
                    None => break 'scan,
                }
            }
        }
        let (rank, sum) = self.seek_slowly::<FROM_FRONT>(0..self.len, running.passes)?;
        Some((rank, sum, self.get(rank)?))
    }

    /// As [`seek`](Self::seek), over the items with these ranks, and from the back if `IS_BACK`.
    pub(crate) fn seek_in<const IS_BACK: bool>(
        &self,
        ranks: Range<usize>,
        mut passes: impl FnMut(&S) -> bool,
    ) -> Option<(usize, S, &T)> {
        if !self.may_pass(ranks.clone(), &mut passes) {
            return None;
        }
        let mut running = RunningSum::<_, _, IS_BACK>::new(S::empty(), passes);
        let mut search = Filter::<_, _, IS_BACK, STRICT>::new(self, ranks.clone());
        let found = search.next(|span| running.stops_at(span, S::try_combine) != Some(false));
        if let Some((rank, item)) = found.filter(|_| !running.has_overflowed) {
            return Some((rank, running.sum, item));
        }
        let (rank, sum) = self.seek_slowly::<IS_BACK>(ranks, running.passes)?;
        Some((rank, sum, self.get(rank)?))
    }
}

/// Steps over the leading items, four at a time, for as long as the sum fails. Gives their count.
///
/// Adding up one four need not wait for the four before. That saves a draw from a few thousand float weights
/// a seventh of its time. It saves less on integers, and little in a large tree, which waits for memory.
/// A wide summary gains nothing, and would pay for adding up the last four twice.
#[inline]
fn skip_fours<T, S: Summary<(), T>>(
    items: &[T],
    running: &mut RunningSum<S, impl FnMut(&S) -> bool, FROM_FRONT>,
) -> usize {
    let is_skipped = |four: &&[T]| {
        let add = |sum: S, item| sum.try_combine(&S::of(&(), item));
        let span = four[1..].iter().try_fold(S::of(&(), &four[0]), add);
        span.and_then(|span| running.stops_at(&span, S::try_combine)) == Some(false)
    };
    4 * items.chunks_exact(4).take_while(is_skipped).count()
}
