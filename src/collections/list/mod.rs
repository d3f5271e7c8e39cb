//! [`RankList`] and its iterators.

mod bulk;
mod drain;
mod edit;
mod search;
mod sort;
mod visit;

pub use drain::Drain;

use alloc::vec::Vec;
use core::convert::identity;
use core::fmt::Debug;
use core::hash::Hash;
use core::ops::{Index, IndexMut};

use crate::helpers::macros::{iterator, standard_traits};
use crate::helpers::ranks::out_of_bounds;
use crate::trees::treap::{self, Treap};

/// A sequence in the caller's order, with inserts, removals, splits and joins anywhere in O(log n).
///
/// Where `VecDeque` has the same method, this one has its signature, meaning and panics. A call
/// that panics over an index changes nothing. All costs are expected ones; see the
/// [crate's notes](crate#costs). Under about a thousand small items, `Vec` and `VecDeque` are about as
/// fast to edit or faster. They are always faster to index and to scan.
///
/// ```
/// use ranktreap::RankList;
///
/// let mut queue = RankList::from(["intro", "verse", "chorus", "outro"]);
/// queue.insert(3, "solo");
///
/// let song = queue.remove_range(1..3); // O(log n), however long it is
/// queue.replace_range(2..2, song);
/// assert!(queue.iter().eq(&["intro", "solo", "verse", "chorus", "outro"]));
/// ```
///
/// To reverse a range in O(log n), to update a whole range at once, or to clone in O(1), use a
/// [`Rope`](crate::Rope).
///
/// # What `VecDeque` has and this lacks
///
/// | `VecDeque` | Here |
/// |---|---|
/// | `with_capacity`, `capacity`, and the `reserve` and `shrink_to` families | Blocks grow and shrink by themselves. |
/// | `as_slices`, `as_mut_slices`, `make_contiguous` | The items do not lie together. The list has its own [`sort`](Self::sort). |
/// | `swap_remove_front`, `swap_remove_back` | [`remove`](Self::remove) is already O(log n), and keeps the order. |
/// | `push_front_mut`, `push_back_mut`, `insert_mut` | Add the item, and then borrow it. |
/// | `==` with a slice, an array or a `Vec` | `list.iter().eq(&other)` |
/// | `Read`, `BufRead` and `Write`, for bytes | [`drain`](Self::drain) and `extend` |
#[doc(alias = "implicit treap", alias = "TreeList")]
pub struct RankList<T> {
    pub(crate) items: Treap<T>,
}

impl<T> RankList<T> {
    /// An empty list, which allocates nothing. O(1).
    ///
    /// ```
    /// let mut list = ranktreap::RankList::new();
    /// list.push_back(7);
    /// assert_eq!(list[0], 7);
    /// ```
    #[must_use]
    pub const fn new() -> Self {
        Self { items: Treap::new() }
    }

    /// How many items there are. O(1).
    ///
    /// ```
    /// let list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// assert_eq!(list.len(), 4);
    /// ```
    #[must_use]
    pub const fn len(&self) -> usize {
        self.items.len()
    }

    /// Whether there are no items. O(1).
    ///
    /// ```
    /// let mut list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// assert!(list.split_off(4).is_empty() && !list.is_empty());
    /// ```
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The item at `index`, or `None` if that is not below the length. O(log n).
    ///
    /// ```
    /// let list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// assert_eq!((list.get(1), list.get(4)), (Some(&20), None));
    /// ```
    #[doc(alias = "kth")]
    #[must_use]
    pub fn get(&self, index: usize) -> Option<&T> {
        self.items.get(index)
    }

    /// As [`get`](Self::get), to change. O(log n).
    ///
    /// ```
    /// let mut list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// *list.get_mut(1).unwrap() += 5;
    /// assert!(list.iter().eq(&[10, 25, 30, 40]));
    /// ```
    #[must_use]
    pub fn get_mut(&mut self, index: usize) -> Option<&mut T> {
        self.items.get_mut(index)
    }

