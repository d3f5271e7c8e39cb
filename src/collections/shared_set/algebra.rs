//! Lazy union, intersection and differences, and what is built on them.

use super::{Iter, SharedSet};
use crate::helpers::macros::set_operation;
use crate::trees::shared::keyed::Picked;
use crate::trees::shared::keyed::Stretch::{Common, Ours, Shared, Theirs};

impl<T: Ord> SharedSet<T> {
    /// The items of either set, taken from `self` where both have one. O(n + m) in all.
    pub fn union<'a>(&'a self, other: &'a Self) -> Union<'a, T> {
        Union(self.map.items.pick(&other.map.items, &[Ours, Theirs, Common, Shared]))
    }

    /// The items of exactly one of the sets. O(k log n) for k [stretches](crate#merging), and O(1) an item.
    pub fn symmetric_difference<'a>(&'a self, other: &'a Self) -> SymmetricDifference<'a, T> {
        SymmetricDifference(self.map.items.pick(&other.map.items, &[Ours, Theirs]))
    }

    /// The items of `self` that `other` has too. O(k log n) for k [stretches](crate#merging), and O(1) an item.
    pub fn intersection<'a>(&'a self, other: &'a Self) -> Intersection<'a, T> {
        Intersection(self.map.items.pick(&other.map.items, &[Common, Shared]))
    }

    /// The items of `self` that `other` lacks. O(k log n) for k [stretches](crate#merging), and O(1) an item.
    pub fn difference<'a>(&'a self, other: &'a Self) -> Difference<'a, T> {
        Difference(self.map.items.pick(&other.map.items, &[Ours]))
    }

    /// Whether the sets have no item in common. O(k log n) for k [stretches](crate#merging).
    #[must_use]
    pub fn is_disjoint(&self, other: &Self) -> bool {
        self.intersection(other).next().is_none()
    }

    /// Whether `other` has every item of `self`. O(k log n) for k [stretches](crate#merging).
    #[must_use]
    pub fn is_subset(&self, other: &Self) -> bool {
        self.len() <= other.len() && self.difference(other).next().is_none()
    }

    /// Whether `self` has every item of `other`. O(k log n) for k [stretches](crate#merging).
    #[must_use]
    pub fn is_superset(&self, other: &Self) -> bool {
        other.is_subset(self)
    }
}

/// Declares the iterator of one operation, given its size hint in terms of what is left of each set.
macro_rules! operation {
    ($Name:ident from $method:ident, |$ours:ident, $theirs:ident| $size_hint:expr) => {
        set_operation! {
            $Name(Picked<'a, T, ()>) from SharedSet::$method,
            |picked| next: picked.next().map(|(item, ())| item),
            size: {
                let ($ours, $theirs) = (picked.ours.len(), picked.theirs.len());
                $size_hint
            },
            debug: [Iter(picked.ours.clone()), Iter(picked.theirs.clone())]
        }
    };
}

operation!(Union from union, |ours, theirs| (ours.max(theirs), ours.checked_add(theirs)));
operation!(SymmetricDifference from symmetric_difference, |ours, theirs| (0, ours.checked_add(theirs)));
operation!(Intersection from intersection, |ours, theirs| (0, Some(ours.min(theirs))));
operation!(Difference from difference, |ours, theirs| (ours.saturating_sub(theirs), Some(ours)));
