//! One item at a time, on trees that were grown by inserts.

use peers::{chain, ours_and_std};

use super::data::{self, Key};
use super::sets::{self, contenders, Ranked, Set};
use super::{Contender, Lap, Row};

/// The fewest operations in a lap. Small trees are built several times over, from different keys,
/// so that the branch predictor cannot learn them.
const BATCH: usize = 200_000;

pub fn rows() -> Vec<Row> {
    let sizes = [5_000, 50_000, 1_000_000];
    let mut rows: Vec<Row> =
        sizes.into_iter().flat_map(rows_of::<u64>).chain(rows_of::<String>(50_000)).collect();
    rows.extend(sizes.map(|n| {
        let name = format!("contains, {} u64", data::label(n));
        Row::new("other", name, BATCH, move || contenders!(contains::<u64>(n), Std))
    }));
    let n = 10_000_000;
    rows.extend([
        Row::new("other", "10M, kth", BATCH, move || contenders!(kth::<u64>(n))),
        Row::new("other", "10M, sliding window", BATCH, move || contenders!(window::<u64>(n))),
        Row::new("pause", "the longest of 10M inserts", 1, move || {
            ours_and_std!({
                let keys = data::keys::<u64>(n, 0);
                move || {
                    let mut set = Set::new();
                    let laps = keys.iter().map(|&key| Lap::of(|| set.insert(key).into()));
                    laps.max_by_key(|lap| lap.time).unwrap()
                }
            })
        }),
    ]);
    rows
}

fn rows_of<K: Key>(n: usize) -> [Row; 7] {
    let name = |operation| format!("{operation}, {} {}", data::label(n), K::NAME);
    let whole = n.max(BATCH);
    [
        Row::new("point", name("random insert"), whole, move || {
            contenders!(insert::<K>(n, |_| ()), Std)
        }),
        Row::new("point", name("kth"), BATCH, move || contenders!(kth::<K>(n))),
        Row::new("point", name("dependent kth"), BATCH, move || contenders!(dependent_kth::<K>(n))),
        Row::new("point", name("rank"), BATCH, move || contenders!(rank::<K>(n))),
        Row::new("point", name("random remove"), whole, move || contenders!(remove::<K>(n), Std)),
        Row::new("point", name("ascending insert"), whole, move || {
            contenders!(insert::<K>(n, <[K]>::sort), Std)
        }),
        Row::new("point", name("sliding window"), BATCH, move || contenders!(window::<K>(n))),
    ]
}

/// Enough sets of `n` keys to fill a lap.
fn key_sets<K: Key>(n: usize) -> Vec<Vec<K>> {
    (0..BATCH.div_ceil(n)).map(|seed| data::keys(n, seed as u64)).collect()
}

fn insert<K: Key, S: Set<K>>(n: usize, arrange: fn(&mut [K])) -> Contender {
    let mut key_sets = key_sets::<K>(n);
    key_sets.iter_mut().for_each(|keys| arrange(keys));
    let part = |keys: &Vec<K>| {
        let (mut set, mut keys) = (S::new(), keys.clone());
        Lap::over(keys.drain(..), |key| set.insert(key).into())
    };
    Contender::new(S::NAME, move || key_sets.iter().map(part).sum())
}

fn remove<K: Key, S: Set<K>>(n: usize) -> Contender {
    let key_sets = key_sets::<K>(n);
    let part = |keys: &Vec<K>| {
        let mut set = S::grown(keys);
        Lap::over(&data::shuffled(keys), |key| set.remove(key).into())
    };
    Contender::new(S::NAME, move || key_sets.iter().map(part).sum())
}

fn kth<K: Key, S: Ranked<K>>(n: usize) -> Contender {
    let (set, ranks) = (S::grown(&data::keys(n, 0)), data::ranks(BATCH, n));
    Contender::new(S::NAME, move || Lap::over(&ranks, |&k| set.kth(k).map_or(0, K::digest)))
}

fn dependent_kth<K: Key, S: Ranked<K>>(n: usize) -> Contender {
    let (set, ranks) = (S::grown(&data::keys(n, 0)), data::ranks(BATCH, n));
    Contender::new(S::NAME, move || Lap::of(|| chain(&ranks, |&k| set.kth(k).map_or(0, K::digest))))
}

fn lookup<K: Key, S: Set<K>>(n: usize, ask: impl Fn(&S, &K) -> u64 + 'static) -> Contender {
    let keys = data::keys(n, 0);
    let (set, probes) = (S::grown(&keys), data::sample(&keys, BATCH));
    Contender::new(S::NAME, move || Lap::over(&probes, |key| ask(&set, key)))
}

fn rank<K: Key, S: Ranked<K>>(n: usize) -> Contender {
    lookup(n, |set: &S, key| set.rank(key) as u64)
}

fn contains<K: Key, S: Set<K>>(n: usize) -> Contender {
    lookup(n, |set: &S, key| set.contains(key).into())
}

/// Each step removes the oldest key, inserts a new one, and reads the median.
fn window<K: Key, S: Ranked<K>>(n: usize) -> Contender {
    let mut stream = data::keys::<K>(n + BATCH, 0);
    let mut set = S::grown(&stream[..n]);
    Contender::new(S::NAME, move || {
        let mut arrivals = stream[n..].to_vec();
        let lap = Lap::over(stream.iter().zip(arrivals.drain(..)), |(oldest, newest)| {
            set.remove(oldest);
            set.insert(newest);
            set.kth(n / 2).map_or(0, K::digest)
        });
        stream.rotate_left(BATCH);
        lap
    })
}
