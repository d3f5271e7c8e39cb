//! One operand of a set operation, and how far it has been read.

use core::cmp::Ordering;
use core::ops::Range;
use core::{fmt, mem};

use super::RankSet;
use crate::helpers::search::Search;
use crate::trees::sorted::Iter;

/// How many items an operand steps over before it searches instead. A search makes about as many
/// comparisons, so neither choice can cost much more than twice the other.
const STEPS: usize = 16;

pub(super) struct Operand<'a, T> {
    set: &'a RankSet<T>,
    item: Option<&'a T>,
    rest: Iter<'a, T>,
    /// Whether its last move was a long one. The next is then likely to be, so it searches at once.
    is_leaping: bool,
}

impl<'a, T> Operand<'a, T> {
    pub fn new(set: &'a RankSet<T>) -> Self {
        Self::over(set, 0..set.len())
    }

    /// An operand that reads only these ranks.
    ///
    /// [`leap`](Self::leap) searches the whole set, and could land outside them. So a caller may narrow the ranks
    /// only where no leap can happen: if this operand or the other then has at most one item.
    pub fn over(set: &'a RankSet<T>, ranks: Range<usize>) -> Self {
        let mut rest = set.items.range_by_rank(ranks);
        Self { set, item: rest.next(), rest, is_leaping: false }
    }

    pub fn len(&self) -> usize {
        usize::from(self.item.is_some()) + self.rest.len()
    }

    pub fn take(&mut self) -> Option<&'a T> {
        mem::replace(&mut self.item, self.rest.next())
    }
}

impl<'a, T: Ord> Operand<'a, T> {
    /// Whether the next items of the two are equal.
    pub fn is_level_with(&self, other: &Self) -> bool {
        self.item.zip(other.item).is_some_and(|(ours, theirs)| ours.cmp(theirs).is_eq())
    }

    /// Takes the next item that `other` has too.
    pub fn take_shared(&mut self, other: &mut Self) -> Option<&'a T> {
        let mut order = self.item?.cmp(other.item?);
        // An operand that has caught up is at an equal item or a greater one, and knows which.
        loop {
            order = match order {
                Ordering::Less if !self.seek(other.item?) => Ordering::Greater,
                Ordering::Greater if !other.seek(self.item?) => Ordering::Less,
                _ => break,
            };
        }
        other.pass();
        self.take()
    }

    /// Takes the next item that `other` lacks.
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
    fn pass(&mut self) {
        if !self.is_leaping {
            self.take();
        }
    }

    /// Moves on to the first item that is not less than `target`, and says whether it is equal.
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

    fn leap(&mut self, target: &T) -> bool {
        let search = self.set.items.search(target);
        let is_found = matches!(search, Search::Found(_));
        let slot = search.place();
        // An order that lies could send it back, and then it might never finish.
        let distance = slot.rank().saturating_sub(self.set.len() - self.len());
        self.is_leaping = distance >= STEPS;
        if distance == 0 {
            self.take();
            return false;
        }
        self.item = slot.item();
        self.rest = self.set.items.range_by_rank(slot.rank() + 1..);
        is_found
    }
}

/// Takes the least item from whichever operands are at it.
pub(super) fn take_least<'a, T: Ord>(
    a: &mut Operand<'a, T>,
    b: &mut Operand<'a, T>,
) -> (Option<&'a T>, Option<&'a T>) {
    match a.item.zip(b.item).map(|(a, b)| a.cmp(b)) {
        Some(Ordering::Less) => (a.take(), None),
        Some(Ordering::Greater) => (None, b.take()),
        Some(Ordering::Equal) | None => (a.take(), b.take()),
    }
}

impl<T> Clone for Operand<'_, T> {
    fn clone(&self) -> Self {
        Self { rest: self.rest.clone(), ..*self }
    }
}

impl<T: fmt::Debug> fmt::Debug for Operand<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.item).entries(self.rest.clone()).finish()
    }
}
