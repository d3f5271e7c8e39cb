//! The way down to a gap, by rank or by comparing.

use core::borrow::Borrow;
use core::cmp::Ordering;
use core::ops::Bound::{self, Excluded, Included, Unbounded};
use core::ops::Range;

use super::{Part, Tree};
use crate::helpers::keys::{in_quarters, is_costly, never_equal};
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

impl<K, V> Part<K, V> {
    /// Goes down to the children that `pick` names. Gives the leaf, and the rank of its first entry.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn descend(&self, mut pick: impl FnMut(&[Self]) -> usize) -> (&[(K, V)], usize) {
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
fn search_node<'a, K, E>(
    node: &'a [E],
    mut order: impl FnMut(&'a E) -> Ordering,
) -> Result<usize, usize> {
    if is_costly::<K>() {
        return in_quarters(node, order);
    }
    let index = node.iter().position(|item| order(item).is_ge()).ok_or(node.len())?;
    if order(&node[index]).is_eq() {
        Ok(index)
    } else {
        Err(index)
    }
}

/// The last of these siblings whose first key is not `Greater`, or else the first.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn pick_child<K, V>(
    parts: &[Part<K, V>],
    mut order: impl FnMut(&K) -> Ordering,
) -> usize {
    let is_reached = |part: &Part<K, V>| order(part.first_key()).is_le();
    let (Ok(at) | Err(at)) = search_node::<K, _>(&parts[1..], never_equal(is_reached));
    at
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn search_leaf<K, V>(
    leaf: &[(K, V)],
    mut order: impl FnMut(&K) -> Ordering,
) -> Result<usize, usize> {
    search_node::<K, _>(leaf, |(key, _)| order(key))
}

impl<K, V> Tree<K, V> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn descend(&self, pick: impl FnMut(&[Part<K, V>]) -> usize) -> (&[(K, V)], usize) {
        self.root().map_or((&[], 0), |root| root.descend(pick))
    }

    /// The slot before the entry with this key, with that entry, or else the slot where it would be.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn search<Q: Ord + ?Sized>(&self, key: &Q) -> (Slot<'_, K, V>, Option<&(K, V)>)
    where
        K: Borrow<Q>,
    {
        let order = |stored: &K| stored.borrow().cmp(key);
        let (leaf, start) = self.descend(|parts| pick_child(parts, order));
        let outcome = search_leaf(leaf, order);
        let (Ok(index) | Err(index)) = outcome;
        (Slot { leaf, index, rank: start + index }, outcome.ok().map(|index| &leaf[index]))
    }

    /// The rank of this key, or else `Err` of the rank that it would have.
    pub fn rank_of<Q: Ord + ?Sized>(&self, key: &Q) -> Result<usize, usize>
    where
        K: Borrow<Q>,
    {
        let (slot, entry) = self.search(key);
        entry.map(|_| slot.rank).ok_or(slot.rank)
    }

    /// The slot after the leading keys that pass.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn partition_keys(&self, mut passes: impl FnMut(&K) -> bool) -> Slot<'_, K, V> {
        let mut order = |key: &K| if passes(key) { Ordering::Less } else { Ordering::Greater };
        let (leaf, start) = self.descend(|parts| pick_child(parts, &mut order));
        let (Ok(index) | Err(index)) = search_leaf(leaf, order);
        Slot { leaf, index, rank: start + index }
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
        let slot = |bound, is_end: bool| {
            let (key, is_past) = match bound {
                Included(key) => (key, is_end),
                Excluded(key) => (key, !is_end),
                Unbounded => return None,
            };
            let most = if is_past { Ordering::Equal } else { Ordering::Less };
            Some(self.partition_keys(|stored| Q::cmp(stored.borrow(), key) <= most))
        };
        [slot(start, false), slot(end, true)]
    }
}
