//! [`RankMultiset`] and its iterators, which are the set's.

mod bulk;
mod edit;
mod ranks;
mod visit;

#[doc(no_inline)]
pub use crate::set::{ExtractIf, IntoIter, Iter, Range};

use core::borrow::Borrow;
use core::fmt::Debug;
use core::hash::Hash;
use core::ops::Index;

use crate::helpers::macros::standard_traits;
use crate::helpers::ranks::out_of_bounds;
use crate::trees::sorted::{Repeating, Sorted};

/// A sorted bag: a [`RankSet`](crate::RankSet) that keeps equal items too.
///
/// Every item is stored, and equal ones stand in the order in which they were inserted. So where a
/// method acts on the first equal item, that is the oldest.
///
/// If there are many items and few distinct values, count them in a
/// [`SummaryMap`](crate::SummaryMap) instead. The crate's `histogram` example gets quantiles and
/// dense ranks that way.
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

impl<T> RankMultiset<T> {
    /// An empty multiset, which allocates nothing. O(1).
    #[must_use]
    pub const fn new() -> Self {
        Self { items: Sorted::new() }
    }

    /// How many items there are. O(1).
    #[must_use]
    pub const fn len(&self) -> usize {
        self.items.len()
    }

    /// Whether there are no items. O(1).
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether some item equals `value`. O(log n).
    #[must_use]
    pub fn contains<Q>(&self, value: &Q) -> bool
    where
        T: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        self.items.get(value).is_some()
    }

    /// The first item that equals `value`. O(log n).
    #[must_use]
    pub fn get<Q>(&self, value: &Q) -> Option<&T>
    where
        T: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        self.items.get(value)
    }

    /// How many items equal `value`. O(log n).
    ///
    /// ```
    /// let marks = ranktreap::RankMultiset::from([55, 70, 70, 90]);
    /// assert_eq!((marks.count(&70), marks.count(&71)), (2, 0));
    /// ```
    #[must_use]
    pub fn count<Q>(&self, value: &Q) -> usize
    where
        T: Ord + Borrow<Q>,
        Q: Ord + ?Sized,
    {
        self.equal_range(value).len()
    }

    /// The least item. O(1).
    #[must_use]
    pub fn first(&self) -> Option<&T>
    where
        T: Ord,
    {
        self.items.treap().first()
    }

    /// The greatest item. O(1).
    #[must_use]
    pub fn last(&self) -> Option<&T>
    where
        T: Ord,
    {
        self.items.treap().last()
    }
}

standard_traits! {
    impl[T] Default for RankMultiset<T>;
    /// O(n).
    impl[T: Clone] Clone for RankMultiset<T>;
    impl[T: Debug] Debug for RankMultiset<T> { debug_set of self.iter() };
    impl[T: PartialEq] PartialEq for RankMultiset<T>;
    impl[T: Eq] Eq for RankMultiset<T>;
    impl[T: PartialOrd] PartialOrd for RankMultiset<T> { by self.iter() };
    impl[T: Ord] Ord for RankMultiset<T> { by self.iter() };
    impl[T: Hash] Hash for RankMultiset<T> { by self.iter() };
    /// O(n) if the items are sorted, and O(n log n) if not. Equal ones keep their order.
    impl[T: Ord] FromIterator<T> for RankMultiset<T>;
    impl[T: Ord, const N: usize] From<[T; N]> for RankMultiset<T>;
    /// Inserts each item in turn: O(log n) each, or linear time if they are sorted.
    impl[T: Ord] Extend<T> for RankMultiset<T>;
    impl[T] IntoIterator for RankMultiset<T> { IntoIter<T>, of T };
    impl['a, T] IntoIterator for &'a RankMultiset<T> { Iter<'a, T>, of &'a T, by self.iter() };
}

impl<'a, T: Ord + Copy + 'a> Extend<&'a T> for RankMultiset<T> {
    fn extend<I: IntoIterator<Item = &'a T>>(&mut self, items: I) {
        self.extend(items.into_iter().copied());
    }
}

impl<T> Index<usize> for RankMultiset<T> {
    type Output = T;

    /// The item with `k` items before it. O(log n).
    ///
    /// # Panics
    ///
    /// If `k` is not below the length. [`kth`](Self::kth) gives `None` instead.
    ///
    /// ```
    /// assert_eq!(ranktreap::RankMultiset::from([30, 10, 20])[1], 20);
    /// ```
    #[track_caller]
    fn index(&self, k: usize) -> &T {
        let Some(item) = self.kth(k) else { out_of_bounds(k, self.len()) };
        item
    }
}
