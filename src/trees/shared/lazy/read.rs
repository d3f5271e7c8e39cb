//! Reading items. The tags on the way down are gathered, and applied to what is read.

use alloc::borrow::Cow;
use core::ops::Range;

use super::{Chunk, Lazy, LazyPart, LazyTree, Pending, Reading};
use crate::helpers::search::first_failing;
use crate::helpers::walk::Source;
use crate::trees::shared::leaves::{LeafFinder, Lens};
use crate::trees::shared::Body;
use crate::update::Update;

/// A node, as it reads through its own tags and all those above it.
pub(super) struct View<'a, T, S, U> {
    pub part: &'a LazyPart<T, S, U>,
    pub pending: Pending<U>,
}

impl<'a, T, S, U: Update<T, S>> View<'a, T, S, U> {
    pub fn of_root(part: &'a LazyPart<T, S, U>) -> Self {
        Self { part, pending: Pending::default() }
    }

    pub fn enter(&self, child: &'a LazyPart<T, S, U>) -> Self {
        Self { part: child, pending: self.pending.enter(child) }
    }

    /// The summary of a child, unless that is stale or too large.
    #[inline]
    pub fn summary_of(&self, child: &'a LazyPart<T, S, U>) -> Option<Cow<'a, S>>
    where
        S: Clone,
    {
        let summary = &child.tags.summaries()?[usize::from(self.pending.is_reversed)];
        match &self.pending.update {
            Some(update) => update.try_apply_to_summary(summary, child.len).map(Cow::Owned),
            None => Some(Cow::Borrowed(summary)),
        }
    }

    /// The item that is stored at this index below the node.
    #[inline]
    fn get(mut self, mut stored: usize) -> Reading<'a, T> {
        loop {
            match &*self.part.body {
                Body::Leaf(items) => return Reading::of(&items[stored], &self.pending),
                Body::Inner(parts) => {
                    let child = &parts[self.part.tags.guess(self.part.len, parts, &mut stored)];
                    stored = if child.tags.is_reversed() { child.len - 1 - stored } else { stored };
                    self = self.enter(child);
                }
            }
        }
    }

    fn first(mut self) -> Reading<'a, T> {
        loop {
            let stored = if self.pending.is_reversed { self.part.body.width() - 1 } else { 0 };
            match &*self.part.body {
                Body::Leaf(items) => return Reading::of(&items[stored], &self.pending),
                Body::Inner(parts) => self = self.enter(&parts[stored]),
            }
        }
    }

    fn partition_point(&self, passes: &mut impl FnMut(&T) -> bool) -> usize {
        let width = self.part.body.width();
        let stored = |at| if self.pending.is_reversed { width - 1 - at } else { at };
        match &*self.part.body {
            Body::Leaf(items) => {
                first_failing(width, |at| passes(&Reading::of(&items[stored(at)], &self.pending)))
            }
            Body::Inner(parts) => {
                let child = |at| self.enter(&parts[stored(at)]);
                let at = first_failing(width - 1, |at| passes(&child(at + 1).first()));
                let before: usize = (0..at).map(|at| parts[stored(at)].len).sum();
                before + child(at).partition_point(passes)
            }
        }
    }
}

impl<T, S, U: Update<T, S>> LazyTree<T, S, U> {
    #[inline]
    pub fn get(&self, index: usize) -> Option<Reading<'_, T>> {
        self.root().filter(|root| index < root.len).map(|root| View::of_root(root).get(index))
    }

    pub(super) fn leaves(&self) -> Leaves<'_, T, S, U> {
        LeafFinder::new(self.root().map(|root| &*root.body), self.len())
    }

    /// Bisects each node by its children's first items, each of which takes a descent to read.
    pub fn partition_point(&self, mut passes: impl FnMut(&T) -> bool) -> usize {
        self.root().map_or(0, |root| View::of_root(root).partition_point(&mut passes))
    }
}

pub(super) type Leaves<'a, T, S, U> = LeafFinder<'a, T, Lazy<S, U>, Pending<U>>;

impl<'a, T, S, U: Update<T, S>> Source<Chunk<'a, T, S, U>> for Leaves<'a, T, S, U> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn batch<const IS_BACK: bool>(mut self, indexes: Range<usize>) -> (Self, Chunk<'a, T, S, U>) {
        let (items, pending) = self.find::<IS_BACK>(indexes);
        (self, Chunk::new(items, pending))
    }
}
