//! Searching a tree without changing it. The tags on the way down are gathered, and applied to what
//! is read.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::cmp::Ordering::{self, Equal, Greater, Less};
use core::ops::Range;

use super::totals::Body;
use super::{Node, Part, Tree};
use crate::ranks::first_failing;
use crate::summary::Summary;
use crate::update::Update;

/// A part, as it looks through its own tags and all those above it.
pub(super) struct View<'a, B, S, U> {
    part: &'a Part<B, S, U>,
    /// The index of its first item in the whole sequence.
    start: usize,
    is_reversed: bool,
    update: Option<U>,
}

pub(super) type ChunkView<'a, T, S, U> = View<'a, Vec<T>, S, U>;

impl<B, S, U: Clone> Clone for View<'_, B, S, U> {
    fn clone(&self) -> Self {
        Self { update: self.update.clone(), ..*self }
    }
}

impl<B, S, U> View<'_, B, S, U> {
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.part.len
    }
}

impl<'a, T: Clone, S: Summary<(), T>, U: Update<T, S>> ChunkView<'a, T, S, U> {
    /// The item at an index in the span.
    pub fn item(&self, index: usize) -> Cow<'a, T> {
        let index = if self.is_reversed { self.span().end - 1 - index } else { index - self.start };
        let item = &self.part.body[index];
        self.update.as_ref().map_or(Cow::Borrowed(item), |update| Cow::Owned(update.apply(item)))
    }
}

impl<'a, T: Clone, S: Summary<(), T>, U: Update<T, S>> View<'a, Node<T, S, U>, S, U> {
    /// The view of one of this node's parts, which starts at `start`.
    fn enter<B: Body<S, Item = T>>(
        &self,
        part: &'a Part<B, S, U>,
        start: usize,
    ) -> View<'a, B, S, U> {
        let update = self.update.as_ref().map(|later| part.update_then(later));
        let is_reversed = self.is_reversed != part.is_reversed;
        View { part, start, is_reversed, update: update.or_else(|| part.update.clone()) }
    }

    fn sides(&self) -> [&'a Tree<T, S, U>; 2] {
        self.part.body.sides(self.is_reversed)
    }

    fn chunk_span(&self) -> Range<usize> {
        let start = self.start + self.sides()[0].len();
        start..start + self.part.body.chunk.len
    }

    fn chunk(&self) -> ChunkView<'a, T, S, U> {
        self.enter(&self.part.body.chunk, self.chunk_span().start)
    }

    /// The summary of one of this node's parts.
    fn total<B: Body<S, Item = T>>(&self, part: &Part<B, S, U>) -> S {
        let total = part.total(0..part.len, self.is_reversed);
        match &self.update {
            Some(update) => update.apply_to_summary(&total, part.len),
            None => total,
        }
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> Tree<T, S, U> {
    /// Goes down to the chunk for which `place` says that what is sought is `Equal`, and not before
    /// or after. If there is none, gives the index at which the way down ends.
    fn descend(
        &self,
        mut place: impl FnMut(&View<'_, Node<T, S, U>, S, U>) -> Ordering,
    ) -> Result<ChunkView<'_, T, S, U>, usize> {
        let part = self.0.as_ref().ok_or(0usize)?;
        let mut node =
            View { part, start: 0, is_reversed: part.is_reversed, update: part.update.clone() };
        loop {
            let (side, start) = match place(&node) {
                Equal => return Ok(node.chunk()),
                Less => (node.sides()[0], node.start),
                Greater => (node.sides()[1], node.chunk_span().end),
            };
            node = node.enter(side.0.as_ref().ok_or(start)?, start);
        }
    }

    pub(super) fn chunk_at(&self, index: usize) -> Option<ChunkView<'_, T, S, U>> {
        let place = |Range { start, end }| index.cmp(&index.clamp(start, end - 1));
        self.descend(|node| place(node.chunk_span())).ok()
    }

    pub fn get(&self, index: usize) -> Option<Cow<'_, T>> {
        Some(self.chunk_at(index)?.item(index))
    }

    pub fn partition_point(&self, mut passes: impl FnMut(&T) -> bool) -> usize {
        let found = self.descend(|node| {
            let chunk = node.chunk();
            if !passes(&chunk.item(chunk.start)) {
                Less
            } else if passes(&chunk.item(chunk.span().end - 1)) {
                Greater
            } else {
                Equal
            }
        });
        found.map_or_else(
            |index| index,
            |chunk| {
                chunk.start
                    + first_failing(chunk.part.len, |at| passes(&chunk.item(chunk.start + at)))
            },
        )
    }

    /// The index of the item that makes the running total pass, and the total without it.
    pub fn seek(&self, mut passes: impl FnMut(&S) -> bool) -> Option<(usize, S)> {
        let prefix = |len| self.total(0..len, false);
        if self.len() == 0 || !passes(&prefix(self.len())) {
            return None;
        }
        let mut total = S::empty();
        let mut stops_at = |stretch: S| {
            let longer = total.combine(&stretch);
            let has_passed = passes(&longer);
            if !has_passed {
                total = longer;
            }
            has_passed
        };
        let found = self.descend(|node| match &node.sides()[0].0 {
            Some(before) if stops_at(node.total(before)) => Less,
            _ if stops_at(node.total(&node.part.body.chunk)) => Equal,
            _ => Greater,
        });
        let index = found
            .ok()
            .and_then(|chunk| chunk.span().find(|&index| stops_at(S::of(&(), &chunk.item(index)))));
        index.map(|index| (index, total)).or_else(|| {
            // A total that rounds has fallen short. `prefix` groups the items as the stored totals
            // do, so it reaches theirs exactly.
            let index = first_failing(self.len() - 1, |index| !passes(&prefix(index + 1)));
            Some((index, prefix(index)))
        })
    }
}
