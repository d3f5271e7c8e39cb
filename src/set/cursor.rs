//! A place in one operand of a set operation.

use core::cmp::Ordering;
use core::ops::Range;
use core::{fmt, mem};

use super::RankSet;
use crate::sorted::Iter;

/// How many items a cursor steps over before it searches instead. A search makes about as many
/// comparisons, so neither choice can cost much more than twice the other.
const STEPS: usize = 16;

pub(super) struct Cursor<'a, T> {
    set: &'a RankSet<T>,
    item: Option<&'a T>,
    rest: Iter<'a, T>,
    /// Whether its last move was a long one. The next is then likely to be, so it searches at once.
    is_leaping: bool,
}

impl<'a, T> Cursor<'a, T> {
    #[inline(always)]
    pub fn new(set: &'a RankSet<T>) -> Self {
        Self::of(set, set.items.iter())
    }

    #[inline(always)]
    pub fn over(set: &'a RankSet<T>, ranks: Range<usize>) -> Self {
        Self::of(set, set.items.range_by_rank(ranks))
    }

    #[inline(always)]
    fn of(set: &'a RankSet<T>, mut rest: Iter<'a, T>) -> Self {
        Self { set, item: rest.advance(), rest, is_leaping: false }
    }

    pub fn len(&self) -> usize {
        usize::from(self.item.is_some()) + self.rest.len()
    }

    #[inline(always)]
    pub fn take(&mut self) -> Option<&'a T> {
        mem::replace(&mut self.item, self.rest.advance())
    }
}

impl<'a, T: Ord> Cursor<'a, T> {
    /// Takes the next item that `other` has too.
    #[inline]
    pub fn take_shared(&mut self, other: &mut Self) -> Option<&'a T> {
        loop {
            let item = self.item?;
            match item.cmp(other.item?) {
                Ordering::Less => _ = self.seek(other.item?),
                Ordering::Greater => _ = other.seek(item),
                Ordering::Equal => {
                    other.pass();
                    return self.take();
                }
            }
        }
    }

    /// Takes the next item that `other` lacks.
    #[inline]
    pub fn take_unshared(&mut self, other: &mut Self) -> Option<&'a T> {
        loop {
            let item = self.take()?;
            let is_shared = match other.item.map(|theirs| theirs.cmp(item)) {
                Some(Ordering::Less) => other.seek(item),
                order => order == Some(Ordering::Equal),
            };
            if !is_shared {
                return Some(item);
            }
            other.pass();
        }
    }

    /// Leaves an item that has been matched, unless the next search will do that anyway.
    #[inline(always)]
    fn pass(&mut self) {
        if !self.is_leaping {
            self.take();
        }
    }

    /// Moves on to the first item that is not less than `target`, and says whether it is equal.
    #[inline(always)]
    fn seek(&mut self, target: &T) -> bool {
        for _ in 0..if self.is_leaping { 0 } else { STEPS } {
            self.take();
            match self.item.map(|item| item.cmp(target)) {
                Some(Ordering::Less) => {}
                order => return order == Some(Ordering::Equal),
            }
        }
        self.leap(target)
    }

    #[inline(never)]
    fn leap(&mut self, target: &T) -> bool {
        let (slot, is_found) = self.set.items.search(target);
        // An order that lies could send it back, and then it might never finish.
        let distance = slot.rank().saturating_sub(self.set.len() - self.len());
        self.is_leaping = distance >= STEPS;
        if distance == 0 {
            self.take();
            return false;
        }
        (self.item, self.rest) = (slot.item(), self.set.items.range_by_rank(slot.rank() + 1..));
        is_found
    }
}

/// Takes the least item from whichever cursors are at it.
#[inline(always)]
pub(super) fn take_least<'a, T: Ord>(
    a: &mut Cursor<'a, T>,
    b: &mut Cursor<'a, T>,
) -> (Option<&'a T>, Option<&'a T>) {
    match a.item.zip(b.item).map(|(a, b)| a.cmp(b)) {
        Some(Ordering::Less) => (a.take(), None),
        Some(Ordering::Greater) => (None, b.take()),
        Some(Ordering::Equal) | None => (a.take(), b.take()),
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
