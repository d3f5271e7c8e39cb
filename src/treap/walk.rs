//! What the borrowing iterators share: some items at each end, with a range of ranks between.

use core::mem;
use core::ops::Range;

/// An iterator over some consecutive items of one run.
pub(crate) trait Part: DoubleEndedIterator + ExactSizeIterator + Default {}

impl<I: DoubleEndedIterator + ExactSizeIterator + Default> Part for I {}

/// Where a walk gets its next part from. Each call's `ranks` are not empty, and lie within those
/// that the call before left over.
pub(crate) trait Source<I>: Default {
    /// One or more of the first items with these ranks, or of the last.
    ///
    /// The source goes by value, so that no pointer into the walk keeps that out of registers.
    fn part<const IS_BACK: bool>(self, ranks: Range<usize>) -> (Self, I);
}

/// Skipping ahead is arithmetic on the ranks, and so is counting.
#[derive(Clone, Default)]
pub(crate) struct Walk<I, S> {
    pub(super) front: I,
    /// The ranks that neither end has reached.
    pub(super) middle: Range<usize>,
    pub(super) back: I,
    pub(super) source: S,
    /// Says that there never was an item. It does not change, so the compiler tests it before a
    /// loop, and sets up nothing else for an empty collection.
    pub(super) is_void: bool,
}

impl<I: Part, S: Source<I>> Walk<I, S> {
    #[inline(always)]
    pub(crate) fn void() -> Self {
        Self { is_void: true, ..Self::default() }
    }

    /// As `next`, for a loop that goes on after the end, and so cannot test `is_void` just once.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn advance(&mut self) -> Option<I::Item> {
        if let Some(item) = self.front.next() {
            return Some(item);
        }
        self.reload_front();
        self.front.next()
    }

    /// Folds a part at a time, which the compiler can vectorise.
    #[inline(never)]
    fn fold_parts<B>(mut self, mut folded: B, mut f: impl FnMut(B, I::Item) -> B) -> B {
        while self.len() > 0 {
            folded = mem::take(&mut self.front).fold(folded, &mut f);
            self.reload_front();
        }
        folded
    }

    #[inline(always)]
    fn reload_front(&mut self) {
        if self.middle.is_empty() {
            self.front = mem::take(&mut self.back);
        } else {
            (self.source, self.front) =
                mem::take(&mut self.source).part::<false>(self.middle.clone());
            self.middle.start += self.front.len();
        }
    }

    #[inline(always)]
    fn reload_back(&mut self) {
        if self.middle.is_empty() {
            self.back = mem::take(&mut self.front);
        } else {
            (self.source, self.back) =
                mem::take(&mut self.source).part::<true>(self.middle.clone());
            self.middle.end -= self.back.len();
        }
    }
}

/// Passes over up to `count` items of a part, and returns how many are still owed.
#[inline]
pub(super) fn skip<I: Part>(
    part: &mut I,
    count: usize,
    nth: fn(&mut I, usize) -> Option<I::Item>,
) -> usize {
    let skipped = count.min(part.len());
    skipped.checked_sub(1).and_then(|last| nth(part, last));
    count - skipped
}

impl<I: Part, S: Source<I>> Iterator for Walk<I, S> {
    type Item = I::Item;

    // Forcing this into every loop of an unoptimised build would only make it slow to compile.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&mut self) -> Option<I::Item> {
        if self.is_void {
            return None;
        }
        self.advance()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.front.len() + self.middle.len() + self.back.len();
        (len, Some(len))
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<I::Item> {
        let owed = skip(&mut self.front, n, I::nth);
        let skipped = owed.min(self.middle.len());
        self.middle.start += skipped;
        skip(&mut self.back, owed - skipped, I::nth);
        self.next()
    }

    #[inline]
    fn fold<B, F: FnMut(B, I::Item) -> B>(self, init: B, f: F) -> B {
        if self.is_void {
            init
        } else {
            self.fold_parts(init, f)
        }
    }
}

impl<I: Part, S: Source<I>> DoubleEndedIterator for Walk<I, S> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next_back(&mut self) -> Option<I::Item> {
        if self.is_void {
            return None;
        }
        if let Some(item) = self.back.next_back() {
            return Some(item);
        }
        self.reload_back();
        self.back.next_back()
    }

    #[inline]
    fn nth_back(&mut self, n: usize) -> Option<I::Item> {
        let owed = skip(&mut self.back, n, I::nth_back);
        let skipped = owed.min(self.middle.len());
        self.middle.end -= skipped;
        skip(&mut self.front, owed - skipped, I::nth_back);
        self.next_back()
    }
}

impl<I: Part, S: Source<I>> ExactSizeIterator for Walk<I, S> {}
