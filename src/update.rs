//! [`Update`], and ready-made changes to a whole range of a [`Rope`](crate::Rope).
//!
//! [`Add`] is for [`Exact`] types, and [`Assign`] is for any. A rope with either may have no summary, or a [`Min`],
//! a [`Max`], a [`Sum`] or a tuple of up to four of those. For another summary, implement [`Update`].
//!
//! ```
//! use ranktreap::summary::{Min, Sum};
//! use ranktreap::{update::Add, Rope};
//!
//! let mut stock = Rope::<i32, (Sum<i32>, Min<i32>), Add<i32>>::from([5, 1, 8, 3]);
//! stock.apply(1..3, Add(-2));
//! assert_eq!(stock.summary(..), (Sum(13), Min(Some(-1))));
//! ```

mod add;
mod assign;
mod exact;
mod keep_up;

pub use add::Add;
pub use assign::Assign;
pub use exact::Exact;

#[cfg(doc)]
use crate::summary::{Max, Min, Sum};

/// A change to each item of a range, which can be made to the range's summary `S` without them.
///
/// The rope puts the work off until the items are needed. So any later call may run these methods,
/// more than once for an item, and they must give the same result each time. The costs that
/// [`Rope`](crate::Rope) states take each to be O(1).
///
/// ```
/// use ranktreap::{summary::Sum, update::Update, Rope};
///
/// #[derive(Clone)]
/// struct Times(u64);
///
/// impl Times {
///     /// A plain `*` would wrap without a word in a release build.
///     fn of(&self, number: u64) -> u64 {
///         number.checked_mul(self.0).expect("the product fits a u64")
///     }
/// }
///
/// impl Update<u64, Sum<u64>> for Times {
///     fn apply(&self, item: &u64) -> u64 {
///         self.of(*item)
///     }
///     fn apply_to_summary(&self, total: &Sum<u64>, _len: usize) -> Sum<u64> {
///         Sum(self.of(total.0))
///     }
///     fn then(&self, later: &Self) -> Self {
///         Times(later.of(self.0))
///     }
/// }
///
/// let mut rope = Rope::<_, Sum<u64>, _>::from([1, 2, 3]);
/// rope.apply(1.., Times(10));
/// assert_eq!(rope.summary(..), Sum(51));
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
    /// If your update wraps [`Add`], or is `Add` for a summary of your own, pass on this and `reach` from
    /// its implementation for `NoSummary`.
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
    /// The reach of `a.then(&b)` must be no more than those of `a` and `b` together.
    fn reach(&self) -> u8 {
        0
    }
}

/// The update that changes nothing, for a [`Rope`](crate::Rope) that needs none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NoUpdate;

impl<T: Clone, S: Clone> Update<T, S> for NoUpdate {
    fn apply(&self, item: &T) -> T {
        item.clone()
    }

    fn apply_to_summary(&self, summary: &S, _: usize) -> S {
        summary.clone()
    }

    fn then(&self, _: &Self) -> Self {
        Self
    }
}
