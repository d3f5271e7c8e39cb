//! Finding where a running sum first passes a test.
//!
//! A search first asks about its whole range. So it agrees with `summary` on whether there is anything
//! to find, however floats round.

use alloc::borrow::Cow;
use core::ops::Range;

use super::read::View;
use super::{Chunk, Filter, Part, Tree};
use crate::helpers::direction::FROM_FRONT;
use crate::helpers::seek::{second_look, RunningSum, STRICT};
use crate::shared::Body;
use crate::summary::Summary;
use crate::update::Update;

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> Tree<T, S, U> {
    /// Adds up the items, and stops at the one that makes the sum pass. With that item come its index
    /// and the sum without it.
    ///
    /// With no range to stay within, a plain descent will do.
    pub fn seek(&self, mut passes: impl FnMut(&S) -> bool) -> Option<(usize, S, Cow<'_, T>)> {
        let root = self.root()?;
        let Some([whole, _]) = &root.tags.summaries else {
            return self.seek_in::<FROM_FRONT>(0..root.len, passes);
        };
        if !passes(whole) {
            return None;
        }
        let mut running = RunningSum::<_, _, FROM_FRONT> { sum: S::empty(), passes };
        let mut node = View::of(root);
        let mut index = 0;
        while let Body::Inner(parts) = &*node.part.body {
            let is_here = |part: &&Part<T, S, U>| {
                let summaries = part.tags.summaries.as_ref().expect("the root is not stale");
                let is_here = running.stops_at(&node.read_summary(summaries, part.len), S::combine);
                index += if is_here { 0 } else { part.len };
                is_here
            };
            let mut parts = parts.iter();
            let found = if node.is_reversed { parts.rfind(is_here) } else { parts.find(is_here) };
            let Some(part) = found else { break };
            node = node.enter(part);
        }
        if let Body::Leaf(items) = &*node.part.body {
            let mut rest = Chunk::<_, S, _>::new(items, node.is_reversed, node.update);
            let is_here = |item: &T| running.stops_at(&S::of(&(), item), S::combine);
            if let Some(item) = rest.first_passing(is_here) {
                return Some((index + (items.len() - rest.len() - 1), running.sum, item));
            }
        }
        self.bisect::<FROM_FRONT>(0..root.len, running.passes)
    }

    /// As [`seek`](Self::seek), over the items at these indexes, and from the back if `IS_BACK`.
    pub fn seek_in<const IS_BACK: bool>(
        &self,
        indexes: Range<usize>,
        mut passes: impl FnMut(&S) -> bool,
    ) -> Option<(usize, S, Cow<'_, T>)> {
        if indexes.is_empty() || !passes(&self.summary(indexes.clone())) {
            return None;
        }
        let len = self.len();
        let Range { start, end } = indexes;
        let mut running = RunningSum::<_, _, IS_BACK> { sum: S::empty(), passes };
        let ranks = if IS_BACK { len - end..len - start } else { start..end };
        let mut search = Filter::<_, _, _, IS_BACK>::new(self, ranks);
        match search.find::<STRICT>(|next| running.stops_at(next, S::combine)) {
            Some((rank, item)) => {
                Some((if IS_BACK { len - 1 - rank } else { rank }, running.sum, item))
            }
            None => self.bisect::<IS_BACK>(start..end, running.passes),
        }
    }

    fn bisect<const IS_BACK: bool>(
        &self,
        indexes: Range<usize>,
        passes: impl FnMut(&S) -> bool,
    ) -> Option<(usize, S, Cow<'_, T>)> {
        let (index, sum) =
            second_look::<_, IS_BACK>(indexes, |indexes| self.summary(indexes), passes);
        Some((index, sum, self.get(index)?))
    }
}
