//! What ordinary `BTreeMap` programs do, as our time over std's: fifteen operations on five kinds of
//! map at up to four sizes. `cargo bench -p peers --bench everyday [-- WORD... --times]`.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::time::Duration;

use fastrand::Rng;
use peers::data::{self, Key};
use peers::report::{distinct, geometric_mean, measure, print_grid, print_ratios, Outcome};
use peers::{chain, ours_and_std, Lap, Row};

/// The fewest entries in a lap. Small maps are made many times over, from different keys, so that
/// the branch predictor cannot learn them.
const LAP: usize = 64_000;

/// The fewest entries between two readings of the clock.
const TIMED: usize = 1024;

/// The keys that a map starts with, and those that the operation is then given.
type Script<K> = (Vec<K>, Vec<K>);

fn random(rng: &mut Rng, n: usize) -> Vec<u64> {
    (0..n).map(|_| rng.u64(..)).collect()
}

fn ascending(rng: &mut Rng, n: usize) -> Vec<u64> {
    let mut keys = random(rng, n);
    keys.sort_unstable();
    keys
}

fn new_keys(rng: &mut Rng, n: usize) -> Script<u64> {
    (vec![], random(rng, n))
}

fn present(rng: &mut Rng, n: usize) -> Script<u64> {
    let keys = random(rng, n);
    let mut probes = keys.clone();
    rng.shuffle(&mut probes);
    (keys, probes)
}

fn absent(rng: &mut Rng, n: usize) -> Script<u64> {
    (random(rng, n), random(rng, n))
}

fn zipf(rng: &mut Rng, n: usize) -> Script<u64> {
    let keys = random(rng, n);
    let probes = peers::data::zipf(&keys, n);
    (keys, probes)
}

/// Eight keys in turn, so that a processor can learn the way to each.
fn hot(rng: &mut Rng, n: usize) -> Script<u64> {
    let keys = random(rng, n);
    let probes = keys.iter().take(8).copied().cycle().take(n).collect();
    (keys, probes)
}

/// Each key is the latest of one of a hundred series, as in a table keyed by sensor and time.
fn interleaved(rng: &mut Rng, n: usize) -> Script<u64> {
    (vec![], (0..n as u64).map(|time| rng.u64(..100) << 54 | time).collect())
}

/// Each key three times, so the first use of it inserts and the others update.
fn repeated(rng: &mut Rng, n: usize) -> Script<u64> {
    let mut keys = random(rng, n).repeat(3);
    rng.shuffle(&mut keys);
    (vec![], keys)
}

/// Each timer that fires sets another, a random time ahead.
fn timers(rng: &mut Rng, n: usize) -> Script<u64> {
    let first = Vec::from_iter((0..n).map(|_| rng.u64(..) / 16));
    let mut pending = BinaryHeap::from_iter(first.iter().copied().map(Reverse));
    let later = (0..n).map(|_| {
        let due = pending.pop().unwrap().0 + rng.u64(..) / 16;
        pending.push(Reverse(due));
        due
    });
    (first, later.collect())
}

fn descending(rng: &mut Rng, n: usize) -> Script<u64> {
    (vec![], ascending(rng, n).into_iter().rev().collect())
}

/// Each key arrives up to sixteen places late.
fn nearly_sorted(rng: &mut Rng, n: usize) -> Script<u64> {
    let mut keys = Vec::from_iter(ascending(rng, n).into_iter().enumerate());
    keys.sort_by_cached_key(|&(rank, _)| rank + rng.usize(..=16));
    (vec![], keys.into_iter().map(|(_, key)| key).collect())
}

fn scripts<K: Key>(n: usize, write: fn(&mut Rng, usize) -> Script<u64>) -> Vec<Script<K>> {
    let (mut rng, keys) = (Rng::with_seed(0), |bits: Vec<u64>| bits.into_iter().map(K::from_bits));
    let scripts = (0..LAP.div_ceil(n)).map(|_| write(&mut rng, n));
    scripts.map(|(first, then)| (keys(first).collect(), keys(then).collect())).collect()
}

