//! What the trees and the collections have in common. Nothing here knows of either.

pub(crate) mod deque;
pub(crate) mod direction;
pub(crate) mod fit;
pub(crate) mod joined;
pub(crate) mod keys;
pub(crate) mod macros;
pub(crate) mod overflow;
pub(crate) mod quantile;
pub(crate) mod random;
pub(crate) mod ranks;
pub(crate) mod search;
pub(crate) mod trail;
pub(crate) mod unrolled;
pub(crate) mod unwind;
pub(crate) mod walk;
