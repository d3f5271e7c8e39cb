//! [`SharedSet`], its iterators, and the changes between two of them.

mod algebra;
mod bulk;
mod diff;
mod edit;
mod extract;
mod iter;
mod merge;
mod ranks;
mod visit;

pub use algebra::{Difference, Intersection, SymmetricDifference, Union};
pub use diff::{Change, Diff};
pub use extract::ExtractIf;
pub use iter::{IntoIter, Iter, Range};

use core::borrow::Borrow;
use core::fmt::Debug;
use core::hash::Hash;
use core::ops::Index;

use crate::helpers::macros::standard_traits;
use crate::helpers::ranks::out_of_bounds;
use crate::shared_map::SharedMap;
use crate::trees::shared::keyed::KeyedTree;

/// A sorted set with ranks that clones in O(1), and finds what has changed between two clones.
///
/// It has the names of [`RankSet`](crate::RankSet), which is faster if you need no snapshots. It is a
/// [`SharedMap`] without values, so that type's notes on chunks, panics and limits hold here too. Every stated
/// cost is a worst case.
///
/// ```
/// use ranktreap::shared_set::{Change, SharedSet};
///
/// let mut guests = SharedSet::from(["elk", "fox", "owl"]);
/// let invited = guests.clone();
/// guests.remove("fox");
///
/// assert_eq!((invited.rank("owl"), guests.rank("owl")), (2, 1));
/// assert!(invited.diff(&guests).eq([Change::Removed(&"fox")]));
/// assert!(guests.is_subset(&invited));
/// ```
///
/// # Two versions
///
/// Work on two sets goes by the [stretch](crate#merging), so it skips what they share. The result of an
/// operator shares all that it can with both operands.
///
/// `==` and `<` skip what is shared too. To compare every item, use `a.iter().eq(&b)` or `a.iter().partial_cmp(&b)`.
#[doc(alias = "persistent", alias = "OrdSet", alias = "snapshot")]
pub struct SharedSet<T> {
    pub(crate) map: SharedMap<T, ()>,
}

/// The item in an entry of the map.
fn item_of<T, V>((item, _): (T, V)) -> T {
    item
}

impl<T> SharedSet<T> {
    /// An empty set, which allocates nothing. O(1).
    #[must_use]
    pub const fn new() -> Self {
        Self { map: SharedMap::new() }
    }

    /// How many items there are. O(1).
    #[must_use]
    pub const fn len(&self) -> usize {
        self.map.len()
    }

    /// Whether there are no items. O(1).
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.map.is_empty()
    }

    /// Whether the two are known to be one version. O(1).
    ///
    /// This is true of a clone until either is edited, and never true if the items differ.
    ///
    /// ```
    /// let mut guests = ranktreap::SharedSet::from(["elk"]);
    /// let saved = guests.clone();
    /// guests.insert("elk"); // it is present, so this is no edit
    /// assert!(guests.ptr_eq(&saved));
    /// guests.insert("fox");
    /// assert!(!guests.ptr_eq(&saved));
    /// ```
    #[must_use]
    pub fn ptr_eq(&self, other: &Self) -> bool {
        self.map.ptr_eq(&other.map)
    }

    /// Whether some item equals `value`. O(log n).
    #[must_use]
    pub fn contains<Q>(&self, value: &Q) -> bool
    where
        T: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        self.map.contains_key(value)
    }

    /// The item that equals `value`. O(log n).
    #[must_use]
    pub fn get<Q>(&self, value: &Q) -> Option<&T>
    where
        T: Borrow<Q> + Ord,
        Q: Ord + ?Sized,
    {
        self.map.get_key_value(value).map(item_of)
    }

    /// The least item. O(log n).
    #[must_use]
    pub fn first(&self) -> Option<&T> {
        self.map.first_key_value().map(item_of)
    }

    /// The greatest item. O(log n).
    #[must_use]
    pub fn last(&self) -> Option<&T> {
        self.map.last_key_value().map(item_of)
    }

    /// What `<` compares. Unlike an iterator, it skips what is shared.
    fn tree(&self) -> &KeyedTree<T, ()> {
        &self.map.items
    }
}

standard_traits! {
    impl[T] Default for SharedSet<T>;
    impl[T: Debug] Debug for SharedSet<T> { debug_set of self.iter() };
    impl[T: Eq] Eq for SharedSet<T>;
    impl[T: PartialOrd] PartialOrd for SharedSet<T> { by self.tree() };
    impl[T: Ord] Ord for SharedSet<T> { by self.tree() };
    impl[T: Hash] Hash for SharedSet<T> { by self.iter() };
    impl[T: Ord + Clone, const N: usize] From<[T; N]> for SharedSet<T>;
    impl['a, T] IntoIterator for &'a SharedSet<T> { Iter<'a, T>, of &'a T, by self.iter() };
}

impl<T: Clone> Clone for SharedSet<T> {
    /// O(1). The two share their items.
    fn clone(&self) -> Self {
        Self { map: self.map.clone() }
    }
}

impl<T: PartialEq> PartialEq for SharedSet<T> {
    fn eq(&self, other: &Self) -> bool {
        self.map == other.map
    }
}

impl<T: Ord + Clone> FromIterator<T> for SharedSet<T> {
    /// O(n) if the items are sorted, and O(n log n) if not. Of equal ones the last is kept.
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self { map: items.into_iter().map(|item| (item, ())).collect() }
    }
}

impl<T: Ord + Clone> Extend<T> for SharedSet<T> {
    /// Inserts each item in turn, in O(log n) each.
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        for item in items {
            self.insert(item);
        }
    }
}

impl<'a, T: Ord + Copy + 'a> Extend<&'a T> for SharedSet<T> {
    fn extend<I: IntoIterator<Item = &'a T>>(&mut self, items: I) {
        self.extend(items.into_iter().copied());
    }
}

impl<T: Clone> IntoIterator for SharedSet<T> {
    type Item = T;
    type IntoIter = IntoIter<T>;

    fn into_iter(self) -> IntoIter<T> {
        IntoIter(self.map.items.into_iter())
    }
}

impl<T> Index<usize> for SharedSet<T> {
    type Output = T;

    /// The item with `k` items before it. O(log n).
    ///
    /// # Panics
    ///
    /// If `k` is not below the length. [`kth`](Self::kth) gives `None` instead.
    ///
    /// ```
    /// assert_eq!(ranktreap::SharedSet::from([30, 10, 20])[1], 20);
    /// ```
    #[track_caller]
    fn index(&self, k: usize) -> &T {
        let Some(item) = self.kth(k) else { out_of_bounds(k, self.len()) };
        item
    }
}
