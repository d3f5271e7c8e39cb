//! The items of one run, open to change.

use core::ops::Range;
use core::slice;

use super::cache::Cache;
use super::run::Run;
use super::walk::skip;

type Side<'a, T> = slice::IterMut<'a, T>;

/// Some consecutive items of a run and its pivot: the two sides of the ring, and then the pivot.
pub(crate) struct Stretch<'a, T>(Side<'a, T>, Side<'a, T>, Side<'a, T>);

impl<'a, T> Stretch<'a, T> {
    #[inline(always)]
    pub(super) fn whole<C: Cache>(run: &'a mut Run<T, C>, pivot: Option<&'a mut T>) -> Self {
        let (front, back) = run.slices_mut();
        let pivot = pivot.map_or(&mut [][..], slice::from_mut);
        // This avoids the name `iter_mut`. The bundler keeps methods by name, and would keep ours.
        let [front, back, pivot] = [front, back, pivot].map(IntoIterator::into_iter);
        Self(front, back, pivot)
    }

    /// The items at those of `indexes` that exist. The pivot's index is the run's length.
    #[inline(always)]
    pub(super) fn of<C: Cache>(
        run: &'a mut Run<T, C>,
        pivot: Option<&'a mut T>,
        mut indexes: Range<usize>,
    ) -> Self {
        let Self(front, back, pivot) = Self::whole(run, pivot);
        let mut clip = |items: Side<'a, T>| {
            let end = indexes.end.min(items.len());
            let start = indexes.start.min(end);
            indexes = indexes.start - start..indexes.end - end;
            IntoIterator::into_iter(&mut items.into_slice()[start..end])
        };
        Self(clip(front), clip(back), clip(pivot))
    }

    /// The items still to come.
    pub(super) fn remaining(&self) -> impl Iterator<Item = &T> {
        [&self.0, &self.1, &self.2].into_iter().flat_map(Side::as_slice)
    }
}

impl<T> Default for Stretch<'_, T> {
    #[inline(always)]
    fn default() -> Self {
        Self(Side::default(), Side::default(), Side::default())
    }
}

impl<'a, T> Iterator for Stretch<'a, T> {
    type Item = &'a mut T;

    #[inline(always)]
    fn next(&mut self) -> Option<&'a mut T> {
        self.0.next().or_else(|| self.1.next()).or_else(|| self.2.next())
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.len() + self.1.len() + self.2.len();
        (len, Some(len))
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<&'a mut T> {
        let parts = [&mut self.0, &mut self.1, &mut self.2];
        parts.into_iter().fold(n, |n, part| skip(part, n, Side::nth));
        self.next()
    }

    #[inline]
    fn fold<B, F: FnMut(B, &'a mut T) -> B>(self, init: B, f: F) -> B {
        self.0.chain(self.1).chain(self.2).fold(init, f)
    }

    #[inline]
    fn position<P: FnMut(&'a mut T) -> bool>(&mut self, mut is_picked: P) -> Option<usize> {
        let (first, second) = (self.0.len(), self.1.len());
        (self.0.position(&mut is_picked))
            .or_else(|| Some(first + self.1.position(&mut is_picked)?))
            .or_else(|| Some(first + second + self.2.position(is_picked)?))
    }
}

impl<'a, T> DoubleEndedIterator for Stretch<'a, T> {
    #[inline(always)]
    fn next_back(&mut self) -> Option<&'a mut T> {
        self.2.next_back().or_else(|| self.1.next_back()).or_else(|| self.0.next_back())
    }

    #[inline]
    fn nth_back(&mut self, n: usize) -> Option<&'a mut T> {
        let parts = [&mut self.2, &mut self.1, &mut self.0];
        parts.into_iter().fold(n, |n, part| skip(part, n, Side::nth_back));
        self.next_back()
    }
}

impl<T> ExactSizeIterator for Stretch<'_, T> {}
