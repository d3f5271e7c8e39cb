//! [`Update`], and ready-made changes to a whole range of a [`Rope`](crate::Rope).
//!
//! [`Add`] and [`Assign`] keep up [`NoSummary`], [`Min`], [`Max`], [`Sum`] and pairs of those. A `Sum`
//! may be of any built-in integer or float, of a `Wrapping` integer or of a `Saturating` unsigned one.
//!
//! ```
//! use ranktreap::summary::{Min, Sum};
//! use ranktreap::{update::Add, Rope};
//!
//! let mut stock = Rope::<i32, (Sum<i32>, Min<i32>), Add<i32>>::from([5, 1, 8, 3]);
//! stock.apply(1..3, Add(-2));
//! assert_eq!(stock.summary(..), (Sum(13), Min(Some(-1))));
//! ```

use core::num::{Saturating, Wrapping};
use core::ops;

use crate::summary::{Max, Min, NoSummary, Sum};

/// A change to each item of a range, which can be made to the range's summary `S` without them.
///
/// The rope puts the work off until the items are needed. So any later call may run these methods,
/// more than once for an item, and they must give the same result each time. The costs that
/// [`Rope`](crate::Rope) states take each to be O(1).
///
/// ```
/// use ranktreap::{summary::Sum, update::Update, Rope};
///
/// #[derive(Clone)]
/// struct Times(u64);
///
/// impl Update<u64, Sum<u64>> for Times {
///     fn apply(&self, item: &u64) -> u64 {
///         item * self.0
///     }
///     fn apply_to_summary(&self, total: &Sum<u64>, _len: usize) -> Sum<u64> {
///         Sum(total.0 * self.0)
///     }
///     fn then(&self, later: &Self) -> Self {
///         Times(self.0 * later.0)
///     }
/// }
///
/// let mut rope = Rope::<_, Sum<u64>, _>::from([1, 2, 3]);
/// rope.apply(1.., Times(10));
/// assert_eq!(rope.summary(..), Sum(51));
/// ```
pub trait Update<T, S>: Clone {
    /// What an item becomes.
    fn apply(&self, item: &T) -> T;

    /// What the summary of `len` items becomes when each is updated. `len` is never 0.
    fn apply_to_summary(&self, summary: &S, len: usize) -> S;

    /// The one update that does what `self` does, and then what `later` does.
    fn then(&self, later: &Self) -> Self;
}

/// The update that changes nothing, for a [`Rope`](crate::Rope) that needs none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NoUpdate;

/// Adds this amount to each item.
///
/// # Rounding and overflow
///
/// Amounts are added to each other before they reach the items. So floats round otherwise than in a
/// loop, and signed saturating integers saturate otherwise:
///
/// ```
/// use ranktreap::{summary::NoSummary, update::Add, update::Update};
///
/// let both = Update::<f64, NoSummary>::then(&Add(1e16), &Add(-1e16));
/// assert_eq!(Update::<_, NoSummary>::apply(&both, &0.5), 0.5); // a loop would give 0
/// ```
///
/// It adds with `+`, and overflows as [`Sum`] does, so `V` must hold the total of any consecutive
/// amounts too. With overflow checks on, the panic can come from any later call that needs those items,
/// and again from any edit near them. [`Min`] and [`Max`] are wrong once an item has wrapped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Add<V>(pub V);

/// Sets each item to this value. A [`Sum`] of them overflows as it would if they were set one by one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assign<V>(pub V);

impl<T: Clone, S: Clone> Update<T, S> for NoUpdate {
    fn apply(&self, item: &T) -> T {
        item.clone()
    }

    fn apply_to_summary(&self, summary: &S, _: usize) -> S {
        summary.clone()
    }

    fn then(&self, _: &Self) -> Self {
        Self
    }
}

