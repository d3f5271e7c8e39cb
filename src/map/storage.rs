//! The one choice of how a map holds its values: beside their keys, or each in a box.
//!
//! An edit shifts entries and a search strides over them, so wide values are faster in boxes.
//!
//! Stable Rust cannot pick a type by size, but it can rule out a variant by a constant. The macros
//! here do that, for the type of value that they are given first. So only the form that such a map
//! takes is compiled in.

use alloc::boxed::Box;

use super::holder::Inline;
use crate::sorted::{self, Pairs, Sorted};

/// Up to four words, shifting a value costs less than following a pointer to it.
pub(super) const fn is_boxed<V>() -> bool {
    size_of::<V>() > 32
}

/// Something of a map's, in the form that [`is_boxed`] gives for its values.
pub(crate) enum Storage<I, B> {
    Inline(I),
    Boxed(B),
}

pub(super) type Entries<K, V> = Storage<Sorted<(K, Inline<V>), Pairs>, Sorted<(K, Box<V>), Pairs>>;
pub(super) type Extract<'a, K, V> =
    Storage<sorted::Extract<'a, (K, Inline<V>)>, sorted::Extract<'a, (K, Box<V>)>>;

/// Makes a [`Storage`] of an expression that suits either form.
macro_rules! store {
    ($V:ty, $inner:expr) => {
        if const { $crate::map::storage::is_boxed::<$V>() } {
            $crate::map::storage::Storage::Boxed($inner)
        } else {
            $crate::map::storage::Storage::Inline($inner)
        }
    };
}

/// Evaluates an expression on what a [`Storage`] holds.
macro_rules! open {
    ($V:ty, $storage:expr, |$inner:ident| $body:expr) => {
        $crate::map::storage::open!($V, $storage, |$inner| $body, $body)
    };
    ($V:ty, $storage:expr, |$inner:ident| $if_inline:expr, $if_boxed:expr) => {{
        use $crate::map::storage::{is_boxed, Storage};
        match $storage {
            Storage::Inline($inner) if const { !is_boxed::<$V>() } => $if_inline,
            Storage::Boxed($inner) if const { is_boxed::<$V>() } => $if_boxed,
            _ => unreachable!(),
        }
    }};
}

/// As [`open`], and makes a [`Storage`] of the result.
macro_rules! wrap {
    ($V:ty, $storage:expr, |$inner:ident| $body:expr) => {
        $crate::map::storage::open!(
            $V,
            $storage,
            |$inner| $crate::map::storage::Storage::Inline($body),
            $crate::map::storage::Storage::Boxed($body)
        )
    };
}

pub(super) use {open, store, wrap};
