//! Refreshing the caches after every change, so that no method can forget to.

use crate::helpers::overflow::overflowed;
use crate::treap::{Cache, Treap};

/// Something that has caches.
pub(crate) trait Refresh {
    /// Recomputes those that are stale. Gives `false` if some stay so, because a total overflows.
    fn refresh(&mut self) -> bool;
}

/// An `X` that can be changed only through [`edit`](Self::edit) and [`remove`](Self::remove).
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
    /// Panics if a total overflows.
    pub fn new(mut inner: X) -> Self {
        if !inner.refresh() {
            overflowed();
        }
        Self(inner)
    }

    /// Wraps items that come from another collection. If a total overflows, that is left to a later
    /// call to report, because a panic here would drop them.
    fn adopt(mut inner: X) -> Self {
        inner.refresh();
        Self(inner)
    }

    /// Makes a change that adds or alters items. If a total then overflows, it stands, and this panics.
    #[inline]
    pub fn edit<R>(&mut self, change: impl FnOnce(&mut X) -> R) -> R {
        let (outcome, fits) = self.change_and_refresh(change);
        if !fits {
            overflowed();
        }
        outcome
    }

    /// Makes a change that takes items out. No overflow makes it panic, so the caller gets them.
    #[inline]
    pub fn remove<R>(&mut self, change: impl FnOnce(&mut X) -> R) -> R {
        self.change_and_refresh(change).0
    }

    /// As [`remove`](Self::remove), where the items make another collection.
    pub fn split(&mut self, change: impl FnOnce(&mut X) -> X) -> Self {
        Self::adopt(self.remove(change))
    }

    /// Also says whether every total fits. With `std` it refreshes even if the change panics. That
    /// panic is caught and resumed, because a second one in a destructor would abort the process.
    #[inline]
    fn change_and_refresh<R>(&mut self, change: impl FnOnce(&mut X) -> R) -> (R, bool) {
        let change = || change(&mut self.0);
        #[cfg(feature = "std")]
        let change = || std::panic::catch_unwind(std::panic::AssertUnwindSafe(change));
        let outcome = change();
        let fits = self.0.refresh();
        #[cfg(feature = "std")]
        let outcome = outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        (outcome, fits)
    }
}

impl<X: Refresh + Clone> Clone for Fresh<X> {
    fn clone(&self) -> Self {
        Self::adopt(self.0.clone())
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
