//! Setting each item of a range.

use core::ops;

use super::{Follows, Update};
use crate::helpers::overflow::{overflowed, try_repeat};
use crate::summary::{Max, Min, Sum};

/// Sets each item to this value.
///
/// The [`Sum`] of k equal values takes one multiplication if they are built-in numbers, and otherwise
/// O(log k) additions.
///
/// ```
/// use ordered_float::OrderedFloat;
/// use ranktreap::{summary::Sum, update::Assign, Rope};
///
/// let mut levels = Rope::<_, Sum<OrderedFloat<f64>>, _>::from([OrderedFloat(1.0); 1000]);
/// levels.apply(200.., Assign(OrderedFloat(0.25)));
/// assert_eq!(levels.total(), Sum(OrderedFloat(400.0)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assign<V>(pub V);

impl<V: Clone, S: Follows<Self>> Update<V, S> for Assign<V> {
    fn apply(&self, _: &V) -> V {
        self.0.clone()
    }

    fn apply_to_summary(&self, summary: &S, len: usize) -> S {
        summary.after(self, len).unwrap_or_else(|| overflowed())
    }

    fn then(&self, later: &Self) -> Self {
        later.clone()
    }

    fn try_apply_to_summary(&self, summary: &S, len: usize) -> Option<S> {
        summary.after(self, len)
    }
}

impl<V: Clone> Follows<Assign<V>> for Min<V> {
    fn after(&self, Assign(value): &Assign<V>, _: usize) -> Option<Self> {
        Some(Self(Some(value.clone())))
    }
}

impl<V: Clone> Follows<Assign<V>> for Max<V> {
    fn after(&self, Assign(value): &Assign<V>, _: usize) -> Option<Self> {
        Some(Self(Some(value.clone())))
    }
}

impl<V: Clone + ops::Add<Output = V> + 'static> Follows<Assign<V>> for Sum<V> {
    #[inline]
    fn after(&self, Assign(value): &Assign<V>, len: usize) -> Option<Self> {
        try_repeat(value, len).map(Self)
    }
}
