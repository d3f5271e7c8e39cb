//! The types whose addition may be put off and regrouped.

use core::num::{Saturating, Wrapping};
use core::ops::Add;
use core::time::Duration;

use crate::helpers::overflow::add_or_panic;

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
/// # Fixed point
///
/// In place of floats, count in the least unit that you need. A plain `i64` of cents will do. A type
/// of your own must check its `+`:
///
/// ```
/// use ranktreap::summary::{Min, Sum};
/// use ranktreap::update::{Add, Exact};
/// use ranktreap::Rope;
///
/// #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
/// struct Cents(i128);
///
/// impl std::ops::Add for Cents {
///     type Output = Self;
///
///     fn add(self, other: Self) -> Self {
///         Cents(self.0.checked_add(other.0).expect("an amount fits an i128"))
///     }
/// }
///
/// impl Exact for Cents {}
///
/// let mut balances = Rope::<_, (Sum<Cents>, Min<Cents>), _>::from([Cents(25); 1000]);
/// balances.apply(.., Add(Cents(10i128.pow(19))));
/// balances.apply(.., Add(Cents(-10i128.pow(19))));
/// assert_eq!(balances.summary(..), (Sum(Cents(25_000)), Min(Some(Cents(25)))));
///
/// // What does not fit is refused, and changes nothing.
/// let too_much = std::panic::AssertUnwindSafe(|| balances.apply(1.., Add(Cents(i128::MAX / 2))));
/// assert!(std::panic::catch_unwind(too_much).is_err());
/// assert!(balances.iter().all(|balance| *balance == Cents(25)));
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

    /// `total` plus `count` times `step`. The built-in types multiply, which is quicker.
    #[doc(hidden)]
    fn add_steps(total: Self, step: Self, count: usize) -> Self
    where
        Self: Clone + Add<Output = Self> + 'static,
    {
        add_by_doubling(total, step, count)
    }
}

/// `total + step * count`, by addition alone. No step exceeds half the product, so this overflows
/// only if the result must.
fn add_by_doubling<V: Clone + Add<Output = V> + 'static>(
    mut total: V,
    mut step: V,
    mut count: usize,
) -> V {
    while count > 3 {
        if count % 2 == 1 {
            total = add_or_panic(&total, &step);
        }
        step = add_or_panic(&step, &step);
        count /= 2;
    }
    (0..count).fold(total, |total, _| add_or_panic(&total, &step))
}

macro_rules! exact_integers {
    ($($Integer:ty),*) => {$(
        impl Exact for $Integer {
            #[inline]
            fn add_steps(total: Self, step: Self, count: usize) -> Self {
                match Self::try_from(count).ok().and_then(|count| step.checked_mul(count)) {
                    Some(product) => add_or_panic(&total, &product),
                    // The result may fit although the count or the product does not.
                    None => add_by_doubling(total, step, count),
                }
            }
        }

        impl Exact for Wrapping<$Integer> {
            const WRAPS: bool = true;

            #[inline]
            fn add_steps(total: Self, step: Self, count: usize) -> Self {
                total + step * Wrapping(count as $Integer)
            }
        }
    )*};
}

macro_rules! exact_saturating {
    ($($Unsigned:ty),*) => {$(
        impl Exact for Saturating<$Unsigned> {
            #[inline]
            fn add_steps(total: Self, step: Self, count: usize) -> Self {
                total + step * Saturating(count.try_into().unwrap_or(<$Unsigned>::MAX))
            }
        }
    )*};
}

exact_integers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);
exact_saturating!(u8, u16, u32, u64, u128, usize);

impl Exact for Duration {}