/// Implements both updates for one summary, given what each makes of it.
macro_rules! keep_up {
    (
        [$($G:ident),*] $V:ty, $S:ty $(, of $($Part:ident),*)?;
        |$value:pat_param, $summary:pat_param, $len:pat_param| add: $added:expr, assign: $assigned:expr
    ) => {
        impl<$($G),*> Update<$V, $S> for Add<$V>
        where
            $V: Clone + ops::Add<Output = $V>,
            $($(Self: Update<$V, $Part>,)*)?
        {
            fn apply(&self, item: &$V) -> $V {
                item.clone() + self.0.clone()
            }

            fn apply_to_summary(&self, $summary: &$S, $len: usize) -> $S {
                let $value = self;
                $added
            }

            fn then(&self, later: &Self) -> Self {
                Self(self.0.clone() + later.0.clone())
            }
        }

        impl<$($G),*> Update<$V, $S> for Assign<$V>
        where
            $V: Clone,
            $($(Self: Update<$V, $Part>,)*)?
        {
            fn apply(&self, _: &$V) -> $V {
                self.0.clone()
            }

            #[allow(unused_variables, reason = "the old summary seldom matters")]
            fn apply_to_summary(&self, $summary: &$S, $len: usize) -> $S {
                let $value = self;
                $assigned
            }

            fn then(&self, later: &Self) -> Self {
                later.clone()
            }
        }
    };
}

keep_up! { [V] V, NoSummary; |_, _, _| add: NoSummary, assign: NoSummary }

keep_up! {
    [V] V, Min<V>; |update, least, _|
    add: Min(least.0.clone().map(|least| least + update.0.clone())),
    assign: Min(Some(update.0.clone()))
}

keep_up! {
    [V] V, Max<V>; |update, most, _|
    add: Max(most.0.clone().map(|most| most + update.0.clone())),
    assign: Max(Some(update.0.clone()))
}

keep_up! {
    [V, A, B] V, (A, B), of A, B; |update, (a, b), len|
    add: (update.apply_to_summary(a, len), update.apply_to_summary(b, len)),
    assign: (update.apply_to_summary(a, len), update.apply_to_summary(b, len))
}

/// Implements both updates for the [`Sum`] of `$V`, given how to add `len` steps to a total.
macro_rules! keep_up_sum {
    ($V:ty, |$total:ident, $step:ident, $len:ident| $sum:expr) => {
        keep_up! {
            [] $V, Sum<$V>; |&Self($step), &Sum($total), $len|
            add: Sum($sum),
            assign: {
                let $total = <$V>::default();
                Sum($sum)
            }
        }
    };
}

macro_rules! keep_up_integers {
    ($($V:ty),*) => {$(
        keep_up_sum!($V, |total, step, len| {
            let product = <$V>::try_from(len).ok().and_then(|len| step.checked_mul(len));
            product.map_or_else(|| add_by_doubling(total, step, len), |product| total + product)
        });
        keep_up_sum!(Wrapping<$V>, |total, step, len| total + step * Wrapping(len as $V));
    )*};
}

macro_rules! keep_up_saturating {
    ($($V:ty),*) => {$(
        keep_up_sum!(Saturating<$V>, |total, step, len| {
            total + step * Saturating(len.try_into().unwrap_or(<$V>::MAX))
        });
    )*};
}

keep_up_integers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);
keep_up_saturating!(u8, u16, u32, u64, u128, usize);
keep_up_sum!(f32, |total, step, len| total + step * len as f32);
keep_up_sum!(f64, |total, step, len| total + step * len as f64);

/// `total + step * count`, for when the count or the product may not fit a `V` though the result
/// does. No step exceeds half the product, so this overflows only if the result must.
fn add_by_doubling<V: Copy + ops::Add<Output = V>>(
    mut total: V,
    mut step: V,
    mut count: usize,
) -> V {
    while count > 3 {
        if count % 2 == 1 {
            total = total + step;
        }
        (step, count) = (step + step, count / 2);
    }
    (0..count).fold(total, |total, _| total + step)
}
