//! `SharedSet` against `BTreeSet`, with many snapshots alive.

use std::collections::BTreeSet;
use std::mem;
use std::ops::RangeBounds;

use super::sets::{keys, like};
use super::*;
use crate::shared_set::Change;
use crate::tests::validate::Validate;
use crate::SharedSet;

operations!(
    Insert * 5,
    Replace,
    Remove * 3,
    PopEnds,
    Extend * 3,
    Collect,
    Append * 2,
    Operator * 4,
    SplitOff,
    Extract,
    Retain,
    Look,
    Ranks * 2,
    RemoveRanks,
    Compare * 3,
    Snapshot * 3,
    Revert,
);

type Model = BTreeSet<Tagged>;

#[derive(Default)]
struct Sets {
    ours: SharedSet<Tagged>,
    std: Model,
    snapshots: Vec<(SharedSet<Tagged>, Model)>,
}

fn changes<'a>(earlier: &'a Model, later: &'a Model) -> Vec<Change<'a, Tagged>> {
    let change = |item| {
        if later.contains::<Tagged>(item) {
            Change::Added(item)
        } else {
            Change::Removed(item)
        }
    };
    earlier.symmetric_difference(later).map(change).collect()
}

impl Machine for Sets {
    type Op = Op;

    fn step(&mut self, op: Op, a: u16, b: u16) {
        let (item, batch, range) = (Tagged::new(a, b), Tagged::batch(a, b), key_range(a, b));
        let is_picked = |item: &Tagged| (item.tag ^ a).is_multiple_of(4);
        let (ranks, span) = rank_range(a, b, self.std.len());
        let snapshot = self.snapshots.get(pick(b, self.snapshots.len())).cloned();
        let (mut old, old_std) =
            snapshot.unwrap_or_else(|| (batch.clone().collect(), batch.clone().collect()));
        match op {
            Op::Insert => {
                let before = self.ours.clone();
                on_both!(self, |set| set.insert(item));
                assert_eq!(self.ours.ptr_eq(&before), before.contains(&item));
            }
            Op::Replace => on_both!(self, |set| set.replace(item)),
            Op::Remove => on_both!(self, |set| (set.take(&item), set.remove(&b))),
            Op::PopEnds => on_both!(self, |set| (set.pop_first(), set.pop_last())),
            Op::Extend => on_both!(self, |set| set.extend(&Vec::from_iter(batch.clone()))),
            Op::Collect => {
                on_both!(self, |set| *set = like(set, set.clone().into_iter().chain(batch.clone())))
            }
            Op::Append => {
                self.ours.append(&mut old);
                assert!(old.is_empty());
                for item in old_std {
                    self.std.replace(item);
                }
            }
            Op::Operator => {
                let Self { ours, std, .. } = &*self;
                // std does not say from which set an intersection's items come.
                let common =
                    || std.iter().filter(|item| old_std.contains(&item.key)).copied().collect();
                (self.ours, self.std) = match a % 4 {
                    0 => (ours | &old, std | &old_std),
                    1 => (ours & &old, common()),
                    2 => (ours - &old, std - &old_std),
                    _ => (ours ^ &old, std ^ &old_std),
                };
            }
            Op::SplitOff => on_both!(self, |set| set.split_off(&item.key)),
            Op::Extract => on_both!(self, |set| Vec::from_iter(
                set.extract_if(range, is_picked).take(pick(b, 9))
            )),
            Op::Retain => on_both!(self, |set| set.retain(|item| !is_picked(item))),
            Op::Look => {
                on_both!(self, |set| (
                    set.get(&item),
                    set.contains(&item.key),
                    set.first(),
                    set.last()
                ));
                on_both!(self, |set| (tour(set.iter(), a), tour(set.clone().into_iter(), b)));
                on_both!(self, |set| Vec::from_iter(set.range(range)));
            }
            Op::Ranks => {
                let ours = &mut self.ours;
                let sorted = Vec::from_iter(&self.std);
                let place = sorted.binary_search(&&item);
                let (Ok(rank) | Err(rank)) = place;
                assert_eq!(
                    [ours.rank(&item), ours.partition_point(|other| *other < item)],
                    [rank; 2]
                );
                assert_eq!(ours.position(&item), place.ok());
                assert_alike!(ours.get_full(&item), place.ok().map(|rank| (rank, ours[rank])));
                assert_alike!(
                    ours.kth_many(&[rank, span.end]),
                    [sorted.get(rank), sorted.get(span.end)]
                );
                let band = Band::new(a, self.std.iter());
                assert_eq!(ours.binary_search_by(|x| band.order(x)), band.first());
                assert_alike!(ours.range_by(|x| band.order(x)), &sorted[band.ranks]);
                assert_eq!(tour(ours.range_by_rank(ranks), a), tour(sorted[span].iter(), a));
                assert_eq!(ours.insert_full(item), (rank, self.std.insert(item)));
            }
            Op::RemoveRanks => {
                let mut sorted = Vec::from_iter(mem::take(&mut self.std));
                let (ours, model) = match b % 4 {
                    0 => (self.ours.remove_range_by_rank(ranks), sorted.drain(span).collect()),
                    1 => (self.ours.split_off_at(span.end), sorted.split_off(span.end)),
                    2 => (
                        self.ours.remove_range(range),
                        sorted.extract_if(.., |x| range.contains(&*x)).collect(),
                    ),
                    _ => {
                        let model = (span.end < sorted.len()).then(|| sorted.remove(span.end));
                        (
                            SharedSet::from_iter(self.ours.remove_kth(span.end)),
                            Vec::from_iter(model),
                        )
                    }
                };
                assert_alike!(ours.iter(), model);
                self.std.extend(sorted);
            }
            Op::Compare => {
                macro_rules! compare {
                    ($x:expr, $y:expr) => {
                        [($x, $y), ($y, $x), ($x, $x)].map(|(x, y)| {
                            let lazy = format!("{:?}", [
                                Vec::from_iter(x.union(y)),
                                Vec::from_iter(x.difference(y)),
                                Vec::from_iter(x.symmetric_difference(y)),
                            ]);
                            let hinted = [keys(x.union(y)), keys(x.intersection(y)), keys(x.difference(y))];
                            let tests = [x.is_subset(y), x.is_superset(y), x.is_disjoint(y), x == y];
                            (lazy, hinted, tests, x.cmp(y))
                        })
                    };
                }
                assert_eq!(compare!(&self.ours, &old), compare!(&self.std, &old_std));
                let mut expected = changes(&old_std, &self.std);
                assert_alike!(old.diff(&self.ours), expected);
                expected.retain(|change| range.contains(change.item()));
                assert_alike!(old.diff_range(&self.ours, range), expected);
            }
            Op::Snapshot => self.snapshots.push((self.ours.clone(), self.std.clone())),
            Op::Revert => (self.ours, self.std) = (old, old_std),
        }
    }

    fn verify(&self) {
        self.ours.validate();
        assert!(self.ours.iter().map(Tagged::exact).eq(self.std.iter().map(Tagged::exact)));
    }
}

/// A snapshot that changed would stay so, so one check at the end is enough.
impl Drop for Sets {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            for (ours, std) in &self.snapshots {
                assert_alike!(ours, std);
            }
        }
    }
}

#[test]
fn a_shared_set_matches_stds() {
    run::<Sets>();
}
