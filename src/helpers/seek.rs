//! What seeking by summary is in either tree.
//!
//! A tree first steps over whole spans. That finds nothing if a sum is too large, or if rounding makes a span
//! pass when nothing in it does. [`seek_slowly`] then takes over.

use core::ops::Range;

use crate::helpers::ranks::first_failing;

/// The summary of all that a search has stepped over, from the back if `IS_BACK`.
pub(crate) struct RunningSum<S, F, const IS_BACK: bool> {
    pub sum: S,
    pub passes: F,
    /// Whether some span has been too large to add.
    pub has_overflowed: bool,
}

impl<S, F: FnMut(&S) -> bool, const IS_BACK: bool> RunningSum<S, F, IS_BACK> {
    pub fn new(empty: S, passes: F) -> Self {
        Self { sum: empty, passes, has_overflowed: false }
    }

    /// Whether the sum would pass with the next span in it. If not, steps over that span. Gives `None` if the
    /// sum would be too large.
    #[inline]
    pub fn stops_at(
        &mut self,
        span: &S,
        try_combine: impl FnOnce(&S, &S) -> Option<S>,
    ) -> Option<bool> {
        let longer =
            if IS_BACK { try_combine(span, &self.sum) } else { try_combine(&self.sum, span) };
        let Some(longer) = longer else {
            self.has_overflowed = true;
            return None;
        };
        let passes = (self.passes)(&longer);
        if !passes {
            self.sum = longer;
        }
        Some(passes)
    }
}

/// Gives the rank of the item that makes the summary of the first few `ranks` pass, or of the last few if
/// `IS_BACK`, and the summary without that item.
///
/// It first bisects with `by_spans`, which adds up a range as the tree does. A running sum groups the items in
/// another way, so it can fall short of what the tree has stored. This gets there exactly, and only at an item
/// that has weight.
///
/// If a span that it needs is too large, it loops over `items`, which has the summary of each. That adds up
/// nothing past the item that it finds, so `combine` panics only if it must.
pub(crate) fn seek_slowly<S, const IS_BACK: bool>(
    Range { start, end }: Range<usize>,
    by_spans: impl Fn(Range<usize>) -> Option<S>,
    mut items: impl DoubleEndedIterator<Item = S>,
    combine: fn(&S, &S) -> S,
    mut passes: impl FnMut(&S) -> bool,
) -> Option<(usize, S)> {
    let of_few = |count| by_spans(if IS_BACK { end - count..end } else { start..start + count });
    let rank_after = |count| if IS_BACK { end - 1 - count } else { start + count };

    let fails = |count| of_few(count + 1).is_some_and(|sum| !passes(&sum));
    let too_few = first_failing(end - start - 1, fails);
    if of_few(too_few + 1).is_some_and(|sum| passes(&sum)) {
        return Some((rank_after(too_few), of_few(too_few)?));
    }

    let mut running = RunningSum::<_, _, IS_BACK>::new(of_few(0)?, passes);
    for count in 0..end - start {
        let item = if IS_BACK { items.next_back() } else { items.next() }?;
        if running.stops_at(&item, |left, right| Some(combine(left, right)))? {
            return Some((rank_after(count), running.sum));
        }
    }
    None
}

/// Values of the constant parameter `IS_STRICT`. A strict search gives up when the summary of a span passes and
/// then nothing in that span does. A lenient one goes on after the span.
pub(crate) const STRICT: bool = true;
pub(crate) const LENIENT: bool = false;
