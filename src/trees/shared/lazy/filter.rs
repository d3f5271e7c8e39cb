//! Searching by summary: one walk, which skips every node whose summary fails a test.

use alloc::borrow::Cow;
use core::ops::Range;

use super::read::View;
use super::{Chunk, LazyPart, LazyTree, Pending};
use crate::helpers::direction::FROM_FRONT;
use crate::helpers::trail::Trail;
use crate::summary::Summary;
use crate::trees::shared::Body;
use crate::update::Update;

/// Finds the items whose summaries pass, one at a time, from the front or, if `IS_BACK`, from the back.
///
/// The test sees only nodes and items that lie wholly in the range. Each item that comes before the
/// one found is in exactly one that fails, and these come in order. So a test can add them up.
pub(crate) struct Filter<'a, T, S, U, const IS_BACK: bool = FROM_FRONT> {
    root: Option<&'a LazyPart<T, S, U>>,
    /// What has yet to be looked at, counted in the direction of the search.
    pub ranks: Range<usize>,
    /// The first few of those items.
    in_hand: Chunk<'a, T, S, U>,
    above: Trail<Siblings<'a, T, S, U>, 4>,
}

/// The children of a node that a search has yet to reach.
struct Siblings<'a, T, S, U> {
    parent: View<'a, T, S, U>,
    parts: &'a [LazyPart<T, S, U>],
    /// The rank at which the next of them starts.
    start: usize,
}

impl<'a, T: Clone, S: Summary<(), T>, U: Update<T, S>, const IS_BACK: bool>
    Filter<'a, T, S, U, IS_BACK>
{
    pub(super) fn new(tree: &'a LazyTree<T, S, U>, ranks: Range<usize>) -> Self {
        Self { root: tree.root(), ranks, in_hand: Chunk::default(), above: Trail::new() }
    }

    /// The next item that passes, and its rank. A strict search gives up if a node passes and then nothing in it does.
    #[inline]
    pub(super) fn find<const IS_STRICT: bool>(
        &mut self,
        mut test: impl FnMut(&S) -> bool,
    ) -> Option<(usize, Cow<'a, T>)> {
        loop {
            let found = self.in_hand.first_passing(|item| {
                self.ranks.start += 1;
                test(&S::of(&(), item))
            });
            if let Some(item) = found {
                return Some((self.ranks.start - 1, item));
            }
            self.in_hand = self.next_leaf::<IS_STRICT>(&mut test)?;
        }
    }

    /// Goes up and down to the next leaf that may hold an item that passes.
    fn next_leaf<const IS_STRICT: bool>(
        &mut self,
        test: &mut impl FnMut(&S) -> bool,
    ) -> Option<Chunk<'a, T, S, U>> {
        let mut entered = None;
        while !self.ranks.is_empty() {
            let next = match entered.take().or_else(|| self.above.pop()) {
                Some(siblings) => self.next_child::<IS_STRICT>(siblings, test),
                None => Some((View::of_root(self.root?), 0)),
            };
            let Some((node, start)) = next else { continue };
            match &*node.part.body {
                Body::Inner(parts) => entered = Some(Siblings { parent: node, parts, start }),
                Body::Leaf(items) => {
                    let len = items.len();
                    let is_downwards = node.pending.is_reversed != IS_BACK;
                    let from = self.ranks.start - start;
                    let to = len.min(self.ranks.end - start);
                    let stored = if is_downwards { len - to..len - from } else { from..to };
                    let pending = Pending { is_reversed: is_downwards, ..node.pending };
                    return Some(Chunk::new(&items[stored], pending));
                }
            }
        }
        None
    }

    /// Passes over the siblings that are out of range or fail, and gives the next with its first rank.
    fn next_child<const IS_STRICT: bool>(
        &mut self,
        Siblings { parent, parts, mut start }: Siblings<'a, T, S, U>,
        test: &mut impl FnMut(&S) -> bool,
    ) -> Option<(View<'a, T, S, U>, usize)> {
        let mut wanted = self.ranks.clone();
        let is_entered = |part: &&LazyPart<T, S, U>| {
            let end = start + part.len;
            let is_within = wanted.start <= start && end <= wanted.end;
            let summary = if is_within { parent.summary_of(part) } else { None };
            let passes = summary.map(|summary| test(&summary));
            if IS_STRICT && passes == Some(true) {
                wanted.end = end;
            }
            let is_entered = passes.unwrap_or(end > wanted.start);
            start = if is_entered { start } else { end };
            is_entered
        };
        let mut parts = parts.iter();
        let part = if parent.pending.is_reversed != IS_BACK {
            parts.rfind(is_entered)
        } else {
            parts.find(is_entered)
        };
        self.ranks = start.max(wanted.start)..wanted.end;
        let part = part.filter(|_| !self.ranks.is_empty())?;
        let child = parent.enter(part);
        self.above.push(Siblings { parent, parts: parts.as_slice(), start: start + part.len });
        Some((child, start))
    }
}

impl<T, S, U: Clone> Clone for Filter<'_, T, S, U> {
    fn clone(&self) -> Self {
        let Self { root, ranks, in_hand, above } = self;
        Self { root: *root, ranks: ranks.clone(), in_hand: in_hand.clone(), above: above.clone() }
    }
}

impl<T, S, U: Clone> Clone for Siblings<'_, T, S, U> {
    fn clone(&self) -> Self {
        Self { parent: View { pending: self.parent.pending.clone(), ..self.parent }, ..*self }
    }
}
