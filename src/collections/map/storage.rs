//! The one choice of how a map holds its values: beside their keys, or each in a box.
//!
//! An edit shifts entries and a search strides over them, so wide values are faster in boxes.

use alloc::boxed::Box;

use super::either::Either;
use super::holder::Inline;
use crate::trees::sorted::{self, Pairs, Sorted};

/// Up to four words, shifting a value costs less than following a pointer to it.
pub(super) const fn is_large<V>() -> bool {
    size_of::<V>() > 32
}

pub(super) type Entries<K, V> = Either<Sorted<(K, Inline<V>), Pairs>, Sorted<(K, Box<V>), Pairs>>;
pub(super) type Extract<'a, K, V> =
    Either<sorted::Extract<'a, (K, Inline<V>)>, sorted::Extract<'a, (K, Box<V>)>>;
