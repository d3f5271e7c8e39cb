//! The two trees, what their summaries have in common, and the layer that keeps a treap in order of key.

#[cfg(target_has_atomic = "ptr")]
pub(crate) mod shared;
pub(crate) mod sorted;
pub(crate) mod totals;
pub(crate) mod treap;
