//! All that adds, removes or moves items.
//!
//! An edit changes a block and the sizes above it, and then has `repair` bring that block back within
//! its limits. It calls the user's code only before it starts, or under a guard that finishes it.

mod build;
mod by_order;
mod extract;
mod one;
mod redraw;
mod repair;
mod retain;
mod retouch;
mod rewrite;
mod sort;
mod splice;

pub(crate) use extract::Extract;
pub(crate) use rewrite::Pass;
