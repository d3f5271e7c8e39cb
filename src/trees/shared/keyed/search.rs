//! The way down to a gap, by rank or by comparing.

use core::borrow::Borrow;
use core::cmp::Ordering;
use core::ops::{Bound, Range};

use super::{KeyedPart, KeyedTree, Node};
use crate::helpers::keys::Edge;
use crate::helpers::search::{in_quarters, is_costly, never_equal, Search};
use crate::trees::shared::part::{count, locate};
use crate::trees::shared::Body;

/// A gap between entries, as a descent finds it.
pub(crate) struct Slot<'a, K, V> {
    /// The leaf that the gap lies in, or at either end of.
    pub(super) leaf: &'a [(K, V)],
    pub(super) index: usize,
    /// How many entries of the whole tree lie before the gap.
    pub rank: usize,
}

impl<'a, K, V> Slot<'a, K, V> {
    /// The entry just after the gap, unless that is in another leaf.
    pub fn entry(&self) -> Option<&'a (K, V)> {
        self.leaf.get(self.index)
    }
}

impl<K, V> Node<K, V> {
    /// Goes down to the children that `pick` names. Gives the leaf, and the rank of its first entry.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn descend<'a>(
        &'a self,
        mut pick: impl FnMut(&'a [KeyedPart<K, V>]) -> usize,
    ) -> (&'a [(K, V)], usize) {
        let mut node = self;
        let mut start = 0;
        loop {
            match node {
                Body::Leaf(entries) => return (entries, start),
                Body::Inner(parts) => {
                    let at = pick(parts);
                    node = &parts[at].body;
                    start += count(&parts[..at]);
                }
            }
        }
    }

    /// The slot of an entry, which must exist.
    pub(super) fn slot(&self, rank: usize) -> Slot<'_, K, V> {
        debug_assert!(rank < self.count());
        let mut index = rank;
        let (leaf, _) = self.descend(|parts| locate(parts, &mut index));
        Slot { leaf, index, rank }
    }
}

/// The last of these siblings whose first key is not `Greater`, or else the first.
///
/// It scans them in order. They are a few cache lines, which the processor fetches ahead, and only the
/// last comparison surprises it.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn pick_child<'a, K, V>(
    parts: &'a [KeyedPart<K, V>],
    mut order: impl FnMut(&'a K) -> Ordering,
) -> usize {
    let before_greater = parts[1..].iter().position(|part| order(part.first_key()).is_gt());
    before_greater.unwrap_or(parts.len() - 1)
}

/// How many entries make a group, in the search of a leaf.
const GROUP: usize = 8;

/// As `binary_search_by`.
///
/// With cheap keys it counts the groups that end before the place, and then the entries before it in the
/// next group. No branch depends on those comparisons, which saves a lookup a tenth to a fifth.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn search_leaf<'a, K, V>(
    leaf: &'a [(K, V)],
    mut order: impl FnMut(&'a K) -> Ordering,
) -> Search<usize> {
    if is_costly::<K>() {
        return in_quarters(leaf, |(key, _)| order(key));
    }
    let mut is_before = |(key, _): &'a (K, V)| order(key).is_lt();
    let start =
        GROUP * leaf.chunks_exact(GROUP).filter(|group| is_before(&group[GROUP - 1])).count();
    let index =
        start + leaf[start..].iter().take(GROUP - 1).filter(|entry| is_before(entry)).count();
    Search::found_if(leaf.get(index).is_some_and(|(key, _)| order(key).is_eq()), index)
}

impl<K, V> KeyedTree<K, V> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn descend<'a>(
        &'a self,
        pick: impl FnMut(&'a [KeyedPart<K, V>]) -> usize,
    ) -> (&'a [(K, V)], usize) {
        self.root.as_ref().map_or((&[], 0), |root| root.descend(pick))
    }

    /// The slot of the entry with this key, or else where it would be.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn search<Q: Ord + ?Sized>(&self, key: &Q) -> Search<Slot<'_, K, V>>
    where
        K: Borrow<Q>,
    {
        self.search_by(|stored| stored.borrow().cmp(key))
    }

    /// The slot after the leading keys that pass.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn partition_keys(&self, passes: impl FnMut(&K) -> bool) -> Slot<'_, K, V> {
        self.search_by(never_equal(passes)).place()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn search_by<'a>(&'a self, mut order: impl FnMut(&'a K) -> Ordering) -> Search<Slot<'a, K, V>> {
        let (leaf, start) = self.descend(|parts| pick_child(parts, &mut order));
        search_leaf(leaf, order).map(|index| Slot { leaf, index, rank: start + index })
    }

    /// How many leading entries pass. Values lie only in the leaves, so each test takes a descent.
    pub fn partition_point(&self, mut passes: impl FnMut(&(K, V)) -> bool) -> usize {
        let (leaf, start) =
            self.descend(|parts| parts[1..].partition_point(|part| passes(part.first_entry())));
        start + leaf.partition_point(passes)
    }

    /// The ranks of the keys between two bounds: none, if those are the wrong way round.
    pub fn ranks_within<Q: Ord + ?Sized>(&self, bounds: [Bound<&Q>; 2]) -> Range<usize>
    where
        K: Borrow<Q>,
    {
        self.ranks_between(&self.slots(bounds))
    }

    /// The slots of a range's start and end, unless they are unbounded.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn slots<Q: Ord + ?Sized>(
        &self,
        [start, end]: [Bound<&Q>; 2],
    ) -> [Option<Slot<'_, K, V>>; 2]
    where
        K: Borrow<Q>,
    {
        [self.slot_at(Edge::of_start(start)), self.slot_at(Edge::of_end(end))]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn slot_at<Q: Ord + ?Sized>(&self, edge: Option<Edge<'_, Q>>) -> Option<Slot<'_, K, V>>
    where
        K: Borrow<Q>,
    {
        let edge = edge?;
        Some(self.partition_keys(|stored| edge.is_after(stored)))
    }
}
