//! `RankMap` against `BTreeMap`, and its ranks against the same entries in a sorted `Vec`.

use std::collections::{btree_map, BTreeMap};
use std::mem;

use super::sets::like;
use super::*;
use crate::tests::validate::Validate;
use crate::{map, RankMap};

operations!(
    Insert * 5,
    Remove * 3,
    PopEnds,
    Extend * 3,
    Append * 2,
    Collect,
    SplitOff,
    Extract,
    Retain,
    Look,
    Change,
    Iterate,
    Range,
    Compare,
    Entry * 2,
    EntryVariant * 2,
    EndEntry,
    Ranks * 2,
    RemoveRanks,
);

#[derive(Default)]
struct Maps {
    ours: RankMap<Tagged, u16>,
    std: BTreeMap<Tagged, u16>,
}

/// Works an entry of either module's, and describes what came of it.
macro_rules! work_entry {
    ($module:ident, $entry:expr, $value:expr) => {{
        let entry = $entry;
        format!("{entry:?} {:?} ", entry.key())
            + &match (entry, $value % 4) {
                ($module::Entry::Vacant(entry), 0) => format!("{:?}", entry.into_key()),
                ($module::Entry::Vacant(entry), 1) => format!("{:?}", entry.insert_entry($value)),
                ($module::Entry::Vacant(entry), _) => format!("{:?}", entry.insert($value)),
                ($module::Entry::Occupied(entry), 0) => format!("{:?}", entry.remove_entry()),
                ($module::Entry::Occupied(entry), 1) => {
                    format!("{:?}", mem::take(entry.into_mut()))
                }
                ($module::Entry::Occupied(mut entry), _) => {
                    format!("{:?} {:?}", entry.insert($value), entry.get())
                }
            }
    }};
}

impl Machine for Maps {
    type Op = Op;

