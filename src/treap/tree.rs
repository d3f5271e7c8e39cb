//! How items are stored: runs, nodes and their caches, and the split and join that balance them.
//!
//! Nothing here sees a whole [`Treap`](super::Treap), or calls any code of the user's but `Clone`.

mod cache;
mod limits;
mod node;
mod run;

pub(crate) use cache::Cache;
#[cfg(all(test, feature = "std"))]
pub(crate) use limits::LIMIT;
#[cfg(all(test, feature = "std"))]
pub(super) use node::Priority;
pub(super) use node::{join, lift_first, sink_first, split, Link, Node};
pub(super) use run::Run;
