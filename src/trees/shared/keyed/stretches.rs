//! Taking the walk through two trees a stretch at a time, as a merge and the algebra of sets do.

use super::diff::{Diff, Step};
use super::side::Side;
use super::KeyedPart;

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

impl<K: Ord, V> Diff<'_, K, V> {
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
        let is_before = |part: &KeyedPart<K, V>| part.first_key().cmp(limit).is_lt();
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
