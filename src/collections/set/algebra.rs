//! Lazy union, intersection and differences, and what is built on them.

use core::cmp::Ordering::{Equal, Greater, Less};
use core::ops::{BitAnd, BitOr, BitXor, Range, Sub};

use super::operand::{take_least, Operand};
use super::RankSet;
use crate::helpers::macros::set_operation;
use crate::trees::sorted::Sorted;

impl<T: Ord> RankSet<T> {
    /// The ranks in each set of the items that they share, if their ends alone tell: one set may end
    /// before the other starts, or with the item that the other starts with.
    fn shared_by_ends(&self, other: &Self) -> Option<[Range<usize>; 2]> {
        let order = |a: Option<&T>, b: Option<&T>| a.zip(b).map_or(Greater, |(a, b)| a.cmp(b));
        match (order(self.first(), other.last()), order(other.first(), self.last())) {
            (Greater, _) | (_, Greater) => Some([0..0, 0..0]),
            (Equal, _) => Some([0..1, other.len() - 1..other.len()]),
            (_, Equal) => Some([self.len() - 1..self.len(), 0..1]),
            (Less, Less) => None,
        }
    }

    /// The items of either set, taken from `self` where both have one. O(n + m) in all.
    pub fn union<'a>(&'a self, other: &'a Self) -> Union<'a, T> {
        Union([Operand::new(self), Operand::new(other)])
    }

    /// The items of exactly one of the sets. O(n + m) in all.
    pub fn symmetric_difference<'a>(&'a self, other: &'a Self) -> SymmetricDifference<'a, T> {
        SymmetricDifference([Operand::new(self), Operand::new(other)])
    }

    /// The items of `self` that `other` has too. O(n + m) in all, O(m log n) if one set has far
    /// fewer items, m, than the other, and O(1) if one set ends before the other starts.
    pub fn intersection<'a>(&'a self, other: &'a Self) -> Intersection<'a, T> {
        let [ours, theirs] = self.shared_by_ends(other).unwrap_or([0..self.len(), 0..other.len()]);
        Intersection([Operand::over(self, ours), Operand::over(other, theirs)])
    }

    /// The items of `self` that `other` lacks. O(n + m) in all, and O(n log m) if `other` is far
    /// larger.
    pub fn difference<'a>(&'a self, other: &'a Self) -> Difference<'a, T> {
        let (ours, theirs) = match self.shared_by_ends(other) {
            Some([common, _]) if common.start == 0 => (common.end..self.len(), 0..0),
            Some([common, _]) => (0..common.start, 0..0),
            None => (0..self.len(), 0..other.len()),
        };
        Difference([Operand::over(self, ours), Operand::over(other, theirs)])
    }

    /// Whether the sets share no item. Costs at most an [`intersection`](Self::intersection).
    #[must_use]
    pub fn is_disjoint(&self, other: &Self) -> bool {
        self.intersection(other).next().is_none()
    }

    /// Whether `other` has every item of `self`. Costs at most a [`difference`](Self::difference).
    #[must_use]
    pub fn is_subset(&self, other: &Self) -> bool {
        let is_within = || self.first() >= other.first() && self.last() <= other.last();
        self.is_empty()
            || (self.len() <= other.len()
                && is_within()
                && Operand::new(self).take_unshared(&mut Operand::new(other)).is_none())
    }

    /// Whether `self` has every item of `other`. Costs at most a [`difference`](Self::difference).
    #[must_use]
    pub fn is_superset(&self, other: &Self) -> bool {
        other.is_subset(self)
    }
}

set_operation! {
    Union([Operand<'a, T>; 2]) from RankSet::union,
    |[a, b]| next: {
        let (ours, theirs) = take_least(a, b);
        ours.or(theirs)
    },
    size: (a.len().max(b.len()), a.len().checked_add(b.len())), debug: [a, b]
}

set_operation! {
    SymmetricDifference([Operand<'a, T>; 2]) from RankSet::symmetric_difference,
    |[a, b]| next: loop {
        match take_least(a, b) {
            (Some(_), Some(_)) => {}
            (ours, theirs) => break ours.or(theirs),
        }
    },
    size: (0, a.len().checked_add(b.len())), debug: [a, b]
}

set_operation! {
    Intersection([Operand<'a, T>; 2]) from RankSet::intersection,
    |[a, b]| next: a.take_shared(b),
    size: (usize::from(a.is_level_with(b)), Some(a.len().min(b.len()))), debug: [a, b]
}

set_operation! {
    Difference([Operand<'a, T>; 2]) from RankSet::difference,
    |[a, b]| next: a.take_unshared(b),
    size: (a.len().saturating_sub(b.len()), Some(a.len())), debug: [a, b]
}

macro_rules! operator {
    ($Operator:ident::$operator:ident is $method:ident) => {
        impl<T: Ord + Clone> $Operator<&RankSet<T>> for &RankSet<T> {
            type Output = RankSet<T>;

            #[doc = concat!("Clones the [`", stringify!($method), "`](RankSet::", stringify!($method), ") into a new set.")]
            fn $operator(self, other: &RankSet<T>) -> RankSet<T> {
                RankSet { items: Sorted::from_sorted(self.$method(other).cloned().collect()) }
            }
        }
    };
}

operator! { BitOr::bitor is union }
operator! { BitXor::bitxor is symmetric_difference }
operator! { BitAnd::bitand is intersection }
operator! { Sub::sub is difference }
