//! The public collections: short, plain methods, in a file to each topic.

pub mod handle_list;
#[cfg(feature = "std")]
pub mod leaderboard;
pub mod list;
pub mod map;
pub mod multiset;
pub mod rolling;
#[cfg(target_has_atomic = "ptr")]
pub mod rope;
pub mod set;
#[cfg(target_has_atomic = "ptr")]
pub mod shared_map;
#[cfg(target_has_atomic = "ptr")]
pub mod shared_set;
pub mod summary_list;
pub mod summary_map;
