//! The one choice of how a map holds its values: beside their keys, or each in a box.
//!
//! An edit shifts entries and a search strides over them, so both slow down as values grow. Stable
//! Rust cannot pick a type by size, but it can pick one of two variants by a constant. The macros
//! here do that, for the type named `V` where they are used, and only the chosen arm is compiled in.

use alloc::boxed::Box;

use super::holder::{Holder, Inline};
use crate::sorted::{self, Pairs, Sorted};

/// Up to four words, shifting a value costs less than following a pointer to it.
pub(super) const fn is_boxed<V>() -> bool {
    size_of::<V>() > 32
}

/// Something of a map's, in the form that [`is_boxed`] picks.
#[derive(PartialEq)]
pub(crate) enum Storage<I, B> {
    Inline(I),
    Boxed(B),
}

pub(super) type Entries<K, V> = Storage<Sorted<(K, Inline<V>), Pairs>, Sorted<(K, Box<V>), Pairs>>;
pub(super) type Extract<'a, K, V> =
    Storage<sorted::Extract<'a, (K, Inline<V>)>, sorted::Extract<'a, (K, Box<V>)>>;

/// Makes a [`Storage`] of an expression that suits either form.
macro_rules! choose {
    ($inner:expr) => {
        if const { $crate::map::storage::is_boxed::<V>() } {
            $crate::map::storage::Storage::Boxed($inner)
        } else {
            $crate::map::storage::Storage::Inline($inner)
        }
    };
}

/// Evaluates an expression on what a [`Storage`] holds.
macro_rules! open {
    ($storage:expr, |$inner:ident| $body:expr) => {
        $crate::map::storage::open!($storage, |$inner| $body, $body)
    };
    ($storage:expr, |$inner:ident| $if_inline:expr, $if_boxed:expr) => {
        if const { $crate::map::storage::is_boxed::<V>() } {
            let $crate::map::storage::Storage::Boxed($inner) = $storage else { unreachable!() };
            $if_boxed
        } else {
            let $crate::map::storage::Storage::Inline($inner) = $storage else { unreachable!() };
            $if_inline
        }
    };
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

fn hold<K, H: Holder>((key, value): (K, H::Value)) -> (K, H) {
    (key, H::new(value))
}

impl<K: Ord, V> Entries<K, V> {
    #[inline]
    pub fn append(&mut self, other: &mut Self) {
        match (self, other) {
            (Self::Inline(items), Self::Inline(other)) if !is_boxed::<V>() => items.append(other),
            (Self::Boxed(items), Self::Boxed(other)) if is_boxed::<V>() => items.append(other),
            _ => unreachable!(),
        }
    }
}

impl<K: Clone, V: Clone> Clone for Entries<K, V> {
    #[inline]
    fn clone(&self) -> Self {
        wrap!(self, |items| items.clone())
    }
}

impl<K: Ord, V> FromIterator<(K, V)> for Entries<K, V> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        choose!(entries.into_iter().map(hold).collect())
    }
}

impl<K: Ord, V> Extend<(K, V)> for Entries<K, V> {
    #[inline]
    fn extend<I: IntoIterator<Item = (K, V)>>(&mut self, entries: I) {
        open!(self, |items| items.extend(entries.into_iter().map(hold)));
    }
}
