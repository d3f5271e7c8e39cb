//! [`HandleList`], its handles and its iterators.
//
// There are no parent links. Each item carries a *label*, and labels rise along the list. A handle
// names a row of a table that holds its item's label, so finding the item is a search for that label.

mod edit;
mod entries;
mod handles;
pub(crate) mod labels;
pub(crate) mod limits;
mod neighbours;
mod read;
mod search;
mod summaries;
mod traits;

pub use handles::Handle;

use core::fmt::Debug;
use core::hash::Hash;

use crate::helpers::macros::{filter, iterator, standard_traits};
use crate::summary::{NoSummary, Summary};
use crate::trees::treap::{self, Fresh, Treap};
use entries::{Caches, Entry, OfEntry};
use handles::Handles;

/// A list whose items keep an identity while they move, so that you can ask where one is now.
///
/// Adding an item gives a [`Handle`], which finds the item and its index in O(log n), whatever has
/// come and gone around it. `new` cannot infer the summary, so name the type of the items, as here:
///
/// ```
/// let mut rows = ranktreap::HandleList::<&str>::new();
/// let title = rows.push_back("title");
/// let body = rows.insert_after(title, "body").unwrap();
/// rows.push_front("banner");
/// assert_eq!((rows.index_of(body), rows[body]), (Some(2), "body"));
/// ```
///
/// With a [`Summary`], a handle also finds the total of all before it.
///
/// ```
/// use ranktreap::summary::Sum;
/// use ranktreap::HandleList;
///
/// let mut orders = HandleList::<u32, Sum<u32>>::new();
/// let [first, _, mine] = [500, 200, 50].map(|volume| orders.push_back(volume));
/// orders.remove(first);
///
/// assert_eq!(orders.index_of(mine), Some(1)); // my place in the queue
/// assert_eq!(orders.summary_before(mine), Some(Sum(200))); // the volume ahead of me
/// assert_eq!(orders.index_of(first), None);
/// ```
///
/// # Handles
///
/// Once an item is gone, its handle gives `None` or `false` for ever. So does a handle from another list.
/// Only the items are stored, so a list that has been loaded is another list. To find an item again
/// after loading, store its index, and call [`handle_at`](Self::handle_at).
///
/// A clone has the handles that the list had. One that either gives out afterwards finds nothing in the
/// other, so undo by snapshot cannot revive it.
///
/// In the list that gave it out, a dead handle stays dead for certain. Lists tell their handles from
/// those of others by random bits, so such a handle finds an item by a chance of at most 1 in 2²⁴.
///
/// ```
/// let mut rows = ranktreap::HandleList::<char>::new();
/// let saved = rows.clone();
/// let abandoned = rows.push_back('x');
/// rows = saved;
/// rows.push_back('y');
/// assert_eq!(rows.get(abandoned), None);
/// ```
///
/// # Costs
///
/// An item takes 16 bytes beside itself. It takes 16 more in a table that never shrinks, but whose
/// rows are used again. For the characters of a text, a run-length tree such as content-tree is better,
/// because one entry there stands for a whole burst of typing.
///
/// The cost of adding or moving an item is amortised: now and then it renumbers many of its
/// neighbours. That runs none of your code, and after any caught panic handles and items still agree.
#[doc(alias = "order maintenance", alias = "stack distance")]
pub struct HandleList<T, S = NoSummary> {
    pub(crate) entries: Fresh<Treap<Entry<T>, Caches<S>>>,
    handles: Handles,
}

impl<T, S: Summary<(), T>> HandleList<T, S> {
    /// An empty list, which allocates nothing. O(1).
    #[must_use]
    pub const fn new() -> Self {
        Self { entries: Fresh::empty(Treap::new()), handles: Handles::new() }
    }

    /// How many items there are. O(1).
    #[must_use]
    pub const fn len(&self) -> usize {
        self.entries.read().len()
    }

    /// Whether there are no items. O(1).
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

standard_traits! {
    impl[T, S: Summary<(), T>] Default for HandleList<T, S>;
    impl[T: Debug, S: Summary<(), T>] Debug for HandleList<T, S> { debug_list of self.items() };
    impl[T: Eq, S: Summary<(), T>] Eq for HandleList<T, S>;
    impl[T: PartialOrd, S: Summary<(), T>] PartialOrd for HandleList<T, S> { by self.items() };
    impl[T: Ord, S: Summary<(), T>] Ord for HandleList<T, S> { by self.items() };
    impl[T: Hash, S: Summary<(), T>] Hash for HandleList<T, S> { by self.items() };
    impl[T, S: Summary<(), T>, const N: usize] From<[T; N]> for HandleList<T, S>;
    impl['a, T, S: Summary<(), T>] IntoIterator for &'a HandleList<T, S>
        { Iter<'a, T, S>, of (Handle, &'a T), by self.iter() };
}

iterator! {
    /// Items of a list, each after its handle, from [`HandleList::iter`] or [`HandleList::range`].
    Iter<'a, T, S>(treap::Iter<'a, Entry<T>, Caches<S>>) yields (Handle, &'a T) = Entry::as_pair,
    debug [T] = Entry::as_pair, cloneable
}

iterator! {
    /// The mutable items of a list, each after its handle, from [`HandleList::iter_mut`].
    IterMut<'a, T>(treap::IterMut<'a, Entry<T>, Caches<NoSummary>>)
    yields (Handle, &'a mut T) = |entry| (entry.handle, &mut entry.item),
    debug [T] = Entry::as_pair
}

filter! {
    /// The items whose summaries pass a test, with their indexes, from [`HandleList::filter`].
    Filter<T, S>(treap::Filter<'a, Entry<T>, OfEntry<S>>) where [S: Summary<(), T>], tests |stored| &stored.0,
    yields (usize, &'a T) = |(index, entry)| (index, &entry.item)
}

iterator! {
    /// The items of a list by value, from `into_iter`.
    IntoIter<T, S>(treap::IntoIter<Entry<T>, Caches<S>>) yields T = |entry| entry.item,
    debug [T] = |entry| &entry.item
}

#[cfg(all(test, feature = "std"))]
impl<T, S: Summary<(), T> + PartialEq> HandleList<T, S> {
    /// Checks the treap, that the labels rise, and that handles and items agree.
    pub(crate) fn check(&self) {
        let entries = self.entries.read();
        entries.check(|a, b| a.label < b.label).unwrap();
        entries.check_caches().unwrap();
        assert!(entries.iter().all(|it| self.handles.label(it.handle) == Some(it.label)));
        assert_eq!(self.handles.count_taken(), self.len());
    }
}
