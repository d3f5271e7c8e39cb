//! Searching by summary: one walk, which skips every span of items whose summary fails a test.

use alloc::collections::vec_deque;
use core::ops::Range;

use super::Cached;
use crate::helpers::direction::FROM_FRONT;
use crate::helpers::trail::Trail;
use crate::summary::Summary;
use crate::trees::totals::LENIENT;
use crate::trees::treap::tree::{Block, Cache, Node};
use crate::trees::treap::Treap;

/// Finds the items whose summaries pass, one at a time, from the front or, if `IS_BACK`, from the back.
///
/// The test sees only spans that lie wholly in the range. Each item that comes before the one found is
/// in exactly one span that fails, and these come in order. So a test can add them up.
/// If `IS_STRICT`, it gives up when a span passes and then nothing in it does.
///
/// It goes on from where it stopped. First it finishes the block in hand, and then looks at that block's pivot.
/// From the back, the pivot's own block comes next. Then it goes down the subtree beyond, and last back up to
/// the nodes that it has passed. The fields below keep those places, in that order.
pub(crate) struct Filter<
    'a,
    T,
    S,
    const IS_BACK: bool = FROM_FRONT,
    const IS_STRICT: bool = LENIENT,
> {
    treap: &'a Treap<T, Cached<S>>,
    /// The ranks that have yet to be looked at.
    ranks: Range<usize>,
    /// What is left of a block.
    in_hand: vec_deque::Iter<'a, T>,
    pivot: Option<&'a T>,
    /// From the back a block follows its pivot. With it is the rank at which it ends.
    block: Option<(&'a Block<T, Cached<S>>, usize)>,
    /// That pivot's node, whose far subtree is still to come.
    far: Option<Fork<'a, T, S>>,
    /// The nodes at which the search turned to the near side.
    above: Trail<Fork<'a, T, S>, 16>,
}

/// A node at which the search took one half, and has to come back for the other.
struct Fork<'a, T, S> {
    node: &'a Node<T, Cached<S>>,
    /// The rank just after the node's pivot, where its low half ends and its high half starts.
    middle: usize,
    /// The edge of the node's subtree that the search is heading for: its end or, from the back, its start.
    far: usize,
}

impl<T, S> Copy for Fork<'_, T, S> {}

impl<T, S> Clone for Fork<'_, T, S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T, S: Summary<(), T>> Treap<T, Cached<S>> {
    pub(crate) fn start_filter(&self, ranks: Range<usize>) -> Filter<'_, T, S> {
        Filter::new(self, ranks)
    }
}

impl<'a, T, S: Summary<(), T>, const IS_BACK: bool, const IS_STRICT: bool>
    Filter<'a, T, S, IS_BACK, IS_STRICT>
{
    pub(super) fn new(treap: &'a Treap<T, Cached<S>>, ranks: Range<usize>) -> Self {
        let in_hand = Default::default();
        let above = Trail::new();
        Self { treap, ranks, in_hand, pivot: None, block: None, far: None, above }
    }

    /// The next item that passes, and its rank.
    #[inline]
    pub fn next(&mut self, mut test: impl FnMut(&S) -> bool) -> Option<(usize, &'a T)> {
        while !self.ranks.is_empty() {
            let mut passes = |item: &&T| {
                self.ranks.start += usize::from(!IS_BACK);
                self.ranks.end -= usize::from(IS_BACK);
                test(&S::of(&(), item))
            };
            let found = if IS_BACK {
                self.in_hand.rfind(&mut passes)
            } else {
                self.in_hand.find(&mut passes)
            };
            if let Some(item) = found.or_else(|| self.pivot.take().filter(passes)) {
                return Some((if IS_BACK { self.ranks.end } else { self.ranks.start - 1 }, item));
            }
            self.move_on(&mut test);
        }
        None
    }

    /// Moves on to the next block or pivot that may hold an item that passes.
    fn move_on(&mut self, test: &mut impl FnMut(&S) -> bool) {
        if let Some((block, end)) = self.block.take_if(|_| IS_BACK) {
            return self.take_in_hand(block, end, test);
        } else if let Some(Fork { node, middle, far }) = self.far.take() {
            if IS_BACK {
                self.descend(node.left.as_deref(), far..middle - 1 - node.block.len(), test);
            } else if self.enters(&node.high_cache, middle..far, test) {
                self.descend(node.right.as_deref(), middle..far, test);
            }
        }
        let tail_start = self.treap.tail_start();
        while !self.ranks.is_empty() {
            if let Some(fork @ Fork { node, middle, far }) = self.above.pop() {
                let pivot = middle - 1;
                if !IS_BACK {
                    self.take_in_hand(&node.block, pivot, test);
                } else if self.enters(&node.low_cache, far..middle, test) {
                    self.block = Some((&node.block, pivot));
                } else {
                    continue;
                }
                self.pivot = Some(&node.pivot).filter(|_| self.ranks.contains(&pivot));
                self.far = Some(fork);
                return;
            }
            let next = if IS_BACK { self.ranks.end - 1 } else { self.ranks.start };
            if next >= tail_start {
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
            let is_low = !IS_BACK && self.enters(&node.low_cache, start..middle, test);
            if IS_BACK || is_low {
                self.above.push(Fork { node, middle, far: if IS_BACK { start } else { end } });
            }
            if is_low {
                link = node.left.as_deref();
                end = middle - 1 - node.block.len();
            } else if self.enters(&node.high_cache, middle..end, test) {
                link = node.right.as_deref();
                start = middle;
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
            self.in_hand =
                block.range(self.ranks.start.saturating_sub(start)..self.ranks.end - start);
        }
    }

    /// Whether the next span has to be looked into. If its summary fails, this passes over it.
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
        let passes = if wanted != span {
            None
        } else if Cached::<S>::IS_BLANK {
            Some(test(&S::empty()))
        } else {
            cache.get().map(test)
        };
        if IS_STRICT && passes == Some(true) {
            self.ranks = span;
        } else if IS_BACK {
            self.ranks.end = if passes == Some(false) { span.start } else { wanted.end };
        } else {
            self.ranks.start = if passes == Some(false) { span.end } else { wanted.start };
        }
        passes != Some(false)
    }
}

impl<T, S> Filter<'_, T, S> {
    pub fn ranks(&self) -> &Range<usize> {
        &self.ranks
    }
}

impl<T, S> Clone for Filter<'_, T, S> {
    fn clone(&self) -> Self {
        let Self { ranks, in_hand, above, .. } = self;
        Self { ranks: ranks.clone(), in_hand: in_hand.clone(), above: above.clone(), ..*self }
    }
}
