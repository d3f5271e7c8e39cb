//! Changes to a whole range of a [`Rope`](crate::Rope).
//!
//! # Start with a ready-made update
//!
//! [`Assign`] is for any type. [`Add`] is for [`Exact`] types, and so is [`AddOrAssign`], for a rope that needs both.
//! All three keep the [rules on overflow](crate::summary#overflow).
//!
//! The rope may have no summary, or a [`Min`], a [`Max`], a [`Sum`] or a tuple of up to four of those.
//!
//! ```
//! use ranktreap::summary::{Min, Sum};
//! use ranktreap::{update::Add, Rope};
//!
//! let mut stock = Rope::<i32, (Sum<i32>, Min<i32>), Add<i32>>::from([5, 1, 8, 3]);
//! stock.apply(1..3, Add(-2));
//! assert_eq!(stock.summary(..), (Sum(13), Min(Some(-1))));
//! ```
//!
//! # For a summary of your own
//!
//! Implement [`Follows`], which has one method. The update still keeps the rules on overflow.
//!
//! # For another kind of change
//!
//! Implement [`Update`]. If your change can overflow, it is then your job to tell the rope where.

mod add;
mod add_or_assign;
mod assign;
mod exact;
mod follows;
mod margin;

pub use add::Add;
pub use add_or_assign::AddOrAssign;
pub use assign::Assign;
pub use exact::Exact;
pub use follows::Follows;

#[cfg(doc)]
use crate::summary::{Max, Min, Sum};

/// A change to each item of a range, which can be made to the range's summary `S` without them.
///
/// To add or assign, use a [ready-made update](self), and [`Follows`] for a summary of your own.
///
/// The rope puts the work off until the items are needed. So any later call may run these methods,
/// more than once for an item, and they must give the same result each time. The costs that
/// [`Rope`](crate::Rope) states take each to be O(1).
///
/// So an update that can overflow also needs [`margin`](Self::margin) and [`reach`](Self::reach). This one cannot:
///
/// ```
/// use ranktreap::{summary::Max, update::Update, Rope};
///
/// /// Lowers each item that is above this limit.
/// #[derive(Clone)]
/// struct AtMost(u64);
///
/// impl Update<u64, Max<u64>> for AtMost {
///     fn apply(&self, item: &u64) -> u64 {
///         self.0.min(*item)
///     }
///     fn apply_to_summary(&self, greatest: &Max<u64>, _len: usize) -> Max<u64> {
///         Max(greatest.0.map(|item| self.0.min(item)))
///     }
///     fn then(&self, later: &Self) -> Self {
///         AtMost(self.0.min(later.0))
///     }
/// }
///
/// let mut speeds = Rope::<_, Max<u64>, _>::from([70, 120, 90, u64::MAX]);
/// speeds.apply(1.., AtMost(100));
/// assert_eq!(speeds.total(), Max(Some(100)));
/// assert_eq!(Vec::from(speeds), [70, 100, 90, 100]);
/// ```
pub trait Update<T, S>: Clone {
    /// What an item becomes.
    fn apply(&self, item: &T) -> T;

    /// What the summary of `len` items becomes when each is updated. `len` is never 0.
    fn apply_to_summary(&self, summary: &S, len: usize) -> S;

    /// The one update that does what `self` does, and then what `later` does.
    fn then(&self, later: &Self) -> Self;

    /// As [`apply_to_summary`](Self::apply_to_summary), but gives `None` if the result is too large for its type.
    ///
    /// It is the twin of [`Summary::try_combine`](crate::Summary::try_combine), and the one that a rope calls.
    ///
    /// ```
    /// use ranktreap::{summary::Sum, update::{Add, Update}};
    ///
    /// assert_eq!(Add(10u8).try_apply_to_summary(&Sum(200), 5), Some(Sum(250)));
    /// assert_eq!(Add(10u8).try_apply_to_summary(&Sum(200), 6), None);
    /// ```
    fn try_apply_to_summary(&self, summary: &S, len: usize) -> Option<S> {
        Some(self.apply_to_summary(summary, len))
    }

    /// How far all these items are from the limits of their type, from 0 to 127. It may give less than the truth.
    ///
    /// A rope puts an update off only where the margin is at least its [`reach`](Self::reach). Elsewhere it updates
    /// the items at once, so that any overflow is a panic of [`Rope::apply`](crate::Rope::apply), which undoes it.
    ///
    /// If no item can overflow, it gives `None` for every slice, even an empty one. That is the default.
    /// If your update wraps a ready-made one, pass on this and `reach`.
    ///
    /// ```
    /// use ranktreap::{summary::NoSummary, update::{Add, Update}};
    ///
    /// let margin = <Add<u8> as Update<u8, NoSummary>>::margin;
    /// let reach = <Add<u8> as Update<u8, NoSummary>>::reach;
    /// assert!(margin(&[3, 200]) >= Some(reach(&Add(40))));
    /// assert!(margin(&[3, 200]) < Some(reach(&Add(56))));
    /// ```
    fn margin(_items: &[T]) -> Option<u8> {
        None
    }

    /// The most that this update can take off a [`margin`](Self::margin).
    ///
    /// An assignment can take off all but the margin of its value. So its reach must be the margin of an
    /// empty slice, which is the widest, less the margin of that value.
    ///
    /// The reach of `a.then(&b)` must be no more than those of `a` and `b` together.
    fn reach(&self) -> u8 {
        0
    }
}

/// The update of a [`Rope`](crate::Rope) that has none. It has no values, so none is ever pending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoUpdate {}

impl<T, S> Update<T, S> for NoUpdate {
    fn apply(&self, _: &T) -> T {
        match *self {}
    }

    fn apply_to_summary(&self, _: &S, _: usize) -> S {
        match *self {}
    }

    fn then(&self, _: &Self) -> Self {
        match *self {}
    }
}
