//! Sorted collections with ranks.

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

#[cfg(feature = "std")]
pub mod judge;
pub mod map;
pub mod multiset;
pub mod set;
pub mod swarm;

mod danger;
mod face;
mod sorted;
mod treap;

pub use danger::Bebilith;
pub use map::RankMap;
pub use multiset::RankMultiset;
pub use set::RankSet;
pub use swarm::Swarm;
