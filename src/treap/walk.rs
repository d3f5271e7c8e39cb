//! What the borrowing iterators share: reading a run at each end, with a range of ranks between.

use core::ops::Range;
use core::{mem, slice};

use super::cache::Cache;
use super::run::Run;

/// Some consecutive items of a run and its pivot, as iterators `I` over slices: the two sides of
/// the ring, and then the pivot.
#[derive(Clone, Default)]
pub(crate) struct Stretch<I>(pub(super) I, pub(super) I, pub(super) I);

/// The part of `indexes` that falls in a slice of this length. Leaves them counting from its end.
#[inline(always)]
fn clip(indexes: &mut Range<usize>, len: usize) -> Range<usize> {
    let end = indexes.end.min(len);
    let start = indexes.start.min(end);
    *indexes = indexes.start - start..indexes.end - end;
    start..end
}

impl<'a, T> Stretch<slice::Iter<'a, T>> {
    /// The items at those of `indexes` that exist. The pivot's index is the run's length.
    #[inline(always)]
    pub(super) fn of<C>(
        run: &'a Run<T, C>,
        pivot: Option<&'a T>,
        mut indexes: Range<usize>,
    ) -> Self {
        let mut part = |items: &'a [T]| items[clip(&mut indexes, items.len())].iter();
        let (front, back) = run.slices();
        Self(part(front), part(back), part(pivot.map_or(&[], slice::from_ref)))
    }
}

impl<'a, T> Stretch<slice::IterMut<'a, T>> {
    #[inline(always)]
    pub(super) fn of_mut<C: Cache>(
        run: &'a mut Run<T, C>,
        pivot: Option<&'a mut T>,
        mut indexes: Range<usize>,
    ) -> Self {
        let mut part = |items: &'a mut [T]| {
            let indexes = clip(&mut indexes, items.len());
            items[indexes].iter_mut()
        };
        let (front, back) = run.slices_mut();
        Self(part(front), part(back), part(pivot.map_or(&mut [], slice::from_mut)))
    }
}

impl<I: DoubleEndedIterator + ExactSizeIterator> Stretch<I> {
    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.0.len() + self.1.len() + self.2.len()
    }

    #[inline(always)]
    fn next(&mut self) -> Option<I::Item> {
        self.0.next().or_else(|| self.1.next()).or_else(|| self.2.next())
    }

    #[inline(always)]
    fn next_back(&mut self) -> Option<I::Item> {
        if self.1.len() > 0 && self.2.len() == 0 {
            return self.1.next_back();
        }
        self.2.next_back().or_else(|| self.0.next_back())
    }

    /// Passes over up to `count` items by `nth`, from each part in turn. Returns how many are owed.
    #[inline]
    fn skip(parts: [&mut I; 3], count: usize, nth: fn(&mut I, usize) -> Option<I::Item>) -> usize {
        parts.into_iter().fold(count, |count, part| {
            let skipped = count.min(part.len());
            skipped.checked_sub(1).and_then(|last| nth(part, last));
            count - skipped
        })
    }

    #[inline]
    fn skip_front(&mut self, count: usize) -> usize {
        Self::skip([&mut self.0, &mut self.1, &mut self.2], count, I::nth)
    }

    #[inline]
    fn skip_back(&mut self, count: usize) -> usize {
        Self::skip([&mut self.2, &mut self.1, &mut self.0], count, I::nth_back)
    }

    #[inline]
    pub(super) fn position(&mut self, mut is_picked: impl FnMut(I::Item) -> bool) -> Option<usize> {
        let (first, second) = (self.0.len(), self.1.len());
        (self.0.position(&mut is_picked))
            .or_else(|| Some(first + self.1.position(&mut is_picked)?))
            .or_else(|| Some(first + second + self.2.position(is_picked)?))
    }
}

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

impl<I: DoubleEndedIterator + ExactSizeIterator + Default, S: Source<I>> Iterator for Walk<I, S> {
    type Item = I::Item;

    #[inline(always)]
    fn next(&mut self) -> Option<I::Item> {
        if let Some(item) = self.front.next() {
            return Some(item);
        } else if self.middle.is_empty() {
            return self.back.next();
        }
        self.front = self.source.first(self.middle.clone());
        self.middle.start += self.front.len();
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
    fn fold<B, F: FnMut(B, I::Item) -> B>(mut self, mut folded: B, mut f: F) -> B {
        loop {
            let Stretch(front, back, pivot) = mem::take(&mut self.front);
            folded = front.fold(folded, &mut f);
            folded = back.fold(folded, &mut f);
            folded = pivot.fold(folded, &mut f);
            if !self.middle.is_empty() {
                self.front = self.source.first(self.middle.clone());
                self.middle.start += self.front.len();
            } else if self.back.len() > 0 {
                self.front = mem::take(&mut self.back);
            } else {
                return folded;
            }
        }
    }
}

impl<I: DoubleEndedIterator + ExactSizeIterator + Default, S: Source<I>> DoubleEndedIterator
    for Walk<I, S>
{
    #[inline(always)]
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

impl<I: DoubleEndedIterator + ExactSizeIterator + Default, S: Source<I>> ExactSizeIterator
    for Walk<I, S>
{
}
