//! Refreshing the caches after every change, so that no method can forget to.

use crate::helpers::unwind::change_and_mend;
use crate::trees::treap::{Cache, Treap};

/// Something that has caches.
pub(crate) trait Refresh {
    /// Recomputes those that are stale.
    fn refresh(&mut self);
}

/// An `X` that can be changed only through [`edit`](Self::edit).
#[derive(PartialEq)]
pub(crate) struct Fresh<X>(X);

impl<X> Fresh<X> {
    /// Wraps something that holds no items, and so has nothing to compute.
    pub const fn empty(inner: X) -> Self {
        Self(inner)
    }

    pub const fn read(&self) -> &X {
        &self.0
    }
}

impl<T, C: Cache> Fresh<Treap<T, C>> {
    /// The treap itself. Its caches must be blank, so that there is nothing to refresh.
    pub fn uncached(&mut self) -> &mut Treap<T, C> {
        const { assert!(C::IS_BLANK) };
        &mut self.0
    }
}

impl<X: Refresh> Fresh<X> {
    pub fn new(mut inner: X) -> Self {
        inner.refresh();
        Self(inner)
    }

    /// With `std` this refreshes even if the change panics.
    #[inline]
    pub fn edit<R>(&mut self, change: impl FnOnce(&mut X) -> R) -> R {
        change_and_mend(&mut self.0, change, X::refresh)
    }

    /// As [`edit`](Self::edit), where the items that come out make another collection.
    pub fn split(&mut self, change: impl FnOnce(&mut X) -> X) -> Self {
        Self::new(self.edit(change))
    }
}

impl<X: Refresh + Clone> Clone for Fresh<X> {
    fn clone(&self) -> Self {
        Self::new(self.0.clone())
    }
}

impl<T, X: Refresh + FromIterator<T>> FromIterator<T> for Fresh<X> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::new(X::from_iter(items))
    }
}

impl<T, X: Refresh + Extend<T>> Extend<T> for Fresh<X> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        self.edit(|inner| inner.extend(items));
    }
}

impl<X: IntoIterator> IntoIterator for Fresh<X> {
    type Item = X::Item;
    type IntoIter = X::IntoIter;

    fn into_iter(self) -> X::IntoIter {
        self.0.into_iter()
    }
}
