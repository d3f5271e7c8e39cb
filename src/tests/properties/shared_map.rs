//! `SharedMap` against `BTreeMap`, with keys that own memory and with many snapshots alive.

use std::collections::{btree_map, BTreeMap, BTreeSet};
use std::mem;
use std::ops::RangeBounds;

use super::sets::like;
use super::*;
use crate::shared_map::{self, Change};
use crate::tests::validate::Validate;
use crate::SharedMap;

operations!(
    Insert * 5,
    Remove * 3,
    PopEnds,
    Extend * 3,
    Append * 2,
    AppendSnapshot * 2,
    UnionWith * 2,
    Thin * 2,
    ChangeValues * 2,
    Extract,
    Collect,
    SplitOff,
    Retain,
    Look,
    Iterate,
    Entry * 2,
    Ranks * 2,
    RemoveRanks * 2,
    Snapshot * 3,
    Revert,
    Diff * 2,
);

/// A key that is searched in place, or one that owns memory.
trait Key: Ord + Clone + Debug + From<Tagged> + std::borrow::Borrow<Tagged> {}

impl Key for Tagged {}
impl Key for Box<Tagged> {}

struct Maps<K> {
    ours: SharedMap<K, u16>,
    std: BTreeMap<K, u16>,
    snapshots: Vec<(SharedMap<K, u16>, BTreeMap<K, u16>)>,
}

impl<K> Default for Maps<K> {
    fn default() -> Self {
        Self { ours: SharedMap::new(), std: BTreeMap::new(), snapshots: Vec::new() }
    }
}

fn changes<'a, K: Ord>(
    earlier: &'a BTreeMap<K, u16>,
    later: &'a BTreeMap<K, u16>,
) -> Vec<Change<'a, K, u16>> {
    let change = |key: &K| match (earlier.get_key_value(key), later.get_key_value(key)) {
        (Some((_, old)), Some((key, new))) => {
            (old != new).then_some(Change::Changed(key, old, new))
        }
        (Some((key, old)), None) => Some(Change::Removed(key, old)),
        (None, added) => added.map(|(key, new)| Change::Added(key, new)),
    };
    BTreeSet::from_iter(earlier.keys().chain(later.keys())).into_iter().filter_map(change).collect()
}

/// The model of `append`, which takes the other's key as well as its value.
fn replace_all<K: Ord>(map: &mut BTreeMap<K, u16>, other: BTreeMap<K, u16>) {
    for (key, value) in other {
        map.remove(&key);
        map.insert(key, value);
    }
}

impl<K: Key> Machine for Maps<K> {
    type Op = Op;

