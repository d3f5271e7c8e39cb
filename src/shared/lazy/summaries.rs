//! Adding up a node, and a range.
//!
//! Both go from left to right, as the items read, and a range just leaves out what lies outside it.
//! So even with floats an item of no weight cannot change a summary. `seek` relies on that.

use core::ops::Range;

use super::{Lazy, Part, Tree};
use crate::helpers::overflow::{overflowed, try_add_up};
use crate::shared::Body;
use crate::summary::Summary;
use crate::update::Update;

/// The summaries of a node, forwards and backwards, unless one overflows here or in a child.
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
                forwards = forwards.combine_if_it_fits(&S::of(&(), early))?;
                backwards = backwards.combine_if_it_fits(&S::of(&(), late))?;
            }
        }
        Body::Inner(parts) => {
            for (early, late) in parts.iter().zip(parts.iter().rev()) {
                forwards = forwards.combine_if_it_fits(&early.tags.summaries.as_ref()?[0])?;
                backwards = backwards.combine_if_it_fits(&late.tags.summaries.as_ref()?[1])?;
            }
        }
    }
    Some([forwards, backwards])
}

/// The summary of a node, forwards. Half the work makes up for the cost of checking each addition.
fn one_way<T, S: Summary<(), T>, U>(body: &Body<T, Lazy<S, U>>) -> Option<S> {
    match body {
        Body::Leaf(items) => {
            try_add_up(items, S::empty(), |sum, item| sum.combine_if_it_fits(&S::of(&(), item)))
        }
        Body::Inner(parts) => try_add_up(parts, S::empty(), |sum, part| {
            sum.combine_if_it_fits(&part.tags.summaries.as_ref()?[0])
        }),
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> Tree<T, S, U> {
    /// Tidies, and says whether that has left no total stale for overflow.
    pub(super) fn totals_fit(&mut self) -> bool {
        let is_fresh = |tree: &Self| tree.root().is_none_or(|root| root.tags.summaries.is_some());
        if is_fresh(self) {
            return true;
        }
        self.tidy();
        is_fresh(self)
    }

    /// Follows an edit that adds or alters items. One that removes them does not panic, lest it drop them.
    pub fn assert_totals_fit(&mut self) {
        if !self.totals_fit() {
            overflowed();
        }
    }
}

impl<T, S: Summary<(), T>, U: Update<T, S>> Tree<T, S, U> {
    /// The summary of the items at these indexes, which are in bounds.
    pub fn summary(&self, indexes: Range<usize>) -> S {
        match self.root() {
            Some(root) if !indexes.is_empty() => root.summary(indexes, Way::Forwards),
            _ => S::empty(),
        }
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

impl<T, S: Summary<(), T>, U: Update<T, S>> Part<T, S, U> {
    /// The summary of some indexes, which are not empty.
    #[inline]
    fn summary(&self, indexes: Range<usize>, way: Way) -> S {
        match &self.tags.summaries {
            Some(whole) if indexes.len() == self.len => whole[way as usize].clone(),
            _ => self.add_up(indexes, way),
        }
    }

    /// As [`summary`](Self::summary), from what lies below.
    pub(super) fn add_up(&self, indexes: Range<usize>, way: Way) -> S {
        let len = indexes.len();
        let Range { start, end } = indexes.clone();
        let add = |sum: S, item| sum.combine(&S::of(&(), item));
        let way = if self.tags.is_reversed { way.opposite() } else { way };
        let sum = match (&*self.body, way) {
            (Body::Leaf(items), Way::Forwards) => items[indexes].iter().fold(S::empty(), add),
            (Body::Leaf(items), Way::Backwards) => {
                items[self.len - end..self.len - start].iter().rfold(S::empty(), add)
            }
            (Body::Inner(parts), Way::Forwards) => {
                Self::add_up_siblings(parts.iter(), indexes, way)
            }
            (Body::Inner(parts), Way::Backwards) => {
                Self::add_up_siblings(parts.iter().rev(), indexes, way)
            }
        };
        match &self.tags.update {
            Some(update) => update.apply_to_summary(&sum, len),
            None => sum,
        }
    }

    fn add_up_siblings<'a>(
        parts: impl Iterator<Item = &'a Self>,
        Range { mut start, mut end }: Range<usize>,
        way: Way,
    ) -> S
    where
        Self: 'a,
    {
        let mut sum = S::empty();
        for part in parts {
            if start < part.len {
                sum = sum.combine(&part.summary(start..end.min(part.len), way));
                if end <= part.len {
                    break;
                }
            }
            start = start.saturating_sub(part.len);
            end -= part.len;
        }
        sum
    }
}
