//! What adding up and seeking are in either tree.
//!
//! A tree first steps over whole spans. That gives nothing if a sum is too large, or if rounding makes a span
//! pass when nothing in it does. A slower way then takes over.

use core::ops::Range;

use crate::helpers::search::first_failing;
use crate::summary::Summary;

/// A tree of `T` that keeps the summary `S`. All ranks must exist.
pub(crate) trait Totals<T, S: Summary<(), T>> {
    /// Adds up the spans that the tree keeps. Gives `None` if one is too large.
    fn summary_by_spans(&self, ranks: Range<usize>) -> Option<S>;

    fn summary_of_each(&self, ranks: Range<usize>) -> impl DoubleEndedIterator<Item = S>;

    /// A span can be too large although no prefix of the range is. So a loop over the items has the last word.
    fn summary(&self, ranks: Range<usize>) -> S {
        let add = |sum: S, item| sum.combine(&item);
        self.summary_by_spans(ranks.clone())
            .unwrap_or_else(|| self.summary_of_each(ranks).fold(S::empty(), add))
    }

    fn checked_summary(&self, ranks: Range<usize>) -> Option<S> {
        let add = |sum: S, item| sum.try_combine(&item);
        self.summary_by_spans(ranks.clone())
            .or_else(|| self.summary_of_each(ranks).try_fold(S::empty(), add))
    }

    /// A seek first asks about its whole range. So it agrees with `summary` on whether there is anything to
    /// find, however floats round.
    fn may_pass(&self, ranks: Range<usize>, passes: &mut impl FnMut(&S) -> bool) -> bool {
        !ranks.is_empty() && self.summary_by_spans(ranks).is_none_or(|total| passes(&total))
    }

    /// Gives the rank of the item that makes the summary of the first few ranks pass, or of the last few if
    /// `IS_BACK`, and the summary without that item.
    ///
    /// It first bisects by spans. A running sum groups the items in another way, so it can fall short of what the
    /// tree has stored. This gets there exactly, and only at an item that has weight.
    ///
    /// If a span that it needs is too large, it loops over the items. That adds up nothing past the item that it
    /// finds, so `combine` panics only if it must.
    #[cold]
    fn seek_slowly<const IS_BACK: bool>(
        &self,
        Range { start, end }: Range<usize>,
        mut passes: impl FnMut(&S) -> bool,
    ) -> Option<(usize, S)> {
        let few = |count| if IS_BACK { end - count..end } else { start..start + count };
        let of_few = |count| self.summary_by_spans(few(count));
        let rank_after = |count| if IS_BACK { end - 1 - count } else { start + count };

        let fails = |count| of_few(count + 1).is_some_and(|sum| !passes(&sum));
        let too_few = first_failing(end - start - 1, fails);
        if of_few(too_few + 1).is_some_and(|sum| passes(&sum)) {
            return Some((rank_after(too_few), of_few(too_few)?));
        }

        let mut items = self.summary_of_each(start..end);
        let mut running = RunningSum::<_, _, IS_BACK>::new(S::empty(), passes);
        for count in 0..end - start {
            let item = if IS_BACK { items.next_back() } else { items.next() }?;
            if running.stops_at(&item, |left, right| Some(left.combine(right)))? {
                return Some((rank_after(count), running.sum));
            }
        }
        None
    }
}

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

/// Values of the constant parameter `IS_STRICT`. A strict search gives up when the summary of a span passes and
/// then nothing in that span does. A lenient one goes on after the span.
pub(crate) const STRICT: bool = true;
pub(crate) const LENIENT: bool = false;
