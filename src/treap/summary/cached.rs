//! The cache that holds a summary.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::mem;

use crate::treap::Cache;

/// A cached `S`. Values that go out of date are dropped only when the next one is computed.
pub(crate) enum Cached<S> {
    Current(S),
    Stale(S),
    /// Stale, with no values or with several.
    #[expect(clippy::box_collection, reason = "this is rare, and every node has three caches")]
    Other(Option<Box<Vec<S>>>),
}

impl<S> Cache for Cached<S> {
    const STALE: Self = Self::Other(None);
    const IS_BLANK: bool = size_of::<S>() == 0;

    fn invalidate(&mut self) {
        if Self::IS_BLANK {
            return;
        }
        *self = match mem::replace(self, Self::STALE) {
            Self::Current(value) => Self::Stale(value),
            stale => stale,
        };
    }

    fn adopt(&mut self, orphan: Self) {
        if mem::needs_drop::<S>() && !matches!(orphan, Self::Other(None)) {
            let mut lists = [mem::replace(self, Self::STALE), orphan].map(Self::into_values);
            // Moving the shorter list keeps a long series of merges linear.
            lists.sort_by_key(Vec::len);
            let [shorter, mut longer] = lists;
            longer.extend(shorter);
            *self = Self::Other(Some(Box::new(longer)));
        }
    }
}

impl<S> Cached<S> {
    fn into_values(self) -> Vec<S> {
        match self {
            Self::Current(value) | Self::Stale(value) => Vec::from([value]),
            Self::Other(values) => values.map_or(Vec::new(), |values| *values),
        }
    }

    pub fn get(&self) -> Option<&S> {
        let Self::Current(value) = self else { return None };
        Some(value)
    }

    /// The value, or if that is stale, one that is computed for this once.
    #[inline]
    pub fn or_else(&self, compute: impl FnOnce() -> S) -> Cow<'_, S>
    where
        S: Clone,
    {
        // Inlined, it would make a search's step too large to be inlined in turn, which
        // costs a `seek` a third more.
        #[cold]
        #[inline(never)]
        fn rarely<S>(compute: impl FnOnce() -> S) -> S {
            compute()
        }
        self.get().map_or_else(|| Cow::Owned(rarely(compute)), Cow::Borrowed)
    }

    /// The value, which is computed and kept if it is stale. If `compute` gives none, it stays stale.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn get_or_compute(&mut self, compute: impl FnOnce() -> Option<S>) -> Option<&S> {
        if self.get().is_none() {
            *self = Self::Current(compute()?);
        }
        self.get()
    }
}
