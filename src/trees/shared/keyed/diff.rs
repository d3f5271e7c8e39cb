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
use core::{mem, ptr};

use super::{Node, Part, Tree};
use crate::trees::shared::Body;

struct Side<'a, K, V> {
    entries: &'a [(K, V)],
    /// The subtrees that come after those, as far as they have one parent. Empty only if `above` is.
    siblings: &'a [Part<K, V>],
    /// The later siblings of that parent and of its ancestors, where they have any. The next are last.
    above: Vec<&'a [Part<K, V>]>,
    /// How many of the entries to come are to be read.
    wanted: usize,
}

impl<'a, K, V> Side<'a, K, V> {
    const FINISHED: Self = Self { entries: &[], siblings: &[], above: Vec::new(), wanted: 0 };

    #[inline]
    fn new(tree: &'a Tree<K, V>, ranks: Range<usize>) -> Self {
        let mut side = Self { wanted: ranks.end, ..Self::FINISHED };
        if let Some(root) = &tree.root {
            side.break_up(root);
        }
        while side.wanted > ranks.len() {
            let unwanted = side.wanted - ranks.len();
            match side.next_subtree() {
                Some(subtree) if subtree.len <= unwanted => side.skip_subtrees(1, subtree.len),
                _ => _ = side.step(),
            }
        }
        side
    }

    fn next_subtree(&self) -> Option<&'a Part<K, V>> {
        self.siblings.first().filter(|_| self.entries.is_empty())
    }

    fn subtree_after_next(&self) -> Option<&'a Part<K, V>> {
        self.siblings.get(1).or_else(|| self.above.last()?.first())
    }

    /// The next key, if it is in the leaf that is being read.
    fn key_in_hand(&self) -> Option<&'a K> {
        self.entries.first().filter(|_| self.wanted > 0).map(|(key, _)| key)
    }

    fn next_key(&self) -> Option<&'a K> {
        let in_leaf = self.entries.first().map(|(key, _)| key);
        in_leaf.or_else(|| Some(self.siblings.first()?.first_key())).filter(|_| self.wanted > 0)
    }

    /// Takes the next entry or, if a subtree is next, breaks that up.
    fn step(&mut self) -> Option<&'a (K, V)> {
        if let Some((entry, rest)) = self.entries.split_first() {
            self.entries = rest;
            self.wanted -= 1;
            return Some(entry);
        }
        let subtree = self.siblings.first()?;
        self.skip_subtrees(1, 0);
        self.break_up(&subtree.body);
        None
    }

    fn break_up(&mut self, node: &'a Node<K, V>) {
        match node {
            Body::Leaf(entries) => self.entries = entries,
            Body::Inner(parts) => {
                let later = mem::replace(&mut self.siblings, parts);
                if !later.is_empty() {
                    self.above.push(later);
                }
            }
        }
    }

    /// Passes over `count` of the siblings, and with them `len` entries.
    fn skip_subtrees(&mut self, count: usize, len: usize) {
        self.siblings = match &self.siblings[count..] {
            [] => self.above.pop().unwrap_or_default(),
            later => later,
        };
        self.wanted = self.wanted.saturating_sub(len);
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
            *self = Self::FINISHED;
            return wanted;
        };
        let is_before = |part: &Part<K, V>| part.first_key().cmp(limit).is_lt();
        loop {
            let before = self.entries.iter().take_while(|(key, _)| key.cmp(limit).is_lt());
            self.skip_entries(before.count());
            if !self.next_subtree().is_some_and(is_before) {
                return wanted - self.wanted;
            }
            while self.subtree_after_next().is_some_and(is_before) {
                self.skip_subtrees(1, self.siblings[0].len);
            }
            self.step();
        }
    }
}

impl<K, V> Clone for Side<'_, K, V> {
    fn clone(&self) -> Self {
        Self { above: self.above.clone(), ..*self }
    }
}

/// A walk through our tree and theirs, in order of key.
pub(crate) struct Diff<'a, K, V>([Side<'a, K, V>; 2]);

/// What the two sides come to next.
enum Step<'a, K, V> {
    /// Subtrees that both have, with so many entries.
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
    /// Subtrees that both point to.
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
