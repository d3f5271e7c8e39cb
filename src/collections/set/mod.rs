//! [`RankSet`] and its iterators.

mod algebra;
mod bulk;
mod edit;
mod extract;
mod iter;
mod operand;
mod ranks;
mod visit;

pub use algebra::{Difference, Intersection, SymmetricDifference, Union};
pub use extract::ExtractIf;
pub use iter::{IntoIter, Iter, Range};

use core::borrow::Borrow;
use core::fmt::Debug;
use core::hash::Hash;
use core::ops::Index;

use crate::helpers::macros::standard_traits;
use crate::helpers::ranks::out_of_bounds;
use crate::trees::sorted::{Distinct, Sorted};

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
/// let mut middle = primes.remove_range(3..=7);
/// assert!(primes.iter().eq(&[2, 11]));
/// primes.append(&mut middle);
/// assert!(primes.range_by_rank(3..).eq(&[7, 11]));
/// ```
pub struct RankSet<T> {
    pub(crate) items: Sorted<T, Distinct>,
}

impl<T> RankSet<T> {
    /// An empty set, which allocates nothing. O(1).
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

    /// The item that equals `value`. O(log n).
    #[must_use]
    pub fn get<Q>(&self, value: &Q) -> Option<&T>
    where
        T: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        self.items.get(value)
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
    impl[T] Default for RankSet<T>;
    /// O(n).
    impl[T: Clone] Clone for RankSet<T>;
    impl[T: Debug] Debug for RankSet<T> { debug_set of self.iter() };
    impl[T: PartialEq] PartialEq for RankSet<T>;
    impl[T: Eq] Eq for RankSet<T>;
    impl[T: PartialOrd] PartialOrd for RankSet<T> { by self.iter() };
    impl[T: Ord] Ord for RankSet<T> { by self.iter() };
    impl[T: Hash] Hash for RankSet<T> { by self.iter() };
    /// O(n) if the items are sorted, and O(n log n) if not. Of equal ones the last is kept.
    impl[T: Ord] FromIterator<T> for RankSet<T>;
    impl[T: Ord, const N: usize] From<[T; N]> for RankSet<T>;
    /// Inserts each item in turn: O(log n) each, or linear time if they are sorted.
    impl[T: Ord] Extend<T> for RankSet<T>;
    impl[T] IntoIterator for RankSet<T> { IntoIter<T>, of T };
    impl['a, T] IntoIterator for &'a RankSet<T> { Iter<'a, T>, of &'a T, by self.iter() };
}

impl<'a, T: Ord + Copy + 'a> Extend<&'a T> for RankSet<T> {
    fn extend<I: IntoIterator<Item = &'a T>>(&mut self, items: I) {
        self.extend(items.into_iter().copied());
    }
}

impl<T> Index<usize> for RankSet<T> {
    type Output = T;

    /// The item with `k` items before it. O(log n).
    ///
    /// # Panics
    ///
    /// If `k` is not below the length. [`kth`](Self::kth) gives `None` instead.
    ///
    /// ```
    /// assert_eq!(ranktreap::RankSet::from([30, 10, 20])[1], 20);
    /// ```
    #[track_caller]
    fn index(&self, k: usize) -> &T {
        let Some(item) = self.kth(k) else { out_of_bounds(k, self.len()) };
        item
    }
}
