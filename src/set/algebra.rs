//! Lazy union, intersection and differences, and what is built on them.

use core::cmp::Ordering;
use core::fmt;
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitOr, BitXor, Sub};

use super::{Iter, RankSet};

/// How many items a cursor steps over before it searches instead. A search makes about as many
/// comparisons, so neither choice can cost much more than twice the other.
const STEPS: usize = 16;

/// A place in one operand.
struct Cursor<'a, T> {
    set: &'a RankSet<T>,
    item: Option<&'a T>,
    rest: Iter<'a, T>,
}

impl<'a, T> Cursor<'a, T> {
    fn new(set: &'a RankSet<T>) -> Self {
        let mut rest = set.iter();
        Self { set, item: rest.next(), rest }
    }

    fn len(&self) -> usize {
        usize::from(self.item.is_some()) + self.rest.len()
    }

    fn take(&mut self) -> Option<&'a T> {
        core::mem::replace(&mut self.item, self.rest.next())
    }
}

impl<T: Ord> Cursor<'_, T> {
    /// Moves to the first item that is not less than `target`, and says whether it is equal.
    fn seek(&mut self, target: &T) -> bool {
        for _ in 0..STEPS {
            match self.item.map(|item| item.cmp(target)) {
                Some(Ordering::Less) => self.take(),
                order => return order == Some(Ordering::Equal),
            };
        }
        let here = self.set.len() - self.len();
        if let Some(skipped) = self.set.rank(target).checked_sub(here + 1) {
            self.item = self.rest.nth(skipped);
        }
        self.item.is_some_and(|item| item.cmp(target).is_eq())
    }
}

impl<T> Clone for Cursor<'_, T> {
    fn clone(&self) -> Self {
        Self { rest: self.rest.clone(), ..*self }
    }
}

impl<T: fmt::Debug> fmt::Debug for Cursor<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.item).entries(self.rest.clone()).finish()
    }
}

/// Takes the least item from whichever cursors are at it.
fn take_least<'a, T: Ord>(
    a: &mut Cursor<'a, T>,
    b: &mut Cursor<'a, T>,
) -> (Option<&'a T>, Option<&'a T>) {
    match a.item.zip(b.item).map(|(a, b)| a.cmp(b)) {
        Some(Ordering::Less) => (a.take(), None),
        Some(Ordering::Greater) => (None, b.take()),
        Some(Ordering::Equal) | None => (a.take(), b.take()),
    }
}

/// Declares one operation: its method, its iterator, and its operator. `next` works on the two
/// cursors, and `size` bounds the result from their lengths.
macro_rules! operation {
    (
        $(#[$doc:meta])*
        $method:ident -> $Name:ident, $Operator:ident::$operator:ident,
        next: |$a:ident, $b:ident| $next:expr,
        size: $size:expr
    ) => {
        impl<T: Ord> RankSet<T> {
            $(#[$doc])*
            pub fn $method<'a>(&'a self, other: &'a Self) -> $Name<'a, T> {
                $Name(Cursor::new(self), Cursor::new(other))
            }
        }

        #[doc = concat!("The lazy result of [`RankSet::", stringify!($method), "`], in ascending order.")]
        #[must_use = "an iterator does nothing until it is consumed"]
        #[derive(Debug)]
        pub struct $Name<'a, T>(Cursor<'a, T>, Cursor<'a, T>);

        impl<'a, T: Ord> Iterator for $Name<'a, T> {
            type Item = &'a T;

            fn next(&mut self) -> Option<&'a T> {
                let Self($a, $b) = self;
                $next
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                let size: fn(usize, usize) -> (usize, Option<usize>) = $size;
                size(self.0.len(), self.1.len())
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
    /// The items of either set, taken from `self` where both have one. O(n + m) in all.
    union -> Union, BitOr::bitor,
    next: |a, b| {
        let (ours, theirs) = take_least(a, b);
        ours.or(theirs)
    },
    size: |a, b| (a.max(b), a.checked_add(b))
}

operation! {
    /// The items of exactly one of the sets. O(n + m) in all.
    symmetric_difference -> SymmetricDifference, BitXor::bitxor,
    next: |a, b| loop {
        match take_least(a, b) {
            (Some(_), Some(_)) => {}
            (ours, theirs) => break ours.or(theirs),
        }
    },
    size: |a, b| (0, a.checked_add(b))
}

operation! {
    /// The items of `self` that `other` has too. O(n + m) in all, and O(m log n) if one set has
    /// far fewer items, m, than the other.
    intersection -> Intersection, BitAnd::bitand,
    next: |a, b| loop {
        let item = a.take()?;
        if b.seek(item) {
            b.take();
            break Some(item);
        }
        a.seek(b.item?);
    },
    size: |a, b| (0, Some(a.min(b)))
}

operation! {
    /// The items of `self` that `other` lacks. O(n + m) in all, and O(n log m) if `other` is far
    /// larger.
    difference -> Difference, Sub::sub,
    next: |a, b| loop {
        let item = a.take()?;
        if !b.seek(item) {
            break Some(item);
        }
        b.take();
    },
    size: |a, b| (a.saturating_sub(b), Some(a))
}

impl<T: Ord> RankSet<T> {
    /// Whether the sets share no item. Costs at most an [`intersection`](Self::intersection).
    #[must_use]
    pub fn is_disjoint(&self, other: &Self) -> bool {
        self.intersection(other).next().is_none()
    }

    /// Whether `other` has every item of `self`. Costs at most a [`difference`](Self::difference).
    #[must_use]
    pub fn is_subset(&self, other: &Self) -> bool {
        self.len() <= other.len() && self.difference(other).next().is_none()
    }

    /// Whether `self` has every item of `other`. Costs at most a [`difference`](Self::difference).
    #[must_use]
    pub fn is_superset(&self, other: &Self) -> bool {
        other.is_subset(self)
    }
}
