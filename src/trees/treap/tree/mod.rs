//! How items are stored: blocks, nodes and their caches, and the split and join that balance them.
//!
//! Nothing here sees a whole [`Treap`](super::Treap), or calls any code of the user's but `Clone`.

mod block;
mod cache;
mod limits;
mod node;
pub(super) mod priority;

pub(super) use block::Block;
pub(crate) use cache::Cache;
#[cfg(all(test, feature = "std"))]
pub(crate) use limits::LIMIT;
pub(super) use node::{join, lift_first, sink_first, split, Link, Node};
