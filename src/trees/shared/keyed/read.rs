//! Reading entries by rank.

use core::ops::Range;
use core::slice;

use super::{FirstKey, KeyedTree, Node, Slot};
use crate::helpers::walk::{Source, Walk};
use crate::trees::shared::leaves::LeafFinder;

pub(crate) type Iter<'a, K, V> = Walk<slice::Iter<'a, (K, V)>, Leaves<'a, K, V>>;
type Leaves<'a, K, V> = LeafFinder<'a, (K, V), FirstKey<K>, ()>;

impl<'a, K, V> Source<slice::Iter<'a, (K, V)>> for Leaves<'a, K, V> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn batch<const IS_BACK: bool>(
        mut self,
        ranks: Range<usize>,
    ) -> (Self, slice::Iter<'a, (K, V)>) {
        let (entries, ()) = self.find::<IS_BACK>(ranks);
        (self, entries.iter())
    }
}

impl<K, V> KeyedTree<K, V> {
    pub fn get(&self, rank: usize) -> Option<&(K, V)> {
        self.root.as_ref().filter(|_| rank < self.len())?.slot(rank).entry()
    }

    /// The entries with these ranks, all of which must exist.
    pub fn range(&self, ranks: Range<usize>) -> Iter<'_, K, V> {
        Walk::new(ranks, LeafFinder::new(self.root.as_deref(), self.len()))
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
            let rest_of_leaf = &from.leaf[from.index..];
            iter.front = rest_of_leaf[..rest_of_leaf.len().min(iter.middle.len())].iter();
            iter.middle.start += iter.front.len();
        }
        iter
    }
}

impl<K, V> Node<K, V> {
    /// The entries below with these ranks, all of which must exist.
    pub(super) fn range(&self, ranks: Range<usize>) -> Iter<'_, K, V> {
        Walk::new(ranks, LeafFinder::new(Some(self), self.count()))
    }
}
