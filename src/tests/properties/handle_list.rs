//! `HandleList` against a vector, with so few labels and generations that both run out.

use std::collections::HashSet;

use super::*;
use crate::handle_list::limits::{Limits, LIMITS};
use crate::handle_list::Handle;
use crate::summary::NoSummary;
use crate::tests::validate::Validate;
use crate::{HandleList, Summary};

operations!(
    Insert * 5,
    Burst * 2,
    PushEnds * 2,
    PopEnds,
    Remove * 3,
    Move * 4,
    Update,
    InsertBeside * 2,
    Swap,
    Truncate,
    Retain,
    Look * 3,
    Extend,
    Clone,
    Clear
);

struct Lists<S, const LABEL_BITS: u32> {
    ours: HandleList<u64, S>,
    model: Vec<(Handle, u64)>,
    /// Every handle so far, stale or not.
    issued: Vec<Handle>,
    distinct: HashSet<Handle>,
}

impl<S: Summary<(), u64>, const LABEL_BITS: u32> Default for Lists<S, LABEL_BITS> {
    fn default() -> Self {
        LIMITS.set(Limits { label_bits: LABEL_BITS, rows: 2000, generations: 3 });
        let (ours, model, issued, distinct) = Default::default();
        Self { ours, model, issued, distinct }
    }
}

impl<S: Summary<(), u64>, const LABEL_BITS: u32> Lists<S, LABEL_BITS> {
    fn add(&mut self, index: usize, handle: Handle, item: u64) {
        assert!(self.distinct.insert(handle), "{handle:?} was given out twice");
        self.issued.push(handle);
        self.model.insert(index, (handle, item));
    }

    fn index_of(&self, handle: Handle) -> Option<usize> {
        self.model.iter().position(|&(other, _)| other == handle)
    }

    fn summary(&self, indexes: std::ops::Range<usize>) -> S {
        self.model[indexes].iter().fold(S::empty(), |all, (_, item)| all.combine(&S::of(&(), item)))
    }
}

