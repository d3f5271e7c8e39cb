//! What seeking by summary is in either tree.

use core::ops::Range;

use crate::helpers::ranks::first_failing;

/// The summary of all that a search has stepped over, from the back if `IS_BACK`.
pub(crate) struct RunningSum<S, F, const IS_BACK: bool> {
    pub sum: S,
    pub passes: F,
}

impl<S, F: FnMut(&S) -> bool, const IS_BACK: bool> RunningSum<S, F, IS_BACK> {
    /// Whether the sum would pass with the next span in it. If not, steps over that span.
    pub fn stops_at(&mut self, span: &S, combine: impl FnOnce(&S, &S) -> S) -> bool {
        let longer = if IS_BACK { combine(span, &self.sum) } else { combine(&self.sum, span) };
        let passes = (self.passes)(&longer);
        if !passes {
            self.sum = longer;
        }
        passes
    }
}

/// Seeks by bisection, for summaries that round. Gives the rank of the item that makes the summary of
/// the first few `ranks` pass, or of the last few if `IS_BACK`, and the summary without that item.
///
/// A running sum can fall short of what a tree has stored, because it groups the items in another way.
/// `summary` groups them as the tree does, so it gets there exactly, and only at an item that has weight.
pub(crate) fn second_look<S, const IS_BACK: bool>(
    Range { start, end }: Range<usize>,
    summary: impl Fn(Range<usize>) -> S,
    mut passes: impl FnMut(&S) -> bool,
) -> (usize, S) {
    let of_few = |count| summary(if IS_BACK { end - count..end } else { start..start + count });
    let too_few = first_failing(end - start - 1, |count| !passes(&of_few(count + 1)));
    (if IS_BACK { end - 1 - too_few } else { start + too_few }, of_few(too_few))
}

/// Values of the constant parameter `IS_STRICT`. A strict search gives up when the summary of a span passes and
/// then nothing in that span does. A lenient one goes on after the span.
pub(crate) const STRICT: bool = true;
pub(crate) const LENIENT: bool = false;
