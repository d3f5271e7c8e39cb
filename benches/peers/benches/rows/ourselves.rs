//! The collections against themselves: in bulk or singly, one lookup or another, and worn or fresh.

use std::cell::RefCell;
use std::rc::Rc;

use fastrand::Rng;
use ranktreap::{RankMap, RankSet};

use super::sets::Set;
use super::{data, Contender, Lap, Row};

const N: usize = 1_000_000;
const STORED: u64 = 20_000;
const BATCH: usize = 200_000;

pub fn rows() -> Vec<Row> {
    let mut rows: Vec<Row> = [50_000, N]
        .map(|n| {
            Row::new("batch", format!("kth, {} u64", data::label(n)), BATCH, move || batches(n))
        })
        .into();
    for (name, burst, period) in [
        ("a key in every gap", 1, 1),
        ("every 12th gap", 1, 12),
        ("every 60th gap", 1, 60),
        ("bursts of 18 gaps", 18, 100),
    ] {
        let gaps = Vec::from_iter((0..STORED).filter(|gap| gap % period < burst));
        let copy = gaps.clone();
        rows.push(Row::new("extend", format!("{name}, u64"), gaps.len(), move || {
            extends::<1>(&gaps)
        }));
        rows.push(Row::new("extend", format!("{name}, 256 B"), copy.len(), move || {
            extends::<32>(&copy)
        }));
    }
    for n in [2000, 200_000] {
        rows.extend([
            lookup("get_mut", n, |map, key| *map.get_mut(&key).unwrap()),
            lookup("entry", n, |map, key| *map.entry(key).or_default()),
            lookup("range(k..).next()", n, |map, key| *map.range(key..).next().unwrap().1),
            lookup("range_mut(k..).next()", n, |map, key| *map.range_mut(key..).next().unwrap().1),
        ]);
    }
    rows.push(Row::new("wear", "rank, remove and insert, 1M u64", BATCH, worn_and_fresh));
    rows
}

fn batches(n: usize) -> Vec<Contender> {
    let contender = |name, lap: fn(&RankSet<u64>, &[usize]) -> Vec<u64>| {
        let (set, ranks) = (RankSet::grown(&data::keys(n, 0)), data::ranks(BATCH, n));
        Contender::new(name, move || {
            Lap::over(ranks.chunks(1000), |ranks| lap(&set, ranks).iter().fold(0, |a, b| a ^ b))
        })
    };
    vec![
        contender("kth_many", |set, ranks| {
            set.kth_many(ranks).into_iter().map(|key| *key.unwrap()).collect()
        }),
        contender("a loop of kth", |set, ranks| {
            ranks.iter().map(|&k| *set.kth(k).unwrap()).collect()
        }),
    ]
}

/// Adds an odd number in each of these gaps between the even ones, in ascending order.
fn extends<const W: usize>(gaps: &[u64]) -> Vec<Contender> {
    let contender = |name, add: fn(&mut RankSet<[u64; W]>, &[[u64; W]])| {
        let stored = data::shuffled(&Vec::from_iter((0..STORED).map(|half| [2 * half; W])));
        let new = Vec::from_iter(gaps.iter().map(|gap| [2 * gap + 1; W]));
        Contender::new(name, move || {
            let mut set = RankSet::new();
            stored.iter().for_each(|&item| _ = set.insert(item));
            Lap::of(|| {
                add(&mut set, &new);
                set.len() as u64
            })
        })
    };
    vec![
        contender("extend", |set, new| set.extend(new)),
        contender("a loop of insert", |set, new| new.iter().for_each(|&item| _ = set.insert(item))),
    ]
}

/// Another way to reach a stored value, beside `get`. Both search one map, because two would
/// differ in shape and in where they lie.
fn lookup(name: &str, n: usize, find: fn(&mut RankMap<u64, u64>, u64) -> u64) -> Row {
    Row::new("lookup", format!("{name}, {}", data::label(n)), BATCH, move || {
        let (keys, map) = (data::keys::<u64>(n, 0), Rc::new(RefCell::new(RankMap::new())));
        keys.iter().for_each(|&key| _ = map.borrow_mut().insert(key, !key));
        let contender = |name, find: fn(&mut RankMap<u64, u64>, u64) -> u64| {
            let (map, probes) = (Rc::clone(&map), data::sample(&keys, BATCH));
            Contender::new(name, move || {
                let mut map = map.borrow_mut();
                Lap::over(&probes, |&key| find(&mut map, key))
            })
        };
        vec![contender("this way", find), contender("get", |map, key| map[&key])]
    })
}

fn worn_and_fresh() -> Vec<Contender> {
    let (mut worn, mut rng) = (RankSet::grown(&data::keys::<u64>(N, 0)), Rng::with_seed(1));
    for _ in 0..10_000_000 {
        match rng.u8(..100) {
            0 => {
                let mut upper = worn.split_off(&rng.u64(..));
                worn.append(&mut upper);
            }
            1..=50 if worn.len() < N + N / 10 => drop(worn.insert(rng.u64(..))),
            _ => drop(worn.remove_kth(rng.usize(..worn.len()))),
        }
    }
    let keys = data::shuffled(&Vec::from_iter(worn.iter().copied()));
    let contender = |name, mut set: RankSet<u64>| {
        let probes = data::sample(&keys, BATCH);
        Contender::new(name, move || {
            Lap::over(probes.iter().zip(probes.iter().rev()), |(ranked, moved)| {
                set.remove(moved);
                set.insert(*moved);
                set.rank(ranked) as u64
            })
        })
    };
    vec![contender("after 10M operations", worn), contender("freshly grown", RankSet::grown(&keys))]
}
