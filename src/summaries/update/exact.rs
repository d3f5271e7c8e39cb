//! The types whose addition may be put off and regrouped.

use core::num::{Saturating, Wrapping};
use core::time::Duration;

/// Marks a type whose `+` gives the same result however the terms are grouped.
///
/// A rope adds the amounts of [`Add`](super::Add) to each other before they reach the items, and adds
/// them to summaries without looking at the items. Only with such a type does that give what a loop would.
///
/// The built-in integers have it, and so do `Wrapping` ones, unsigned `Saturating` ones and `Duration`.
/// Floats do not, because they round. Signed `Saturating` integers do not, because they clamp at both ends.
///
/// ```compile_fail,E0277
/// # use ranktreap::{summary::Sum, update::Add, Rope};
/// let mut rope = Rope::<f64, Sum<f64>, Add<f64>>::from([0.25]);
/// ```
///
/// # Fixed point and decimals
///
/// In place of floats, count in the least unit that you need. A plain `i64` of cents will do, and has all the
/// [rules on overflow](crate::summary#overflow).
///
/// To use another crate's decimal, wrap it. Your `+` must never round. If it panics, that can be in any call
/// which hands an amount down, so keep items, amounts and totals far from the type's limits.
///
/// ```
#[doc = include_str!("../../../examples/decimals.rs")]
/// ```
#[diagnostic::on_unimplemented(
    message = "adding `{Self}` is not known to be exact, so a rope cannot put it off",
    label = "`{Self}` lacks the trait `update::Exact`",
    note = "a rope regroups additions, so floats would round, and signed `Saturating` integers clamp, otherwise than in a loop",
    note = "use fixed point, such as an integer count of cents, or write an `Update` of your own",
    note = "if `+` is associative on a type of your own, implement `ranktreap::update::Exact` for it"
)]
pub trait Exact {
    /// Whether a sum can wrap round, as in modular arithmetic. If so, adding can change which item
    /// is the least, and [`Add`](super::Add) with a `Min` or a `Max` does not compile.
    ///
    /// ```compile_fail,E0080
    /// # use ranktreap::{summary::Max, update::Add, Rope};
    /// # use std::num::Wrapping;
    /// let mut rope = Rope::<_, Max<Wrapping<u8>>, _>::from([250, 3].map(Wrapping));
    /// rope.apply(.., Add(Wrapping(10)));
    /// ```
    const WRAPS: bool = false;
}

macro_rules! exact_integers {
    ($($Signed:ty, $Unsigned:ty;)*) => {$(
        impl Exact for $Signed {}
        impl Exact for $Unsigned {}
        impl Exact for Saturating<$Unsigned> {}

        impl Exact for Wrapping<$Signed> {
            const WRAPS: bool = true;
        }

        impl Exact for Wrapping<$Unsigned> {
            const WRAPS: bool = true;
        }
    )*};
}

exact_integers!(i8, u8; i16, u16; i32, u32; i64, u64; i128, u128; isize, usize;);

impl Exact for Duration {}
