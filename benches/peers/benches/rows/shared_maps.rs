//! `SharedMap` beside imbl's `OrdMap`, immutable-chunkmap and rpds. None of those has ranks.

use peers::chain;
use peers::data::Key;

use super::versioned::{Chunkmap, Imbl, Ours, Rpds, Versioned, WideChunkmap};
use super::{data, Contender, Lap, Row};

const READS: usize = 50_000;
const WRITES: usize = 5000;
/// A rival takes linear time over each of these.
const SCANS: usize = 50;

pub fn rows() -> Vec<Row> {
    let everyday = [rows_of::<u64>(5000), rows_of::<u64>(300_000), rows_of::<String>(50_000)];
    everyday.into_iter().flatten().chain(rank_rows(300_000)).collect()
}

fn rows_of<K: Key>(n: usize) -> [Row; 8] {
    macro_rules! row {
        ($name:literal, $count:expr, $make:ident $(, $Other:ident)?) => {
            Row::new(
                "shared map",
                format!("{}, {}, {}", $name, K::NAME, data::label(n)),
                $count,
                move || {
                    let keys = || data::keys::<K>(n, 0);
                    vec![
                        $make::<K, Ours<K>>(keys()),
                        $make::<K, Imbl<K>>(keys()),
                        $make::<K, Chunkmap<K>>(keys()),
                        $make::<K, Rpds<K>>(keys()),
                        $($make::<K, $Other<K>>(keys()),)?
                    ]
                },
            )
        };
    }
    [
        row!("random insert", n, insert),
        row!("get", READS, get, WideChunkmap),
        row!("dependent get", READS, dependent_get, WideChunkmap),
        row!("Zipf get", READS, zipf_get, WideChunkmap),
        row!("random remove", n, remove),
        row!("a page of 20", READS, page, WideChunkmap),
        row!("scan", n, scan, WideChunkmap),
        row!("clone and write", WRITES, clone_and_write),
    ]
}

fn insert<K: Key, M: Versioned<K>>(keys: Vec<K>) -> Contender {
    Contender::new(M::NAME, move || {
        let (mut map, fresh) = (M::new(), keys.clone());
        Lap::of(|| {
            fresh.into_iter().zip(0..).for_each(|(key, value)| map.put(key, value));
            map.page(&keys[0])
        })
    })
}

fn get<K: Key, M: Versioned<K>>(keys: Vec<K>) -> Contender {
    let (map, sought) = (M::grown(&keys), data::sample(&keys, READS));
    Contender::new(M::NAME, move || Lap::over(&sought, |key| map.at(key)))
}

fn dependent_get<K: Key, M: Versioned<K>>(keys: Vec<K>) -> Contender {
    let (map, sought) = (M::grown(&keys), data::sample(&keys, READS));
    Contender::new(M::NAME, move || Lap::of(|| chain(&sought, |key| map.at(key))))
}

fn zipf_get<K: Key, M: Versioned<K>>(keys: Vec<K>) -> Contender {
    let (map, sought) = (M::grown(&keys), data::zipf(&keys, READS));
    Contender::new(M::NAME, move || Lap::over(&sought, |key| map.at(key)))
}

fn remove<K: Key, M: Versioned<K>>(keys: Vec<K>) -> Contender {
    let shuffled = data::shuffled(&keys);
    Contender::new(M::NAME, move || {
        let mut map = M::grown(&keys);
        Lap::over(&shuffled, |key| map.discard(key).into())
    })
}

fn page<K: Key, M: Versioned<K>>(keys: Vec<K>) -> Contender {
    let (map, starts) = (M::grown(&keys), data::sample(&keys, READS));
    Contender::new(M::NAME, move || Lap::over(&starts, |key| map.page(key)))
}

fn scan<K: Key, M: Versioned<K>>(keys: Vec<K>) -> Contender {
    let map = M::grown(&keys);
    Contender::new(M::NAME, move || Lap::of(|| map.total()))
}

/// Each write is to a fresh clone of the last version, which is then dropped.
fn clone_and_write<K: Key, M: Versioned<K>>(keys: Vec<K>) -> Contender {
    let (mut latest, written) = (M::grown(&keys), data::sample(&keys, WRITES));
    Contender::new(M::NAME, move || {
        let lap = Lap::over(written.clone().into_iter().zip(0..), |(key, value)| {
            let mut next = latest.clone();
            next.put(key, value);
            latest = next;
            0
        });
        Lap { answer: latest.page(&written[0]), ..lap }
    })
}

/// OFFSET, COUNT and what has changed, beside imbl, which has to scan for the first two.
fn rank_rows(n: usize) -> [Row; 4] {
    macro_rules! row {
        ($name:expr, $inputs:expr, |$map:ident, $input:pat_param| $ours:expr, $theirs:expr) => {
            Row::new("shared ranks", format!("{}, {}", $name, data::label(n)), SCANS, move || {
                vec![row!(@ Ours, $inputs, |$map, $input| $ours), row!(@ Imbl, $inputs, |$map, $input| $theirs)]
            })
        };
        (@ $Map:ident, $inputs:expr, |$map:ident, $input:pat_param| $answer:expr) => {{
            let $map = $Map::grown(&data::keys::<u64>(n, 0));
            let inputs = $inputs;
            Contender::new($Map::<u64>::NAME, move || Lap::over(&inputs, |$input| $answer as u64))
        }};
    }
    let diff = |edits: usize| {
        row!(
            format!("diff of {edits} inserts"),
            later_versions(&map, edits),
            |map, later| map.diff(later).count(),
            map.diff(later).count()
        )
    };
    [
        row!(
            "kth",
            data::ranks(SCANS, n),
            |map, &k| *map.kth(k).unwrap().1,
            *map.values().nth(k).unwrap()
        ),
        row!(
            "count a range",
            data::keys::<u64>(SCANS, 1),
            |map, &key| map.range(key / 2..key).len(),
            map.range(key / 2..key).count()
        ),
        diff(1),
        diff(100),
    ]
}

fn later_versions<M: Versioned<u64>>(map: &M, edits: usize) -> Vec<M> {
    Vec::from_iter((1..=SCANS as u64).map(|seed| {
        let mut later = map.clone();
        data::keys(edits, seed).into_iter().for_each(|key| later.put(key, 0));
        later
    }))
}