    fn step(&mut self, op: Op, a: u16, b: u16) {
        let (key, range) = (Tagged::new(a, b), key_range(a, b));
        let batch = Tagged::batch(a, b).map(move |key| (key, key.tag ^ a));
        let (k, (ranks, span)) = (pick(a, self.std.len()), rank_range(a, b, self.std.len()));
        let is_picked = |key: &Tagged, value: &mut u16| {
            *value ^= b;
            (key.tag ^ a).is_multiple_of(4)
        };
        match op {
            Op::Insert => on_both!(self, |map| map.insert(key, b)),
            Op::Remove => on_both!(self, |map| (map.remove(&key), map.remove_entry(&(b % KEYS)))),
            Op::PopEnds => on_both!(self, |map| (map.pop_first(), map.pop_last())),
            Op::Extend => {
                on_both!(self, |map| (map.extend(batch.clone()), map.extend([(&key, &a)])))
            }
            Op::Append => on_both!(self, |map| map.append(&mut like(map, batch.clone()))),
            Op::Collect => {
                on_both!(self, |map| *map = like(map, map.clone().into_iter().chain(batch.clone())))
            }
            Op::SplitOff => on_both!(self, |map| map.split_off(&key)),
            Op::Extract => on_both!(self, |map| {
                let mut extract = map.extract_if(range, is_picked);
                Vec::from_iter(extract.by_ref().take(pick(b, 9)))
            }),
            Op::Retain => on_both!(self, |map| map.retain(|key, value| !is_picked(key, value))),
            Op::Look => {
                on_both!(self, |map| (map.get(&key), map.get_key_value(&key.key)));
                on_both!(self, |map| (map.first_key_value(), map.last_key_value()));
                on_both!(self, |map| map.contains_key(&key).then(|| map[&key]));
            }
            Op::Change => {
                on_both!(self, |map| map.get_mut(&key).map(mem::take));
                on_both!(self, |map| map.range_mut(range).for_each(|(_, value)| *value ^= a));
                on_both!(self, |map| (tour(map.iter_mut(), a), tour(map.values_mut(), b)));
            }
            Op::Iterate => {
                on_both!(self, |map| (
                    tour(map.iter(), a),
                    tour(map.keys(), b),
                    tour(map.values(), a)
                ));
                on_both!(self, |map| (
                    tour(map.clone().into_keys(), a),
                    tour(map.clone().into_values(), b)
                ));
                on_both!(self, |map| (
                    map.values().max(),
                    map.keys().max(),
                    tour(map.clone().into_iter(), a)
                ));
            }
            Op::Range => {
                on_both!(self, |map| (
                    map.range(range),
                    map.keys(),
                    map.values(),
                    map.clone().into_iter()
                ));
                on_both!(self, |map| map.range_mut(range));
                let held = Vec::from_iter(self.std.range(range));
                assert_eq!(tour(self.ours.range_mut(range), a), tour(held.into_iter(), a));
            }
            Op::Compare => on_both!(self, |map| {
                let (mut other, map) = (map.clone(), &*map);
                other.entry(key).and_modify(|value| *value ^= b % 2);
                (*map == other, map.cmp(&other), map.partial_cmp(&like(map, batch.clone())))
            }),
            Op::Entry => on_both!(self, |map| match b % 5 {
                0 => *map.entry(key).or_insert(a),
                1 => *map.entry(key).and_modify(|value| *value ^= a).or_default(),
                2 => *map.entry(key).or_insert_with(|| a),
                3 => *map.entry(key).or_insert_with_key(|key| key.tag),
                _ => map.entry(key).insert_entry(a).key().tag,
            }),
            Op::EntryVariant => {
                assert_eq!(
                    work_entry!(map, self.ours.entry(key), b),
                    work_entry!(btree_map, self.std.entry(key), b)
                );
            }
            Op::EndEntry => {
                on_both!(self, |map| map.first_entry().map(|mut entry| mem::take(entry.get_mut())));
                on_both!(self, |map| map.last_entry().map(|entry| entry.remove()));
            }
            Op::Ranks => {
                let (ours, sorted) = (&mut self.ours, Vec::from_iter(&self.std));
                let place = sorted.binary_search_by_key(&&key, |entry| entry.0);
                let (Ok(rank) | Err(rank)) = place;
                assert_eq!(
                    [ours.rank(&key), ours.partition_point(|other, _| *other < key)],
                    [rank; 2]
                );
                assert_eq!(ours.position(&key), place.ok());
                assert_alike!(
                    ours.get_full(&key),
                    place.ok().map(|at| (at, sorted[at].0, sorted[at].1))
                );
                assert_eq!(ours.entry(key).rank(), rank);
                let band = Band::new(a, self.std.keys());
                assert_eq!(ours.binary_search_by(|x| band.order(x)), band.first());
                assert_alike!(ours.range_by(|x| band.order(x)), &sorted[band.ranks]);
                assert_alike!((ours.kth(k), ours.kth_many(&[k])), (sorted.get(k), [sorted.get(k)]));
                assert_alike!(ours.kth_mut(k), sorted.get(k));
                assert_eq!(
                    tour(ours.range_by_rank(ranks), a),
                    tour(sorted[span.clone()].iter(), a)
                );
                assert_eq!(tour(ours.range_by_rank_mut(ranks), b), tour(sorted[span].iter(), b));
                assert_eq!(ours.insert_full(key, b), (rank, self.std.insert(key, b)));
            }
            Op::RemoveRanks => {
                let mut sorted = Vec::from_iter(mem::take(&mut self.std));
                let (ours, model) = match b % 4 {
                    0 => (
                        Vec::from_iter(self.ours.remove_range_by_rank(ranks)),
                        sorted.drain(span).collect(),
                    ),
                    1 => (Vec::from_iter(self.ours.split_off_at(k)), sorted.split_off(k)),
                    2 => (
                        Vec::from_iter(self.ours.remove_kth(k)),
                        sorted.drain(k..sorted.len().min(k + 1)).collect(),
                    ),
                    _ => {
                        let held = sorted.extract_if(.., |(key, _)| {
                            std::ops::RangeBounds::contains(&range, key)
                        });
                        (Vec::from_iter(self.ours.remove_range(range)), held.collect())
                    }
                };
                assert_alike!(ours, model);
                self.std.extend(sorted);
            }
        }
    }

