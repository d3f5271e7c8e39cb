//! Other crates' traits, each behind a feature.

#[cfg(feature = "arbitrary")]
mod arbitrary;
#[cfg(feature = "rayon")]
pub mod parallel;
#[cfg(feature = "quickcheck")]
mod quickcheck;
#[cfg(feature = "serde")]
mod serde;
