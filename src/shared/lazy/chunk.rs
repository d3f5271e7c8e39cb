//! Some items of one leaf, with the tags that they are to be read through.

use alloc::borrow::Cow;
use core::marker::PhantomData;
use core::slice;

use crate::update::Update;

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
            self.map(Cow::into_owned).collect()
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
            self.find(|item| passes(item))
        } else {
            self.items.find(|item| passes(item)).map(Cow::Borrowed)
        }
    }

    #[inline]
    fn step(&mut self, n: usize, is_back: bool) -> Option<Cow<'a, T>> {
        let item =
            if is_back == self.is_reversed { self.items.nth(n) } else { self.items.nth_back(n) }?;
        Some(
            self.update
                .as_ref()
                .map_or(Cow::Borrowed(item), |update| Cow::Owned(update.apply(item))),
        )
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

impl<'a, T: Clone, S, U: Update<T, S>> Iterator for Chunk<'a, T, S, U> {
    type Item = Cow<'a, T>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.step(0, false)
    }

    fn nth(&mut self, n: usize) -> Option<Self::Item> {
        self.step(n, false)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.items.size_hint()
    }
}

impl<T: Clone, S, U: Update<T, S>> DoubleEndedIterator for Chunk<'_, T, S, U> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.step(0, true)
    }

    fn nth_back(&mut self, n: usize) -> Option<Self::Item> {
        self.step(n, true)
    }
}

impl<T: Clone, S, U: Update<T, S>> ExactSizeIterator for Chunk<'_, T, S, U> {}
