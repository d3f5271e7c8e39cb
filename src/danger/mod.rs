//! What the crate was made for: the danger key, a collection that is ranked by it, and the solver of its task.

#[cfg(feature = "std")]
pub mod judge;
pub(crate) mod rule;
pub mod swarm;
