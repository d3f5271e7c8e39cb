//! Reading through the work that has yet to be handed down.

use alloc::borrow::Cow;
use core::ops::Deref;

use super::{Lazy, LazyPart};
use crate::trees::shared::leaves::Lens;
use crate::update::Update;

/// The work that the tags of a node, and all those above it, have yet to hand down to it.
#[derive(Clone)]
pub(crate) struct Pending<U> {
    pub is_reversed: bool,
    pub update: Option<U>,
}

impl<U> Default for Pending<U> {
    fn default() -> Self {
        Self { is_reversed: false, update: None }
    }
}

impl<T, S, U: Update<T, S>> Lens<T, Lazy<S, U>> for Pending<U> {
    #[inline]
    fn enter(&self, child: &LazyPart<T, S, U>) -> Self {
        let update = self.update.as_ref().map(|later| child.update_then(later));
        Self {
            is_reversed: self.is_reversed != child.tags.is_reversed(),
            update: update.or_else(|| child.tags.update.clone()),
        }
    }

    fn is_reversed(&self) -> bool {
        self.is_reversed
    }
}

/// An item as it reads through what is pending. Unlike a `Cow`, it does not need `T: Clone`.
pub(crate) struct Reading<'a, T> {
    pub stored: &'a T,
    updated: Option<T>,
}

impl<'a, T> Reading<'a, T> {
    #[inline]
    pub(super) fn of<S>(stored: &'a T, pending: &Pending<impl Update<T, S>>) -> Self {
        Self { stored, updated: pending.update.as_ref().map(|update| update.apply(stored)) }
    }

    pub(super) fn as_stored(stored: &'a T) -> Self {
        Self { stored, updated: None }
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