impl<S: Summary<(), u64> + PartialEq + Debug, const LABEL_BITS: u32> Machine
    for Lists<S, LABEL_BITS>
{
    type Op = Op;

    fn step(&mut self, op: Op, a: u16, b: u16) {
        let (len, item) = (self.model.len(), u64::from(b));
        let (index, span) = (pick(a, len), rank_range(a, b, len).1);
        let choose = |choice| self.issued.get(pick(choice, self.issued.len())).copied();
        let (Some(handle), Some(other)) = (choose(a), choose(b)) else {
            let handle = self.ours.insert(index, item);
            return self.add(index, handle, item);
        };
        let place = self.index_of(handle);
        match op {
            Op::Insert | Op::Burst => {
                for nth in 0..if matches!(op, Op::Burst) { 1 + pick(b, 20) } else { 1 } {
                    let index = index + nth * usize::from(a % 2);
                    let handle = self.ours.insert(index, item);
                    self.add(index, handle, item);
                }
            }
            Op::PushEnds => {
                let (back, front) = (self.ours.push_back(item), self.ours.push_front(7));
                self.add(len, back, item);
                self.add(0, front, 7);
            }
            Op::PopEnds => {
                assert_eq!(
                    self.ours.pop_front(),
                    self.model.drain(..len.min(1)).next().map(|it| it.1)
                );
                assert_eq!(self.ours.pop_back(), self.model.pop().map(|it| it.1));
            }
            Op::Remove => {
                assert_eq!(self.ours.remove(handle), place.map(|at| self.model.remove(at).1))
            }
            Op::Move => {
                let index = pick(b, len.saturating_sub(1));
                assert_eq!(self.ours.move_to(handle, index), place);
                let moved = place.map(|at| self.model.remove(at));
                self.model.splice(index..index, moved);
            }
            Op::Update => {
                let is_there = place.map(|at| self.model[at].1 ^= item).is_some();
                assert_eq!(self.ours.update(handle, |old| *old ^= item), is_there);
            }
            Op::InsertBeside => {
                let beside = if b.is_multiple_of(2) {
                    HandleList::insert_before
                } else {
                    HandleList::insert_after
                };
                match (beside(&mut self.ours, handle, item), place) {
                    (Ok(new), Some(at)) => self.add(at + usize::from(b % 2), new, item),
                    outcome => assert_eq!(outcome, (Err(item), None)),
                }
            }
            Op::Swap if len > 0 => {
                let [i, j] = [a, b].map(|choice| pick(choice, len - 1));
                self.ours.swap(i, j);
                self.model.swap(i, j);
            }
            Op::Swap => {}
            Op::Truncate => {
                let kept = (len + 1).saturating_sub(pick(a, 9));
                self.ours.truncate(kept);
                self.model.truncate(kept);
            }
            Op::Retain => {
                let is_kept =
                    |it: Handle, old: &u64| it != handle && !(old ^ item).is_multiple_of(5);
                self.ours.retain(is_kept);
                self.model.retain(|(handle, item)| is_kept(*handle, item));
            }
            Op::Look => {
                let (ours, model) = (&self.ours, &self.model);
                let pair = |at: usize| model.get(at).map(|(handle, item)| (*handle, item));
                assert_eq!([ours.front(), ours.back()], [pair(0), pair(len.wrapping_sub(1))]);
                assert_eq!(ours.seek(|_| true), pair(0));
                let beside = |step| Some(pair(place?.wrapping_add_signed(step))?.0);
                assert_eq!([ours.before(handle), ours.after(handle)], [beside(-1), beside(1)]);
                assert_eq!(
                    (ours.index_of(handle), ours.contains(handle)),
                    (place, place.is_some())
                );
                assert_eq!(ours.get(handle), place.map(|at| &model[at].1));
                assert_eq!(ours.handle_at(index), model.get(index).map(|it| it.0));
                let order = place.zip(self.index_of(other)).map(|(a, b)| a.cmp(&b));
                assert_eq!(ours.order(handle, other), order);
                assert_eq!(ours.summary_before(handle), place.map(|at| self.summary(0..at)));
                assert_eq!(ours.summary(span.clone()), self.summary(span.clone()));
                assert_eq!(tour(ours.range(span.clone()), a), tour(model[span.clone()].iter(), a));
                assert_eq!(
                    ours.seek_full(|_| true),
                    model.first().map(|it| (0, S::empty(), &it.1))
                );
                assert_eq!(ours.seek_full(|_| false), None);
                assert_eq!(ours.total(), self.summary(0..len));
                let alone = |at: usize| (at, S::empty(), &model[at].1);
                assert_eq!(ours.seek_in(span.clone(), |_| true), span.clone().min().map(alone));
                assert_eq!(
                    ours.seek_back_in(span.clone(), |_| true),
                    span.clone().max().map(alone)
                );
                assert!(ours.filter(span.clone(), |_| true).eq(span.map(|at| (at, &model[at].1))));
                assert_eq!(ours.filter(.., |_| false).count(), 0);
            }
            Op::Extend => {
                self.ours.extend(0..item % 9);
                for (index, item) in (len..).zip(0..item % 9) {
                    self.add(index, self.ours.handle_at(index).unwrap(), item);
                }
            }
            Op::Clone => {
                let copy = self.ours.clone();
                assert_eq!(copy, self.ours);
                let original = std::mem::replace(&mut self.ours, copy);
                assert_eq!(
                    tour(original.into_iter(), a),
                    tour(self.model.iter().map(|it| it.1), a)
                );
            }
            Op::Clear if a.is_multiple_of(4) => {
                self.ours.clear();
                self.model.clear();
            }
            Op::Clear => {}
        }
    }

    fn verify(&self) {
        self.ours.validate();
        assert!(self
            .ours
            .iter()
            .map(|(handle, &item)| (handle, item))
            .eq(self.model.iter().copied()));
    }
}

#[test]
fn a_handle_list_matches_a_vec() {
    run::<Lists<NoSummary, 16>>();
}

#[test]
fn a_handle_list_with_a_summary_and_few_labels_matches_a_vec() {
    run::<Lists<Digest, 11>>();
}
