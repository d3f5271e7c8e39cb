//! The one choice of how a map holds its values: beside their keys, or each in a box.
//!
//! An edit shifts entries and a search strides over them, so a large map of wide values is faster
//! with boxes. A small one is not: it has little to shift, and each box costs an allocation.
//!
//! Stable Rust cannot pick a type by size, but it can rule out a variant by a constant. The macros
//! here do that, for the type named `V` where they are used, so only the forms that a map of `V`
//! can take are compiled in.

use alloc::boxed::Box;

use super::holder::Inline;
use crate::sorted::{self, Pairs, Sorted};

/// How many values a map keeps beside their keys. Once it holds more, it boxes them all, and
/// keeps to boxes however it shrinks.
pub(crate) const fn most_inline<V>() -> usize {
    match size_of::<V>() {
        // Up to four words, shifting a value costs less than following a pointer to it.
        0..=32 => usize::MAX,
        // Half a run. The insert that boxes them then takes a few microseconds.
        size @ 33..=128 => 4096 / size,
        // Moving such values, even in a small map, costs as much as allocating for them.
        _ => 0,
    }
}

pub(super) const fn can_inline<V>() -> bool {
    most_inline::<V>() > 0
}

pub(super) const fn can_box<V>() -> bool {
    most_inline::<V>() < usize::MAX
}

pub(super) const fn has_two_forms<V>() -> bool {
    can_inline::<V>() && can_box::<V>()
}

/// Something of a map's, in the form that the map has.
pub(crate) enum Storage<I, B> {
    Inline(I),
    Boxed(B),
}

pub(super) type Entries<K, V> = Storage<Sorted<(K, Inline<V>), Pairs>, Sorted<(K, Box<V>), Pairs>>;
pub(super) type Extract<'a, K, V> =
    Storage<sorted::Extract<'a, (K, Inline<V>)>, sorted::Extract<'a, (K, Box<V>)>>;

/// Makes a [`Storage`] of an expression that suits either form. It is inline if that can be, and
/// `$are_few` says that the entries do not exceed [`most_inline`].
macro_rules! choose {
    ($are_few:expr, $inner:expr) => {{
        use $crate::map::storage::{can_box, can_inline, Storage};
        if const { !can_box::<V>() } || (const { can_inline::<V>() } && $are_few) {
            Storage::Inline($inner)
        } else {
            Storage::Boxed($inner)
        }
    }};
}

/// Evaluates an expression on what a [`Storage`] holds.
macro_rules! open {
    ($storage:expr, |$inner:ident| $body:expr) => {
        $crate::map::storage::open!($storage, |$inner| $body, $body)
    };
    ($storage:expr, |$inner:ident| $if_inline:expr, $if_boxed:expr) => {{
        use $crate::map::storage::{can_box, can_inline, Storage};
        match $storage {
            Storage::Inline($inner) if const { can_inline::<V>() } => $if_inline,
            Storage::Boxed($inner) if const { can_box::<V>() } => $if_boxed,
            _ => unreachable!(),
        }
    }};
}

/// As [`open`], and makes a [`Storage`] of the result.
macro_rules! wrap {
    ($storage:expr, |$inner:ident| $body:expr) => {
        $crate::map::storage::open!(
            $storage,
            |$inner| $crate::map::storage::Storage::Inline($body),
            $crate::map::storage::Storage::Boxed($body)
        )
    };
}

pub(super) use {choose, open, wrap};
