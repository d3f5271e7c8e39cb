//! Walking two sources as one.

use core::ops::Range;

use crate::helpers::walk::Source;

/// One source after another.
#[derive(Clone, Default)]
pub(crate) struct Joined<A, B> {
    pub(crate) first: A,
    /// The length of the first. The ranks of the second count from there.
    pub(crate) seam: usize,
    pub(crate) second: B,
}

impl<I, A: Source<I>, B: Source<I>> Source<I> for Joined<A, B> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn batch<const IS_BACK: bool>(self, Range { start, end }: Range<usize>) -> (Self, I) {
        let Self { first, seam, second } = self;
        let rank = if IS_BACK { end - 1 } else { start };
        if rank < seam {
            let (first, batch) = first.batch::<IS_BACK>(start..end.min(seam));
            (Self { first, seam, second }, batch)
        } else {
            let (second, batch) = second.batch::<IS_BACK>(start.saturating_sub(seam)..end - seam);
            (Self { first, seam, second }, batch)
        }
    }
}
