//! [`Summary`], and ready-made summaries of the values of a [`SummaryMap`](crate::SummaryMap) or
//! the items of a [`SummaryList`](crate::SummaryList) or a [`Rope`](crate::Rope).
//!
//! A tuple of two, three or four summaries is a summary too, so one map can keep several:
//!
//! ```
//! use ranktreap::summary::{Max, Sum};
//! use ranktreap::SummaryMap;
//!
//! let rain = SummaryMap::<_, _, (Sum<u32>, Max<u32>)>::from([(1, 4), (2, 11), (3, 0), (4, 6)]);
//! assert_eq!(rain.summary(2..), (Sum(17), Max(Some(11))));
//! ```
//!
//! # Overflow
//!
//! These rules hold in every build, for a [`Sum`] or a [ready-made update](crate::update) of built-in
//! integers or of `Duration`.
//!
//! 1. **No edit fails for a total.** Nor does collecting, cloning or loading. To learn whether the total
//!    still fits, call `checked_total`.
//! 2. **A query answers wherever a checked loop would**, over the same items and in the direction of the search.
//!    Its answer is exact. Where that loop would overflow, the query may panic. A seek's loop stops at the item
//!    that it finds. `filter` looks inside a span whose total does not fit, and never panics.
//! 3. **A rope's `apply` panics if and only if an item of its range would overflow.** It has then changed nothing.
//!    Once it has returned, every item can be read, moved and removed.
//! 4. **While totals do not fit, an edit of one item stays O(log n).** So does the summary of a range of unsigned
//!    items that fits. Other calls may then be linear.
//! 5. **While totals fit, `apply` is O(log n) within the bounds below.** Beyond them it may visit each item of its range.
//!
//! | Update | Items, and assigned values | Amounts that have been added to one item |
//! |---|---|---|
//! | `Assign` | any | |
//! | `Add` | up to 90% of the type's limit | up to 3% of it |
//! | `Add` | under 50% | up to 40% |
//! | `AddOrAssign` | up to 90% | up to 3% |
//!
//! Each share is a distance from zero, and amounts count without their signs. They count only until a call visits
//! the item, so small amounts that mount up cost a visit now and then.
//!
//! ```
//! use ranktreap::{summary::Sum, SummaryList};
//!
//! let mut loads = SummaryList::<u8, Sum<u8>>::from([200, 40]);
//! loads.push_back(100);
//! assert_eq!((loads.checked_total(), loads.summary(1..)), (None, Sum(140)));
//! assert_eq!(loads.pop_front(), Some(200));
//! assert_eq!(loads.checked_total(), Some(Sum(140)));
//! ```
//!
//! A `Sum` of signed [`Saturating`](core::num::Saturating) integers gives the exact total, or else what a loop
//! would. It never panics, and `checked_total` gives `None` where it would have to clamp.
//!
//! A summary of your own gets rules 1, 2 and 4 by implementing [`try_combine`](Summary::try_combine). Any other type
//! of value adds with its own `+`, which may wrap or panic. A panic there is like
//! [any other in your code](crate#when-your-code-misbehaves).

use core::ops::Add;

use crate::helpers::overflow::{add_or_panic, can_overflow, try_add};

/// A value that describes a span of consecutive entries: a monoid over them.
///
/// The map decides how to group entries, so [`combine`](Self::combine) must be associative, with
/// [`empty`](Self::empty) as its identity. It need not commute. The costs that
/// [`SummaryMap`](crate::SummaryMap) states take each of these calls to be O(1).
///
/// ```
/// use ranktreap::{Summary, SummaryMap};
///
/// /// What it costs to buy everything on offer.
/// #[derive(Clone)]
/// struct Cost(u64);
///
/// impl Summary<u64, u64> for Cost {
///     fn empty() -> Self {
///         Cost(0)
///     }
///     fn of(price: &u64, quantity: &u64) -> Self {
///         Cost(price.checked_mul(*quantity).expect("a cost fits a u64"))
///     }
///     fn combine(&self, right: &Self) -> Self {
///         self.try_combine(right).expect("the total cost fits a u64")
///     }
///     fn try_combine(&self, right: &Self) -> Option<Self> {
///         self.0.checked_add(right.0).map(Cost)
///     }
/// }
///
/// let mut offers = SummaryMap::<_, _, Cost>::from([(10, 3), (11, 2), (15, 9)]);
/// assert_eq!(offers.summary(..=11).0, 52);
///
/// offers.insert(u64::MAX, 1); // the total no longer fits, but the edit stands
/// assert!(offers.checked_total().is_none());
/// assert_eq!(offers.summary(..=15).0, 187);
/// ```
pub trait Summary<K, V>: Clone {
    /// The summary of no entries.
    fn empty() -> Self;

    /// The summary of one entry.
    fn of(key: &K, value: &V) -> Self;

    /// The summary of the entries of `self`, followed by those of `right`.
    fn combine(&self, right: &Self) -> Self;

    /// As [`combine`](Self::combine), but gives `None` if the result is too large for its type.
    ///
    /// Collections add up through this, and call `combine` only for a query that it cannot answer. So implement
    /// it if your summary can [overflow](self#overflow), or wraps one that can. By default it calls `combine`.
    fn try_combine(&self, right: &Self) -> Option<Self> {
        Some(self.combine(right))
    }

