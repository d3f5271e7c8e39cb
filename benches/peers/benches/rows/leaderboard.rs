//! `Leaderboard`, beside what one would write without it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use fastrand::Rng;
use ranktreap::Leaderboard;

use super::{data, Contender, Lap, Row};

const N: usize = 1_000_000;
const BATCH: usize = 100_000;
const PLAYERS: usize = 100_000;

pub fn rows() -> Vec<Row> {
    vec![
        Row::new("leaderboard", "set a score and read the rank, 1M", BATCH, leaderboards),
        Row::new("building a board", "100k, u64 ids", PLAYERS, builders::<u64>),
        Row::new("building a board", "100k, String ids", PLAYERS, builders::<String>),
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
        ranking.rank(standing)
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
