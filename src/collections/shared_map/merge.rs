//! Combining two maps, at the cost of what differs between them.

use super::SharedMap;
use crate::trees::shared::keyed::Keep;

impl<K: Ord + Clone, V: Clone> SharedMap<K, V> {
    /// Moves every entry of `other` here. Where both maps have a key, its key and value replace ours.
    ///
    /// O(k log n) for k [stretches](crate#merging), and never more than linear time, whichever map is
    /// the larger. The result shares with the clones of both all that it can.
    /// To keep our keys, use `extend` or [`union_with`](Self::union_with).
    ///
    /// Two replicas go on sharing their chunks only if they append in turn, as here. If each appends the other's
    /// earlier version, they trade chunks and do not come to share them. Each merge then costs more than the last.
    ///
    /// ```
    /// let mut left = ranktreap::SharedMap::from_iter((0..1000).map(|part| (part, 40)));
    /// let mut right = left.clone();
    /// left.insert(1000, 25);
    /// right.insert(2000, 60);
    ///
    /// left.append(&mut right.clone());
    /// right.append(&mut left.clone()); // the merged version, not the one from before
    /// assert!(left.ptr_eq(&right) && left.len() == 1002);
    /// ```
    #[doc(alias = "join", alias = "merge")]
    pub fn append(&mut self, other: &mut Self) {
        self.items.append(&mut other.items);
    }

    /// Adds the entries of `other`. Where both maps have a key, ours stays, with the value that
    /// `combine` makes of it, our value and theirs.
    ///
    /// `combine` is called for each such key, in ascending order, even where the two maps share the entry.
    /// So every chunk with such a key is copied, and the union of a map with its clone shares nothing with
    /// either. Apart from that it costs what [`append`](Self::append) does.
    ///
    /// ```
    /// use ranktreap::SharedMap;
    ///
    /// let mut stock = SharedMap::from([("bolt", 40), ("nail", 90)]);
    /// let delivery = SharedMap::from([("nail", 10), ("nut", 25)]);
    /// stock.union_with(&delivery, |_, held, delivered| held + delivered);
    /// assert_eq!(stock, [("bolt", 40), ("nail", 100), ("nut", 25)].into());
    /// ```
    #[doc(alias = "union", alias = "union_with_key")]
    pub fn union_with(&mut self, other: &Self, combine: impl FnMut(&K, &V, &V) -> V) {
        self.items.union_with(&other.items, combine);
    }

    /// Keeps only the keys that `other` has too, with our values.
    ///
    /// O(k log n) for k [stretches](crate#merging), and never more than linear time, plus the drops of
    /// the entries that no other map shares. If nothing goes, nothing is copied.
    ///
    /// ```
    /// use ranktreap::SharedMap;
    ///
    /// let mut stock = SharedMap::from([("bolt", 40), ("nail", 90)]);
    /// stock.intersect(&[("nail", 0), ("nut", 0)].into());
    /// assert_eq!(stock, [("nail", 90)].into());
    /// ```
    #[doc(alias = "intersection")]
    pub fn intersect(&mut self, other: &Self) {
        self.items.retain_by(&other.items, Keep::InBoth);
    }

    /// Removes the keys that `other` has. It costs what [`intersect`](Self::intersect) does.
    ///
    /// ```
    /// use ranktreap::SharedMap;
    ///
    /// let mut stock = SharedMap::from([("bolt", 40), ("nail", 90)]);
    /// stock.subtract(&[("nail", 0), ("nut", 0)].into());
    /// assert_eq!(stock, [("bolt", 40)].into());
    /// ```
    #[doc(alias = "difference", alias = "relative_complement")]
    pub fn subtract(&mut self, other: &Self) {
        self.items.retain_by(&other.items, Keep::OnlyOurs);
    }
}
