//! Iteration: by shared reference, by mutable reference and by value.
//!
//! The first two leave the shape alone. The third takes the treap apart by splitting it.

mod mutable;
mod owned;
mod shared;

pub(crate) use mutable::IterMut;
pub(crate) use owned::IntoIter;
pub(crate) use shared::Iter;
