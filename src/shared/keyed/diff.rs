//! Walking two trees side by side, past all that they share.
//!
//! Each side has yet to read some entries of a leaf, and then some whole subtrees. Only the side whose
//! next key is the lesser moves on, by an entry or by breaking up its next subtree. If the keys are equal
//! it is the side with the larger subtree. So a subtree that both have is never broken up: it waits
//! until it is next on both sides, and is then skipped.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::ops::Range;
use core::ptr;

use super::{Node, Part, Tree};
use crate::shared::Body;

struct Side<'a, K, V> {
    entries: &'a [(K, V)],
    /// The next is last.
    subtrees: Vec<&'a Part<K, V>>,
    /// How many of the entries to come are to be read.
    wanted: usize,
}

impl<'a, K, V> Side<'a, K, V> {
    fn new(tree: &'a Tree<K, V>, ranks: Range<usize>) -> Self {
        let mut side = Self { entries: &[], subtrees: Vec::new(), wanted: ranks.end };
        if let Some(root) = &tree.root {
            side.break_up(root);
        }
        while side.wanted > ranks.len() {
            let unwanted = side.wanted - ranks.len();
            if side.next_subtree().is_some_and(|subtree| subtree.len <= unwanted) {
                side.skip_subtree();
            } else {
                side.step();
            }
        }
        side
    }

    fn next_subtree(&self) -> Option<&'a Part<K, V>> {
        self.subtrees.last().copied().filter(|_| self.entries.is_empty())
    }

    /// The next key, if it is in the leaf that is being read.
    fn key_in_hand(&self) -> Option<&'a K> {
        self.entries.first().filter(|_| self.wanted > 0).map(|(key, _)| key)
    }

    fn next_key(&self) -> Option<&'a K> {
        let in_leaf = self.entries.first().map(|(key, _)| key);
        in_leaf.or_else(|| Some(self.subtrees.last()?.first_key())).filter(|_| self.wanted > 0)
    }

    /// Takes the next entry or, if a subtree is next, breaks that up.
    fn step(&mut self) -> Option<&'a (K, V)> {
        if let Some((entry, rest)) = self.entries.split_first() {
            self.entries = rest;
            self.wanted -= 1;
            return Some(entry);
        }
        let subtree = self.subtrees.pop()?;
        self.break_up(&subtree.body);
        None
    }

    fn break_up(&mut self, node: &'a Node<K, V>) {
        match node {
            Body::Leaf(entries) => self.entries = entries,
            Body::Inner(parts) => self.subtrees.extend(parts.iter().rev()),
        }
    }

    /// Passes over the next subtree, and returns its length.
    fn skip_subtree(&mut self) -> usize {
        let len = self.subtrees.pop().map_or(0, |subtree| subtree.len);
        self.wanted = self.wanted.saturating_sub(len);
        len
    }

    fn skip_entries(&mut self, count: usize) {
        self.entries = &self.entries[count..];
        self.wanted = self.wanted.saturating_sub(count);
    }
}

impl<K: Ord, V> Side<'_, K, V> {
    /// Passes over the keys before `limit`, or else over all, and counts them.
    ///
    /// A subtree ends before the next begins. So the first key of that one tells if all of it is before.
    fn skip_until(&mut self, limit: Option<&K>) -> usize {
        let wanted = self.wanted;
        let Some(limit) = limit else {
            *self = Self { entries: &[], subtrees: Vec::new(), wanted: 0 };
            return wanted;
        };
        let is_before = |part: &Part<K, V>| part.first_key().cmp(limit).is_lt();
        loop {
            let before = self.entries.iter().take_while(|(key, _)| key.cmp(limit).is_lt());
            self.skip_entries(before.count());
            if !self.next_subtree().is_some_and(is_before) {
                return wanted - self.wanted;
            }
            while matches!(self.subtrees[..], [.., after, _] if is_before(after)) {
                self.skip_subtree();
            }
            self.step();
        }
    }
}

impl<K, V> Clone for Side<'_, K, V> {
    fn clone(&self) -> Self {
        Self { subtrees: self.subtrees.clone(), ..*self }
    }
}

/// A walk through our tree and theirs, in order of key.
pub(crate) struct Diff<'a, K, V>([Side<'a, K, V>; 2]);

/// What the two sides come to next.
enum Step<'a, K, V> {
    /// A subtree of this length, which both have.
    Skipped(usize),
    /// One key's entry on each side that has it.
    Entries([Option<&'a (K, V)>; 2]),
}

/// Some consecutive keys, by which tree has them.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stretch {
    Ours,
    Theirs,
    /// Keys that each has entries of its own for.
    Common,
    /// A subtree that both point to.
    Shared,
}

impl<K, V> Tree<K, V> {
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
    fn step(&mut self) -> Option<Step<'a, K, V>> {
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
                a.skip_subtree();
                return Some(Step::Skipped(b.skip_subtree()));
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
    fn skip_common(&mut self, alike: impl Fn(&V, &V) -> bool) -> usize {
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

    /// The next stretch and its length, in O(log n). The walk must be over the whole of both trees.
    pub(super) fn next_stretch(&mut self) -> Option<(Stretch, usize)> {
        let step = self.step()?;
        let [a, b] = &mut self.0;
        Some(match step {
            Step::Skipped(len) => (Stretch::Shared, len),
            Step::Entries([Some(_), Some(_)]) => {
                (Stretch::Common, 1 + self.skip_common(|_, _| true))
            }
            Step::Entries([Some(_), None]) => (Stretch::Ours, 1 + a.skip_until(b.next_key())),
            Step::Entries([None, _]) => (Stretch::Theirs, 1 + b.skip_until(a.next_key())),
        })
    }

    /// Passes over up to 32 entries, until a leaf ends or the keys are equal. Gives a bit for each, which
    /// is set if it was theirs, and their count. That saves a dense merge a quarter of its time.
    pub(super) fn zip_leaves(&mut self) -> Option<(u32, usize)> {
        let [a, b] = &mut self.0;
        let mut bits = 0;
        let mut ours = 0;
        let mut theirs = 0;
        while let Some(((x, _), (y, _))) = a.entries.get(ours).zip(b.entries.get(theirs)) {
            let order = x.cmp(y);
            if order.is_eq() || ours + theirs == 32 {
                break;
            }
            bits |= u32::from(order.is_gt()) << (ours + theirs);
            ours += usize::from(order.is_lt());
            theirs += usize::from(order.is_gt());
        }
        a.skip_entries(ours);
        b.skip_entries(theirs);
        (ours + theirs > 0).then_some((bits, ours + theirs))
    }
}

impl<K, V> Clone for Diff<'_, K, V> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}
