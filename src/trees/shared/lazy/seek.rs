//! Finding where a running sum first passes a test.

use alloc::borrow::Cow;
use core::ops::Range;

use super::filter::Filter;
use super::read::View;
use super::{Chunk, LazyPart, LazyTree};
use crate::helpers::direction::FROM_FRONT;
use crate::summary::Summary;
use crate::trees::shared::Body;
use crate::trees::totals::{RunningSum, Totals, STRICT};
use crate::update::Update;

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> LazyTree<T, S, U> {
    /// Adds up the items, and stops at the one that makes the sum pass. With that item come its index
    /// and the sum without it.
    ///
    /// With no range to stay within, a plain descent will do.
    pub fn seek(&self, mut passes: impl FnMut(&S) -> bool) -> Option<(usize, S, Cow<'_, T>)> {
        let root = self.root()?;
        let Some([whole, _]) = root.tags.summaries() else {
            return self.seek_in::<FROM_FRONT>(0..root.len, passes);
        };
        if !passes(whole) {
            return None;
        }
        let mut running = RunningSum::<_, _, FROM_FRONT>::new(S::empty(), passes);
        let mut node = View::of_root(root);
        let mut index = 0;
        while let Body::Inner(parts) = &*node.part.body {
            let is_here = |part: &&LazyPart<T, S, U>| {
                let summary = node.summary_of(part);
                let is_here =
                    summary.and_then(|span| running.stops_at(&span, S::try_combine)) != Some(false);
                index += if is_here { 0 } else { part.len };
                is_here
            };
            let mut parts = parts.iter();
            let found =
                if node.pending.is_reversed { parts.rfind(is_here) } else { parts.find(is_here) };
            let Some(part) = found else { break };
            node = node.enter(part);
        }
        if let Body::Leaf(items) = &*node.part.body {
            let mut rest = Chunk::<_, S, _>::new(items, node.pending);
            let mut stops = None;
            let is_here = |item: &T| {
                stops = running.stops_at(&S::of(&(), item), S::try_combine);
                stops != Some(false)
            };
            if let Some(item) = rest.first_passing(is_here).filter(|_| stops.is_some()) {
                return Some((index + (items.len() - rest.len() - 1), running.sum, item));
            }
        }
        let (index, sum) = self.seek_slowly::<FROM_FRONT>(0..root.len, running.passes)?;
        Some((index, sum, self.get(index)?.into_cow()))
    }

    /// As [`seek`](Self::seek), over the items at these indexes, and from the back if `IS_BACK`.
    pub fn seek_in<const IS_BACK: bool>(
        &self,
        indexes: Range<usize>,
        mut passes: impl FnMut(&S) -> bool,
    ) -> Option<(usize, S, Cow<'_, T>)> {
        if !self.may_pass(indexes.clone(), &mut passes) {
            return None;
        }
        let len = self.len();
        let Range { start, end } = indexes;
        let mut running = RunningSum::<_, _, IS_BACK>::new(S::empty(), passes);
        let ranks = if IS_BACK { len - end..len - start } else { start..end };
        let mut search = Filter::<_, _, _, IS_BACK>::new(self, ranks);
        let found =
            search.find::<STRICT>(|span| running.stops_at(span, S::try_combine) != Some(false));
        if let Some((rank, item)) = found.filter(|_| !running.has_overflowed) {
            return Some((if IS_BACK { len - 1 - rank } else { rank }, running.sum, item));
        }
        let (index, sum) = self.seek_slowly::<IS_BACK>(start..end, running.passes)?;
        Some((index, sum, self.get(index)?.into_cow()))
    }
}
