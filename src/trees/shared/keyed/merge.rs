//! Merging two trees by key.
//!
//! A merge first walks the two side by side and writes a plan. That makes every comparison, and changes
//! nothing. Then it weaves the trees by that plan, which compares nothing.

use alloc::vec::Vec;
use core::{iter, mem};

use super::KeyedTree;
use super::Stretch::{Common, Ours, Shared, Theirs};
use crate::helpers::ranks::check_growth;
use crate::trees::shared::weave::Move::{self, Combine, DropBoth, DropOurs, KeepOurs, TakeTheirs};
use crate::trees::shared::weave::Plan;

/// Entries that land at least this many ranks apart are sooner inserted than woven in.
const SCATTERED_GAP: usize = 16;

/// How many entries are inserted between two looks at how far apart they land.
const INSERTS_PER_LOOK: usize = 6;

/// Two trees count as near clones if the other lacks at most one in so many of our keys.
const NEAR_CLONE_GAP: usize = 64;

/// After a stretch this long the next is likely to be long too, so the leaves are not zipped.
const TOO_LONG_TO_ZIP: usize = 16;

/// Which of our keys stay, by whether the other tree has them.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Keep {
    InBoth,
    OnlyOurs,
}

impl<K: Ord + Clone, V: Clone> KeyedTree<K, V> {
    /// Moves all of `other` in. Its entries replace ours under equal keys.
    ///
    /// So wherever we have no key of our own, we take its nodes whole, and go on to share them with its clones.
    #[track_caller]
    pub fn append(&mut self, other: &mut Self) {
        let is_all_before = match (self.get(self.len().wrapping_sub(1)), other.get(0)) {
            (Some((last, _)), Some((first, _))) => last.cmp(first).is_lt(),
            _ => true,
        };
        // Joining two that do not overlap takes half as long as weaving them.
        if is_all_before {
            return self.as_sequence().append(&mut other.as_sequence());
        }
        self.take_scattered(other);
        if other.len() == 0 {
            return;
        }
        let plan = self.plan_merge(other, |count| TakeTheirs { replacing: count });
        match plan.lone_items_kept().filter(|lone| lone.len() <= self.len() / NEAR_CLONE_GAP) {
            Some(lone) => self.become_with(other, lone),
            None => self.as_sequence().weave(&mut other.as_sequence(), plan, |_, _| {}),
        }
    }

    /// Takes `other` whole, with a few of our entries, given the rank of each here and in the result.
    ///
    /// For two near clones that takes a third as long as weaving. It inserts into a clone, so that a panic changes neither.
    fn become_with(&mut self, other: &mut Self, ranks: Vec<(usize, usize)>) {
        let mut merged = other.clone();
        for (ours, rank) in ranks {
            let entry = self.get(ours).expect("the plan fits the trees");
            merged.as_sequence().insert(rank, entry.clone());
        }
        let _dropped_last = [mem::replace(self, merged), other.take()];
    }

    /// Inserts the first entries of a much smaller tree, for as long as they land far apart. An insert
    /// edits its path where weaving builds it anew, so a lone entry takes half as long.
    fn take_scattered(&mut self, other: &mut Self) {
        // One that is as long as ours may have all our keys. Weaving then takes it whole, root and all.
        if other.len() >= self.len() || other.len() > self.len() / SCATTERED_GAP + INSERTS_PER_LOOK
        {
            return;
        }
        let mut least_scattered_rank = 0;
        while let Some((next, _)) = other.get(0) {
            let rank = self.search(next).place().rank;
            if rank < least_scattered_rank {
                return;
            }
            least_scattered_rank = rank.saturating_add(INSERTS_PER_LOOK * SCATTERED_GAP);
            for entry in iter::from_fn(|| other.as_sequence().remove(0)).take(INSERTS_PER_LOOK) {
                self.replace(entry);
            }
        }
    }

    #[track_caller]
    pub fn union_with(&mut self, other: &Self, mut combine: impl FnMut(&K, &V, &V) -> V) {
        let plan = self.plan_merge(other, |_| Combine);
        self.as_sequence().weave(
            &mut other.clone().as_sequence(),
            plan,
            |(key, ours), (_, theirs)| {
                *ours = combine(key, ours, &theirs);
            },
        );
    }

    /// Drops the keys that `other` has too, and adds the rest of its own.
    #[track_caller]
    pub fn drop_common_and_add_rest(&mut self, other: &Self) {
        let plan = self.plan_merge(other, |_| DropBoth);
        self.as_sequence().weave(&mut other.clone().as_sequence(), plan, |_, _| {});
    }

    /// Drops the keys that `keep` does not name, and adds none.
    pub fn retain_by(&mut self, other: &Self, keep: Keep) {
        let mut plan = Plan::default();
        let mut walk = self.diff(other);
        while let Some((stretch, len)) = walk.next_stretch() {
            match (stretch, keep) {
                (Theirs, _) => {}
                (Ours, Keep::OnlyOurs) | (Common | Shared, Keep::InBoth) => {
                    plan.push(KeepOurs, len)
                }
                _ => plan.push(DropOurs, len),
            }
        }
        self.as_sequence().weave(&mut Default::default(), plan, |_, _| {});
    }

    /// A plan that takes every key which only one tree has. `in_both` gives the move for so many of the others.
    #[track_caller]
    fn plan_merge(&self, other: &Self, in_both: fn(usize) -> Move) -> Plan {
        // Only an `Ord` that lies can make a map that long, by having it take in its own clones.
        check_growth(self.len(), other.len());
        let mut plan = Plan::default();
        let mut walk = self.diff(other);
        while let Some((stretch, len)) = walk.next_stretch() {
            let next = match stretch {
                Ours => KeepOurs,
                Theirs => TakeTheirs { replacing: 0 },
                Common | Shared => in_both(len),
            };
            plan.push(next, len);
            if len < TOO_LONG_TO_ZIP {
                while let Some((bits, count)) = walk.zip_leaves() {
                    plan.push_zip(bits, count);
                }
            }
        }
        plan
    }
}
