//! Adding to some ranges of a rope, and setting others.

use core::{ops, slice};

use super::margin::{margin_of, reach_of};
use super::{Add, Assign, Exact, Follows, Update};
use crate::helpers::overflow::{add_or_panic, overflowed};

/// Either of two updates, for a rope that needs both. Its summary must [follow](Follows) each.
///
/// If an item would [overflow](crate::summary#overflow), [`apply`](crate::Rope::apply) panics and changes nothing.
///
/// ```
/// use ranktreap::{summary::Sum, update::AddOrAssign, Rope};
///
/// let mut stock = Rope::<i64, Sum<i64>, _>::from([5, 1, 8, 3]);
/// stock.apply(..2, AddOrAssign::Assign(0));
/// stock.apply(1.., AddOrAssign::Add(10));
/// assert_eq!(stock.total(), Sum(41));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AddOrAssign<V> {
    /// Adds this amount to each item, as [`Add`] does.
    Add(V),
    /// Sets each item to this value, as [`Assign`] does.
    Assign(V),
}

/// Margins are capped at this, which is the margin of a value at nine tenths of its type's limit.
///
/// So assigning any value up to there has no reach, and is always put off. With the full margin, the reaches of a
/// few large values on one path would add up to it, and `apply` would have to visit every item.
const WIDEST_MARGIN: u8 = 12;

fn capped_margin<V: 'static>(items: &[V]) -> Option<u8> {
    margin_of(items).map(|margin| margin.min(WIDEST_MARGIN))
}

impl<V, S> Update<V, S> for AddOrAssign<V>
where
    V: Exact + Clone + ops::Add<Output = V> + 'static,
    S: Follows<Add<V>> + Follows<Assign<V>>,
{
    fn apply(&self, item: &V) -> V {
        match self {
            Self::Add(amount) => add_or_panic(item, amount),
            Self::Assign(value) => value.clone(),
        }
    }

    fn apply_to_summary(&self, summary: &S, len: usize) -> S {
        self.try_apply_to_summary(summary, len).unwrap_or_else(|| overflowed())
    }

    fn then(&self, later: &Self) -> Self {
        match (self, later) {
            (_, Self::Assign(_)) => later.clone(),
            (Self::Add(amount), Self::Add(more)) => Self::Add(add_or_panic(amount, more)),
            (Self::Assign(value), Self::Add(more)) => Self::Assign(add_or_panic(value, more)),
        }
    }

    fn try_apply_to_summary(&self, summary: &S, len: usize) -> Option<S> {
        match self {
            Self::Add(amount) => summary.after(&Add(amount.clone()), len),
            Self::Assign(value) => summary.after(&Assign(value.clone()), len),
        }
    }

    fn margin(items: &[V]) -> Option<u8> {
        capped_margin(items)
    }

    fn reach(&self) -> u8 {
        match self {
            Self::Add(amount) => reach_of(amount),
            Self::Assign(value) => {
                capped_margin(slice::from_ref(value)).map_or(0, |margin| WIDEST_MARGIN - margin)
            }
        }
    }
}