    /// Whether the order of the entries never matters. A rope then adds them up one way only. By default it is `false`.
    ///
    /// ```
    /// use ranktreap::{summary::Sum, Summary};
    ///
    /// assert!(<(Sum<u32>, Sum<u32>) as Summary<(), u32>>::commutes());
    /// assert!(!<Sum<f64> as Summary<(), f64>>::commutes()); // the order changes how floats round
    /// ```
    fn commutes() -> bool {
        false
    }
}

/// The total of the values, starting from `V::default()`.
///
/// `+` must be associative. That of floats is so only up to rounding, and the treap groups items by its random
/// priorities. So a total of floats varies from run to run in its last digits, and a seek near the edge of an item may
/// find its neighbour. Where runs must repeat, use integer weights, or a [`Rope`](crate::Rope), which has no randomness.
///
/// In any collection, seeking the total before an item can find the item before that one. So to scroll to a row,
/// count in whole units, or aim at the row's middle:
///
/// ```
/// use ranktreap::{summary::Sum, SummaryList};
///
/// let heights = SummaryList::<f64, Sum<f64>>::from(vec![20.4; 1000]);
/// for row in 0..heights.len() {
///     let middle = heights.summary(..row).0 + heights[row] / 2.0;
///     assert_eq!(heights.seek_full(|bottom| bottom.0 > middle).unwrap().0, row);
/// }
/// ```
///
/// To rule [overflow](self#overflow) out, pick a wider `V`, or [`Wrapping`](core::num::Wrapping) if you mean totals to wrap.
/// Or keep the values narrow, and widen them in a summary of your own:
///
/// ```
/// use ranktreap::{Summary, SummaryMap};
///
/// #[derive(Clone)]
/// struct WideSum(u128);
///
/// impl<K> Summary<K, u32> for WideSum {
///     fn empty() -> Self {
///         WideSum(0)
///     }
///     fn of(_: &K, value: &u32) -> Self {
///         WideSum(u128::from(*value))
///     }
///     fn combine(&self, right: &Self) -> Self {
///         WideSum(self.0 + right.0)
///     }
/// }
///
/// let sizes = SummaryMap::<_, _, WideSum>::from([('a', u32::MAX), ('b', 1)]);
/// assert_eq!(sizes.summary_by_rank(..).0, 1 << 32);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sum<V>(pub V);

/// The least of the values, or `None` if there are none. Of equal ones, it is the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Min<V>(pub Option<V>);

/// The greatest of the values, or `None` if there are none. Of equal ones, it is the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Max<V>(pub Option<V>);

/// The summary that keeps nothing, for a [`Rope`](crate::Rope) or a
/// [`HandleList`](crate::HandleList) that needs none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NoSummary;

impl<K, V> Summary<K, V> for NoSummary {
    fn empty() -> Self {
        Self
    }

    fn of(_: &K, _: &V) -> Self {
        Self
    }

    fn combine(&self, _: &Self) -> Self {
        Self
    }

    fn commutes() -> bool {
        true
    }
}

impl<K, V: Clone + Default + Add<Output = V> + 'static> Summary<K, V> for Sum<V> {
    fn empty() -> Self {
        Self(V::default())
    }

    fn of(_: &K, value: &V) -> Self {
        Self(value.clone())
    }

    fn combine(&self, right: &Self) -> Self {
        Self(add_or_panic(&self.0, &right.0))
    }

    fn try_combine(&self, right: &Self) -> Option<Self> {
        try_add(&self.0, &right.0).map(Self)
    }

    fn commutes() -> bool {
        // The types that are checked for overflow, integers and `Duration`, also add alike in any order.
        can_overflow::<V>()
    }
}

macro_rules! extreme {
    ($Summary:ident, $pick:ident) => {
        impl<V> Default for $Summary<V> {
            /// The summary of no values.
            fn default() -> Self {
                Self(None)
            }
        }

        impl<K, V: Clone + Ord> Summary<K, V> for $Summary<V> {
            fn empty() -> Self {
                Self(None)
            }

            fn of(_: &K, value: &V) -> Self {
                Self(Some(value.clone()))
            }

            fn combine(&self, right: &Self) -> Self {
                Self(self.0.iter().chain(&right.0).$pick().cloned())
            }
        }
    };
}

extreme!(Min, min);
extreme!(Max, max);

/// Makes a tuple of summaries a summary, given the type and the index of each field.
macro_rules! tuple {
    ($($S:ident $field:tt),*) => {
        impl<K, V, $($S: Summary<K, V>),*> Summary<K, V> for ($($S),*) {
            fn empty() -> Self {
                ($($S::empty()),*)
            }

            fn of(key: &K, value: &V) -> Self {
                ($($S::of(key, value)),*)
            }

            fn combine(&self, right: &Self) -> Self {
                ($(self.$field.combine(&right.$field)),*)
            }

            fn try_combine(&self, right: &Self) -> Option<Self> {
                Some(($(self.$field.try_combine(&right.$field)?),*))
            }

            fn commutes() -> bool {
                $($S::commutes())&&*
            }
        }
    };
}

tuple!(A 0, B 1);
tuple!(A 0, B 1, C 2);
tuple!(A 0, B 1, C 2, D 3);
