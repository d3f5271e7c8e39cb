//! The way down to a gap, by rank or by comparing.

use core::borrow::Borrow;
use core::cmp::Ordering;
use core::ops::{Bound, Range};

use super::{Part, Tree};
use crate::helpers::keys::{edge, precedes, Edge};
use crate::helpers::search::{in_quarters, is_costly, never_equal, Search};
use crate::shared::part::{count, locate};
use crate::shared::Body;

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

impl<K, V> Part<K, V> {
    /// Goes down to the children that `pick` names. Gives the leaf, and the rank of its first entry.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn descend<'a>(&'a self, mut pick: impl FnMut(&'a [Self]) -> usize) -> (&'a [(K, V)], usize) {
        let (mut part, mut start) = (self, 0);
        loop {
            match &*part.body {
                Body::Leaf(entries) => return (entries, start),
                Body::Inner(parts) => {
                    let at = pick(parts);
                    (part, start) = (&parts[at], start + count(&parts[..at]));
                }
            }
        }
    }

    /// The slot of an entry, which must exist.
    pub(super) fn slot(&self, rank: usize) -> Slot<'_, K, V> {
        debug_assert!(rank < self.len);
        let mut index = rank;
        let (leaf, _) = self.descend(|parts| locate(parts, &mut index));
        Slot { leaf, index, rank }
    }
}

/// As `binary_search_by`, among the entries or children of one node.
///
/// Cheap keys are scanned in order. A node is a few cache lines, which the processor fetches ahead,
/// and only the last comparison surprises it.
#[cfg_attr(not(debug_assertions), inline(always))]
fn search_node<'a, K, E>(node: &'a [E], mut order: impl FnMut(&'a E) -> Ordering) -> Search<usize> {
    if is_costly::<K>() {
        return in_quarters(node, order);
    }
    let Some(index) = node.iter().position(|item| order(item).is_ge()) else {
        return Search::Absent(node.len());
    };
    Search::found_if(order(&node[index]).is_eq(), index)
}

/// The last of these siblings whose first key is not `Greater`, or else the first.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn pick_child<'a, K, V>(
    parts: &'a [Part<K, V>],
    mut order: impl FnMut(&'a K) -> Ordering,
) -> usize {
    let is_reached = |part: &'a Part<K, V>| order(part.first_key()).is_le();
    search_node::<K, _>(&parts[1..], never_equal(is_reached)).place()
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn search_leaf<'a, K, V>(
    leaf: &'a [(K, V)],
    mut order: impl FnMut(&'a K) -> Ordering,
) -> Search<usize> {
    search_node::<K, _>(leaf, |(key, _)| order(key))
}

impl<K, V> Tree<K, V> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn descend<'a>(
        &'a self,
        pick: impl FnMut(&'a [Part<K, V>]) -> usize,
    ) -> (&'a [(K, V)], usize) {
        self.root().map_or((&[], 0), |root| root.descend(pick))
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
        [self.slot_at(edge(start, false)), self.slot_at(edge(end, true))]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn slot_at<Q: Ord + ?Sized>(&self, edge: Option<Edge<'_, Q>>) -> Option<Slot<'_, K, V>>
    where
        K: Borrow<Q>,
    {
        let edge = edge?;
        Some(self.partition_keys(|stored| precedes(stored, edge)))
    }
}
