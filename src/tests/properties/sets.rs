//! `RankSet` against `BTreeSet`, and both sets' ranks against a sorted `Vec`.

use std::collections::BTreeSet;
use std::ops::RangeBounds;

use super::*;
use crate::tests::validate::Validate;
use crate::{RankMultiset, RankSet};

operations!(
    Insert * 6,
    Replace,
    Remove * 3,
    RemoveAt * 2,
    Pop,
    Extend * 3,
    Append * 2,
    Collect,
    Split,
    RemoveRange,
    Filter,
    Look * 2,
    Iterate,
    Compare,
);

#[derive(Default)]
struct AgainstStd {
    ours: RankSet<Tagged>,
    std: BTreeSet<Tagged>,
}

/// Collects into the same kind of collection as `_like`.
pub fn like<C: FromIterator<T>, T>(_like: &C, items: impl IntoIterator<Item = T>) -> C {
    items.into_iter().collect()
}

/// The keys alone, for std does not say from which set an intersection's items come.
fn keys<'a>(iter: impl Iterator<Item = &'a Tagged> + Clone) -> (Vec<u16>, Option<u16>) {
    let ((least, most), keys) =
        (iter.size_hint(), Vec::from_iter(iter.clone().map(|item| item.key)));
    assert!((least..=most.unwrap()).contains(&keys.len()));
    (keys, iter.min().map(|item| item.key))
}

impl Machine for AgainstStd {
    type Op = Op;

    fn step(&mut self, op: Op, a: u16, b: u16) {
        let (item, batch, range) = (Tagged::new(a, b), Tagged::batch(a, b), key_range(a, b));
        let is_picked = |item: &Tagged| (item.tag ^ a).is_multiple_of(4);
        match op {
            Op::Insert => on_both!(self, |set| set.insert(item)),
            Op::Replace => on_both!(self, |set| set.replace(item)),
            Op::Remove => on_both!(self, |set| set.remove(&item.key)),
            Op::RemoveAt => on_both!(self, |set| set.take(&item)),
            Op::Pop => on_both!(self, |set| (set.pop_first(), set.pop_last())),
            Op::Extend => on_both!(self, |set| set.extend(&Vec::from_iter(batch.clone()))),
            Op::Append => on_both!(self, |set| {
                let mut other = like(set, batch.clone());
                set.append(&mut other);
                other
            }),
            Op::Collect => {
                on_both!(self, |set| *set = like(set, set.clone().into_iter().chain(batch.clone())))
            }
            Op::Split => on_both!(self, |set| set.split_off(&item.key)),
            Op::RemoveRange => on_both!(self, |set| Vec::from_iter(
                set.extract_if(range, is_picked).take(pick(b, 9))
            )),
            Op::Filter => on_both!(self, |set| set.retain(|item| !is_picked(item))),
            Op::Look => on_both!(self, |set| (
                set.get(&item),
                set.contains(&item.key),
                set.first(),
                set.last()
            )),
            Op::Iterate => {
                on_both!(self, |set| (tour(set.iter(), a), tour(set.clone().into_iter(), b)));
                on_both!(self, |set| (
                    set.iter().min(),
                    set.range(range).max(),
                    set.len(),
                    set.is_empty()
                ));
            }
            Op::Compare => on_both!(self, |set| {
                let (set, other) = (&*set, &like(set, batch.clone()));
                [(set, other), (other, set), (set, set)].map(|(x, y)| {
                    let lazy = [keys(x.union(y)), keys(x.intersection(y)), keys(x.difference(y))];
                    let tests = (x.is_subset(y), x.is_superset(y), x.is_disjoint(y), x == y);
                    let built = (x | y, x - y, x ^ y, (x & y).len());
                    (
                        lazy,
                        keys(x.symmetric_difference(y)),
                        tests,
                        built,
                        x.cmp(y),
                        x.partial_cmp(y),
                    )
                })
            }),
        }
    }

    fn verify(&self) {
        self.ours.validate();
        assert!(self.ours.iter().map(Tagged::exact).eq(self.std.iter().map(Tagged::exact)));
    }
}

#[test]
fn a_set_matches_stds() {
    run::<AgainstStd>();
}

/// What the set and the multiset do differently.
trait Insertion {
    const IS_DISTINCT: bool;

    /// Returns the item's rank, and whether it was added.
    fn add(&mut self, item: Tagged) -> (usize, bool);

    /// Counts the items equal to this one, then removes them and returns how many that was.
    fn purge(&mut self, item: Tagged) -> [usize; 2];
}

impl Insertion for RankSet<Tagged> {
    const IS_DISTINCT: bool = true;

