//! `Leaderboard` and `SummaryMap`, beside what one would write without them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use fastrand::Rng;
use ranktreap::summary::Sum;
use ranktreap::{Leaderboard, RankMap, SummaryMap};

use super::{data, Contender, Lap, Row};

const N: usize = 1_000_000;
const BATCH: usize = 100_000;
const PLAYERS: usize = 100_000;
const RANGES: usize = 20;

type Totals = SummaryMap<u64, u64, Sum<u64>>;

pub fn rows() -> Vec<Row> {
    vec![
        Row::new("leaderboard", "set a score and read the rank, 1M", BATCH, leaderboards),
        Row::new("building a board", "100k, u64 ids", PLAYERS, builders::<u64>),
        Row::new("building a board", "100k, String ids", PLAYERS, builders::<String>),
        Row::new("totals", "total of a random range, 1M", RANGES, || {
            vec![
                total("SummaryMap", |map: &Totals, low, high| map.summary(low..high).0),
                total("BTreeMap", |map: &BTreeMap<_, _>, low, high| {
                    map.range(low..high).map(|(_, v)| v).sum()
                }),
            ]
        }),
        Row::new("updates", "change a value, 1M", BATCH, || {
            vec![
                edit("SummaryMap", |map: &mut Totals, key| {
                    map.update(&key, |value| *value += 1).into()
                }),
                edit("RankMap", |map: &mut RankMap<_, _>, key| {
                    map.get_mut(&key).map(|value| *value += 1).is_some().into()
                }),
            ]
        }),
        Row::new("updates", "remove and insert, 1M", BATCH, || {
            vec![
                edit("SummaryMap", |map: &mut Totals, key| {
                    map.remove(&key).and_then(|v| map.insert(key, v)).unwrap_or(0)
                }),
                edit("RankMap", |map: &mut RankMap<_, _>, key| {
                    map.remove(&key).and_then(|v| map.insert(key, v)).unwrap_or(0)
                }),
            ]
        }),
    ]
}

fn leaderboards() -> Vec<Contender> {
    let mut board = Leaderboard::new();
    let ours = move |id, score| {
        board.set_score(id, score);
        board.rank(&id).unwrap()
    };

    let (mut standings, mut ranking, mut clock) = (HashMap::new(), indexset::BTreeSet::new(), 0u64);
    let by_hand = move |id, score| {
        clock += 1;
        let standing = standings.entry(id).or_insert((Reverse(u64::MAX), 0, id));
        if standing.0 != Reverse(score) {
            ranking.remove(standing);
            *standing = (Reverse(score), clock, id);
            ranking.insert(*standing);
        }
        ranking.rank(&standings[&id])
    };
    vec![scores("Leaderboard", ours), scores("HashMap and indexset", by_hand)]
}

fn builders<Id: data::Key + std::hash::Hash>() -> Vec<Contender> {
    fn builder<Id: data::Key, B: 'static>(
        name: &'static str,
        build: fn(Vec<(Id, usize)>) -> B,
        top: fn(&B) -> &Id,
    ) -> Contender {
        let players =
            Vec::from_iter(data::keys(PLAYERS, 0).into_iter().zip(data::ranks(PLAYERS, 10_000)));
        Contender::new(name, move || {
            let (players, mut dropped_later) = (players.clone(), None);
            Lap::of(|| top(dropped_later.insert(build(players))).digest())
        })
    }
    let by_hand = |players: Vec<(Id, usize)>| {
        let stamp = |((id, score), since)| (id, (Reverse(score), since));
        let players = Vec::from_iter(players.into_iter().zip(0u64..).map(stamp));
        let standings: HashMap<_, _> = players.iter().cloned().collect();
        (standings, BTreeMap::from_iter(players.into_iter().map(|(id, standing)| (standing, id))))
    };
    vec![
        builder::<Id, _>("Leaderboard", Leaderboard::from_iter, |board| board.kth(0).unwrap().0),
        builder("HashMap and BTreeMap", by_hand, |(_, ranking)| {
            ranking.first_key_value().unwrap().1
        }),
    ]
}

/// About ten players share each score.
fn scores(
    name: &'static str,
    mut set_and_rank: impl FnMut(u64, u64) -> usize + 'static,
) -> Contender {
    let mut rng = Rng::with_seed(0);
    for id in 0..N as u64 {
        set_and_rank(id, rng.u64(..100_000));
    }
    Contender::new(name, move || {
        Lap::over(0..BATCH, |_| set_and_rank(rng.u64(..N as u64), rng.u64(..100_000)) as u64)
    })
}

fn grown<M: Default + Extend<(u64, u64)>>(keys: &[u64]) -> M {
    let mut map = M::default();
    map.extend(keys.iter().map(|&key| (key, key % 1000)));
    map
}

fn total<M: Default + Extend<(u64, u64)> + 'static>(
    name: &'static str,
    sum: fn(&M, u64, u64) -> u64,
) -> Contender {
    let (map, mut seed) = (grown(&data::keys(N, 0)), 0);
    Contender::new(name, move || {
        seed += 1;
        let ends = data::keys::<u64>(2 * RANGES, seed);
        Lap::over(ends.chunks(2), |ends| sum(&map, ends[0].min(ends[1]), ends[0].max(ends[1])))
    })
}

fn edit<M: Default + Extend<(u64, u64)> + 'static>(
    name: &'static str,
    change: fn(&mut M, u64) -> u64,
) -> Contender {
    let keys = data::keys(N, 0);
    let (mut map, probes) = (grown(&keys), data::sample(&keys, BATCH));
    Contender::new(name, move || Lap::over(&probes, |&key| change(&mut map, key)))
}
