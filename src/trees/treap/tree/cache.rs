//! The hook through which a collection keeps something beside each block and each half of a subtree.

/// A value derived from some items, which the treap marks whenever those items change.
///
/// The methods are called in the middle of edits, so they must not run any code of the user's,
/// not even a destructor.
pub(crate) trait Cache {
    /// A cache that has yet to be computed.
    const STALE: Self;

    /// Whether it has nothing to hold. It is then never computed or marked, and blocks may be long.
    const IS_BLANK: bool;

    /// Whether it is likely to take only an instruction or two for each item. A wrong guess costs only time.
    const IS_CHEAP: bool;

    fn invalidate(&mut self);

    /// Takes over the cache of a block or a node that is going away.
    fn adopt(&mut self, orphan: Self);
}

/// The plain collections cache nothing.
impl Cache for () {
    const STALE: Self = ();
    const IS_BLANK: bool = true;
    const IS_CHEAP: bool = true;

    fn invalidate(&mut self) {}

    fn adopt(&mut self, (): Self) {}
}
