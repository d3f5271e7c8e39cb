//! The cache that holds a summary.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::mem;

use crate::trees::treap::Cache;

/// A cached `S`. Values that go out of date are dropped only when the next one is computed.
pub(crate) enum Cached<S> {
    Current(S),
    /// Up to date, but too large for its type.
    TooLarge,
    /// Stale, with the value that it had.
    Stale(S),
    /// Stale, with no old value, or with those of the caches that it has adopted.
    #[expect(clippy::box_collection, reason = "this is rare, and every node has three caches")]
    StaleList(Option<Box<Vec<S>>>),
}

impl<S> Cache for Cached<S> {
    const STALE: Self = Self::StaleList(None);
    const IS_BLANK: bool = size_of::<S>() == 0;
    const IS_CHEAP: bool = size_of::<S>() <= 8 && !mem::needs_drop::<S>();

    fn invalidate(&mut self) {
        if Self::IS_BLANK {
            return;
        }
        *self = match mem::replace(self, Self::STALE) {
            // A stale value is kept only to put off its destructor.
            _ if !mem::needs_drop::<S>() => Self::STALE,
            Self::Current(value) => Self::Stale(value),
            Self::TooLarge => Self::STALE,
            stale => stale,
        };
    }

    fn adopt(&mut self, orphan: Self) {
        if mem::needs_drop::<S>() && !matches!(orphan, Self::TooLarge | Self::StaleList(None)) {
            let mut lists = [mem::replace(self, Self::STALE), orphan].map(Self::into_values);
            // Moving the shorter list keeps a long series of merges linear.
            lists.sort_by_key(Vec::len);
            let [shorter, mut longer] = lists;
            longer.extend(shorter);
            *self = Self::StaleList(Some(Box::new(longer)));
        }
    }
}

impl<S> Cached<S> {
    fn into_values(self) -> Vec<S> {
        match self {
            Self::Current(value) | Self::Stale(value) => Vec::from([value]),
            Self::TooLarge => Vec::new(),
            Self::StaleList(values) => values.map_or(Vec::new(), |values| *values),
        }
    }

    pub fn get(&self) -> Option<&S> {
        let Self::Current(value) = self else { return None };
        Some(value)
    }

    pub fn is_stale(&self) -> bool {
        !matches!(self, Self::Current(_) | Self::TooLarge)
    }

    /// The value unless it is too large. If it is stale, one is computed for this once.
    #[inline]
    pub fn or_else(&self, compute: impl FnOnce() -> Option<S>) -> Option<Cow<'_, S>>
    where
        S: Clone,
    {
        // Inlined, it would make a search's step too large to be inlined in turn, which
        // costs a `seek` a third more.
        #[cold]
        #[inline(never)]
        fn rarely<S>(cache: &Cached<S>, compute: impl FnOnce() -> Option<S>) -> Option<S> {
            cache.is_stale().then(compute)?
        }
        match self {
            Self::Current(value) => Some(Cow::Borrowed(value)),
            _ => rarely(self, compute).map(Cow::Owned),
        }
    }

    /// The value unless it is too large. If it is stale, it is computed and kept.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn get_or_compute(&mut self, compute: impl FnOnce() -> Option<S>) -> Option<&S> {
        if self.is_stale() {
            *self = compute().map_or(Self::TooLarge, Self::Current);
        }
        self.get()
    }
}
