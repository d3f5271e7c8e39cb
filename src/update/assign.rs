//! Setting each item of a range.

use core::ops;

use super::keep_up::keep_up;
use super::Update;
use crate::helpers::overflow::{overflowed, try_repeat};
use crate::summary::{Max, Min, NoSummary, Sum};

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

impl<V: Clone> Update<V, NoSummary> for Assign<V> {
    fn apply(&self, _: &V) -> V {
        self.0.clone()
    }

    fn apply_to_summary(&self, _: &NoSummary, _: usize) -> NoSummary {
        NoSummary
    }

    fn then(&self, later: &Self) -> Self {
        later.clone()
    }
}

keep_up! {
    Assign, Min<V>, <> where [V: Clone],
    |Assign(value), _, _| Some(Min(Some(value.clone())))
}
keep_up! {
    Assign, Max<V>, <> where [V: Clone],
    |Assign(value), _, _| Some(Max(Some(value.clone())))
}
keep_up! {
    Assign, Sum<V>, <> where [V: Clone + ops::Add<Output = V> + 'static],
    |Assign(value), _, len| try_repeat(value, len).map(Sum)
}
keep_up! { Assign, tuples }
