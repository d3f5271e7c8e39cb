//! Adding up a node, and a range.
//!
//! Both go from left to right, as the items read, and a range just leaves out what lies outside it.
//! So even with floats an item of no weight cannot change a summary. `seek` relies on that.

use core::ops::Range;

use super::{Lazy, LazyPart, LazyTree};
use crate::helpers::unrolled::try_add_up;
use crate::helpers::walk::Walk;
use crate::summary::Summary;
use crate::trees::shared::Body;
use crate::trees::totals::Totals;
use crate::update::Update;

/// The summaries of a node, forwards and backwards, unless one is too large here or in a child.
pub(super) fn both_ways<T, S: Summary<(), T>, U>(body: &Body<T, Lazy<S, U>>) -> Option<[S; 2]> {
    if size_of::<S>() == 0 {
        // It holds nothing, so there is nothing to add up and nothing to overflow.
        return Some([S::empty(), S::empty()]);
    }
    if S::commutes() {
        return one_way(body).map(|sum| [sum.clone(), sum]);
    }
    let mut forwards = S::empty();
    let mut backwards = S::empty();
    match body {
        Body::Leaf(items) => {
            for (early, late) in items.iter().zip(items.iter().rev()) {
                forwards = forwards.try_combine(&S::of(&(), early))?;
                backwards = backwards.try_combine(&S::of(&(), late))?;
            }
        }
        Body::Inner(parts) => {
            for (early, late) in parts.iter().zip(parts.iter().rev()) {
                forwards = forwards.try_combine(&early.tags.summaries()?[0])?;
                backwards = backwards.try_combine(&late.tags.summaries()?[1])?;
            }
        }
    }
    Some([forwards, backwards])
}

/// The summary of a node, forwards. Half the work makes up for the cost of checking each addition.
fn one_way<T, S: Summary<(), T>, U>(body: &Body<T, Lazy<S, U>>) -> Option<S> {
    match body {
        Body::Leaf(items) => {
            try_add_up(items, S::empty(), |sum, item| sum.try_combine(&S::of(&(), item)))
        }
        Body::Inner(parts) => {
            try_add_up(parts, S::empty(), |sum, part| sum.try_combine(&part.tags.summaries()?[0]))
        }
    }
}

impl<T, S: Summary<(), T>, U: Update<T, S>> Totals<T, S> for LazyTree<T, S, U> {
    fn summary_by_spans(&self, indexes: Range<usize>) -> Option<S> {
        match self.root() {
            Some(root) if !indexes.is_empty() => root.summary(indexes, Way::Forwards),
            _ => Some(S::empty()),
        }
    }

    fn summary_of_each(&self, indexes: Range<usize>) -> impl DoubleEndedIterator<Item = S> {
        Walk::new(indexes, self.leaves()).map(|item| S::of(&(), &item))
    }
}

/// The end from which indexes count, and so the order in which items are added up. As a number, it is the
/// place of that summary in a part's tags.
#[derive(Clone, Copy)]
pub(super) enum Way {
    Forwards,
    Backwards,
}

impl Way {
    fn opposite(self) -> Self {
        match self {
            Self::Forwards => Self::Backwards,
            Self::Backwards => Self::Forwards,
        }
    }
}

impl<T, S: Summary<(), T>, U: Update<T, S>> LazyPart<T, S, U> {
    /// The summary of some indexes, which are not empty.
    #[inline]
    fn summary(&self, indexes: Range<usize>, way: Way) -> Option<S> {
        match self.tags.summaries() {
            Some(whole) if indexes.len() == self.len => Some(whole[way as usize].clone()),
            _ => self.add_up(indexes, way),
        }
    }

    /// As [`summary`](Self::summary), from what lies below.
    pub(super) fn add_up(&self, indexes: Range<usize>, way: Way) -> Option<S> {
        let len = indexes.len();
        let Range { start, end } = indexes.clone();
        let add = |sum: S, item: &T| sum.try_combine(&S::of(&(), item));
        let way = if self.tags.is_reversed() { way.opposite() } else { way };
        let sum = match (&*self.body, way) {
            (Body::Leaf(items), Way::Forwards) => items[indexes].iter().try_fold(S::empty(), add),
            (Body::Leaf(items), Way::Backwards) => {
                items[self.len - end..self.len - start].iter().try_rfold(S::empty(), add)
            }
            (Body::Inner(parts), Way::Forwards) => {
                Self::add_up_siblings(parts.iter(), indexes, way)
            }
            (Body::Inner(parts), Way::Backwards) => {
                Self::add_up_siblings(parts.iter().rev(), indexes, way)
            }
        };
        match &self.tags.update {
            Some(update) => update.try_apply_to_summary(&sum?, len),
            None => sum,
        }
    }

    fn add_up_siblings<'a>(
        parts: impl Iterator<Item = &'a Self>,
        Range { mut start, mut end }: Range<usize>,
        way: Way,
    ) -> Option<S>
    where
        Self: 'a,
    {
        let mut sum = S::empty();
        for part in parts {
            if start < part.len {
                sum = sum.try_combine(&part.summary(start..end.min(part.len), way)?)?;
                if end <= part.len {
                    break;
                }
            }
            start = start.saturating_sub(part.len);
            end -= part.len;
        }
        Some(sum)
    }
}
