//! Work on whole `SharedMap`s, beside imbl's `OrdMap`. The inputs are kept, as snapshots would be.

use std::hint::black_box;

use super::versioned::{Imbl, Ours, Versioned};
use super::{data, Contender, Lap, Row};

/// How often a lap compares two maps.
const COMPARISONS: usize = 1000;

/// A row in which each contender makes two maps, and is timed at what it does with them.
macro_rules! row {
    ($name:literal, $n:ident, $count:expr, $make:ident, |$a:ident, $b:ident| $ours:expr, $theirs:expr) => {
        Row::new("shared merge", format!("{}, {}", $name, data::label($n)), $count, move || {
            vec![row!(@ Ours, $make($n), |$a, $b| $ours), row!(@ Imbl, $make($n), |$a, $b| $theirs)]
        })
    };
    (@ $Map:ident, $maps:expr, |$a:ident, $b:ident| $work:expr) => {{
        let maps: [$Map<u64>; 2] = $maps;
        Contender::new($Map::<u64>::NAME, move || {
            #[allow(unused_mut, reason = "imbl's methods take a map by value")]
            let [mut $a, mut $b] = maps.clone();
            let mut result = None;
            let lap = Lap::of(|| result.insert($work).len() as u64);
            Lap { answer: lap.answer ^ result.unwrap().page(&0), ..lap }
        })
    }};
}

pub fn rows() -> Vec<Row> {
    [100_000, 1_000_000].into_iter().flat_map(rows_of).collect()
}

fn rows_of(n: usize) -> [Row; 5] {
    [
        row!(
            "union_with, interleaved",
            n,
            1,
            unrelated,
            |a, b| {
                a.union_with(&b, |_, ours, theirs| ours ^ theirs);
                a
            },
            a.union_with(b, |ours, theirs| ours ^ theirs)
        ),
        row!("append, near clones", n, 1, near_clones, |a, b| appended(a, &mut b), b.union(a)),
        row!("append 1,000 scattered", n, 1, scattered, |a, b| appended(a, &mut b), b.union(a)),
        row!("append to 1,000 scattered", n, 1, scattered, |a, b| appended(b, &mut a), a.union(b)),
        row!("== after one edit", n, COMPARISONS, edited, |a, b| compared(a, &b), compared(a, &b)),
    ]
}

fn appended(mut map: Ours<u64>, other: &mut Ours<u64>) -> Ours<u64> {
    map.append(other);
    map
}

fn compared<M: PartialEq>(map: M, other: &M) -> M {
    assert!((0..COMPARISONS).all(|_| black_box(&map) != other));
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
