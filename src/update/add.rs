//! Adding an amount to each item of a range.

use core::ops;

use super::{Exact, Update};
use crate::helpers::overflow::add_or_panic;
use crate::summary::{Max, Min, NoSummary, Sum};

/// Adds this amount to each item. `V` must be [`Exact`], so for fractions use fixed point.
///
/// # Overflow
///
/// With a built-in integer it gives the right result, or else panics, in every build. If
/// [`apply`](crate::Rope::apply) panics, no item changes.
///
/// `apply` sees most of its range only through the summary. So it notices every item that would
/// overflow if the summary has a [`Max`] and a [`Min`], or for unsigned items a `Max` or a [`Sum`].
/// Otherwise the panic may come later, from each call that reads that item or edits beside it.
///
/// Signed amounts can cause such a late panic under any summary. Amounts that have not yet reached the
/// items are added to each other, and to the summaries of spans. `V` must hold those results too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Add<V>(pub V);

/// Implements the update for one summary, given what it makes of that.
macro_rules! keep_up {
    ($S:ty $(, of $($Part:ident),*)?; |$update:pat_param, $summary:pat_param, $len:pat_param| $updated:expr) => {
        impl<V $($(, $Part)*)?> Update<V, $S> for Add<V>
        where
            V: Exact + Clone + ops::Add<Output = V> + 'static,
            $($(Self: Update<V, $Part>,)*)?
        {
            fn apply(&self, item: &V) -> V {
                add_or_panic(item, &self.0)
            }

            fn apply_to_summary(&self, $summary: &$S, $len: usize) -> $S {
                let $update = self;
                $updated
            }

            fn then(&self, later: &Self) -> Self {
                Self(add_or_panic(&self.0, &later.0))
            }
        }
    };
}

keep_up!(NoSummary; |_, _, _| NoSummary);
keep_up!(Min<V>; |update, Min(least), _| Min(update.move_extreme(least)));
keep_up!(Max<V>; |update, Max(most), _| Max(update.move_extreme(most)));
keep_up!(Sum<V>; |Add(step), Sum(total), len| Sum(V::add_steps(total.clone(), step.clone(), len)));
keep_up!((A, B), of A, B; |update, (a, b), len| {
    (update.apply_to_summary(a, len), update.apply_to_summary(b, len))
});
keep_up!((A, B, C), of A, B, C; |update, (a, b, c), len| {
    (update.apply_to_summary(a, len), update.apply_to_summary(b, len), update.apply_to_summary(c, len))
});
keep_up!((A, B, C, D), of A, B, C, D; |update, (a, b, c, d), len| (
    update.apply_to_summary(a, len),
    update.apply_to_summary(b, len),
    update.apply_to_summary(c, len),
    update.apply_to_summary(d, len),
));

impl<V: Exact + Clone + ops::Add<Output = V> + 'static> Add<V> {
    /// What the least or the greatest item becomes.
    fn move_extreme(&self, extreme: &Option<V>) -> Option<V> {
        const {
            assert!(
                !V::WRAPS,
                "`Add` cannot keep up a `Min` or a `Max` of items that wrap: adding changes their order"
            );
        }
        extreme.as_ref().map(|extreme| add_or_panic(extreme, &self.0))
    }
}
