//! How items are stored: runs, nodes and their caches, and the split and join that balance them.
//!
//! Nothing here sees a whole [`Treap`](super::Treap), or calls any code of the user's but `Clone`.

mod cache;
mod limits;
mod node;
mod priority;
mod run;

pub(crate) use cache::Cache;
#[cfg(all(test, feature = "std"))]
pub(super) use limits::LIMIT;
pub(super) use node::{join, lift_first, sink_first, split, Link, Node};
#[cfg(all(test, feature = "std"))]
pub(super) use priority::{stream::COUNTER, Priority};
pub(super) use run::Run;
