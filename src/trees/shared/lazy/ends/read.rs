//! Reading the items of the ends and of the tree as one sequence.

use alloc::collections::VecDeque;
use core::ops::Range;

use super::{End, Place, WithEnds};
use crate::helpers::joined::Joined;
use crate::helpers::walk::{Source, Walk};
use crate::trees::shared::lazy::read::Leaves;
use crate::trees::shared::lazy::{Chunk, Pending, Reading};
use crate::update::Update;

pub(crate) type Iter<'a, T, S, U> =
    Walk<Chunk<'a, T, S, U>, Joined<Ring<'a, T>, Joined<Leaves<'a, T, S, U>, Ring<'a, T>>>>;

/// The items of an end, if it has a buffer.
type Ring<'a, T> = Option<&'a VecDeque<T>>;

impl<'a, T, S, U> Source<Chunk<'a, T, S, U>> for Ring<'a, T> {
    /// Gives what is wanted of one side of the ring.
    fn batch<const IS_BACK: bool>(
        self,
        Range { start, end }: Range<usize>,
    ) -> (Self, Chunk<'a, T, S, U>) {
        let (first, second) = self.expect("the end has these items").as_slices();
        let rank = if IS_BACK { end - 1 } else { start };
        let items = if rank < first.len() {
            &first[start..end.min(first.len())]
        } else {
            &second[start.saturating_sub(first.len())..end - first.len()]
        };
        (self, Chunk::new(items, Pending::default()))
    }
}

impl<T, S, U: Update<T, S>> WithEnds<T, S, U> {
    #[inline]
    pub fn get(&self, index: usize) -> Option<Reading<'_, T>> {
        match self.place(index) {
            Place::Front(at) => self.front.items()?.get(at).map(Reading::as_stored),
            Place::Middle(at) => self.middle.get(at),
            Place::Back(at) => self.back.items()?.get(at).map(Reading::as_stored),
        }
    }

    /// The items at these indexes, which are in bounds.
    pub fn range(&self, indexes: Range<usize>) -> Iter<'_, T, S, U> {
        let Self { front, middle, back } = self;
        let rest = Joined { first: middle.leaves(), seam: middle.len(), second: back.items() };
        Walk::new(indexes, Joined { first: front.items(), seam: front.len(), second: rest })
    }

    pub fn partition_point(&self, mut passes: impl FnMut(&T) -> bool) -> usize {
        let mut passing =
            |end: &End<T>| end.items().map_or(0, |it| it.partition_point(&mut passes));
        let (in_front, in_back) = (passing(&self.front), passing(&self.back));
        if in_back > 0 {
            self.front.len() + self.middle.len() + in_back
        } else if in_front < self.front.len() {
            in_front
        } else {
            in_front + self.middle.partition_point(passes)
        }
    }
}
