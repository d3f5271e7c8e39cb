//! Listing the items whose own summary passes a test, in one search that can be resumed.

use alloc::collections::vec_deque;
use core::ops::Range;

use super::{Cached, ItemSummary};
use crate::helpers::trail::Trail;
use crate::treap::tree::{Block, Node};
use crate::treap::Treap;

/// The first three places to look are `in_hand`, `pivot` and `high`. The rest lie `above`.
pub(crate) struct Filter<'a, T, S> {
    treap: &'a Treap<T, Cached<S>>,
    /// The ranks that have yet to be looked at.
    pub ranks: Range<usize>,
    /// What is left of a block.
    in_hand: vec_deque::Iter<'a, T>,
    /// The item after that block.
    pivot: Option<&'a T>,
    /// That pivot's node, whose high half is still to come.
    high: Option<Fork<'a, T, S>>,
    /// The nodes at which the search turned left.
    above: Trail<Fork<'a, T, S>, 16>,
}

/// A node, and the ranks at which its high half starts and ends.
type Fork<'a, T, S> = (&'a Node<T, Cached<S>>, usize, usize);

impl<T, S> Treap<T, Cached<S>> {
    pub(crate) fn start_filter(&self, ranks: Range<usize>) -> Filter<'_, T, S> {
        let (in_hand, above) = (Default::default(), Trail::new());
        Filter { treap: self, ranks, in_hand, pivot: None, high: None, above }
    }
}

impl<'a, T, S: ItemSummary<T>> Filter<'a, T, S> {
    /// The next item that passes, and its rank.
    #[inline]
    pub fn next(&mut self, mut test: impl FnMut(&S) -> bool) -> Option<(usize, &'a T)> {
        while !self.ranks.is_empty() {
            let mut passes = |item: &&T| {
                self.ranks.start += 1;
                test(&S::of(item))
            };
            let found = self.in_hand.find(&mut passes).or_else(|| self.pivot.take().filter(passes));
            if let Some(item) = found {
                return Some((self.ranks.start - 1, item));
            }
            self.next_block(&mut test);
        }
        None
    }

    /// Moves on to the next block that, with its pivot, may hold an item that passes.
    fn next_block(&mut self, test: &mut impl FnMut(&S) -> bool) {
        match self.high.take() {
            Some((node, start, end)) if self.enters(&node.high_cache, start..end, test) => {
                self.descend(node.right.as_deref(), start..end, test);
            }
            _ => {}
        }
        let tail_start = self.treap.tail_start();
        while !self.ranks.is_empty() {
            if let Some(fork @ (node, after_pivot, _)) = self.above.pop() {
                self.take_in_hand(&node.block, after_pivot - 1, test);
                self.pivot = Some(&node.pivot).filter(|_| after_pivot <= self.ranks.end);
                self.high = Some(fork);
                return;
            } else if self.ranks.start >= tail_start {
                return self.take_in_hand(&self.treap.tail, self.treap.len, test);
            }
            self.descend(self.treap.root.as_deref(), 0..tail_start, test);
        }
    }

    /// Goes down a subtree with these ranks, for as long as some half of a node may hold a match.
    fn descend(
        &mut self,
        mut link: Option<&'a Node<T, Cached<S>>>,
        Range { mut start, mut end }: Range<usize>,
        test: &mut impl FnMut(&S) -> bool,
    ) {
        while let Some(node) = link {
            let middle = start + node.before + 1;
            if self.enters(&node.low_cache, start..middle, test) {
                self.above.push((node, middle, end));
                (link, end) = (node.left.as_deref(), middle - 1 - node.block.len());
            } else if self.enters(&node.high_cache, middle..end, test) {
                (link, start) = (node.right.as_deref(), middle);
            } else {
                return;
            }
        }
    }

    /// Takes what is wanted of a block that ends at rank `end`.
    fn take_in_hand(
        &mut self,
        block: &'a Block<T, Cached<S>>,
        end: usize,
        test: &mut impl FnMut(&S) -> bool,
    ) {
        let start = end - block.len();
        if self.enters(&block.cache, start..end, test) {
            self.in_hand = block.range(self.ranks.start - start..self.ranks.end - start);
        }
    }

    /// Whether the next span has to be looked into. If its summary fails, this passes over it.
    /// The test sees only summaries that lie wholly in the range.
    fn enters(
        &mut self,
        cache: &Cached<S>,
        span: Range<usize>,
        test: &mut impl FnMut(&S) -> bool,
    ) -> bool {
        let wanted = span.start.max(self.ranks.start)..span.end.min(self.ranks.end);
        if wanted.is_empty() {
            return false;
        }
        let fails = wanted == span && cache.get().is_some_and(|summary| !test(summary));
        self.ranks.start = if fails { span.end } else { wanted.start };
        !fails
    }
}

impl<T, S> Clone for Filter<'_, T, S> {
    fn clone(&self) -> Self {
        let Self { ranks, in_hand, above, .. } = self;
        Self { ranks: ranks.clone(), in_hand: in_hand.clone(), above: above.clone(), ..*self }
    }
}
