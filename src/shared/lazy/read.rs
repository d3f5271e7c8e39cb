//! Reading items. The tags on the way down are gathered, and applied to what is read.

use alloc::borrow::Cow;
use core::ops::Range;

use super::{Chunk, Part, Reading, Tree};
use crate::helpers::ranks::first_failing;
use crate::helpers::walk::{Source, Walk};
use crate::shared::part::{locate, LeafFinder};
use crate::shared::Body;
use crate::update::Update;

/// A node, as it reads through its own tags and all those above it.
pub(super) struct View<'a, T, S, U> {
    pub part: &'a Part<T, S, U>,
    pub is_reversed: bool,
    pub update: Option<U>,
}

impl<'a, T, S, U: Update<T, S>> View<'a, T, S, U> {
    pub fn of(part: &'a Part<T, S, U>) -> Self {
        Self { part, is_reversed: part.tags.is_reversed(), update: part.tags.update.clone() }
    }

    pub fn enter(&self, child: &'a Part<T, S, U>) -> Self {
        let update = self.update.as_ref().map(|later| child.update_then(later));
        let is_reversed = self.is_reversed != child.tags.is_reversed();
        Self { part: child, is_reversed, update: update.or_else(|| child.tags.update.clone()) }
    }

    fn read(&self, item: &'a T) -> Reading<'a, T> {
        Reading::of(item, &self.update)
    }

    /// The summary of a child, unless that is stale or too large.
    #[inline]
    pub fn summary_of(&self, child: &'a Part<T, S, U>) -> Option<Cow<'a, S>>
    where
        S: Clone,
    {
        let summary = &child.tags.summaries()?[usize::from(self.is_reversed)];
        match &self.update {
            Some(update) => update.try_apply_to_summary(summary, child.len).map(Cow::Owned),
            None => Some(Cow::Borrowed(summary)),
        }
    }

    /// Goes down to the leaf that holds an item. Gives it with its items, and where that one is stored.
    #[inline]
    fn leaf_at(mut self, index: usize) -> (Self, &'a [T], usize) {
        let mut stored = if self.is_reversed { self.part.len - 1 - index } else { index };
        loop {
            match &*self.part.body {
                Body::Leaf(items) => return (self, items, stored),
                Body::Inner(parts) => {
                    let child = &parts[locate(parts, &mut stored)];
                    stored = if child.tags.is_reversed() { child.len - 1 - stored } else { stored };
                    self = self.enter(child);
                }
            }
        }
    }

    fn get(self, index: usize) -> Reading<'a, T> {
        let (leaf, items, stored) = self.leaf_at(index);
        leaf.read(&items[stored])
    }

    fn first(mut self) -> Reading<'a, T> {
        loop {
            let stored = if self.is_reversed { self.part.body.width() - 1 } else { 0 };
            match &*self.part.body {
                Body::Leaf(items) => return self.read(&items[stored]),
                Body::Inner(parts) => self = self.enter(&parts[stored]),
            }
        }
    }

    fn partition_point(&self, passes: &mut impl FnMut(&T) -> bool) -> usize {
        let width = self.part.body.width();
        let stored = |at| if self.is_reversed { width - 1 - at } else { at };
        match &*self.part.body {
            Body::Leaf(items) => first_failing(width, |at| passes(&self.read(&items[stored(at)]))),
            Body::Inner(parts) => {
                let child = |at| self.enter(&parts[stored(at)]);
                let at = first_failing(width - 1, |at| passes(&child(at + 1).first()));
                let before: usize = (0..at).map(|at| parts[stored(at)].len).sum();
                before + child(at).partition_point(passes)
            }
        }
    }
}

impl<T, S, U: Update<T, S>> Tree<T, S, U> {
    pub fn get(&self, index: usize) -> Option<Reading<'_, T>> {
        self.root().filter(|root| index < root.len).map(|root| View::of(root).get(index))
    }

    /// The items at these indexes, which are in bounds.
    pub fn range(&self, indexes: Range<usize>) -> Iter<'_, T, S, U> {
        Walk::new(indexes, LeafFinder(self.root()))
    }

    /// Bisects each node by its children's first items, each of which takes a descent to read.
    pub fn partition_point(&self, mut passes: impl FnMut(&T) -> bool) -> usize {
        self.root().map_or(0, |root| View::of(root).partition_point(&mut passes))
    }
}

pub(crate) type Iter<'a, T, S, U> = Walk<Chunk<'a, T, S, U>, LeafFinder<'a, Part<T, S, U>>>;

impl<'a, T, S, U: Update<T, S>> Source<Chunk<'a, T, S, U>> for LeafFinder<'a, Part<T, S, U>> {
    fn batch<const IS_BACK: bool>(self, indexes: Range<usize>) -> (Self, Chunk<'a, T, S, U>) {
        let root = self.root();
        let (leaf, items, at) =
            View::of(root).leaf_at(if IS_BACK { indexes.end - 1 } else { indexes.start });
        let goes_upwards = leaf.is_reversed == IS_BACK;
        let items = if goes_upwards {
            &items[at..][..indexes.len().min(items.len() - at)]
        } else {
            &items[(at + 1).saturating_sub(indexes.len())..=at]
        };
        (self, Chunk::new(items, leaf.is_reversed, leaf.update))
    }
}
