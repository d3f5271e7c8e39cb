//! What a ready-made update asks of a summary.

use crate::summary::NoSummary;

/// A summary that can follow the update `U` without looking at the items.
///
/// [`Add`](super::Add) and [`Assign`](super::Assign) work with every summary that follows them, and
/// [`AddOrAssign`](super::AddOrAssign) with every one that follows both. A tuple follows what all its parts do.
///
/// ```
/// use ranktreap::update::{Add, Follows};
/// use ranktreap::{Rope, Summary};
///
/// /// The total of bytes, in a type that has room for it.
/// #[derive(Clone)]
/// struct WideSum(u128);
///
/// impl Summary<(), u8> for WideSum {
///     fn empty() -> Self {
///         WideSum(0)
///     }
///     fn of(_: &(), item: &u8) -> Self {
///         WideSum(u128::from(*item))
///     }
///     fn combine(&self, right: &Self) -> Self {
///         WideSum(self.0 + right.0)
///     }
/// }
///
/// impl Follows<Add<u8>> for WideSum {
///     fn after(&self, Add(amount): &Add<u8>, len: usize) -> Option<Self> {
///         self.0.checked_add(u128::from(*amount) * len as u128).map(WideSum)
///     }
/// }
///
/// let mut levels = Rope::<u8, WideSum, _>::from([200; 1000]);
/// levels.apply(500.., Add(10));
/// assert_eq!(levels.total().0, 205_000);
/// ```
#[diagnostic::on_unimplemented(
    message = "the summary `{Self}` does not follow the update `{U}`",
    note = "implement `ranktreap::update::Follows<{U}>` for it"
)]
pub trait Follows<U>: Sized {
    /// What the summary of `len` items becomes when each is updated, or `None` if that is too large for its type.
    ///
    /// `len` is never 0. The costs that [`Rope`](crate::Rope) states take this to be O(1).
    fn after(&self, update: &U, len: usize) -> Option<Self>;
}

impl<U> Follows<U> for NoSummary {
    fn after(&self, _: &U, _: usize) -> Option<Self> {
        Some(Self)
    }
}

/// Makes a tuple follow what its parts do, given the type and the index of each field.
macro_rules! tuple_follows {
    ($($S:ident $field:tt),*) => {
        impl<U, $($S: Follows<U>),*> Follows<U> for ($($S),*) {
            fn after(&self, update: &U, len: usize) -> Option<Self> {
                Some(($(self.$field.after(update, len)?),*))
            }
        }
    };
}

tuple_follows!(A 0, B 1);
tuple_follows!(A 0, B 1, C 2);
tuple_follows!(A 0, B 1, C 2, D 3);
