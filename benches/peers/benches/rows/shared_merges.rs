//! Work on whole `SharedMap`s, beside imbl's `OrdMap` and immutable-chunkmap. The inputs are kept, as snapshots would be.

use std::hint::black_box;

use imbl::ordmap::DiffItem;

use super::versioned::{Chunkmap, Imbl, Ours, Versioned};
use super::{data, Contender, Lap, Row};

/// How often a lap compares two maps.
const COMPARISONS: usize = 1000;
/// How often a lap merges two near clones. Once would mostly time the cache misses that the last lap caused.
const NEAR_MERGES: usize = 200;

/// A row in which each contender makes two maps, and is timed at what it does with clones of them.
macro_rules! row {
    ($name:literal, $n:ident, $count:expr, $make:ident, |$a:ident, $b:ident| $($Map:ident => $work:expr),+) => {
        Row::new("shared merge", format!("{}, {}", $name, data::label($n)), $count, move || {
            vec![$({
                let maps: [$Map<u64>; 2] = $make($n);
                Contender::new($Map::<u64>::NAME, move || {
                    let (mut pairs, mut results) = (vec![maps.clone(); $count], Vec::with_capacity($count));
                    #[allow(unused_mut, reason = "some methods take a map by value")]
                    let lap = Lap::over(pairs.drain(..), |[mut $a, mut $b]| {
                        results.push($work);
                        0
                    });
                    Lap { answer: results[0].len() as u64 ^ results[0].page(&0), ..lap }
                })
            }),+]
        })
    };
}

pub fn rows() -> Vec<Row> {
    [100_000, 1_000_000].into_iter().flat_map(rows_of).collect()
}

fn rows_of(n: usize) -> [Row; 5] {
    [
        row!("union_with, interleaved", n, 1, unrelated, |a, b|
            Ours => {
                a.union_with(&b, |_, ours, theirs| ours ^ theirs);
                a
            },
            Imbl => a.union_with(b, |ours, theirs| ours ^ theirs),
            Chunkmap => a.union(&b, |_, ours, theirs| Some(ours ^ theirs))
        ),
        row!("append, near clones", n, NEAR_MERGES, near_clones, |a, b|
            Ours => appended(a, &mut b),
            Imbl => with_changes(&a, &b)
        ),
        row!("append 1,000 scattered", n, 1, scattered, |a, b|
            Ours => appended(a, &mut b),
            Imbl => b.union(a),
            Chunkmap => a.insert_many(b.into_iter().map(|(&key, &value)| (key, value)))
        ),
        row!("append to 1,000 scattered", n, 1, scattered, |a, b|
            Ours => appended(b, &mut a),
            Imbl => a.union(b)
        ),
        row!("== after one edit", n, COMPARISONS, edited, |a, b|
            Ours => compared(a, &b),
            Imbl => compared(a, &b)
        ),
    ]
}

/// imbl's `union` ignores what two maps share, and its `diff` does not.
fn with_changes(map: &Imbl<u64>, other: &Imbl<u64>) -> Imbl<u64> {
    let mut merged = map.clone();
    for change in map.diff(other) {
        if let DiffItem::Add(&key, &value) | DiffItem::Update { new: (&key, &value), .. } = change {
            merged.insert(key, value);
        }
    }
    merged
}

fn appended(mut map: Ours<u64>, other: &mut Ours<u64>) -> Ours<u64> {
    map.append(other);
    map
}

fn compared<M: PartialEq>(map: M, other: &M) -> M {
    assert!(black_box(&map) != other);
    map
}

fn unrelated<M: Versioned<u64>>(n: usize) -> [M; 2] {
    [0, 1].map(|seed| M::grown(&data::keys(n, seed)))
}

fn scattered<M: Versioned<u64>>(n: usize) -> [M; 2] {
    [M::grown(&data::keys(n, 0)), M::grown(&data::keys(1000, 1))]
}

/// Each has gained a key of its own.
fn near_clones<M: Versioned<u64>>(n: usize) -> [M; 2] {
    let base = M::grown(&data::keys(n, 0));
    [u64::MAX / 3, u64::MAX / 3 * 2].map(|key| {
        let mut clone = base.clone();
        clone.put(key, 0);
        clone
    })
}

/// The second has another value under one key.
fn edited<M: Versioned<u64>>(n: usize) -> [M; 2] {
    let keys = data::keys(n, 0);
    let base = M::grown(&keys);
    let mut later = base.clone();
    later.put(keys[0], u64::MAX);
    [base, later]
}
