//! What has changed between two maps.

use core::borrow::Borrow;
use core::fmt;
use core::iter::FusedIterator;
use core::ops::RangeBounds;

use super::SharedMap;
use crate::helpers::keys::check_bounds;
use crate::trees::shared::keyed;

/// What has become of one key, from [`SharedMap::diff`].
#[derive(Debug, PartialEq, Eq, Hash)]
pub enum Change<'a, K, V> {
    /// Only the later map has the key.
    Added(&'a K, &'a V),
    /// Only the earlier map has the key.
    Removed(&'a K, &'a V),
    /// The key, as the later map has it, with the earlier value and then the later.
    Changed(&'a K, &'a V, &'a V),
}

impl<'a, K, V> Change<'a, K, V> {
    /// The key that was added, removed or given another value. O(1).
    ///
    /// ```
    /// assert_eq!(ranktreap::shared_map::Change::Changed(&"nail", &90, &80).key(), &"nail");
    /// ```
    #[must_use]
    pub fn key(&self) -> &'a K {
        let (Self::Added(key, _) | Self::Removed(key, _) | Self::Changed(key, ..)) = *self;
        key
    }
}

impl<K, V> Copy for Change<'_, K, V> {}

impl<K, V> Clone for Change<'_, K, V> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<K: Ord, V: PartialEq> SharedMap<K, V> {
    /// The changes that turn this map into `later`, in order of key.
    ///
    /// It is lazy, and skips what the two share. That takes O(d log n) if they are d edits apart, and
    /// O(n) if they are unrelated. A value that does not equal itself, such as NaN, counts as changed
    /// unless it is skipped.
    ///
    /// ```
    /// use ranktreap::shared_map::{Change, SharedMap};
    ///
    /// let monday = SharedMap::from([("bolt", 40), ("nail", 90), ("nut", 25)]);
    /// let mut friday = monday.clone();
    /// friday.remove("bolt");
    /// friday.insert("pin", 5);
    /// assert!(monday.diff(&friday).eq([Change::Removed(&"bolt", &40), Change::Added(&"pin", &5)]));
    /// ```
    pub fn diff<'a>(&'a self, later: &'a Self) -> Diff<'a, K, V> {
        Diff(self.items.diff(&later.items))
    }

    /// As [`diff`](Self::diff), for the keys that lie in `keys`. O(log n) to start, and no change
    /// outside the range costs anything.
    ///
    /// # Panics
    ///
    /// On an inverted range, as [`range`](Self::range) does, unless both maps are empty.
    ///
    /// ```
    /// use ranktreap::shared_map::{Change, SharedMap};
    ///
    /// let monday = SharedMap::from([("bolt", 40), ("nail", 90)]);
    /// let friday = SharedMap::from([("nail", 90), ("nut", 25)]);
    /// assert!(monday.diff_range(&friday, "n"..).eq([Change::Added(&"nut", &25)]));
    /// ```
    #[track_caller]
    pub fn diff_range<'a, Q>(&'a self, later: &'a Self, keys: impl RangeBounds<Q>) -> Diff<'a, K, V>
    where
        K: Borrow<Q>,
        Q: Ord + ?Sized,
    {
        let bounds = check_bounds(&keys, self.len().max(later.len()));
        let ranks = [self, later].map(|map| map.items.ranks_within(bounds));
        Diff(self.items.diff_within(&later.items, ranks))
    }
}

/// The changes between two maps, from [`SharedMap::diff`] or [`SharedMap::diff_range`].
#[must_use = "an iterator does nothing until it is consumed"]
pub struct Diff<'a, K, V>(keyed::Diff<'a, K, V>);

impl<'a, K: Ord, V: PartialEq> Iterator for Diff<'a, K, V> {
    type Item = Change<'a, K, V>;

    fn next(&mut self) -> Option<Self::Item> {
        match self.0.next_change()? {
            [Some((_, old)), Some((key, new))] => Some(Change::Changed(key, old, new)),
            [Some((key, old)), None] => Some(Change::Removed(key, old)),
            [None, added] => added.map(|(key, new)| Change::Added(key, new)),
        }
    }
}

impl<K: Ord, V: PartialEq> FusedIterator for Diff<'_, K, V> {}

impl<K, V> Clone for Diff<'_, K, V> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<K: fmt::Debug + Ord, V: fmt::Debug + PartialEq> fmt::Debug for Diff<'_, K, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
