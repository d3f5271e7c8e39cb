//! [`RankSet`] and its iterators.

mod algebra;
mod iter;

pub use algebra::{Difference, Intersection, SymmetricDifference, Union};
pub use iter::{ExtractIf, IntoIter, Iter, Range};

use core::mem;

use crate::face::set_like;
use crate::sorted::{Distinct, Sorted};

/// A sorted set that knows the rank of each item: `BTreeSet`, plus order statistics.
///
/// It has the whole stable API of `BTreeSet`. Ranks count from 0, and all costs are expected ones;
/// see the [crate's notes](crate#costs).
///
/// ```
/// use ranktreap::RankSet;
///
/// let mut primes = RankSet::from([7, 2, 11, 5, 3]);
/// assert_eq!(primes.kth(2), Some(&5));
/// assert_eq!(primes.rank(&6), 3); // 2, 3 and 5 are smaller
/// assert_eq!(primes.position(&6), None);
/// assert_eq!(primes.range(3..10).len(), 3);
///
/// // Whole ranges leave and come back in O(log n).
/// let mut large = primes.remove_range(6..);
/// assert!(large.iter().eq(&[7, 11]));
/// primes.append(&mut large);
/// assert!(primes.range_by_rank(3..).eq(&[7, 11]));
/// ```
pub struct RankSet<T> {
    pub(crate) items: Sorted<T, Distinct>,
}

set_like!(RankSet, Distinct);

impl<T: Ord> RankSet<T> {
    /// Adds `value` and returns `true`, unless an equal item is present, which then stays. O(log n).
    #[inline]
    pub fn insert(&mut self, value: T) -> bool {
        self.insert_full(value).1
    }

    /// As [`insert`](Self::insert), but also returns the item's rank. O(log n).
    ///
    /// ```
    /// let mut set = ranktreap::RankSet::from([10, 30]);
    /// assert_eq!(set.insert_full(20), (1, true));
    /// assert_eq!(set.insert_full(30), (2, false));
    /// ```
    #[inline]
    pub fn insert_full(&mut self, value: T) -> (usize, bool) {
        let (rank, clash) = self.items.insert(value, |_, _| ());
        (rank, clash.is_none())
    }

    /// Adds `value`, and returns the equal item that it displaces, if any. O(log n).
    pub fn replace(&mut self, value: T) -> Option<T> {
        self.items.insert(value, mem::replace).1
    }
}
