//! What the borrowing iterators share: reading a run at each end, with a range of ranks between.

use core::mem;
use core::ops::Range;

use super::stretch::{Part, Stretch};

/// Where a walk gets its next run from. Each call's `ranks` are not empty, and lie within those
/// that the call before left over.
pub(crate) trait Source<I> {
    /// The items with these ranks, as far as they lie in one run and its pivot with the first.
    fn first(&mut self, ranks: Range<usize>) -> Stretch<I>;

    /// The same, with the last.
    fn last(&mut self, ranks: Range<usize>) -> Stretch<I>;
}

/// Skipping ahead is arithmetic on the ranks, and so is counting.
#[derive(Clone, Default)]
pub(crate) struct Walk<I, S> {
    pub(super) front: Stretch<I>,
    /// The ranks that neither end has reached.
    pub(super) middle: Range<usize>,
    pub(super) back: Stretch<I>,
    pub(super) source: S,
}

impl<I: Part, S: Source<I>> Walk<I, S> {
    #[inline(always)]
    fn is_front_the_last(&self) -> bool {
        self.middle.is_empty() && self.back.is_empty()
    }

    /// Folds a slice at a time, which the compiler can vectorise.
    #[inline(never)]
    fn fold_runs<B>(mut self, mut folded: B, mut f: impl FnMut(B, I::Item) -> B) -> B {
        loop {
            let Stretch(front, back, pivot) = mem::take(&mut self.front);
            folded = front.chain(back).chain(pivot).fold(folded, &mut f);
            if self.is_front_the_last() {
                return folded;
            }
            self.reload_front();
        }
    }

    #[inline(always)]
    fn reload_front(&mut self) {
        if self.middle.is_empty() {
            self.front = mem::take(&mut self.back);
        } else {
            self.front = self.source.first(self.middle.clone());
            self.middle.start += self.front.len();
        }
    }
}

impl<I: Part, S: Source<I>> Iterator for Walk<I, S> {
    type Item = I::Item;

    // Forcing this into every loop of an unoptimised build would only make it slow to compile.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&mut self) -> Option<I::Item> {
        if let Some(item) = self.front.next() {
            return Some(item);
        } else if self.is_front_the_last() {
            return None;
        }
        self.reload_front();
        self.front.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.front.len() + self.middle.len() + self.back.len();
        (len, Some(len))
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<I::Item> {
        let owed = self.front.skip_front(n);
        let skipped = owed.min(self.middle.len());
        self.middle.start += skipped;
        self.back.skip_front(owed - skipped);
        self.next()
    }

    #[inline]
    fn fold<B, F: FnMut(B, I::Item) -> B>(self, init: B, f: F) -> B {
        if self.front.is_empty() && self.is_front_the_last() {
            init
        } else {
            self.fold_runs(init, f)
        }
    }
}

impl<I: Part, S: Source<I>> DoubleEndedIterator for Walk<I, S> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next_back(&mut self) -> Option<I::Item> {
        if let Some(item) = self.back.next_back() {
            return Some(item);
        } else if self.middle.is_empty() {
            return self.front.next_back();
        }
        self.back = self.source.last(self.middle.clone());
        self.middle.end -= self.back.len();
        self.back.next_back()
    }

    #[inline]
    fn nth_back(&mut self, n: usize) -> Option<I::Item> {
        let owed = self.back.skip_back(n);
        let skipped = owed.min(self.middle.len());
        self.middle.end -= skipped;
        self.front.skip_back(owed - skipped);
        self.next_back()
    }
}

impl<I: Part, S: Source<I>> ExactSizeIterator for Walk<I, S> {}
