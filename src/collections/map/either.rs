//! A choice between two types that is made while compiling.
//!
//! Stable Rust cannot pick a type by size, but it can rule out a variant by a constant, and then only the
//! other is compiled in. The macros here do that. Each is given a type first, and asks about it a
//! `const fn is_large<T>() -> bool`, which must be in scope.

/// One of two forms, by whether some type counts as large.
pub(crate) enum Either<A, B> {
    Small(A),
    Large(B),
}

/// Makes an [`Either`] of an expression that suits both forms.
macro_rules! pack {
    ($T:ty, $inner:expr) => {
        if const { is_large::<$T>() } {
            $crate::map::either::Either::Large($inner)
        } else {
            $crate::map::either::Either::Small($inner)
        }
    };
}

/// Evaluates an expression on what an [`Either`] holds, or one expression for each form.
macro_rules! unpack {
    ($T:ty, $either:expr, |$inner:ident| $body:expr) => {
        $crate::map::either::unpack!($T, $either, |$inner| $body, $body)
    };
    ($T:ty, $either:expr, |$inner:ident| $if_small:expr, $if_large:expr) => {{
        use $crate::map::either::Either;
        match $either {
            Either::Small($inner) if const { !is_large::<$T>() } => $if_small,
            Either::Large($inner) if const { is_large::<$T>() } => $if_large,
            _ => unreachable!(),
        }
    }};
}

/// As [`unpack`], and makes an [`Either`] of the result.
macro_rules! repack {
    ($T:ty, $either:expr, |$inner:ident| $body:expr) => {
        $crate::map::either::unpack!(
            $T,
            $either,
            |$inner| $crate::map::either::Either::Small($body),
            $crate::map::either::Either::Large($body)
        )
    };
}

pub(crate) use {pack, repack, unpack};
