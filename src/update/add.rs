//! Adding an amount to each item of a range.

use core::{ops, slice};

use super::keep_up::keep_up;
use super::{Exact, Update};
use crate::helpers::overflow::{add_or_panic, can_overflow, magnitude, overflowed, try_add_steps};
use crate::summary::{Max, Min, NoSummary, Sum};

/// Adds this amount to each item. `V` must be [`Exact`], so for fractions use fixed point or decimals.
///
/// If an item would [overflow](crate::summary#overflow), [`apply`](crate::Rope::apply) panics and changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Add<V>(pub V);

impl<V: Exact + Clone + ops::Add<Output = V> + 'static> Update<V, NoSummary> for Add<V> {
    fn apply(&self, item: &V) -> V {
        add_or_panic(item, &self.0)
    }

    fn apply_to_summary(&self, _: &NoSummary, _: usize) -> NoSummary {
        NoSummary
    }

    fn then(&self, later: &Self) -> Self {
        Self(add_or_panic(&self.0, &later.0))
    }

    /// It goes by the distance from zero, so that it holds for amounts of either sign.
    #[inline]
    fn margin(items: &[V]) -> Option<u8> {
        can_overflow::<V>().then(|| 127u8.saturating_sub(magnitude(items)))
    }

    fn reach(&self) -> u8 {
        magnitude(slice::from_ref(&self.0)) + 1
    }
}

keep_up! {
    Add, Min<V>, <> where [V: Exact + Clone + ops::Add<Output = V> + 'static],
    |Add(amount), Min(least), _| Some(Min(move_extreme(least, amount)))
}
keep_up! {
    Add, Max<V>, <> where [V: Exact + Clone + ops::Add<Output = V> + 'static],
    |Add(amount), Max(most), _| Some(Max(move_extreme(most, amount)))
}
keep_up! {
    Add, Sum<V>, <> where [V: Clone + ops::Add<Output = V> + 'static],
    |Add(amount), Sum(total), len| try_add_steps(total, amount, len).map(Sum)
}
keep_up! { Add, tuples }

/// What the least or the greatest item becomes. If that overflows, it is an item that does, and not a total.
fn move_extreme<V>(extreme: &Option<V>, amount: &V) -> Option<V>
where
    V: Exact + Clone + ops::Add<Output = V> + 'static,
{
    const {
        assert!(
            !V::WRAPS,
            "`Add` cannot keep up a `Min` or a `Max` of items that wrap: adding changes their order"
        );
    }
    extreme.as_ref().map(|extreme| add_or_panic(extreme, amount))
}
