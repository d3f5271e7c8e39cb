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

use core::ops::Add;

use crate::helpers::overflow::{add_if_it_fits, add_or_panic, is_built_in_integer};
use crate::treap::ItemSummary;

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
///         Cost(self.0.checked_add(right.0).expect("a cost fits a u64"))
///     }
/// }
///
/// let offers = SummaryMap::<_, _, Cost>::from([(10, 3), (11, 2), (15, 9)]);
/// assert_eq!(offers.summary(..=11).0, 52);
/// ```
pub trait Summary<K, V>: Clone {
    /// The summary of no entries.
    fn empty() -> Self;

    /// The summary of one entry.
    fn of(key: &K, value: &V) -> Self;

    /// The summary of the entries of `self`, followed by those of `right`.
    fn combine(&self, right: &Self) -> Self;

    /// As `combine`, but gives `None` where a [`Sum`] would overflow. Edits add up through this, so
    /// that they can finish, and hand back what they have removed.
    #[doc(hidden)]
    fn combine_if_it_fits(&self, right: &Self) -> Option<Self> {
        Some(self.combine(right))
    }

    /// Whether the order of the entries is known not to matter. A rope then adds them up one way only.
    #[doc(hidden)]
    fn commutes() -> bool {
        false
    }
}

/// A summary of a map's entries, as the treap sees it.
#[derive(Clone, PartialEq)]
pub(crate) struct OfEntries<S>(pub S);

impl<K, V, S: Summary<K, V>> ItemSummary<(K, V)> for OfEntries<S> {
    fn empty() -> Self {
        Self(S::empty())
    }

    fn of((key, value): &(K, V)) -> Self {
        Self(S::of(key, value))
    }

    fn combine(&self, next: &Self) -> Self {
        Self(self.0.combine(&next.0))
    }

    fn combine_if_it_fits(&self, next: &Self) -> Option<Self> {
        self.0.combine_if_it_fits(&next.0).map(Self)
    }
}

/// A summary of a list's items, as the treap sees it.
#[derive(Clone, PartialEq)]
pub(crate) struct OfItems<S>(pub S);

impl<T, S: Summary<(), T>> ItemSummary<T> for OfItems<S> {
    fn empty() -> Self {
        Self(S::empty())
    }

    fn of(item: &T) -> Self {
        Self(S::of(&(), item))
    }

    fn combine(&self, next: &Self) -> Self {
        Self(self.0.combine(&next.0))
    }

    fn combine_if_it_fits(&self, next: &Self) -> Option<Self> {
        self.0.combine_if_it_fits(&next.0).map(Self)
    }
}

/// The total of the values, starting from `V::default()`.
///
/// # Overflow
///
/// A total of built-in integers is right, or else panics, in every build. The collection adds up spans
/// of its own choosing, so the panic can come from a query, or from an edit that adds or changes items.
///
/// The edit then stands, and the collection stays usable. Removing items never panics for overflow,
/// so you can always take out what is too much. Until the totals fit again, a call may take linear time.
/// Collecting or loading panics in the same way, so load such items with a wider summary.
///
/// Any other `V` adds with its own `+`, which must be associative. That of a signed
/// [`Saturating`](core::num::Saturating) is not. That of floats is so only up to rounding, so the last
/// digits of their totals vary from run to run.
///
/// To rule overflow out, pick a wider `V`, or [`Wrapping`](core::num::Wrapping) if you mean totals to wrap.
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

    fn combine_if_it_fits(&self, right: &Self) -> Option<Self> {
        add_if_it_fits(&self.0, &right.0).map(Self)
    }

    fn commutes() -> bool {
        is_built_in_integer::<V>()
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

            fn combine_if_it_fits(&self, right: &Self) -> Option<Self> {
                Some(($(self.$field.combine_if_it_fits(&right.$field)?),*))
            }
        }
    };
}

tuple!(A 0, B 1);
tuple!(A 0, B 1, C 2);
tuple!(A 0, B 1, C 2, D 3);