    fn add(&mut self, item: Tagged) -> (usize, bool) {
        self.insert_full(item)
    }

    fn purge(&mut self, item: Tagged) -> [usize; 2] {
        [self.contains(&item), self.remove(&item)].map(usize::from)
    }
}

impl Insertion for RankMultiset<Tagged> {
    const IS_DISTINCT: bool = false;

    fn add(&mut self, item: Tagged) -> (usize, bool) {
        (self.insert(item), true)
    }

    fn purge(&mut self, item: Tagged) -> [usize; 2] {
        [self.count(&item), self.remove_all(&item.key)]
    }
}

#[derive(Default)]
struct AgainstVec<S> {
    ours: S,
    model: Vec<Tagged>,
}

macro_rules! against_vec {
    ($Set:ident, $test:ident) => {
        impl Machine for AgainstVec<$Set<Tagged>> {
            type Op = Op;

            fn step(&mut self, op: Op, a: u16, b: u16) {
                let Self { ours, model } = self;
                let (item, batch, range) =
                    (Tagged::new(a, b), Tagged::batch(a, b), key_range(a, b));
                let (k, (ranks, span)) = (pick(a, model.len()), rank_range(a, b, model.len()));
                let (rank, past) =
                    (model.partition_point(|x| *x < item), model.partition_point(|x| *x <= item));
                let add = |model: &mut Vec<Tagged>, item| {
                    let past = model.partition_point(|x| *x <= item);
                    if <$Set<_>>::IS_DISTINCT && model[..past].last() == Some(&item) {
                        return (past - 1, false);
                    }
                    model.insert(past, item);
                    (past, true)
                };
                let listed = |set: $Set<Tagged>| {
                    set.validate();
                    Vec::from_iter(set)
                };
                match op {
                    Op::Insert => assert_eq!(ours.add(item), add(model, item)),
                    Op::Replace => assert_eq!(ours.purge(item), [model.drain(rank..past).len(); 2]),
                    Op::Remove => assert_alike!(
                        ours.take(&item.key),
                        (rank < past).then(|| model.remove(rank))
                    ),
                    Op::RemoveAt => assert_alike!(
                        ours.remove_kth(k),
                        (k < model.len()).then(|| model.remove(k))
                    ),
                    Op::Pop => assert_alike!(listed(ours.split_off_at(k)), model.split_off(k)),
                    Op::Extend => {
                        ours.extend(batch.clone());
                        batch.for_each(|item| _ = add(model, item));
                    }
                    Op::Append => {
                        let mut other: $Set<_> = batch.collect();
                        other.iter().for_each(|&item| _ = add(model, item));
                        ours.append(&mut other);
                        assert!(other.is_empty());
                    }
                    Op::Collect => *ours = model.iter().copied().collect(),
                    Op::Split => {
                        assert_alike!(listed(ours.split_off(&item)), model.split_off(rank))
                    }
                    Op::RemoveRange => {
                        let held = Vec::from_iter(model.extract_if(.., |x| range.contains(x)));
                        assert_alike!(listed(ours.remove_range(range)), held);
                    }
                    Op::Filter => assert_alike!(
                        listed(ours.remove_range_by_rank(ranks)),
                        model.drain(span).as_slice()
                    ),
                    Op::Look => {
                        assert_eq!(
                            [ours.rank(&item), ours.partition_point(|x| *x <= item)],
                            [rank, past]
                        );
                        assert_eq!(ours.position(&item.key), (rank < past).then_some(rank));
                        assert_alike!(
                            (ours.kth(k), ours.get(&item)),
                            (model.get(k), model[rank..past].first())
                        );
                        assert_alike!(ours.kth_many(&[past, k]), [model.get(past), model.get(k)]);
                    }
                    Op::Iterate => {
                        assert_eq!(tour(ours.range_by_rank(ranks), a), tour(model[span].iter(), a))
                    }
                    Op::Compare => {
                        let held = Vec::from_iter(model.iter().filter(|x| range.contains(x)));
                        assert_alike!(ours.range(range), held);
                        assert_eq!(tour(ours.range(range), a), tour(held.into_iter(), a));
                    }
                }
            }

            fn verify(&self) {
                self.ours.validate();
                assert!(self
                    .ours
                    .iter()
                    .map(Tagged::exact)
                    .eq(self.model.iter().map(Tagged::exact)));
            }
        }

        #[test]
        fn $test() {
            run::<AgainstVec<$Set<Tagged>>>();
        }
    };
}

against_vec!(RankSet, a_set_matches_a_sorted_vec);
against_vec!(RankMultiset, a_multiset_matches_a_sorted_vec);
