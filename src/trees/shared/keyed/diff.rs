//! Walking two trees side by side, past all that they share.
//!
//! Each side has yet to read some entries of a leaf, and then some whole subtrees. Only the side whose
//! next key is the lesser moves on, by an entry or by breaking up its next subtree. If the keys are equal
//! it is the side with the larger subtree. So a subtree that both have is never broken up: it waits
//! until it is next on both sides, and is then skipped.

use alloc::sync::Arc;
use core::cmp::Ordering;
use core::ops::Range;
use core::ptr;

use super::side::Side;
use super::KeyedTree;

/// A walk through our tree and theirs, in order of key.
pub(crate) struct Diff<'a, K, V>(pub(super) [Side<'a, K, V>; 2]);

/// What the two sides come to next.
pub(super) enum Step<'a, K, V> {
    /// Subtrees that both have, with so many entries.
    Skipped(usize),
    /// One key's entry on each side that has it.
    Entries([Option<&'a (K, V)>; 2]),
}

impl<K, V> KeyedTree<K, V> {
    pub fn diff<'a>(&'a self, other: &'a Self) -> Diff<'a, K, V> {
        self.diff_within(other, [0..self.len(), 0..other.len()])
    }

    /// As [`diff`](Self::diff), over some ranks of each tree, all of which must exist.
    pub fn diff_within<'a>(
        &'a self,
        other: &'a Self,
        [ours, theirs]: [Range<usize>; 2],
    ) -> Diff<'a, K, V> {
        Diff([Side::new(self, ours), Side::new(other, theirs)])
    }
}

impl<'a, K: Ord, V> Diff<'a, K, V> {
    /// Most steps are between two leaves, so that much is kept small enough to be inlined.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn step(&mut self) -> Option<Step<'a, K, V>> {
        let [a, b] = &mut self.0;
        let (Some(ours), Some(theirs)) = (a.key_in_hand(), b.key_in_hand()) else {
            return self.step_through_subtrees();
        };
        // A root is broken up from the start, so a leaf that is one is met like this.
        if ptr::eq(a.entries, b.entries) {
            let len = a.entries.len();
            a.skip_entries(len);
            b.skip_entries(len);
            return Some(Step::Skipped(len));
        }
        let order = ours.cmp(theirs);
        Some(Step::Entries(self.step_the_lesser(order)))
    }

    /// Moves on the side that is the lesser by `order`, or both if they are equal.
    #[inline]
    fn step_the_lesser(&mut self, order: Ordering) -> [Option<&'a (K, V)>; 2] {
        let [a, b] = &mut self.0;
        let ours = if order.is_le() { a.step() } else { None };
        let theirs = if order.is_ge() { b.step() } else { None };
        [ours, theirs]
    }

    fn step_through_subtrees(&mut self) -> Option<Step<'a, K, V>> {
        loop {
            let [a, b] = &mut self.0;
            let subtrees = [a.next_subtree(), b.next_subtree()];
            if matches!(subtrees, [Some(a), Some(b)] if Arc::ptr_eq(&a.body, &b.body)) {
                let pairs = a.siblings.iter().zip(b.siblings);
                let shared = pairs.take_while(|(a, b)| Arc::ptr_eq(&a.body, &b.body));
                let (count, len) =
                    shared.fold((0, 0), |(count, len), (part, _)| (count + 1, len + part.len));
                a.skip_subtrees(count, len);
                b.skip_subtrees(count, len);
                return Some(Step::Skipped(len));
            }
            let [a_len, b_len] = subtrees.map(|subtree| subtree.map(|part| part.len));
            let order = match (a.next_key(), b.next_key()) {
                (Some(a), Some(b)) => a.cmp(b).then(b_len.cmp(&a_len)),
                (Some(_), None) => Ordering::Less,
                (None, Some(_)) => Ordering::Greater,
                (None, None) => return None,
            };
            let entries = self.step_the_lesser(order);
            if entries.iter().any(Option::is_some) {
                return Some(Step::Entries(entries));
            }
        }
    }

    /// Passes over the entries that have equal keys and values that are `alike`, until a leaf ends, and counts
    /// them. An edit leaves nearly all of its leaf like that.
    pub(super) fn skip_common(&mut self, alike: impl Fn(&V, &V) -> bool) -> usize {
        let [a, b] = &mut self.0;
        let pairs = a.entries.iter().zip(b.entries).take(a.wanted);
        let count = pairs.take_while(|(x, y)| x.0.cmp(&y.0).is_eq() && alike(&x.1, &y.1)).count();
        a.skip_entries(count);
        b.skip_entries(count);
        count
    }

    /// The next key that only one tree has, or whose values differ, with its entry in each tree that has it.
    pub fn next_change(&mut self) -> Option<[Option<&'a (K, V)>; 2]>
    where
        V: PartialEq,
    {
        loop {
            match self.step()? {
                Step::Skipped(_) => {}
                Step::Entries([Some(ours), Some(theirs)]) if ours.1 == theirs.1 => {
                    self.skip_common(V::eq);
                }
                Step::Entries(entries) => return Some(entries),
            }
        }
    }
}

impl<K, V> Clone for Diff<'_, K, V> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}
