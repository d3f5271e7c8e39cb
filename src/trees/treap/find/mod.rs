//! Finding an item or a gap, by rank or by comparing. Nothing here changes the shape.
//!
//! The edits and the iterators start from what these descents return.

mod descend;
mod many;
mod probe;
mod search;
mod slot;

pub(super) use probe::Turn;
pub(crate) use probe::{Branching, ForKey, Probing};
pub(super) use slot::SlotMut;
pub(crate) use slot::{Bookmark, Slot};
