//! Asking about summaries. A rope that has one has no ends, so its tree answers.
//!
//! The summary of a plain rope holds nothing, and so tells no item from another. Every item passes a test, or none does.

use alloc::borrow::Cow;
use core::mem;
use core::ops::Range;

use super::WithEnds;
use crate::helpers::direction::FROM_FRONT;
use crate::summary::Summary;
use crate::trees::shared::lazy::filter;
use crate::trees::totals::{Totals, LENIENT};
use crate::update::Update;

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> WithEnds<T, S, U> {
    pub fn summary(&self, indexes: Range<usize>) -> S {
        if Self::IS_PLAIN {
            return S::empty();
        }
        self.middle.summary(indexes)
    }

    pub fn checked_total(&self) -> Option<S> {
        if Self::IS_PLAIN {
            return Some(S::empty());
        }
        self.middle.checked_summary(0..self.len())
    }

    pub fn seek(&self, passes: impl FnMut(&S) -> bool) -> Option<(usize, S, Cow<'_, T>)> {
        if Self::IS_PLAIN {
            return self.seek_in::<FROM_FRONT>(0..self.len(), passes);
        }
        self.middle.seek(passes)
    }

    pub fn seek_in<const IS_BACK: bool>(
        &self,
        mut indexes: Range<usize>,
        mut passes: impl FnMut(&S) -> bool,
    ) -> Option<(usize, S, Cow<'_, T>)> {
        if Self::IS_PLAIN {
            let index = if IS_BACK { indexes.next_back() } else { indexes.next() }?;
            return passes(&S::empty()).then_some((index, S::empty(), self.get(index)?.into_cow()));
        }
        self.middle.seek_in::<IS_BACK>(indexes, passes)
    }

    pub fn start_filter(&self, indexes: Range<usize>) -> Filter<'_, T, S, U> {
        Filter { rope: self, in_tree: filter::Filter::new(&self.middle, indexes) }
    }
}

/// Finds the items whose summaries pass, one at a time.
pub(crate) struct Filter<'a, T, S, U> {
    rope: &'a WithEnds<T, S, U>,
    /// A plain rope uses only its `ranks`.
    in_tree: filter::Filter<'a, T, S, U>,
}

impl<'a, T: Clone, S: Summary<(), T>, U: Update<T, S>> Filter<'a, T, S, U> {
    /// The next item that passes, and its index.
    #[inline]
    pub fn next(&mut self, test: impl FnMut(&S) -> bool) -> Option<(usize, Cow<'a, T>)> {
        if !WithEnds::<T, S, U>::IS_PLAIN {
            return self.in_tree.find::<LENIENT>(test);
        }
        let indexes = mem::take(&mut self.in_tree.ranks);
        let (index, _, item) = self.rope.seek_in::<FROM_FRONT>(indexes.clone(), test)?;
        self.in_tree.ranks = index + 1..indexes.end;
        Some((index, item))
    }
}

impl<T, S, U> Filter<'_, T, S, U> {
    /// What has yet to be looked at.
    pub fn ranks(&self) -> &Range<usize> {
        &self.in_tree.ranks
    }
}

impl<T, S, U: Clone> Clone for Filter<'_, T, S, U> {
    fn clone(&self) -> Self {
        Self { rope: self.rope, in_tree: self.in_tree.clone() }
    }
}
