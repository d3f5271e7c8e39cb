//! Iteration: by reference, by mutable reference and by value.
//!
//! The first two leave the shape alone. The third takes the treap apart by splitting it.

mod borrowed;
mod mutable;
mod owned;

pub(crate) use borrowed::Iter;
pub(crate) use mutable::IterMut;
pub(crate) use owned::IntoIter;