    fn step(&mut self, op: Op, a: u16, b: u16) {
        let (sought, range) = (Tagged::new(a, b), key_range(a, b));
        let key = || K::from(sought);
        let batch = Tagged::batch(a, b).map(move |key| (K::from(key), key.tag ^ a));
        let (k, (ranks, span)) = (pick(a, self.std.len()), rank_range(a, b, self.std.len()));
        let (old, old_std) =
            self.snapshots.get(pick(b, self.snapshots.len())).cloned().unwrap_or_default();
        match op {
            Op::Insert => on_both!(self, |map| map.insert(key(), b)),
            Op::Remove => on_both!(self, |map| map.remove_entry::<Tagged>(&sought)),
            Op::PopEnds => on_both!(self, |map| (map.pop_first(), map.pop_last())),
            Op::Extend => on_both!(self, |map| map.extend(batch.clone())),
            Op::Append => {
                let mut other = SharedMap::from_iter(batch.clone());
                self.ours.append(&mut other);
                replace_all(&mut self.std, batch.collect());
                assert!(other.is_empty());
            }
            Op::AppendSnapshot => {
                let (mut old, mut old_std) = (old, old_std);
                if b.is_multiple_of(2) {
                    (old, old_std) = (old.split_off::<K>(&key()), old_std.split_off::<K>(&key()));
                }
                self.ours.append(&mut old);
                replace_all(&mut self.std, old_std);
                assert!(old.is_empty());
            }
            Op::UnionWith => {
                let (mut asked, mut common) = (Vec::new(), Vec::new());
                self.ours.union_with(&old, |key, ours, theirs| {
                    asked.push(key.clone());
                    ours.wrapping_sub(*theirs)
                });
                for (key, theirs) in old_std {
                    match self.std.entry(key) {
                        btree_map::Entry::Vacant(entry) => _ = entry.insert(theirs),
                        btree_map::Entry::Occupied(mut entry) => {
                            common.push(entry.key().clone());
                            *entry.get_mut() = entry.get().wrapping_sub(theirs);
                        }
                    }
                }
                assert_alike!(asked, common);
            }
            Op::Thin => {
                let before = self.ours.clone();
                let is_doomed = |key: &K, value: &u16| match a % 3 {
                    0 => !old_std.contains_key::<K>(key),
                    1 => old_std.contains_key::<K>(key),
                    _ => value.is_multiple_of(b % 40 + 1),
                };
                self.std.retain(|key, value| !is_doomed(key, value));
                match a % 3 {
                    0 => self.ours.intersect(&old),
                    1 => self.ours.subtract(&old),
                    _ => assert_eq!(self.ours.remove_if(is_doomed), before.len() - self.std.len()),
                }
                assert_eq!(self.ours.ptr_eq(&before), self.std.len() == before.len());
            }
            Op::ChangeValues => {
                let bump = |value: &mut u16| mem::replace(value, *value ^ b);
                on_both!(self, |map| tour(map.iter_mut(), a));
                on_both!(self, |map| tour(map.values_mut(), b));
                on_both!(self, |map| map
                    .range_mut::<Tagged, _>(range)
                    .map(|(_, value)| bump(value))
                    .min());
                let model = self.std.iter_mut().skip(span.start).take(span.len());
                assert_eq!(tour(self.ours.range_by_rank_mut(ranks), a), tour(model, a));
                let (mut ours, mut model) = (self.ours.iter_mut(), self.std.iter_mut());
                assert_alike!(
                    (ours.nth(k / 2), ours.nth_back(k / 3)),
                    (model.nth(k / 2), model.nth_back(k / 3))
                );
                assert_alike!(ours, Vec::from_iter(model));
                let ours = self.ours.kth_mut(k).map(|(_, value)| bump(value));
                assert_eq!(ours, self.std.values_mut().nth(k).map(bump));
            }
            Op::Extract => on_both!(self, |map| {
                let keys = (range.0.map(K::from), range.1.map(K::from));
                let picked =
                    map.extract_if(keys, |_, value| mem::replace(value, *value ^ a) % 3 == 0);
                Vec::from_iter(picked.take(usize::from(b % 9)))
            }),
            Op::Collect => {
                on_both!(self, |map| *map = like(map, map.clone().into_iter().chain(batch.clone())))
            }
            Op::SplitOff => on_both!(self, |map| map.split_off::<Tagged>(&sought)),
            Op::Retain => on_both!(self, |map| map.retain(|_, value| {
                *value ^= b;
                !(*value ^ a).is_multiple_of(4)
            })),
            Op::Look => {
                on_both!(self, |map| map.get_key_value::<Tagged>(&sought));
                on_both!(self, |map| (map.first_key_value(), map.last_key_value()));
                on_both!(self, |map| map.get_mut::<Tagged>(&sought).map(mem::take));
            }
            Op::Iterate => {
                on_both!(self, |map| [tour(map.iter(), a), tour(map.keys(), b)]);
                on_both!(self, |map| [tour(map.values(), a), tour(map.clone().into_iter(), b)]);
                on_both!(self, |map| tour(map.clone().into_keys(), a)
                    + &tour(map.clone().into_values(), b));
                let held = Vec::from_iter(self.std.range::<Tagged, _>(range));
                assert_eq!(tour(self.ours.range::<Tagged, _>(range), a), tour(held.iter(), a));
            }
            Op::Entry if b.is_multiple_of(2) => {
                on_both!(self, |map| *map.entry(key()).and_modify(|value| *value ^= a).or_insert(b))
            }
            Op::Entry => match (self.ours.entry(key()), self.std.entry(key())) {
                (shared_map::Entry::Vacant(ours), btree_map::Entry::Vacant(std)) => {
                    assert_eq!(ours.insert(a), std.insert(a));
                }
                (shared_map::Entry::Occupied(ours), btree_map::Entry::Occupied(std)) => {
                    assert_alike!(ours.remove_entry(), std.remove_entry());
                }
                (ours, std) => panic!("{ours:?} is not {std:?}"),
            },
            Op::Ranks => {
                let (ours, sorted) = (&mut self.ours, Vec::from_iter(&self.std));
                let place = sorted.binary_search_by(|entry| entry.0.cmp(&key()));
                let (Ok(rank) | Err(rank)) = place;
                assert_eq!(ours.rank::<Tagged>(&sought), rank);
                assert_eq!(ours.partition_point(|other, _| *other < key()), rank);
                assert_eq!(ours.position::<Tagged>(&sought), place.ok());
                let band = Band::new(a, self.std.keys().map(K::borrow));
                assert_eq!(ours.binary_search_by(|x| band.order(x.borrow())), band.first());
                assert_alike!(ours.range_by(|x| band.order(x.borrow())), &sorted[band.ranks]);
                assert_alike!(ours.kth_many(&[k, rank]), [sorted.get(k), sorted.get(rank)]);
                assert_eq!(ours.entry(key()).rank(), rank);
                assert_eq!(tour(ours.range_by_rank(ranks), a), tour(sorted[span].iter(), a));
                assert_eq!(ours.insert_full(key(), b), (rank, self.std.insert(key(), b)));
            }
            Op::RemoveRanks => {
                let mut sorted = Vec::from_iter(mem::take(&mut self.std));
                let is_held = |(key, _): &mut (K, _)| range.contains::<Tagged>((*key).borrow());
                let (ours, model) = match b % 3 {
                    0 => (self.ours.remove_range_by_rank(ranks), sorted.drain(span).collect()),
                    1 => (self.ours.split_off_at(k), sorted.split_off(k)),
                    _ => (
                        self.ours.remove_range::<Tagged, _>(range),
                        sorted.extract_if(.., is_held).collect(),
                    ),
                };
                ours.validate();
                assert_alike!(Vec::from_iter(ours), model);
                self.std.extend(sorted);
            }
            Op::Snapshot => self.snapshots.push((self.ours.clone(), self.std.clone())),
            Op::Revert => (self.ours, self.std) = (old, old_std),
            Op::Diff => {
                assert_alike!(old.diff(&self.ours), changes(&old_std, &self.std));
                assert_alike!(self.ours.diff(&old), changes(&self.std, &old_std));
                let mut in_range = changes(&old_std, &self.std);
                in_range.retain(|change| range.contains::<Tagged>(change.key().borrow()));
                assert_alike!(old.diff_range::<Tagged>(&self.ours, range), in_range);
                assert_eq!(old == self.ours, old_std == self.std);
                assert!(!old.ptr_eq(&self.ours) || old_std == self.std);
            }
        }
    }

    fn verify(&self) {
        self.ours.validate();
        let exact = |(key, value): (&K, &u16)| (Tagged::exact(key.borrow()), *value);
        assert!(self.ours.iter().map(exact).eq(self.std.iter().map(exact)));
    }
}

/// A snapshot that changed would stay so, so one check at the end is enough.
impl<K> Drop for Maps<K> {
    fn drop(&mut self) {
        let is_intact =
            |(ours, std): &(SharedMap<K, u16>, BTreeMap<K, u16>)| ours.values().eq(std.values());
        assert!(std::thread::panicking() || self.snapshots.iter().all(is_intact));
    }
}

#[test]
fn a_shared_map_matches_stds() {
    run::<Maps<Tagged>>();
}

#[test]
fn a_shared_map_of_owning_keys_matches_stds() {
    run::<Maps<Box<Tagged>>>();
}
