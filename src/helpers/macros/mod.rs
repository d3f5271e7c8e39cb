//! Boilerplate: the iterator types, and the standard traits of a collection.

mod iterators;
mod traits;

pub(crate) use iterators::{filter, iterator, iterator_traits, set_operation};
pub(crate) use traits::{standard_traits, usual_methods};
