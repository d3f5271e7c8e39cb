//! The hook through which a collection keeps something beside each run and subtree.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::mem;

/// A value derived from some items, which the treap marks whenever those items change.
///
/// The methods are called in the middle of edits, so they must not run any code of the user's,
/// not even a destructor.
pub(crate) trait Cache {
    /// A cache that has yet to be computed.
    const STALE: Self;

    /// The most that a run's limit may be, however small the items are.
    const LONGEST_RUN: usize;

    /// Whether runs are longer in a long sequence than in a short one.
    const IS_ELASTIC: bool = false;

    fn invalidate(&mut self);

    /// Takes over the cache of a run or a node that is going away.
    fn adopt(&mut self, orphan: Self);
}

impl Cache for () {
    const STALE: Self = ();

    const LONGEST_RUN: usize = 1024;

    #[inline]
    fn invalidate(&mut self) {}

    #[inline]
    fn adopt(&mut self, (): Self) {}
}

/// No cache, for a plain list. Its edits need no search of a run, so shifting is most of their
/// cost until the tree outgrows the processor's cache. From then on it is finding the runs.
pub(crate) struct Elastic;

impl Cache for Elastic {
    const STALE: Self = Self;

    const LONGEST_RUN: usize = <()>::LONGEST_RUN;

    const IS_ELASTIC: bool = true;

    #[inline]
    fn invalidate(&mut self) {}

    #[inline]
    fn adopt(&mut self, _: Self) {}
}

/// A cached `M`. Values that go out of date are dropped only when the next one is computed.
pub(crate) enum Cached<M> {
    Fresh(M),
    Stale(M),
    /// Stale, with no values or with several.
    #[expect(clippy::box_collection, reason = "this is rare, and every node has two caches")]
    Other(Option<Box<Vec<M>>>),
}

impl<M> Cache for Cached<M> {
    const STALE: Self = Self::Other(None);

    /// Every edit measures a whole run again, and the public docs promise this bound on that.
    const LONGEST_RUN: usize = 64;

    #[inline]
    fn invalidate(&mut self) {
        *self = match mem::replace(self, Self::STALE) {
            Self::Fresh(value) => Self::Stale(value),
            stale => stale,
        };
    }

    fn adopt(&mut self, orphan: Self) {
        if mem::needs_drop::<M>() && !matches!(orphan, Self::Other(None)) {
            let mut lists = [mem::replace(self, Self::STALE), orphan].map(Self::into_values);
            // Moving the shorter list keeps a long series of merges linear.
            lists.sort_by_key(Vec::len);
            let [shorter, mut longer] = lists;
            longer.extend(shorter);
            *self = Self::Other(Some(Box::new(longer)));
        }
    }
}

impl<M> Cached<M> {
    fn into_values(self) -> Vec<M> {
        match self {
            Self::Fresh(value) | Self::Stale(value) => Vec::from([value]),
            Self::Other(values) => values.map_or(Vec::new(), |values| *values),
        }
    }

    #[inline]
    pub(super) fn get(&self) -> Option<&M> {
        let Self::Fresh(value) = self else { return None };
        Some(value)
    }

    #[inline]
    pub(super) fn get_or_compute(&mut self, compute: impl FnOnce() -> M) -> &M {
        if self.get().is_none() {
            *self = Self::Fresh(compute());
        }
        self.get().expect("it has just been computed")
    }
}
