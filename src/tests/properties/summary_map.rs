//! `SummaryMap` against folding a `BTreeMap`, with a summary that does not commute.

use std::collections::BTreeMap;
use std::ops::RangeBounds;

use super::sets::like;
use super::*;
use crate::summary::{Max, Min, Sum};
use crate::tests::validate::Validate;
use crate::SummaryMap;

operations!(
    Insert * 5,
    Update * 2,
    UpdateOrInsert * 2,
    Retain,
    Remove * 4,
    Extend * 2,
    Append * 2,
    SplitOff,
    Rejoin,
    RemoveRange,
    Duplicate,
    Ask * 4
);

type All = ((Digest, Sum<u64>), (Min<u64>, Max<u64>));

fn summarise<'a>(entries: impl Iterator<Item = (&'a Tagged, &'a u64)> + Clone) -> All {
    let digest = Digest::of_all(entries.clone().map(|(_, value)| value));
    let values = entries.map(|(_, &value)| value);
    ((digest, Sum(values.clone().sum())), (Min(values.clone().min()), Max(values.max())))
}

#[derive(Default)]
struct Maps {
    ours: SummaryMap<Tagged, u64, All>,
    std: BTreeMap<Tagged, u64>,
}

fn assert_fresh(map: &SummaryMap<Tagged, u64, All>) {
    map.items.read().validate();
    // An empty map does not measure its one empty block.
    assert!(map.items.read().treap().check_caches().unwrap() <= usize::from(map.is_empty()));
}

impl Machine for Maps {
    type Op = Op;

    fn step(&mut self, op: Op, a: u16, b: u16) {
        let (key, value, range) = (Tagged::new(a, b), u64::from(b % 20), key_range(a, b));
        let batch = Tagged::batch(a, b).map(|key| (key, u64::from(key.tag % 20)));
        match op {
            Op::Insert => on_both!(self, |map| map.insert(key, value)),
            Op::Update => {
                let was_there = self.std.get_mut(&key).map(|stored| *stored += value).is_some();
                assert_eq!(self.ours.update(&key, |stored| *stored += value), was_there);
            }
            Op::UpdateOrInsert => {
                self.ours.update_or_insert(key, value, |stored| *stored += 1);
                self.std.entry(key).and_modify(|stored| *stored += 1).or_insert(value);
            }
            Op::Retain => on_both!(self, |map| map
                .retain(|key, kept| !(key.tag ^ a).is_multiple_of(4) || *kept == value)),
            Op::Remove => on_both!(self, |map| if b.is_multiple_of(4) {
                map.pop_first()
            } else {
                map.remove_entry(&key)
            }),
            Op::Extend => on_both!(self, |map| map.extend(batch.clone())),
            Op::Append => on_both!(self, |map| map.append(&mut like(map, batch.clone()))),
            Op::SplitOff => on_both!(self, |map| *map = map.split_off(&key)),
            Op::Rejoin => {
                let mut upper = self.ours.split_off(&key);
                assert_fresh(&self.ours);
                assert_fresh(&upper);
                upper.append(&mut self.ours);
                self.ours = upper;
            }
            Op::RemoveRange => {
                let held = BTreeMap::from_iter(self.std.extract_if(range, |_, _| true));
                assert_eq!(
                    self.ours.remove_range(range).summary_by_rank(..),
                    summarise(held.iter())
                );
            }
            Op::Duplicate => {
                on_both!(self, |map| (*map = map.clone(), tour(map.clone().into_iter(), a)))
            }
            Op::Ask => {
                let (ranks, span) = rank_range(a, b, self.std.len());
                assert_eq!(
                    self.ours.summary(range),
                    summarise(self.std.iter().filter(|(key, _)| range.contains(key)))
                );
                assert_eq!(
                    self.ours.summary_by_rank(ranks),
                    summarise(self.std.iter().take(span.end).skip(span.start))
                );

                let (band, sorted) = (Band::new(a, self.std.keys()), Vec::from_iter(&self.std));
                assert_eq!(self.ours.binary_search_by(|x| band.order(x)), band.first());
                assert_alike!(self.ours.range_by(|x| band.order(x)), &sorted[band.ranks]);
                let rank = sorted.iter().position(|entry| *entry.0 == key);
                assert_alike!(
                    self.ours.get_full(&key),
                    rank.map(|at| (at, sorted[at].0, sorted[at].1))
                );

                let (wanted, mut total) = (u64::from(a % 600), 0);
                let first = self.std.iter().find(|&(_, &value)| {
                    total += value;
                    total >= wanted
                });
                assert_alike!(self.ours.seek(|((_, Sum(total)), _)| *total >= wanted), first);
                let full = first.map(|(key, value)| {
                    let before = self.std.range::<Tagged, _>(..key);
                    (before.clone().count(), summarise(before), key, value)
                });
                assert_eq!(self.ours.seek_full(|((_, Sum(total)), _)| *total >= wanted), full);
                self.search(range, wanted / 4, value);
                on_both!(self, |map| (map.get(&key), map.range(range)));
                on_both!(self, |map| (tour(map.keys(), a), tour(map.values(), b)));
                on_both!(self, |map| (
                    tour(map.clone().into_keys(), a),
                    tour(map.clone().into_values(), b)
                ));
                on_both!(self, |map| map.contains_key(&key).then(|| map[&key]));
            }
        }
    }

    fn verify(&self) {
        assert_fresh(&self.ours);
        assert!(self.ours.iter().eq(&self.std));
    }
}

impl Maps {
    fn search(&self, range: (Bound<Tagged>, Bound<Tagged>), wanted: u64, least: u64) {
        let Self { ours, std } = self;
        let keys = Vec::from_iter(std.keys());
        let start = keys.iter().position(|key| range.contains(*key)).unwrap_or(0);
        let span = start..start + std.range(range).count();
        let scans = Scans { items: &Vec::from_iter(std.values().copied()), span };

        let reaches = |((_, Sum(total)), _): &All| *total >= wanted;
        let read = |(rank, ((digest, _), _), key, _): (usize, All, &Tagged, &u64)| {
            assert_alike!(key, keys[rank]);
            (rank, digest)
        };
        assert_eq!(ours.seek_in(range, reaches).map(read), scans.seek_in(wanted));
        assert_eq!(ours.seek_back_in(range, reaches).map(read), scans.seek_back_in(wanted));
        let found = ours.filter(range, |(_, (_, Max(most)))| *most >= Some(least));
        assert!(found.eq(scans.at_least(least).map(|(rank, value)| (rank, keys[rank], value))));
    }
}

#[test]
fn a_summary_map_matches_folding_stds() {
    run::<Maps>();
}
