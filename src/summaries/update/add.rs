//! Adding an amount to each item of a range.

use core::ops;

use super::margin::{margin_of, reach_of};
use super::{Exact, Follows, Update};
use crate::helpers::overflow::{add_or_panic, overflowed, try_add_steps};
use crate::summary::{Max, Min, Sum};

/// Adds this amount to each item. `V` must be [`Exact`], so for fractions use fixed point or decimals.
///
/// If an item would [overflow](crate::summary#overflow), [`apply`](crate::Rope::apply) panics and changes nothing.
///
/// The [module](super) has an example.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Add<V>(pub V);

impl<V, S> Update<V, S> for Add<V>
where
    V: Exact + Clone + ops::Add<Output = V> + 'static,
    S: Follows<Self>,
{
    fn apply(&self, item: &V) -> V {
        add_or_panic(item, &self.0)
    }

    fn apply_to_summary(&self, summary: &S, len: usize) -> S {
        summary.after(self, len).unwrap_or_else(|| overflowed())
    }

    fn then(&self, later: &Self) -> Self {
        Self(add_or_panic(&self.0, &later.0))
    }

    fn try_apply_to_summary(&self, summary: &S, len: usize) -> Option<S> {
        summary.after(self, len)
    }

    fn margin(items: &[V]) -> Option<u8> {
        margin_of(items)
    }

    fn reach(&self) -> u8 {
        reach_of(&self.0)
    }
}

impl<V: Exact + Clone + ops::Add<Output = V> + 'static> Follows<Add<V>> for Min<V> {
    fn after(&self, Add(amount): &Add<V>, _: usize) -> Option<Self> {
        Some(Self(move_extreme(&self.0, amount)))
    }
}

impl<V: Exact + Clone + ops::Add<Output = V> + 'static> Follows<Add<V>> for Max<V> {
    fn after(&self, Add(amount): &Add<V>, _: usize) -> Option<Self> {
        Some(Self(move_extreme(&self.0, amount)))
    }
}

impl<V: Exact + Clone + ops::Add<Output = V> + 'static> Follows<Add<V>> for Sum<V> {
    #[inline]
    fn after(&self, Add(amount): &Add<V>, len: usize) -> Option<Self> {
        try_add_steps(&self.0, amount, len).map(Self)
    }
}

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
