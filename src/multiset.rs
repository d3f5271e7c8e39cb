//! [`RankMultiset`] and its iterators, which are the set's.

pub use crate::set::{ExtractIf, IntoIter, Iter, Range};

use core::borrow::Borrow;
use core::ops::Bound::Included;

use crate::face::set_like;
use crate::sorted::{Repeating, Sorted};

/// A sorted bag: a [`RankSet`](crate::RankSet) that keeps equal items too.
///
/// Every item is stored, and equal ones stand in the order in which they were inserted. So where a
/// method acts on the first equal item, that is the oldest.
///
/// ```
/// use ranktreap::RankMultiset;
///
/// let mut rolls = RankMultiset::from([4, 1, 6, 4, 2]);
/// assert_eq!(rolls.insert(4), 4); // after 1, 2 and the older fours
/// assert_eq!(rolls.count(&4), 3);
/// assert_eq!(rolls.rank(&4), 2);
/// assert_eq!(rolls.quantile(0.5), Some(&4));
///
/// assert!(rolls.remove(&4));
/// assert_eq!(rolls.remove_all(&4), 2);
/// assert!(rolls.iter().eq(&[1, 2, 6]));
/// ```
#[doc(alias = "SortedList", alias = "bag")]
pub struct RankMultiset<T> {
    pub(crate) items: Sorted<T, Repeating>,
}

set_like!(RankMultiset, Repeating);

impl<T: Ord> RankMultiset<T> {
    /// Adds `value` after any equal items, and returns its rank. O(log n).
    #[inline]
    pub fn insert(&mut self, value: T) -> usize {
        self.items.insert(value, |_, _| ()).0
    }

    /// How many items equal `value`. O(log n).
    pub fn count<Q>(&self, value: &Q) -> usize
    where
        T: Borrow<Q>,
        Q: Ord + ?Sized,
    {
        self.ranks_equal_to(value).len()
    }

    /// Drops every item that equals `value`, and returns how many. O(log n), plus the drops.
    pub fn remove_all<Q>(&mut self, value: &Q) -> usize
    where
        T: Borrow<Q>,
        Q: Ord + ?Sized,
    {
        self.remove_range_by_rank(self.ranks_equal_to(value)).len()
    }

    fn ranks_equal_to<Q>(&self, value: &Q) -> core::ops::Range<usize>
    where
        T: Borrow<Q>,
        Q: Ord + ?Sized,
    {
        self.items.ranks_within::<Q>(&(Included(value), Included(value)))
    }
}
