//! The tests that need to see inside: to check invariants, shrink the blocks or replay a tree's shape.
//!
//! Those that use the crate as anyone would are in the top-level `tests` folder.
#![allow(clippy::incompatible_msrv, reason = "the models use the newest API of std's B-trees")]

mod faults;
mod handles;
mod merges;
mod properties;
mod shape;
mod validate;
