//! The hook through which a collection keeps something beside each run and subtree.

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

/// A cached `M`. Values that go out of date are dropped only when the next one is computed.
pub(crate) struct Cached<M> {
    value: Option<M>,
    is_fresh: bool,
    adopted: Vec<M>,
}

impl<M> Cache for Cached<M> {
    const STALE: Self = Self { value: None, is_fresh: false, adopted: Vec::new() };

    /// Every edit measures a whole run again, and the public docs promise this bound on that.
    const LONGEST_RUN: usize = 64;

    #[inline]
    fn invalidate(&mut self) {
        self.is_fresh = false;
    }

    fn adopt(&mut self, mut orphan: Self) {
        if mem::needs_drop::<M>() {
            // Moving the shorter list keeps a long series of merges linear.
            if self.adopted.len() < orphan.adopted.len() {
                mem::swap(&mut self.adopted, &mut orphan.adopted);
            }
            self.adopted.extend(orphan.adopted.into_iter().chain(orphan.value));
            self.is_fresh &= self.adopted.is_empty();
        }
    }
}

impl<M> Cached<M> {
    pub(super) fn get(&self) -> Option<&M> {
        self.value.as_ref().filter(|_| self.is_fresh)
    }

    #[inline]
    pub(super) fn get_or_compute(&mut self, compute: impl FnOnce() -> M) -> &M {
        if !self.is_fresh {
            drop(mem::replace(self, Self::STALE));
        }
        let value = self.value.get_or_insert_with(compute);
        self.is_fresh = true;
        value
    }
}
