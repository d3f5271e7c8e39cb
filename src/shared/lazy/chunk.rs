//! Some items of one leaf, with the tags that they are to be read through.

use alloc::borrow::Cow;
use core::marker::PhantomData;
use core::slice;

use crate::helpers::direction::{FROM_BACK, FROM_FRONT};
use crate::update::{NoUpdate, Update};

/// What stored items are read through.
pub(crate) trait Lens<'a, T, S> {
    type Update: Update<T, S>;
    type Item;

    fn of(pending: Option<Self::Update>) -> Self;
    fn read(&self, item: &'a T) -> Self::Item;
}

impl<'a, T: Clone + 'a, S, U: Update<T, S>> Lens<'a, T, S> for Option<U> {
    type Update = U;
    type Item = Cow<'a, T>;

    fn of(pending: Self) -> Self {
        pending
    }

    #[inline]
    fn read(&self, item: &'a T) -> Cow<'a, T> {
        self.as_ref().map_or(Cow::Borrowed(item), |update| Cow::Owned(update.apply(item)))
    }
}

/// It changes nothing even where it is pending, so every item can be borrowed.
impl<'a, T: Clone + 'a, S: Clone> Lens<'a, T, S> for NoUpdate {
    type Update = Self;
    type Item = &'a T;

    fn of(_: Option<Self>) -> Self {
        Self
    }

    fn read(&self, item: &'a T) -> &'a T {
        item
    }
}

pub(crate) struct Chunk<'a, T, S, L> {
    items: slice::Iter<'a, T>,
    is_reversed: bool,
    update: L,
    summary: PhantomData<&'a S>,
}

impl<'a, T, S, L> Chunk<'a, T, S, L> {
    pub(super) fn new(items: &'a [T], is_reversed: bool, update: L) -> Self {
        Self { items: items.iter(), is_reversed, update, summary: PhantomData }
    }
}

impl<'a, T: Clone, S, U: Update<T, S>> Chunk<'a, T, S, Option<U>> {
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
}

impl<'a, T, S, L: Lens<'a, T, S>> Chunk<'a, T, S, L> {
    #[inline]
    fn step<const IS_BACK: bool>(&mut self, n: usize) -> Option<L::Item> {
        let item =
            if IS_BACK == self.is_reversed { self.items.nth(n) } else { self.items.nth_back(n) }?;
        Some(self.update.read(item))
    }
}

impl<T, S, L: Default> Default for Chunk<'_, T, S, L> {
    fn default() -> Self {
        Self { items: [].iter(), is_reversed: false, update: L::default(), summary: PhantomData }
    }
}

impl<T, S, L: Clone> Clone for Chunk<'_, T, S, L> {
    fn clone(&self) -> Self {
        Self::new(self.items.as_slice(), self.is_reversed, self.update.clone())
    }
}

impl<'a, T, S, L: Lens<'a, T, S>> Iterator for Chunk<'a, T, S, L> {
    type Item = L::Item;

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

impl<'a, T, S, L: Lens<'a, T, S>> DoubleEndedIterator for Chunk<'a, T, S, L> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.step::<FROM_BACK>(0)
    }

    fn nth_back(&mut self, n: usize) -> Option<Self::Item> {
        self.step::<FROM_BACK>(n)
    }
}

impl<'a, T, S, L: Lens<'a, T, S>> ExactSizeIterator for Chunk<'a, T, S, L> {}
