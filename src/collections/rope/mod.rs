//! [`Rope`] and its iterators.

mod bulk;
mod edit;
mod iter;
mod mutable;
mod read;
mod search;
mod sort;
mod summaries;
mod traits;

pub use iter::{Chunks, Filter, IntoIter, Iter, IterMut, RangeRef};

use alloc::borrow::Cow;
use alloc::vec::Vec;

use crate::helpers::macros::standard_traits;
use crate::summary::{NoSummary, Summary};
use crate::trees::shared::lazy::WithEnds;
use crate::update::{NoUpdate, Update};

/// A sequence that clones in O(1), and reverses or [updates](Update) a whole range in O(log n).
///
/// Clones and slices share their items, so a clone is a cheap snapshot, for an undo history or for a
/// reader on another thread. `S` is a [`Summary`] of any range, as in a
/// [`SummaryList`](crate::SummaryList). The tree is a B-tree, so every stated cost is a worst case,
/// but for that of [`apply`](Self::apply) near the limits of the items' type.
///
/// Items lie in chunks of up to 1 KiB, or of up to 7 items if those take more. An edit of a shared rope
/// clones the chunk at each place that it touches, and at times a neighbour. That is one or two chunks
/// for a small edit, and up to four for a range that is cut out or reversed.
///
/// A plain `Rope<T>` keeps one more chunk at each end, unless its items take over 128 bytes. Most pushes and pops
/// touch only that chunk. An edit of a range that reaches into it may clone it too.
///
/// Reads give a [`Cow`]. It is borrowed unless an update has yet to reach that item.
/// A rope without updates also has plain references, from [`get_ref`](Self::get_ref), [`iter_ref`](Self::iter_ref),
/// [`range_ref`](Self::range_ref) and indexing. A plain `Rope<T>` has [`get_mut`](Self::get_mut) and
/// [`iter_mut`](Self::iter_mut) too, and serves as a persistent vector.
///
/// Plain references, printing, comparing, hashing and storing do not need `T: Clone`. Edits do.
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
/// untouched. Only items that were on their way in or out may have been dropped.
/// An update has reached all of its range, or none.
///
/// This type needs atomic pointers, and is left out on targets that have none.
#[doc(
    alias = "persistent",
    alias = "Vector",
    alias = "lazy segment tree",
    alias = "implicit treap"
)]
pub struct Rope<T, S = NoSummary, U = NoUpdate> {
    pub(crate) items: WithEnds<T, S, U>,
}

impl<T, S, U> Rope<T, S, U> {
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

impl<T, S: Summary<(), T>, U: Update<T, S>> Rope<T, S, U> {
    /// An empty rope, which allocates nothing. O(1).
    ///
    /// It cannot infer the summary or the update, so name the type of the items, as here.
    ///
    /// ```
    /// let mut rope = ranktreap::Rope::<u32>::new();
    /// rope.push_back(7);
    /// assert_eq!(rope.get(0).as_deref(), Some(&7));
    /// ```
    #[must_use]
    pub const fn new() -> Self {
        Self { items: WithEnds::EMPTY }
    }

    /// Whether the two are known to be one version. O(1).
    ///
    /// This is true of a clone until either is edited, and never true if the items differ. `==` compares
    /// every item even then, because an item such as NaN need not equal itself.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let mut text = Rope::<char>::from(['h', 'i']);
    /// let saved = text.clone();
    /// assert!(text.ptr_eq(&saved));
    /// text.push_back('!');
    /// assert!(!text.ptr_eq(&saved));
    /// ```
    #[must_use]
    pub fn ptr_eq(&self, other: &Self) -> bool {
        self.items.ptr_eq(&other.items)
    }
}

standard_traits! {
    impl[T, S: Summary<(), T>, U: Update<T, S>] Default for Rope<T, S, U>;
    /// O(1). The two share their items.
    impl[T: Clone, S: Summary<(), T>, U: Update<T, S>] Clone for Rope<T, S, U>;
    impl[T: Eq, S: Summary<(), T>, U: Update<T, S>] Eq for Rope<T, S, U>;
    /// O(n).
    impl[T: Clone, S: Summary<(), T>, U: Update<T, S>] FromIterator<T> for Rope<T, S, U>;
    impl[T: Clone, S: Summary<(), T>, U: Update<T, S>, const N: usize] From<[T; N]> for Rope<T, S, U>;
    impl[T: Clone, S: Summary<(), T>, U: Update<T, S>] From<Vec<T>> for Rope<T, S, U>;
    impl[T: Clone, S: Summary<(), T>, U: Update<T, S>] IntoIterator for Rope<T, S, U>
        { IntoIter<T, S, U>, of T };
    impl['a, T: Clone, S: Summary<(), T>, U: Update<T, S>] IntoIterator for &'a Rope<T, S, U>
        { Iter<'a, T, S, U>, of Cow<'a, T>, by self.iter() };
}
