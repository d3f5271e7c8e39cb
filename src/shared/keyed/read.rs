//! Reading entries by rank.

use core::ops::Range;
use core::slice;

use super::{Node, Slot, Tree};
use crate::helpers::walk::{Source, Walk};
use crate::shared::part::LeafFinder;

pub(crate) type Iter<'a, K, V> = Walk<slice::Iter<'a, (K, V)>, LeafFinder<'a, Node<K, V>>>;

impl<'a, K, V> Source<slice::Iter<'a, (K, V)>> for LeafFinder<'a, Node<K, V>> {
    fn batch<const IS_BACK: bool>(self, ranks: Range<usize>) -> (Self, slice::Iter<'a, (K, V)>) {
        let slot = self.root().slot(if IS_BACK { ranks.end - 1 } else { ranks.start });
        (self, slot.entries_in(ranks))
    }
}

impl<'a, K, V> Slot<'a, K, V> {
    /// The entries of this slot's leaf that have these ranks. The slot lies within them, or at an end.
    fn entries_in(&self, ranks: Range<usize>) -> slice::Iter<'a, (K, V)> {
        let start = self.rank - self.index;
        self.leaf[ranks.start.saturating_sub(start)..self.leaf.len().min(ranks.end - start)].iter()
    }
}

impl<K, V> Tree<K, V> {
    pub fn get(&self, rank: usize) -> Option<&(K, V)> {
        self.root.as_ref().filter(|_| rank < self.len())?.slot(rank).entry()
    }

    /// The entries with these ranks, all of which must exist.
    pub fn range(&self, ranks: Range<usize>) -> Iter<'_, K, V> {
        Walk::new(ranks, LeafFinder(self.root.as_deref()))
    }

    /// The ranks between two slots, where `None` is an end: none, if they are the wrong way round.
    pub fn ranks_between(&self, [from, to]: &[Option<Slot<'_, K, V>>; 2]) -> Range<usize> {
        let start = from.as_ref().map_or(0, |from| from.rank);
        start..to.as_ref().map_or(self.len(), |to| to.rank.max(start))
    }

    /// The entries between two slots. It goes on from the search that found the first.
    #[inline]
    pub fn between<'a>(&'a self, slots: [Option<Slot<'a, K, V>>; 2]) -> Iter<'a, K, V> {
        let mut iter = self.range(self.ranks_between(&slots));
        if let [Some(from), _] = slots {
            iter.front = from.entries_in(iter.middle.clone());
            iter.middle.start += iter.front.len();
        }
        iter
    }
}

impl<K, V> Node<K, V> {
    /// The entries below with these ranks, all of which must exist.
    pub(super) fn range(&self, ranks: Range<usize>) -> Iter<'_, K, V> {
        Walk::new(ranks, LeafFinder(Some(self)))
    }
}
