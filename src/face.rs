//! What the public collections have in common, written once as macros.
//!
//! A face is a struct with one field, `items`, of type [`Sorted`](crate::sorted::Sorted).

mod edits;
mod iterators;
mod reads;
mod set_like;
mod traits;

pub(crate) use edits::{edit_methods, map_edit_methods};
pub(crate) use iterators::{extract_if, iterator};
pub(crate) use reads::{map_read_methods, read_methods};
pub(crate) use set_like::set_like;
pub(crate) use traits::collection_traits;

/// How maps present an entry.
pub(crate) fn pair<K, V>((key, value): &(K, V)) -> (&K, &V) {
    (key, value)
}
