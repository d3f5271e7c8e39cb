//! Setting each item of a range.

use core::ops;

use super::{Exact, Update};
use crate::summary::{Max, Min, NoSummary, Sum};

/// Sets each item to this value.
///
/// If a [`Sum`] of built-in integers would overflow, [`apply`](crate::Rope::apply) panics in every
/// build, and no item changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assign<V>(pub V);

/// Implements the update for one summary, given what it makes of that.
macro_rules! keep_up {
    (
        <$($G:ident),*> $V:ty, $S:ty, where [$($bounds:tt)*];
        |$update:pat_param, $summary:pat_param, $len:pat_param| $updated:expr
    ) => {
        impl<$($G),*> Update<$V, $S> for Assign<$V> where $V: Clone, $($bounds)* {
            fn apply(&self, _: &$V) -> $V {
                self.0.clone()
            }

            fn apply_to_summary(&self, $summary: &$S, $len: usize) -> $S {
                let $update = self;
                $updated
            }

            fn then(&self, later: &Self) -> Self {
                later.clone()
            }
        }
    };
}

keep_up!(<V> V, NoSummary, where []; |_, _, _| NoSummary);
keep_up!(<V> V, Min<V>, where []; |Assign(value), _, _| Min(Some(value.clone())));
keep_up!(<V> V, Max<V>, where []; |Assign(value), _, _| Max(Some(value.clone())));
keep_up!(<> f32, Sum<f32>, where []; |Assign(value), _, len| Sum(value * len as f32));
keep_up!(<> f64, Sum<f64>, where []; |Assign(value), _, len| Sum(value * len as f64));
keep_up!(<V> V, Sum<V>, where [V: Exact + ops::Add<Output = V> + 'static]; |Assign(value), _, len| {
    Sum(V::add_steps(value.clone(), value.clone(), len - 1))
});
keep_up!(<V, A, B> V, (A, B), where [Self: Update<V, A> + Update<V, B>]; |update, (a, b), len| {
    (update.apply_to_summary(a, len), update.apply_to_summary(b, len))
});
keep_up!(
    <V, A, B, C> V, (A, B, C), where [Self: Update<V, A> + Update<V, B> + Update<V, C>];
    |update, (a, b, c), len| {
        (update.apply_to_summary(a, len), update.apply_to_summary(b, len), update.apply_to_summary(c, len))
    }
);
keep_up!(
    <V, A, B, C, D> V, (A, B, C, D), where [Self: Update<V, A> + Update<V, B> + Update<V, C> + Update<V, D>];
    |update, (a, b, c, d), len| (
        update.apply_to_summary(a, len),
        update.apply_to_summary(b, len),
        update.apply_to_summary(c, len),
        update.apply_to_summary(d, len),
    )
);
