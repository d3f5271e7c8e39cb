//! Some items of one leaf, with the tags that they are to be read through.

use alloc::borrow::Cow;
use core::marker::PhantomData;
use core::slice;

use super::{Pending, Reading};
use crate::helpers::direction::{FROM_BACK, FROM_FRONT};
use crate::update::Update;

pub(crate) struct Chunk<'a, T, S, U> {
    items: slice::Iter<'a, T>,
    pending: Pending<U>,
    summary: PhantomData<&'a S>,
}

impl<'a, T, S, U> Chunk<'a, T, S, U> {
    pub(super) fn new(items: &'a [T], pending: Pending<U>) -> Self {
        Self { items: items.iter(), pending, summary: PhantomData }
    }
}

impl<'a, T: Clone, S, U: Update<T, S>> Chunk<'a, T, S, U> {
    pub fn into_slice(self) -> Cow<'a, [T]> {
        if self.pending.is_reversed || self.pending.update.is_some() {
            self.map(|item| item.into_cow().into_owned()).collect()
        } else {
            Cow::Borrowed(self.items.as_slice())
        }
    }

    /// As `find`, with the tests of direction and update outside the loop.
    #[inline]
    pub(super) fn first_passing(
        &mut self,
        mut passes: impl FnMut(&T) -> bool,
    ) -> Option<Cow<'a, T>> {
        if self.pending.is_reversed || self.pending.update.is_some() {
            self.find(|item| passes(item)).map(Reading::into_cow)
        } else {
            self.items.find(|item| passes(item)).map(Cow::Borrowed)
        }
    }
}

impl<'a, T, S, U: Update<T, S>> Chunk<'a, T, S, U> {
    #[inline]
    fn step<const IS_BACK: bool>(&mut self, n: usize) -> Option<Reading<'a, T>> {
        let item = if IS_BACK == self.pending.is_reversed {
            self.items.nth(n)
        } else {
            self.items.nth_back(n)
        }?;
        Some(Reading::of(item, &self.pending))
    }
}

impl<T, S, U> Default for Chunk<'_, T, S, U> {
    fn default() -> Self {
        Self::new(&[], Pending::default())
    }
}

impl<T, S, U: Clone> Clone for Chunk<'_, T, S, U> {
    fn clone(&self) -> Self {
        Self::new(self.items.as_slice(), self.pending.clone())
    }
}

impl<'a, T, S, U: Update<T, S>> Iterator for Chunk<'a, T, S, U> {
    type Item = Reading<'a, T>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.step::<FROM_FRONT>(0)
    }

    fn nth(&mut self, n: usize) -> Option<Self::Item> {
        self.step::<FROM_FRONT>(n)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.items.size_hint()
    }
}

impl<T, S, U: Update<T, S>> DoubleEndedIterator for Chunk<'_, T, S, U> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.step::<FROM_BACK>(0)
    }

    fn nth_back(&mut self, n: usize) -> Option<Self::Item> {
        self.step::<FROM_BACK>(n)
    }
}

impl<T, S, U: Update<T, S>> ExactSizeIterator for Chunk<'_, T, S, U> {}
