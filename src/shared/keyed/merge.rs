//! Merging two trees by key. Every merge is one general one, told what to do with each kind of stretch.
//!
//! It first walks the two side by side and writes a plan. That makes every comparison, and changes
//! nothing. Then it weaves the trees by that plan, which compares nothing.

use core::{iter, mem};

use super::diff::Stretch::{self, Common, Ours, Shared, Theirs};
use super::Tree;
use crate::helpers::ranks::check_growth;
use crate::shared::weave::Move::{self, DropOurs, Fuse, KeepOneCopy, KeepOurs, TakeTheirs, Zip};
use crate::shared::weave::Plan;

/// Entries that land within this many ranks of each other are sooner woven in than inserted.
const CLOSE: usize = 16;

/// How many entries are inserted between two looks at how close they land.
const BATCH: usize = 6;

impl<K: Ord + Clone, V: Clone> Tree<K, V> {
    /// Moves all of `other` in. Its values replace those under equal keys.
    #[track_caller]
    pub fn absorb(&mut self, other: &mut Self) {
        let ends = self.get(self.len().wrapping_sub(1)).zip(other.get(0));
        // Joining two that do not overlap takes half as long as weaving them.
        if ends.is_some_and(|((last, _), (first, _))| last.cmp(first).is_lt()) {
            return self.append(other);
        }
        self.take_scattered(other);
        if other.len() > 0 {
            let plan = self.plan_union(other, KeepOneCopy);
            self.weave(other, plan, |stored, (_, value)| stored.1 = value);
        }
    }

    /// Inserts the first entries of a much smaller tree, for as long as they land far apart. An insert
    /// edits its path where weaving builds it anew, so a lone entry takes half as long.
    fn take_scattered(&mut self, other: &mut Self) {
        if other.len() > self.len() / CLOSE + BATCH || self.ptr_eq(other) {
            return;
        }
        let mut far = 0;
        while other.get(0).is_some_and(|(next, _)| {
            let rank = self.search(next).place().rank;
            rank >= mem::replace(&mut far, rank.saturating_add(BATCH * CLOSE))
        }) {
            self.extend(iter::from_fn(|| other.remove(0)).take(BATCH));
        }
    }

    #[track_caller]
    pub fn union_with(&mut self, other: &Self, mut combine: impl FnMut(&K, &V, &V) -> V) {
        let plan = self.plan_union(other, Fuse);
        self.weave(&mut other.clone(), plan, |(key, ours), (_, theirs)| {
            *ours = combine(key, ours, &theirs);
        });
    }

    /// Keeps the keys that `other` has too if `is_common`, and otherwise those that it lacks.
    pub fn keep_where(&mut self, other: &Self, is_common: bool) {
        self.thin(self.plan(other, |stretch| match stretch {
            Theirs => None,
            _ if (stretch != Ours) == is_common => Some(KeepOurs),
            _ => Some(DropOurs),
        }));
    }

    pub fn remove_if(&mut self, mut test: impl FnMut(&(K, V)) -> bool) {
        let mut plan = Plan::default();
        let entries = self.range(0..self.len());
        entries.for_each(|entry| plan.push(if test(entry) { DropOurs } else { KeepOurs }, 1));
        self.thin(plan);
    }

    /// Carries out a plan that only keeps and drops.
    fn thin(&mut self, plan: Plan) {
        self.weave(&mut Self::default(), plan, |_, _| {});
    }

    #[track_caller]
    fn plan_union(&self, other: &Self, if_shared: Move) -> Plan {
        // Only an `Ord` that lies can make a map that long, by having it take in its own clones.
        check_growth(self.len(), other.len());
        self.plan(other, |stretch| match stretch {
            Ours => Some(KeepOurs),
            Theirs => Some(TakeTheirs),
            Common => Some(Fuse),
            Shared => Some(if_shared),
        })
    }

    fn plan(&self, other: &Self, move_for: impl Fn(Stretch) -> Option<Move>) -> Plan {
        let (mut plan, mut walk) = (Plan::default(), self.diff(other));
        let is_union = move_for(Theirs).is_some();
        while let Some((stretch, len)) = walk.next_stretch() {
            move_for(stretch).into_iter().for_each(|next| plan.push(next, len));
            while let Some((bits, count)) =
                (is_union && len < CLOSE).then(|| walk.zip_leaves()).flatten()
            {
                plan.push(Zip(bits), count);
            }
        }
        plan
    }
}
