//! Going from leaf to leaf, for the iterators that only read.

use core::hint::black_box;
use core::ops::Range;

use super::{Body, Part};

/// What the tags on the way down to a node do to the reading of it. The default is that of a root.
pub(crate) trait Lens<T, X>: Default {
    /// The lens of a child.
    fn enter(&self, child: &Part<T, X>) -> Self;

    fn is_reversed(&self) -> bool;
}

/// For tags that never have work pending.
impl<T, X> Lens<T, X> for () {
    fn enter(&self, _: &Part<T, X>) {}

    fn is_reversed(&self) -> bool {
        false
    }
}

/// Keeps the siblings of the last leaf that it found, and descends from the root only when they run out.
/// So it needs no stack, and never allocates.
pub(crate) struct LeafFinder<'a, T, X, L> {
    root: Option<&'a Body<T, X>>,
    len: usize,
    /// The last leaf that it found, and those that lie beyond it.
    siblings: &'a [Part<T, X>],
    /// The ranks of their items.
    ranks: Range<usize>,
    /// The lens of the siblings' parent.
    lens: L,
}

impl<'a, T, X, L: Default> LeafFinder<'a, T, X, L> {
    pub(super) fn new(root: Option<&'a Body<T, X>>, len: usize) -> Self {
        Self { root, len, siblings: &[], ranks: 0..0, lens: L::default() }
    }
}

impl<'a, T, X, L: Lens<T, X>> LeafFinder<'a, T, X, L> {
    /// Finds the leaf that holds the first of the `wanted` ranks, or the last of them if `IS_BACK`.
    ///
    /// Gives that leaf's wanted items, in the order in which they are stored, and the lens to read them through.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn find<const IS_BACK: bool>(&mut self, wanted: Range<usize>) -> (&'a [T], L) {
        let rank = if IS_BACK { wanted.end - 1 } else { wanted.start };
        if !self.ranks.contains(&rank) {
            let root = self.root.expect("only an empty walk has no tree");
            if let Body::Leaf(items) = root {
                return (&items[wanted], L::default());
            }
            let has_run_out = self.siblings.len() == 1;
            *self = Self::descend::<IS_BACK>(root, self.len, rank, has_run_out);
        }
        let leaf = self.pass_to::<IS_BACK>(rank);
        let (ranks, lens) = (self.ranks_of_next::<IS_BACK>(leaf), self.lens.enter(leaf));
        let Body::Leaf(items) = &*leaf.body else { unreachable!("every leaf is at one depth") };
        let before = wanted.start.saturating_sub(ranks.start);
        let after = ranks.end.saturating_sub(wanted.end);
        let (start, cut_off) = if lens.is_reversed() { (after, before) } else { (before, after) };
        (&items[start..items.len() - cut_off], lens)
    }

    /// A finder whose siblings are leaves, of which the next holds `rank`.
    #[inline(never)]
    fn descend<const IS_BACK: bool>(
        root: &'a Body<T, X>,
        len: usize,
        rank: usize,
        is_scanning: bool,
    ) -> Self {
        let mut finder = Self::new(Some(root), len);
        let (mut node, mut ranks, mut lens) = (root, 0..len, L::default());
        while let Body::Inner(siblings) = node {
            finder = Self { siblings, ranks, lens, ..finder };
            let part = finder.pass_to::<IS_BACK>(rank);
            (node, ranks, lens) =
                (&part.body, finder.ranks_of_next::<IS_BACK>(part), finder.lens.enter(part));
        }
        if is_scanning {
            finder.prefetch_siblings();
        }
        finder
    }

    /// Passes over siblings until the next holds `rank`, and gives that one.
    #[inline]
    fn pass_to<const IS_BACK: bool>(&mut self, rank: usize) -> &'a Part<T, X> {
        loop {
            let is_last = IS_BACK != self.lens.is_reversed();
            let next =
                if is_last { self.siblings.split_last() } else { self.siblings.split_first() };
            let (part, rest) = next.expect("the siblings hold the rank");
            let Range { start, end } = self.ranks_of_next::<IS_BACK>(part);
            let holds_rank = if IS_BACK { start <= rank } else { rank < end };
            if holds_rank {
                return part;
            }
            self.siblings = rest;
            self.ranks = if IS_BACK { self.ranks.start..start } else { end..self.ranks.end };
        }
    }

    fn ranks_of_next<const IS_BACK: bool>(&self, next: &Part<T, X>) -> Range<usize> {
        let start = if IS_BACK { self.ranks.end - next.len } else { self.ranks.start };
        start..start + next.len
    }

    /// A walk that has used up one set of siblings is likely to read the next. Safe Rust has no prefetch, so this
    /// reads the width of each. Their loads then overlap, which saves a scan of a large tree a quarter.
    fn prefetch_siblings(&self) {
        black_box(self.siblings.iter().map(|part| part.body.width()).sum::<usize>());
    }
}

impl<T, X, L: Default> Default for LeafFinder<'_, T, X, L> {
    fn default() -> Self {
        Self::new(None, 0)
    }
}

impl<T, X, L: Clone> Clone for LeafFinder<'_, T, X, L> {
    fn clone(&self) -> Self {
        Self { ranks: self.ranks.clone(), lens: self.lens.clone(), ..*self }
    }
}
