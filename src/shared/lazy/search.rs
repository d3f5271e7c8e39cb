//! Searching by summary: one walk, which skips every node whose summary fails a test.

use alloc::borrow::Cow;
use core::ops::ControlFlow::{self, Break, Continue};
use core::ops::Range;

use super::read::View;
use super::{Chunk, Part, Tree};
use crate::ranks::second_look;
use crate::shared::Body;
use crate::summary::Summary;
use crate::update::Update;

/// The item at which a walk stopped.
struct Found<'a, T: Clone, S, U> {
    /// How many items lie before it, in the direction of the walk.
    offset: usize,
    item: Cow<'a, T>,
    /// What the walk would have looked at next, in the same leaf.
    rest: Chunk<'a, T, S, U>,
}

/// Looks for the first item whose summary passes, or for the last if `IS_BACK`.
///
/// The test sees only nodes and items that lie wholly in the range. Each item that comes before the
/// one found is in exactly one that fails, and these come in order. So a test can add them up.
struct Search<F, const IS_BACK: bool> {
    /// Where to look, counted in the direction of the walk.
    offsets: Range<usize>,
    test: F,
    /// Whether to give up if a node passes and then nothing in it does.
    is_strict: bool,
}

type Outcome<'a, T, S, U> = ControlFlow<Option<Found<'a, T, S, U>>>;

impl<F, const IS_BACK: bool> Search<F, IS_BACK> {
    /// Looks in a node that starts at the offset `start`, and has some items in the range.
    fn in_node<'a, T: Clone, S: Summary<(), T>, U: Update<T, S>>(
        &mut self,
        node: View<'a, T, S, U>,
        start: usize,
    ) -> Outcome<'a, T, S, U>
    where
        F: FnMut(&S) -> bool,
    {
        let is_downwards = node.is_reversed != IS_BACK;
        let items = match &*node.part.body {
            Body::Inner(parts) if is_downwards => {
                return self.in_children(&node, parts.iter().rev(), start)
            }
            Body::Inner(parts) => return self.in_children(&node, parts.iter(), start),
            Body::Leaf(items) => items,
        };
        let from = self.offsets.start.saturating_sub(start);
        let to = items.len().min(self.offsets.end - start);
        let stored = if is_downwards { items.len() - to..items.len() - from } else { from..to };
        let mut rest = Chunk::new(&items[stored], is_downwards, node.update);
        match rest.find(|item| (self.test)(&S::of(&(), item))) {
            Some(item) => Break(Some(Found { offset: start + to - rest.len() - 1, item, rest })),
            None => Continue(()),
        }
    }

    fn in_children<'a, T: Clone, S: Summary<(), T>, U: Update<T, S>>(
        &mut self,
        node: &View<'a, T, S, U>,
        parts: impl Iterator<Item = &'a Part<T, S, U>>,
        mut end: usize,
    ) -> Outcome<'a, T, S, U>
    where
        F: FnMut(&S) -> bool,
    {
        let wanted = self.offsets.clone();
        for part in parts {
            let start = end;
            end += part.len;
            if end <= wanted.start {
                continue;
            }
            let is_within = wanted.start <= start && end <= wanted.end;
            if let Some(summaries) = part.tags.summaries.as_ref().filter(|_| is_within) {
                let summary = &summaries[usize::from(node.is_reversed)];
                let passes = match &node.update {
                    Some(update) => (self.test)(&update.apply_to_summary(summary, part.len)),
                    None => (self.test)(summary),
                };
                if passes {
                    self.in_node(node.enter(part), start)?;
                    if self.is_strict {
                        return Break(None);
                    }
                }
            } else if start < wanted.end {
                self.in_node(node.enter(part), start)?;
            } else {
                break;
            }
        }
        Continue(())
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> Tree<T, S, U> {
    /// Adds up the items at these indexes, from the back if `IS_BACK`, and stops at the one that makes
    /// the sum pass. With that item come its index and the sum without it.
    ///
    /// It first asks about the whole range. So it agrees with `summary` on whether there is anything
    /// to find, however floats round.
    pub fn seek_in<const IS_BACK: bool>(
        &self,
        indexes: Range<usize>,
        mut passes: impl FnMut(&S) -> bool,
    ) -> Option<(usize, S, Cow<'_, T>)> {
        if indexes.is_empty() || !passes(&self.summary(indexes.clone())) {
            return None;
        }
        let (len, mut sum) = (self.len(), S::empty());
        let test = |next: &S| {
            let longer = if IS_BACK { next.combine(&sum) } else { sum.combine(next) };
            let has_passed = passes(&longer);
            if !has_passed {
                sum = longer;
            }
            has_passed
        };
        let offsets =
            if IS_BACK { len - indexes.end..len - indexes.start } else { indexes.clone() };
        let mut search = Search::<_, IS_BACK> { offsets, test, is_strict: true };
        if let Break(Some(Found { offset, item, .. })) = search.in_node(View::of(self.root()?), 0) {
            return Some((if IS_BACK { len - 1 - offset } else { offset }, sum, item));
        }
        let (index, sum) = second_look(indexes, IS_BACK, |indexes| self.summary(indexes), passes);
        Some((index, sum, self.get(index)?))
    }

    pub fn filter(&self, indexes: Range<usize>) -> Filter<'_, T, S, U> {
        Filter { tree: self, ranks: indexes, in_hand: Chunk::default() }
    }
}

/// Finishes the leaf in hand, and then walks from the root again, which is only a few nodes away.
pub(crate) struct Filter<'a, T, S, U> {
    tree: &'a Tree<T, S, U>,
    /// The indexes that have yet to be looked at.
    pub ranks: Range<usize>,
    /// The first few of those items.
    in_hand: Chunk<'a, T, S, U>,
}

impl<'a, T: Clone, S: Summary<(), T>, U: Update<T, S>> Filter<'a, T, S, U> {
    /// The next item that passes, and its index.
    #[inline]
    pub fn next(&mut self, mut test: impl FnMut(&S) -> bool) -> Option<(usize, Cow<'a, T>)> {
        let end_of_leaf = self.ranks.start + self.in_hand.len();
        let found = self.in_hand.find(|item| test(&S::of(&(), item)));
        self.ranks.start = end_of_leaf - self.in_hand.len();
        if let Some(item) = found {
            return Some((self.ranks.start - 1, item));
        }
        let root = self.tree.root().filter(|_| !self.ranks.is_empty())?;
        let mut search = Search::<_, false> { offsets: self.ranks.clone(), test, is_strict: false };
        let Break(Some(Found { offset, item, rest })) = search.in_node(View::of(root), 0) else {
            self.ranks.start = self.ranks.end;
            return None;
        };
        (self.ranks.start, self.in_hand) = (offset + 1, rest);
        Some((offset, item))
    }
}

impl<T, S, U: Clone> Clone for Filter<'_, T, S, U> {
    fn clone(&self) -> Self {
        Self { tree: self.tree, ranks: self.ranks.clone(), in_hand: self.in_hand.clone() }
    }
}