/// Rows for values of `W` words. Only those of one word go up to a million entries, which is slow.
fn rows<K: Key, const W: usize>(group: &'static str) -> Vec<Row> {
    let sizes = &[32, 2000, 200_000, 1_000_000][..if W == 1 { 4 } else { 3 }];
    let mut rows = Vec::new();
    // `$keys` is how the operation takes its keys: `iter` to borrow them, and `drain` to own them.
    macro_rules! row {
        ($name:literal, $script:ident, $keys:ident($($all:tt)?), |$map:ident, $key:ident| $body:expr) => {
            row!($name, $script, |$map, keys| {
                keys.$keys($($all)?).fold(0, |digest: u64, $key| digest.rotate_left(1) ^ $body)
            })
        };
        ($name:literal, $script:ident, |$map:ident, $keys:ident| $pass:expr) => {
            rows.extend(sizes.iter().map(|&n| {
                let operations = $script(&mut Rng::new(), 1).1.len() * n.max(LAP);
                Row::new(group, format!("{}, {}", $name, data::label(n)), operations, move || {
                    ours_and_std!({
                        let scripts = scripts::<K>(n, $script);
                        let part = |scripts: &[Script<K>]| {
                            let mut maps = Vec::from_iter(scripts.iter().map(|(first, then)| {
                                let mut map = Map::<K, [u64; W]>::new();
                                first.iter().for_each(|key| _ = map.insert(key.clone(), [key.digest(); W]));
                                (map, then.clone())
                            }));
                            Lap::over(&mut maps, |($map, $keys)| $pass)
                        };
                        move || scripts.chunks(TIMED.div_ceil(n)).map(part).sum()
                    })
                })
            }));
        };
    }
    macro_rules! inserts {
        ($($name:literal: $script:ident),*) => {$(
            row!($name, $script, drain(..), |map, key| u64::from(map.insert(key, [1; W]).is_none()));
        )*};
    }
    inserts!("random insert": new_keys, "descending insert": descending, "nearly sorted insert": nearly_sorted);
    row!("get", present, iter(), |map, key| map.get(key).unwrap()[0]);
    inserts!("interleaved series insert": interleaved);
    row!("Zipf get", zipf, iter(), |map, key| map.get(key).unwrap()[0]);
    row!("dependent get", present, |map, keys| chain(keys, |key| map.get(key).unwrap()[0]));
    row!("dependent Zipf get", zipf, |map, keys| chain(keys, |key| map.get(key).unwrap()[0]));
    row!("hot get", hot, iter(), |map, key| map.get(key).unwrap()[0]);
    row!("get_mut", present, iter(), |map, key| bump(map.get_mut(key).unwrap()));
    row!("entry counter", repeated, drain(..), |map, key| bump(map.entry(key).or_insert([0; W])));
    row!("range(k..).next()", absent, iter(), |map, key| read(map.range(key..).next()));
    row!("range(..k).next_back()", absent, iter(), |map, key| read(map.range(..key).next_back()));
    row!("timer queue", timers, drain(..), |map, key| {
        let (_, value) = map.pop_first().unwrap();
        map.insert(key, value);
        value[0]
    });
    row!("random remove", present, iter(), |map, key| map.remove(key).unwrap()[0]);
    rows
}

fn bump(value: &mut [u64]) -> u64 {
    value[0] = value[0].wrapping_add(1);
    value[0]
}

fn read<K, const W: usize>(entry: Option<(&K, &[u64; W])>) -> u64 {
    entry.map_or(0, |(_, value)| value[0])
}

fn main() {
    let groups = [
        rows::<u64, 1>("u64 to 8 B"),
        rows::<u64, 8>("u64 to 64 B"),
        rows::<u64, 32>("u64 to 256 B"),
        rows::<(u32, u64), 1>("(u32, u64) keys"),
        rows::<String, 1>("String keys"),
    ];
    let outcomes = measure(groups.into_iter().flatten(), Duration::from_millis(300));
    print_grid("operation, entries", &outcomes);
    let ratios = outcomes.iter().map(|outcome| outcome.ratio());
    let above = ratios.clone().filter(|&ratio| ratio > 1.0).count();
    println!("\n{above} rows are above 1, and the worst is {:.2}.", ratios.fold(0.0, f64::max));

    // Descending inserts need no descent, so they would flatter a mean.
    let is_counted = |row: &Outcome| !row.name.contains("descending");
    let mut means = Vec::new();
    for size in ["32", "2k", "200k", "1M"] {
        for group in distinct(outcomes.iter().map(|row| row.group)) {
            let is_here =
                |row: &&Outcome| row.group == group && row.name.ends_with(&format!(" {size}"));
            let mean =
                geometric_mean(outcomes.iter().filter(is_here).filter(|row| is_counted(row)));
            let (name, times) = (format!("{size} entries"), Vec::new());
            means.extend(mean.is_finite().then(|| Outcome {
                group,
                name,
                times,
                ratios: vec![mean],
            }));
        }
    }
    print_ratios("mean, without descending inserts", &means);
}
