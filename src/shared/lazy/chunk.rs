//! Some items of one leaf, with the tags that they are to be read through.

use alloc::borrow::Cow;
use core::marker::PhantomData;
use core::ops::Deref;
use core::slice;

use crate::helpers::direction::{FROM_BACK, FROM_FRONT};
use crate::update::Update;

/// An item as it reads through what is pending. Unlike a `Cow`, it does not need `T: Clone`.
pub(crate) struct Reading<'a, T> {
    pub stored: &'a T,
    updated: Option<T>,
}

impl<'a, T> Reading<'a, T> {
    #[inline]
    pub(super) fn of<S>(stored: &'a T, pending: &Option<impl Update<T, S>>) -> Self {
        Self { stored, updated: pending.as_ref().map(|update| update.apply(stored)) }
    }

    pub fn into_cow(self) -> Cow<'a, T>
    where
        T: Clone,
    {
        self.updated.map_or(Cow::Borrowed(self.stored), Cow::Owned)
    }
}

impl<T> Deref for Reading<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.updated.as_ref().unwrap_or(self.stored)
    }
}

pub(crate) struct Chunk<'a, T, S, U> {
    items: slice::Iter<'a, T>,
    is_reversed: bool,
    update: Option<U>,
    summary: PhantomData<&'a S>,
}

impl<'a, T, S, U> Chunk<'a, T, S, U> {
    pub(super) fn new(items: &'a [T], is_reversed: bool, update: Option<U>) -> Self {
        Self { items: items.iter(), is_reversed, update, summary: PhantomData }
    }
}

impl<'a, T: Clone, S, U: Update<T, S>> Chunk<'a, T, S, U> {
    pub fn into_slice(self) -> Cow<'a, [T]> {
        if self.is_reversed || self.update.is_some() {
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
        if self.is_reversed || self.update.is_some() {
            self.find(|item| passes(item)).map(Reading::into_cow)
        } else {
            self.items.find(|item| passes(item)).map(Cow::Borrowed)
        }
    }
}

impl<'a, T, S, U: Update<T, S>> Chunk<'a, T, S, U> {
    #[inline]
    fn step<const IS_BACK: bool>(&mut self, n: usize) -> Option<Reading<'a, T>> {
        let item =
            if IS_BACK == self.is_reversed { self.items.nth(n) } else { self.items.nth_back(n) }?;
        Some(Reading::of(item, &self.update))
    }
}

impl<T, S, U> Default for Chunk<'_, T, S, U> {
    fn default() -> Self {
        Self::new(&[], false, None)
    }
}

impl<T, S, U: Clone> Clone for Chunk<'_, T, S, U> {
    fn clone(&self) -> Self {
        Self::new(self.items.as_slice(), self.is_reversed, self.update.clone())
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