    fn verify(&self) {
        self.ours.validate();
        let exact = |(key, value): (&Tagged, &u16)| (key.exact(), *value);
        assert!(self.ours.iter().map(exact).eq(self.std.iter().map(exact)));
    }
}

#[test]
fn a_map_matches_stds() {
    run::<Maps>();
}

/// So wide that a map boxes it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(128))]
struct Wide(u16);

/// The same logic serves both forms, so this tries each route to a value.
#[derive(Default)]
struct WideMaps {
    ours: RankMap<Tagged, Wide>,
    std: BTreeMap<Tagged, Wide>,
}

impl Machine for WideMaps {
    type Op = u8;

    fn step(&mut self, op: u8, a: u16, b: u16) {
        let (key, range, value) = (Tagged::new(a, b), key_range(a, b), Wide(b));
        let batch = Tagged::batch(a, b).map(|key| (key, Wide(key.tag)));
        match op % 12 {
            0 => on_both!(self, |map| (map.insert(key, value), map.get_mut(&key).map(mem::take))),
            1 => on_both!(self, |map| (map.remove(&key), map.pop_last(), map.get(&(b % KEYS)))),
            2 => on_both!(self, |map| for (key, value) in batch.clone() {
                map.entry(key).and_modify(|old| old.0 ^= a).or_insert(value);
            }),
            3 => on_both!(self, |map| map.extend(batch.clone())),
            4 => on_both!(self, |map| map.append(&mut like(map, batch.clone()))),
            5 => on_both!(self, |map| tour(map.split_off(&key).into_iter(), a)),
            6 => on_both!(self, |map| map.extract_if(range, |_, old| old.0 % 2 == 0).last()),
            7 => on_both!(self, |map| map.range_mut(range).for_each(|(_, old)| old.0 ^= a)),
            8 => on_both!(self, |map| map.clear()),
            9 => on_both!(self, |map| *map = like(map, map.clone())),
            _ => on_both!(self, |map| {
                let mut other = like(map, map.clone());
                other.entry(key).and_modify(|old| old.0 ^= b % 2);
                (*map == other, other == *map, other.pop_last().is_some() && *map == other)
            }),
        }
    }

    fn verify(&self) {
        self.ours.validate();
        let exact = |(key, value): (&Tagged, &Wide)| (key.exact(), *value);
        assert!(self.ours.iter().map(exact).eq(self.std.iter().map(exact)));
    }
}

#[test]
fn a_map_of_wide_values_matches_stds() {
    run::<WideMaps>();
}

#[test]
fn a_mutable_range_of_a_deep_tree_can_turn_at_every_step() {
    const LEN: u32 = 200_000;
    control(0, Some(4));
    let mut rng = fastrand::Rng::with_seed(0);
    let mut map = RankMap::from_iter((0..LEN).map(|key| (key, ())));
    for _ in 0..2000 {
        let start = rng.u32(..LEN);
        let keys = start..rng.u32(start..=LEN);
        let (mut ours, mut model) = (map.range_mut(keys.clone()), keys.clone());
        for _ in 0..60 {
            let skipped = rng.usize(..2) * rng.usize(..=model.len() / 8);
            let (entry, key) = if rng.bool() {
                (ours.nth(skipped), model.nth(skipped))
            } else {
                (ours.nth_back(skipped), model.nth_back(skipped))
            };
            assert_eq!((entry.map(|(key, ())| *key), ours.len()), (key, model.len()), "{keys:?}");
        }
    }
}
