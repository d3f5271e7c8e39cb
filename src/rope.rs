//! [`Rope`] and its iterators.

mod bulk;
mod edit;
mod read;
mod tree;

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::convert::identity;

use crate::macros::{collection_traits, iterator};
use crate::summary::{NoSummary, Summary};
use crate::update::{NoUpdate, Update};
use tree::Tree;

/// A sequence that clones in O(1), and reverses or [updates](Update) a whole range in O(log n).
///
/// Clones and slices share their items, and an edit copies only one path and a chunk or two of up to
/// 96 items. So a clone is a cheap snapshot, for an undo history or for a reader on another thread.
/// `S` is a [`Summary`] of any range, as in a [`SummaryList`](crate::SummaryList). If you need none of
/// this, that type is faster to edit and to scan.
///
/// Reads give a [`Cow`]. It is borrowed unless an update has yet to reach that item.
///
/// ```
/// use ranktreap::{summary::Sum, update::Add, Rope};
///
/// let mut rope = Rope::<i64, Sum<i64>, Add<i64>>::from([1, 2, 3, 4, 5]);
/// let snapshot = rope.clone();
///
/// rope.reverse(..3);
/// rope.apply(2.., Add(10));
/// assert_eq!(rope, Rope::from([3, 2, 11, 14, 15]));
/// assert_eq!((rope.summary(1..4), snapshot.summary(1..4)), (Sum(27), Sum(9)));
/// ```
///
/// # Panics in your code
///
/// After a caught panic the rope is usable, its summaries agree with its items, and its clones are
/// untouched. Only items that were on their way in or out may have been dropped. An update that
/// panics may have reached only part of its range.
///
/// This type needs atomic pointers, and is left out on targets that have none.
#[doc(alias = "persistent", alias = "lazy segment tree", alias = "implicit treap")]
pub struct Rope<T, S = NoSummary, U = NoUpdate> {
    pub(crate) items: Tree<T, S, U>,
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> Rope<T, S, U> {
    /// An empty rope, which allocates nothing. O(1).
    ///
    /// ```
    /// let mut rope = ranktreap::Rope::<u32>::new();
    /// rope.push_back(7);
    /// assert_eq!(rope.get(0).as_deref(), Some(&7));
    /// ```
    #[must_use]
    pub const fn new() -> Self {
        Self { items: Tree::EMPTY }
    }

    /// How many items there are. O(1).
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// assert_eq!(rope.len(), 4);
    /// ```
    #[must_use]
    pub const fn len(&self) -> usize {
        self.items.len()
    }

    /// Whether there are no items. O(1).
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// assert!(rope.slice(4..).is_empty() && !rope.is_empty());
    /// ```
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

collection_traits! {
    Rope<T, S, U> where [T: Clone, S: Summary<(), T>, U: Update<T, S>],
    owned: T where [], parts: [T], debug: debug_list,
    clone: "O(1). The two share their items.",
    collect: "O(n), and one descent for each chunk.",
    extend: "Collects the items, and then appends them."
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> From<Vec<T>> for Rope<T, S, U> {
    /// As `collect`.
    fn from(items: Vec<T>) -> Self {
        Self::from_iter(items)
    }
}

impl<'a, T: Copy + 'a, S: Summary<(), T>, U: Update<T, S>> Extend<&'a T> for Rope<T, S, U> {
    fn extend<I: IntoIterator<Item = &'a T>>(&mut self, items: I) {
        self.extend(items.into_iter().copied());
    }
}

iterator! {
    /// Items of a rope, from [`Rope::iter`] or [`Rope::range`].
    Iter<'a, T, S, U>(tree::Iter<'a, T, S, U>) where [T: Clone, S: Summary<(), T>, U: Update<T, S>]
    yields Cow<'a, T> = identity, debug [T] = identity, shared
}

iterator! {
    /// The items of a rope by value, from `into_iter`. It clones those that another rope shares.
    IntoIter<T, S, U>(tree::IntoIter<T, S, U>) where [T: Clone, S: Summary<(), T>, U: Update<T, S>]
    yields T = identity, debug [T] = identity
}
