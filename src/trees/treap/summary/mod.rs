//! Keeping a monoid over the items, and asking it about ranges. Only this folder reads a cache.
//!
//! Edits only mark caches as stale, and [`Fresh`] recomputes them afterwards. A query looks past a
//! stale cache to the items below it. So the user's code never runs in the middle of an edit, and a
//! panic in it costs a little time but never gives a wrong answer.

mod cached;
mod filter;
mod fresh;
mod range;
mod seek;
mod whole;

pub(crate) use cached::Cached;
pub(crate) use filter::Filter;
pub(crate) use fresh::{Fresh, Refresh};
