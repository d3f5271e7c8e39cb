//! The hook through which a collection keeps something beside each run and subtree.

/// A value derived from some items, which the treap marks whenever those items change.
pub(crate) trait Cache {
    /// A cache that has yet to be computed.
    const STALE: Self;

    /// How many bytes of items fill a run.
    const RUN_BYTES: usize;

    /// Called in the middle of edits, so it must not run any code of the user's.
    fn invalidate(&mut self);
}

impl Cache for () {
    const STALE: Self = ();

    /// Against this, 4 KiB took a sixth longer over the point benchmarks, because the tree is
    /// deeper. 16 KiB found items sooner but was slower to insert them.
    const RUN_BYTES: usize = 8192;

    #[inline]
    fn invalidate(&mut self) {}
}
