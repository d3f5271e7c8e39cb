//! What the iterators of both trees share: some items at each end, with a range of ranks between.

use core::mem;
use core::ops::Range;
use core::panic::UnwindSafe;

use crate::helpers::direction::{FROM_BACK, FROM_FRONT};

/// An iterator over some consecutive items of one block or leaf.
pub(crate) trait Batch: DoubleEndedIterator + ExactSizeIterator + Default {}

impl<I: DoubleEndedIterator + ExactSizeIterator + Default> Batch for I {}

/// Where a walk gets its next batch from. Each call's `ranks` are not empty, and lie within those
/// that the call before left over.
pub(crate) trait Source<I>: Default {
    /// One or more of the first items with these ranks, or of the last.
    ///
    /// The source goes by value. A pointer to it would be a pointer into the walk, and the compiler
    /// would then keep the whole walk in memory through the caller's loop.
    fn batch<const IS_BACK: bool>(self, ranks: Range<usize>) -> (Self, I);
}

/// Skipping ahead is arithmetic on the ranks, and so is counting.
///
/// Fields drop in the order in which they are declared, so a walk that owns its items drops them first to last.
#[derive(Clone, Default)]
pub(crate) struct Walk<I, S> {
    pub(crate) front: I,
    /// The ranks that neither end has reached.
    pub(crate) middle: Range<usize>,
    pub(crate) source: S,
    pub(crate) back: I,
}

// The auto traits of std's iterators over B-trees, which differ from those that a batch by value would give.
impl<I, S> Unpin for Walk<I, S> {}
impl<I, S: UnwindSafe> UnwindSafe for Walk<I, S> {}

impl<I: Batch, S: Source<I>> Walk<I, S> {
    /// A walk that has yet to fetch a batch.
    pub(crate) fn new(ranks: Range<usize>, source: S) -> Self {
        debug_assert!(ranks.start <= ranks.end);
        Self { front: I::default(), middle: ranks, back: I::default(), source }
    }

    /// A source may run the user's `Clone`. If that panics the source is lost, so the walk is left empty.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn reload_front(&mut self) {
        if self.middle.is_empty() {
            self.front = mem::take(&mut self.back);
            return;
        }
        let Self { middle, back, source, .. } = mem::take(self);
        let (source, front) = source.batch::<FROM_FRONT>(middle.clone());
        debug_assert!((1..=middle.len()).contains(&front.len()));
        *self = Self { middle: middle.start + front.len()..middle.end, front, back, source };
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn reload_back(&mut self) {
        if self.middle.is_empty() {
            self.back = mem::take(&mut self.front);
            return;
        }
        let Self { front, middle, source, .. } = mem::take(self);
        let (source, back) = source.batch::<FROM_BACK>(middle.clone());
        debug_assert!((1..=middle.len()).contains(&back.len()));
        *self = Self { middle: middle.start..middle.end - back.len(), front, back, source };
    }

    /// Once the walk has skipped all that its source holds, that is dropped before anything beyond it.
    fn drop_source_if_skipped(&mut self) {
        if self.middle.is_empty() {
            self.source = S::default();
        }
    }

    /// What is left of the first batch, or else the whole of the next.
    pub(crate) fn next_batch(&mut self) -> Option<I> {
        if self.front.len() == 0 {
            self.reload_front();
        }
        Some(mem::take(&mut self.front)).filter(|batch| batch.len() > 0)
    }
}

impl<I: Clone, S: Clone> Walk<I, S> {
    /// The items still to come.
    pub(crate) fn remaining(&self) -> Self {
        self.clone()
    }
}

/// Passes over up to `count` items of a batch, and returns how many are still owed.
pub(crate) fn skip<I: Batch>(
    batch: &mut I,
    count: usize,
    nth: fn(&mut I, usize) -> Option<I::Item>,
) -> usize {
    let skipped = count.min(batch.len());
    skipped.checked_sub(1).and_then(|last| nth(batch, last));
    count - skipped
}

impl<I: Batch, S: Source<I>> Iterator for Walk<I, S> {
    type Item = I::Item;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&mut self) -> Option<I::Item> {
        if let Some(item) = self.front.next() {
            return Some(item);
        }
        self.reload_front();
        self.front.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.front.len() + self.middle.len() + self.back.len();
        (len, Some(len))
    }

    fn nth(&mut self, n: usize) -> Option<I::Item> {
        let owed = skip(&mut self.front, n, I::nth);
        let skipped = owed.min(self.middle.len());
        self.middle.start += skipped;
        self.drop_source_if_skipped();
        skip(&mut self.back, owed - skipped, I::nth);
        self.next()
    }

    /// Folds a batch at a time, which the compiler can vectorise.
    fn fold<B, F: FnMut(B, I::Item) -> B>(mut self, mut folded: B, mut f: F) -> B {
        while let Some(batch) = self.next_batch() {
            folded = batch.fold(folded, &mut f);
        }
        folded
    }
}

impl<I: Batch, S: Source<I>> DoubleEndedIterator for Walk<I, S> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next_back(&mut self) -> Option<I::Item> {
        if let Some(item) = self.back.next_back() {
            return Some(item);
        }
        self.reload_back();
        self.back.next_back()
    }

    fn nth_back(&mut self, n: usize) -> Option<I::Item> {
        let owed = skip(&mut self.back, n, I::nth_back);
        let skipped = owed.min(self.middle.len());
        self.middle.end -= skipped;
        self.drop_source_if_skipped();
        skip(&mut self.front, owed - skipped, I::nth_back);
        self.next_back()
    }
}

impl<I: Batch, S: Source<I>> ExactSizeIterator for Walk<I, S> {}
