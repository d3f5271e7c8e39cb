//! Names for the constant parameter `IS_BACK`, which says at which end an iterator or a search works.
//!
//! They would be an enum, but stable Rust allows none as a constant parameter.

pub(crate) const FROM_FRONT: bool = false;
pub(crate) const FROM_BACK: bool = true;
