//! [`SummaryList`] and its iterators.

mod bulk;
mod edit;
mod search;
mod sort;
mod summaries;
mod visit;

use alloc::vec::Vec;
use core::convert::identity;
use core::fmt::Debug;
use core::hash::Hash;
use core::ops::Index;

use crate::helpers::macros::{filter, iterator, standard_traits};
use crate::helpers::ranks::out_of_bounds;
use crate::summary::Summary;
use crate::trees::treap::{self, Cached, Fresh, Treap};

/// A [`RankList`](crate::RankList) that can [summarise](Summary) any range of its items in O(log n).
///
/// A summary sees each item as a value under the key `()`, so [`Sum`](crate::summary::Sum),
/// [`Min`](crate::summary::Min) and [`Max`](crate::summary::Max) serve as they are. The list never
/// hands out `&mut T`, so no summary can fall behind: change an item with [`update`](Self::update).
///
/// Changing an item calls [`combine`](Summary::combine) at most 128 times for the block that holds it, and three
/// times for each level of the tree above. A block takes at most 64 if the summary has over 8 bytes or a destructor.
/// Now and then an insert also rebalances a few thousand nodes. That averages about one more call for each insert.
/// To add many items, `extend` is far faster than a loop.
///
/// ```
/// use ranktreap::summary::Sum;
/// use ranktreap::SummaryList;
///
/// let mut heights = SummaryList::<u32, Sum<u32>>::from([20, 20, 60]);
/// heights.insert(1, 35);
///
/// assert_eq!(heights.summary(..), Sum(135));
/// let (row, Sum(top), _) = heights.seek_full(|bottom| bottom.0 > 70).unwrap();
/// assert_eq!((row, top), (2, 55)); // the row at pixel 70, and its top edge
/// ```
#[doc(alias = "sum tree")]
pub struct SummaryList<T, S> {
    pub(crate) items: Fresh<Treap<T, Cached<S>>>,
}

impl<T, S: Summary<(), T>> SummaryList<T, S> {
    /// An empty list, which allocates nothing. O(1).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let mut list = SummaryList::<u32, Sum<u32>>::new();
    /// list.push_back(7);
    /// assert_eq!(list[0], 7);
    /// ```
    #[must_use]
    pub const fn new() -> Self {
        Self { items: Fresh::empty(Treap::new()) }
    }

    /// How many items there are. O(1).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// assert_eq!(list.len(), 4);
    /// ```
    #[must_use]
    pub const fn len(&self) -> usize {
        self.items.read().len()
    }

    /// Whether there are no items. O(1).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let mut list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// assert!(list.split_off(4).is_empty() && !list.is_empty());
    /// ```
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The item at `index`, or `None` if that is not below the length. O(log n).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// assert_eq!((list.get(1), list.get(4)), (Some(&20), None));
    /// ```
    #[doc(alias = "kth")]
    #[must_use]
    pub fn get(&self, index: usize) -> Option<&T> {
        self.items.read().get(index)
    }

    /// The first item. O(1).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// assert_eq!(list.front(), Some(&10));
    /// ```
    #[must_use]
    pub fn front(&self) -> Option<&T> {
        self.items.read().first()
    }

    /// The last item. O(1).
    ///
    /// ```
    /// # use ranktreap::{summary::Sum, SummaryList};
    /// let list = SummaryList::<u32, Sum<u32>>::from([10, 20, 30, 40]);
    /// assert_eq!(list.back(), Some(&40));
    /// ```
    #[must_use]
    pub fn back(&self) -> Option<&T> {
        self.items.read().last()
    }
}

standard_traits! {
    impl[T, S: Summary<(), T>] Default for SummaryList<T, S>;
    /// O(n).
    impl[T: Clone, S: Summary<(), T>] Clone for SummaryList<T, S>;
    impl[T: Debug, S: Summary<(), T>] Debug for SummaryList<T, S> { debug_list of self.iter() };
    impl[T: PartialEq, S: Summary<(), T>] PartialEq for SummaryList<T, S>;
    impl[T: Eq, S: Summary<(), T>] Eq for SummaryList<T, S>;
    impl[T: PartialOrd, S: Summary<(), T>] PartialOrd for SummaryList<T, S> { by self.iter() };
    impl[T: Ord, S: Summary<(), T>] Ord for SummaryList<T, S> { by self.iter() };
    impl[T: Hash, S: Summary<(), T>] Hash for SummaryList<T, S> { by self.iter() };
    /// O(n).
    impl[T, S: Summary<(), T>] FromIterator<T> for SummaryList<T, S>;
    impl[T, S: Summary<(), T>, const N: usize] From<[T; N]> for SummaryList<T, S>;
    /// Adds the items at the back, in linear time.
    impl[T, S: Summary<(), T>] Extend<T> for SummaryList<T, S>;
    impl[T, S: Summary<(), T>] IntoIterator for SummaryList<T, S> { IntoIter<T, S>, of T };
    impl['a, T, S: Summary<(), T>] IntoIterator for &'a SummaryList<T, S>
        { Iter<'a, T, S>, of &'a T, by self.iter() };
}

impl<T, S: Summary<(), T>> From<Vec<T>> for SummaryList<T, S> {
    /// O(n).
    fn from(items: Vec<T>) -> Self {
        Self { items: Fresh::new(items.into()) }
    }
}

impl<T, S: Summary<(), T>> From<SummaryList<T, S>> for Vec<T> {
    /// O(n).
    fn from(list: SummaryList<T, S>) -> Self {
        list.into_iter().collect()
    }
}

impl<'a, T: Copy + 'a, S: Summary<(), T>> Extend<&'a T> for SummaryList<T, S> {
    fn extend<I: IntoIterator<Item = &'a T>>(&mut self, items: I) {
        self.extend(items.into_iter().copied());
    }
}

impl<T, S: Summary<(), T>> Index<usize> for SummaryList<T, S> {
    type Output = T;

    /// The item at `index`. O(log n).
    ///
    /// # Panics
    ///
    /// If `index` is not below the length.
    #[track_caller]
    fn index(&self, index: usize) -> &T {
        let Some(item) = self.get(index) else { out_of_bounds(index, self.len()) };
        item
    }
}

iterator! {
    /// Items of a list, from [`SummaryList::iter`] or [`SummaryList::range`].
    Iter<'a, T, S>(treap::Iter<'a, T, Cached<S>>) yields &'a T = identity,
    debug [T] = identity, cloneable
}

iterator! {
    /// The items of a list by value, from `into_iter`.
    IntoIter<T, S>(treap::IntoIter<T, Cached<S>>) yields T = identity,
    debug [T] = identity
}

filter! {
    /// The items whose summaries pass a test, with their indexes, from [`SummaryList::filter`].
    Filter<T, S>(treap::Filter<'a, T, S>) where [S: Summary<(), T>], tests |stored| stored,
    yields (usize, &'a T) = identity
}
