//! Sorted collections with ranks.

#![cfg_attr(not(feature = "std"), no_std)]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations)]

extern crate alloc;

#[cfg(feature = "std")]
pub mod judge;
#[cfg(feature = "std")]
pub mod leaderboard;
pub mod map;
pub mod multiset;
pub mod set;
pub mod summary;
pub mod summary_map;
pub mod swarm;

mod danger;
mod face;
#[cfg(feature = "serde")]
mod serde;
mod sorted;
#[cfg(all(test, feature = "std"))]
mod tests;
mod treap;

pub use danger::Bebilith;
#[cfg(feature = "std")]
pub use leaderboard::Leaderboard;
pub use map::RankMap;
pub use multiset::RankMultiset;
pub use set::RankSet;
pub use summary::Summary;
pub use summary_map::SummaryMap;
pub use swarm::Swarm;