    /// The first item. O(1).
    ///
    /// ```
    /// let list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// assert_eq!(list.front(), Some(&10));
    /// ```
    #[must_use]
    pub fn front(&self) -> Option<&T> {
        self.items.first()
    }

    /// The first item, to change. O(1).
    ///
    /// ```
    /// let mut list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// *list.front_mut().unwrap() = 0;
    /// assert!(list.iter().eq(&[0, 20, 30, 40]));
    /// ```
    #[must_use]
    pub fn front_mut(&mut self) -> Option<&mut T> {
        self.get_mut(0)
    }

    /// The last item. O(1).
    ///
    /// ```
    /// let list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// assert_eq!(list.back(), Some(&40));
    /// ```
    #[must_use]
    pub fn back(&self) -> Option<&T> {
        self.items.last()
    }

    /// The last item, to change. O(1).
    ///
    /// ```
    /// let mut list = ranktreap::RankList::from([10, 20, 30, 40]);
    /// *list.back_mut().unwrap() = 0;
    /// assert!(list.iter().eq(&[10, 20, 30, 0]));
    /// ```
    #[must_use]
    pub fn back_mut(&mut self) -> Option<&mut T> {
        self.get_mut(self.len().checked_sub(1)?)
    }
}

standard_traits! {
    impl[T] Default for RankList<T>;
    /// O(n).
    impl[T: Clone] Clone for RankList<T>;
    impl[T: Debug] Debug for RankList<T> { debug_list of self.iter() };
    impl[T: PartialEq] PartialEq for RankList<T>;
    impl[T: Eq] Eq for RankList<T>;
    impl[T: PartialOrd] PartialOrd for RankList<T> { by self.iter() };
    impl[T: Ord] Ord for RankList<T> { by self.iter() };
    impl[T: Hash] Hash for RankList<T> { by self.iter() };
    /// O(n).
    impl[T] FromIterator<T> for RankList<T>;
    impl[T, const N: usize] From<[T; N]> for RankList<T>;
    /// Adds the items at the back, in linear time.
    impl[T] Extend<T> for RankList<T>;
    impl[T] IntoIterator for RankList<T> { IntoIter<T>, of T };
    impl['a, T] IntoIterator for &'a RankList<T> { Iter<'a, T>, of &'a T, by self.iter() };
}

impl<T> From<Vec<T>> for RankList<T> {
    /// O(n).
    fn from(items: Vec<T>) -> Self {
        Self { items: items.into() }
    }
}

impl<T> From<RankList<T>> for Vec<T> {
    /// O(n).
    fn from(list: RankList<T>) -> Self {
        Self::from_iter(list)
    }
}

impl<'a, T: Copy + 'a> Extend<&'a T> for RankList<T> {
    fn extend<I: IntoIterator<Item = &'a T>>(&mut self, items: I) {
        self.extend(items.into_iter().copied());
    }
}

impl<T> Index<usize> for RankList<T> {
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

impl<T> IndexMut<usize> for RankList<T> {
    #[track_caller]
    fn index_mut(&mut self, index: usize) -> &mut T {
        let len = self.len();
        let Some(item) = self.get_mut(index) else { out_of_bounds(index, len) };
        item
    }
}

impl<'a, T> IntoIterator for &'a mut RankList<T> {
    type Item = &'a mut T;
    type IntoIter = IterMut<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

iterator! {
    /// Mutable items of a list, from [`RankList::iter_mut`] or [`RankList::range_mut`].
    IterMut<'a, T>(treap::IterMut<'a, T>) yields &'a mut T = identity,
    debug [T] = identity
}

iterator! {
    /// Items of a list, from [`RankList::iter`] or [`RankList::range`].
    Iter<'a, T>(treap::Iter<'a, T>) yields &'a T = identity,
    debug [T] = identity, cloneable
}

iterator! {
    /// The items of a list by value, from `into_iter`.
    IntoIter<T>(treap::IntoIter<T>) yields T = identity,
    debug [T] = identity
}

impl<T: Clone> Clone for IntoIter<T> {
    /// Linear in the items still to come.
    fn clone(&self) -> Self {
        RankList::from_iter(self.0.remaining().cloned()).into_iter()
    }
}
