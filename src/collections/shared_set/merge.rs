//! Combining two sets, in place or by an operator, at the cost of what differs between them.

use core::ops::{BitAnd, BitOr, BitXor, Sub};

use super::SharedSet;

impl<T: Ord + Clone> SharedSet<T> {
    /// Moves every item of `other` here. Where both sets have one, its item replaces ours.
    ///
    /// O(k log n) for k [stretches](crate#merging), and never more than linear time, whichever set is
    /// the larger. The result shares with the clones of both all that it can. To keep our items, use
    /// `extend` or `|`.
    #[doc(alias = "join", alias = "merge")]
    pub fn append(&mut self, other: &mut Self) {
        self.map.append(&mut other.map);
    }

    /// Keeps only the items that `other` has too.
    ///
    /// O(k log n) for k [stretches](crate#merging), and never more than linear time, plus the drops of
    /// the items that no other set shares. If nothing goes, nothing is copied.
    ///
    /// ```
    /// let mut guests = ranktreap::SharedSet::from(["elk", "fox"]);
    /// guests.intersect(&["fox", "owl"].into());
    /// assert!(guests.iter().eq(&["fox"]));
    /// ```
    pub fn intersect(&mut self, other: &Self) {
        self.map.intersect(&other.map);
    }

    /// Removes the items that `other` has. It costs what [`intersect`](Self::intersect) does.
    ///
    /// ```
    /// let mut guests = ranktreap::SharedSet::from(["elk", "fox"]);
    /// guests.subtract(&["fox", "owl"].into());
    /// assert!(guests.iter().eq(&["elk"]));
    /// ```
    #[doc(alias = "relative_complement")]
    pub fn subtract(&mut self, other: &Self) {
        self.map.subtract(&other.map);
    }
}

impl<T: Ord + Clone> BitOr<&SharedSet<T>> for &SharedSet<T> {
    type Output = SharedSet<T>;

    /// The [`union`](SharedSet::union) as a new set. O(k log n) for k [stretches](crate#merging).
    fn bitor(self, other: &SharedSet<T>) -> SharedSet<T> {
        // This way round, the items of `self` are the ones that stay.
        let mut in_either = other.clone();
        in_either.append(&mut self.clone());
        in_either
    }
}

impl<T: Ord + Clone> BitAnd<&SharedSet<T>> for &SharedSet<T> {
    type Output = SharedSet<T>;

    /// The [`intersection`](SharedSet::intersection) as a new set. O(k log n) for k [stretches](crate#merging).
    fn bitand(self, other: &SharedSet<T>) -> SharedSet<T> {
        let mut common = self.clone();
        common.intersect(other);
        common
    }
}

impl<T: Ord + Clone> Sub<&SharedSet<T>> for &SharedSet<T> {
    type Output = SharedSet<T>;

    /// The [`difference`](SharedSet::difference) as a new set. O(k log n) for k [stretches](crate#merging).
    fn sub(self, other: &SharedSet<T>) -> SharedSet<T> {
        let mut rest = self.clone();
        rest.subtract(other);
        rest
    }
}

impl<T: Ord + Clone> BitXor<&SharedSet<T>> for &SharedSet<T> {
    type Output = SharedSet<T>;

    /// The [`symmetric_difference`](SharedSet::symmetric_difference) as a new set. O(k log n) for k
    /// [stretches](crate#merging).
    fn bitxor(self, other: &SharedSet<T>) -> SharedSet<T> {
        let mut in_one = self.clone();
        in_one.map.items.drop_common_and_add_rest(&other.map.items);
        in_one
    }
}
