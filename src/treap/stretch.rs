//! The items of one run, as an iterator reads them.

use core::ops::Range;
use core::slice;

use super::cache::Cache;
use super::run::Run;

/// Some consecutive items of a run and its pivot, as iterators `I` over slices: the two sides of
/// the ring, and then the pivot.
#[derive(Clone, Default)]
pub(crate) struct Stretch<I>(pub(super) I, pub(super) I, pub(super) I);

/// An iterator over a slice, shared or mutable.
pub(crate) trait Part: DoubleEndedIterator + ExactSizeIterator + Default {}

impl<I: DoubleEndedIterator + ExactSizeIterator + Default> Part for I {}

/// The part of `indexes` that falls in a slice of this length. Leaves them counting from its end.
#[inline(always)]
fn clip(indexes: &mut Range<usize>, len: usize) -> Range<usize> {
    let end = indexes.end.min(len);
    let start = indexes.start.min(end);
    *indexes = indexes.start - start..indexes.end - end;
    start..end
}

impl<'a, T> Stretch<slice::Iter<'a, T>> {
    #[inline(always)]
    pub(super) fn whole<C>(run: &'a Run<T, C>, pivot: Option<&'a T>) -> Self {
        let (front, back) = run.slices();
        Self(front.iter(), back.iter(), pivot.map_or(&[][..], slice::from_ref).iter())
    }

    /// The items at those of `indexes` that exist. The pivot's index is the run's length.
    #[inline(always)]
    pub(super) fn of<C>(
        run: &'a Run<T, C>,
        pivot: Option<&'a T>,
        mut indexes: Range<usize>,
    ) -> Self {
        let Self(front, back, pivot) = Self::whole(run, pivot);
        let mut part =
            |items: slice::Iter<'a, T>| items.as_slice()[clip(&mut indexes, items.len())].iter();
        Self(part(front), part(back), part(pivot))
    }
}

// These avoid the name `iter_mut`. The bundler keeps methods by name, and would keep the treap's.
impl<'a, T> Stretch<slice::IterMut<'a, T>> {
    #[inline(always)]
    pub(super) fn of_mut<C: Cache>(
        run: &'a mut Run<T, C>,
        pivot: Option<&'a mut T>,
        mut indexes: Range<usize>,
    ) -> Self {
        let Self(front, back, pivot) = Self::whole_mut(run, pivot);
        let mut part = |items: slice::IterMut<'a, T>| {
            let indexes = clip(&mut indexes, items.len());
            IntoIterator::into_iter(&mut items.into_slice()[indexes])
        };
        Self(part(front), part(back), part(pivot))
    }

    #[inline(always)]
    pub(super) fn whole_mut<C: Cache>(run: &'a mut Run<T, C>, pivot: Option<&'a mut T>) -> Self {
        let (front, back) = run.slices_mut();
        let pivot = pivot.map_or(&mut [][..], slice::from_mut);
        let [front, back, pivot] = [front, back, pivot].map(IntoIterator::into_iter);
        Self(front, back, pivot)
    }
}

impl<I: Part> Stretch<I> {
    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.0.len() + self.1.len() + self.2.len()
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.0.len() == 0 && self.1.len() == 0 && self.2.len() == 0
    }

    #[inline(always)]
    pub(super) fn next(&mut self) -> Option<I::Item> {
        self.0.next().or_else(|| self.1.next()).or_else(|| self.2.next())
    }

    #[inline(always)]
    pub(super) fn next_back(&mut self) -> Option<I::Item> {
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
    pub(super) fn skip_front(&mut self, count: usize) -> usize {
        Self::skip([&mut self.0, &mut self.1, &mut self.2], count, I::nth)
    }

    #[inline]
    pub(super) fn skip_back(&mut self, count: usize) -> usize {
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
