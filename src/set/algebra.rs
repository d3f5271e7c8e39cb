//! Lazy union, intersection and differences, and what is built on them.

use core::cmp::Ordering::{Equal, Greater, Less};
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitOr, BitXor, Sub};

use super::cursor::{take_least, Cursor};
use super::RankSet;

/// How the spans of two sets meet, which their ends alone can tell.
enum Overlap {
    /// Not at all.
    None,
    /// In one item, which has this rank in the first set: it is its first or its last.
    Touch(usize),
    Wider,
}

impl<T: Ord> RankSet<T> {
    #[inline]
    fn overlap(&self, other: &Self) -> Overlap {
        let order = |a: Option<&T>, b: Option<&T>| a.zip(b).map_or(Greater, |(a, b)| a.cmp(b));
        match (order(self.first(), other.last()), order(other.first(), self.last())) {
            (Greater, _) | (_, Greater) => Overlap::None,
            (Equal, _) => Overlap::Touch(0),
            (_, Equal) => Overlap::Touch(self.len() - 1),
            (Less, Less) => Overlap::Wider,
        }
    }

    /// The items of either set, taken from `self` where both have one. O(n + m) in all.
    #[inline]
    pub fn union<'a>(&'a self, other: &'a Self) -> Union<'a, T> {
        Union(Cursor::new(self), Cursor::new(other))
    }

    /// The items of exactly one of the sets. O(n + m) in all.
    #[inline]
    pub fn symmetric_difference<'a>(&'a self, other: &'a Self) -> SymmetricDifference<'a, T> {
        SymmetricDifference(Cursor::new(self), Cursor::new(other))
    }

    /// The items of `self` that `other` has too. O(n + m) in all, O(m log n) if one set has far
    /// fewer items, m, than the other, and O(1) if one set ends before the other starts.
    #[inline]
    pub fn intersection<'a>(&'a self, other: &'a Self) -> Intersection<'a, T> {
        match self.overlap(other) {
            Overlap::None => Intersection(Cursor::over(self, 0..0), None),
            Overlap::Touch(rank) => Intersection(Cursor::over(self, rank..rank + 1), None),
            Overlap::Wider => Intersection(Cursor::new(self), Some(Cursor::new(other))),
        }
    }

    /// The items of `self` that `other` lacks. O(n + m) in all, and O(n log m) if `other` is far
    /// larger.
    #[inline]
    pub fn difference<'a>(&'a self, other: &'a Self) -> Difference<'a, T> {
        match self.overlap(other) {
            Overlap::None => Difference(Cursor::new(self), None),
            Overlap::Touch(0) => Difference(Cursor::over(self, 1..self.len()), None),
            Overlap::Touch(last) => Difference(Cursor::over(self, 0..last), None),
            Overlap::Wider => Difference(Cursor::new(self), Some(Cursor::new(other))),
        }
    }

    /// Whether the sets share no item. Costs at most an [`intersection`](Self::intersection).
    #[must_use]
    #[inline]
    pub fn is_disjoint(&self, other: &Self) -> bool {
        match self.overlap(other) {
            Overlap::None => true,
            Overlap::Touch(_) => false,
            Overlap::Wider => Cursor::new(self).take_shared(&mut Cursor::new(other)).is_none(),
        }
    }

    /// Whether `other` has every item of `self`. Costs at most a [`difference`](Self::difference).
    #[must_use]
    #[inline]
    pub fn is_subset(&self, other: &Self) -> bool {
        let is_within = || self.first() >= other.first() && self.last() <= other.last();
        self.is_empty()
            || (self.len() <= other.len()
                && is_within()
                && Cursor::new(self).take_unshared(&mut Cursor::new(other)).is_none())
    }

    /// Whether `self` has every item of `other`. Costs at most a [`difference`](Self::difference).
    #[must_use]
    #[inline]
    pub fn is_superset(&self, other: &Self) -> bool {
        other.is_subset(self)
    }
}

/// Declares the iterator of one operation, and its operator. The iterator holds a cursor in each
/// set; where the second is optional, `None` means that all of the first is known to be wanted.
macro_rules! operation {
    (
        $Name:ident($Second:ty) from $method:ident, $Operator:ident::$operator:ident,
        |$a:ident, $b:ident| next: $next:expr, size: $size:expr
    ) => {
        #[doc = concat!("The lazy result of [`RankSet::", stringify!($method), "`], in ascending order.")]
        #[must_use = "an iterator does nothing until it is consumed"]
        #[derive(Debug)]
        pub struct $Name<'a, T>(Cursor<'a, T>, $Second);

        impl<'a, T: Ord> Iterator for $Name<'a, T> {
            type Item = &'a T;

            #[inline]
            fn next(&mut self) -> Option<&'a T> {
                let Self($a, $b) = self;
                $next
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                let ($a, $b) = (self.0.len(), &self.1);
                $size
            }

            fn min(mut self) -> Option<&'a T> {
                self.next()
            }
        }

        impl<T: Ord> FusedIterator for $Name<'_, T> {}

        impl<T> Clone for $Name<'_, T> {
            fn clone(&self) -> Self {
                Self(self.0.clone(), self.1.clone())
            }
        }

        impl<T: Ord + Clone> $Operator<&RankSet<T>> for &RankSet<T> {
            type Output = RankSet<T>;

            #[doc = concat!("Clones the [`", stringify!($method), "`](RankSet::", stringify!($method), ") into a new set.")]
            fn $operator(self, other: &RankSet<T>) -> RankSet<T> {
                self.$method(other).cloned().collect()
            }
        }
    };
}

operation! {
    Union(Cursor<'a, T>) from union, BitOr::bitor,
    |a, b| next: {
        let (ours, theirs) = take_least(a, b);
        ours.or(theirs)
    },
    size: (a.max(b.len()), a.checked_add(b.len()))
}

operation! {
    SymmetricDifference(Cursor<'a, T>) from symmetric_difference, BitXor::bitxor,
    |a, b| next: loop {
        match take_least(a, b) {
            (Some(_), Some(_)) => {}
            (ours, theirs) => break ours.or(theirs),
        }
    },
    size: (0, a.checked_add(b.len()))
}

operation! {
    Intersection(Option<Cursor<'a, T>>) from intersection, BitAnd::bitand,
    |a, b| next: match b {
        Some(b) => a.take_shared(b),
        None => a.take(),
    },
    size: b.as_ref().map_or((a, Some(a)), |b| (0, Some(a.min(b.len()))))
}

operation! {
    Difference(Option<Cursor<'a, T>>) from difference, Sub::sub,
    |a, b| next: match b {
        Some(b) => a.take_unshared(b),
        None => a.take(),
    },
    size: (a.saturating_sub(b.as_ref().map_or(0, Cursor::len)), Some(a))
}
