//! Adding up a range, and refreshing the totals. Both group a node as `(left + chunk) + right`.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ops::Range;

use super::{Node, Part, Tree};
use crate::summary::Summary;
use crate::update::Update;

/// What a part points to: a node, or the items of a chunk.
pub(super) trait Body<S> {
    type Item;

    /// The summary of some indexes, which are not empty. If `is_reversed`, they count from the back
    /// and are added up in that order.
    fn total(&self, indexes: Range<usize>, is_reversed: bool) -> S;
}

impl<T, S: Summary<(), T>> Body<S> for Vec<T> {
    type Item = T;

    fn total(&self, Range { start, end }: Range<usize>, is_reversed: bool) -> S {
        let add = |total: S, item| total.combine(&S::of(&(), item));
        if is_reversed {
            self[self.len() - end..self.len() - start].iter().rfold(S::empty(), add)
        } else {
            self[start..end].iter().fold(S::empty(), add)
        }
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> Body<S> for Node<T, S, U> {
    type Item = T;

    fn total(&self, Range { start, end }: Range<usize>, is_reversed: bool) -> S {
        let [before, after] = self.sides(is_reversed);
        let (from, to) = (before.len(), before.len() + self.chunk.len);
        let mut total = before.total(start..end.min(from), is_reversed);
        if start < to && end > from {
            let indexes = start.saturating_sub(from)..end.min(to) - from;
            total = total.combine(&self.chunk.total(indexes, is_reversed));
        }
        if end > to {
            total = total.combine(&after.total(start.saturating_sub(to)..end - to, is_reversed));
        }
        total
    }
}

impl<B: Body<S>, S: Clone, U: Update<B::Item, S>> Part<B, S, U> {
    /// As [`Body::total`], with the tags taken into account.
    pub fn total(&self, indexes: Range<usize>, is_reversed: bool) -> S {
        let (len, is_reversed) = (indexes.len(), is_reversed != self.is_reversed);
        let total = match &self.totals {
            Some(totals) if len == self.len => totals[usize::from(is_reversed)].clone(),
            _ => self.body.total(indexes, is_reversed),
        };
        match &self.update {
            Some(update) => update.apply_to_summary(&total, len),
            None => total,
        }
    }

    /// The totals, which must be there, with the tags taken into account.
    fn both_totals(&self) -> [S; 2] {
        let totals = self.totals.as_ref().expect("the part has been refreshed");
        let forwards = &totals[usize::from(self.is_reversed)];
        let backwards = &totals[usize::from(!self.is_reversed)];
        let Some(update) = &self.update else { return [forwards.clone(), backwards.clone()] };
        [update.apply_to_summary(forwards, self.len), update.apply_to_summary(backwards, self.len)]
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> Tree<T, S, U> {
    /// As [`Body::total`], of indexes that may be empty.
    pub fn total(&self, indexes: Range<usize>, is_reversed: bool) -> S {
        match &self.0 {
            Some(root) if !indexes.is_empty() => root.total(indexes, is_reversed),
            _ => S::empty(),
        }
    }

    /// Computes the totals that are missing. They all hang together from the root.
    pub fn refresh(&mut self) {
        if let Some(root) = self.0.as_mut().filter(|root| root.totals.is_none()) {
            root.totals = Some(Arc::make_mut(&mut root.body).add_up());
        }
    }

    fn both_totals(&self) -> [S; 2] {
        self.0.as_ref().map_or_else(|| [S::empty(), S::empty()], Part::both_totals)
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> Node<T, S, U> {
    /// Refreshes the three parts, and gives the totals of the whole.
    pub(super) fn add_up(&mut self) -> [S; 2] {
        let Self { left, chunk, right } = self;
        left.refresh();
        right.refresh();
        if chunk.totals.is_none() {
            let add = |total: S, item| total.combine(&S::of(&(), item));
            let pairs = chunk.body.iter().zip(chunk.body.iter().rev());
            chunk.totals =
                Some(pairs.fold([S::empty(), S::empty()], |[a, b], (x, y)| [add(a, x), add(b, y)]));
        }
        let (left, chunk, right) = (left.both_totals(), chunk.both_totals(), right.both_totals());
        [
            left[0].combine(&chunk[0]).combine(&right[0]),
            right[1].combine(&chunk[1]).combine(&left[1]),
        ]
    }
}
