//! `SharedSet` beside imbl's `OrdSet` and immutable-chunkmap. The point operations are also timed on a `SharedMap` of `u64` values.

use imbl::ordset::DiffItem;
use imbl::OrdSet;
use immutable_chunkmap::set::SetS;
use peers::data::Key;
use ranktreap::{SharedMap, SharedSet};

use super::{data, Contender, Lap, Row};

const READS: usize = 50_000;
/// How often a lap merges two near clones. Once would mostly time the cache misses that the last lap caused.
const NEAR_MERGES: usize = 200;

trait Set<K: Key>: Clone + Default + 'static {
    const NAME: &'static str;

    fn put(&mut self, key: K) -> bool;
    fn has(&self, key: &K) -> bool;
    fn discard(&mut self, key: &K) -> bool;

    fn grown(keys: &[K]) -> Self {
        let mut set = Self::default();
        for key in keys {
            set.put(key.clone());
        }
        set
    }
}

macro_rules! set {
    ($Set:ty, $name:literal, |$set:ident, $key:ident| $put:expr, $has:expr, $discard:expr) => {
        impl<K: Key> Set<K> for $Set {
            const NAME: &'static str = $name;

            fn put(&mut self, $key: K) -> bool {
                let $set = self;
                $put
            }
            fn has(&self, $key: &K) -> bool {
                let $set = self;
                $has
            }
            fn discard(&mut self, $key: &K) -> bool {
                let $set = self;
                $discard
            }
        }
    };
}

set!(SharedSet<K>, "ranktreap", |set, key| set.insert(key), set.contains(key), set.remove(key));
set!(
    OrdSet<K>,
    "imbl",
    |set, key| set.insert(key).is_none(),
    set.contains(key),
    set.remove(key).is_some()
);
set!(
    SetS<K>,
    "immutable-chunkmap",
    |set, key| !set.insert_cow(key),
    set.contains(key),
    set.remove_cow(key)
);
set!(
    SharedMap<K, u64>,
    "SharedMap",
    |map, key| map.insert(key, 0).is_none(),
    map.contains_key(key),
    map.remove(key).is_some()
);

pub fn rows() -> Vec<Row> {
    let points =
        [point_rows::<u64>(5000), point_rows::<u64>(300_000), point_rows::<String>(50_000)];
    points
        .into_iter()
        .flatten()
        .chain([100_000, 1_000_000].into_iter().flat_map(operator_rows))
        .collect()
}

fn point_rows<K: Key>(n: usize) -> [Row; 3] {
    macro_rules! row {
        ($name:literal, $count:expr, $make:ident) => {
            Row::new(
                "shared set",
                format!("{}, {}, {}", $name, K::NAME, data::label(n)),
                $count,
                move || {
                    let keys = || data::keys::<K>(n, 0);
                    vec![
                        $make::<K, SharedSet<K>>(keys()),
                        $make::<K, OrdSet<K>>(keys()),
                        $make::<K, SetS<K>>(keys()),
                        $make::<K, SharedMap<K, u64>>(keys()),
                    ]
                },
            )
        };
    }
    [
        row!("random insert", n, insert),
        row!("contains", READS, contains),
        row!("random remove", n, remove),
    ]
}

fn insert<K: Key, S: Set<K>>(keys: Vec<K>) -> Contender {
    Contender::new(S::NAME, move || {
        let mut set = S::default();
        Lap::over(keys.clone(), |key| set.put(key).into())
    })
}

fn contains<K: Key, S: Set<K>>(keys: Vec<K>) -> Contender {
    let (set, sought) = (S::grown(&keys), data::sample(&keys, READS));
    Contender::new(S::NAME, move || Lap::over(&sought, |key| set.has(key).into()))
}

fn remove<K: Key, S: Set<K>>(keys: Vec<K>) -> Contender {
    let shuffled = data::shuffled(&keys);
    Contender::new(S::NAME, move || {
        let mut set = S::grown(&keys);
        Lap::over(&shuffled, |key| set.discard(key).into())
    })
}

/// Both inputs are kept, as snapshots would be. The results are dropped after the clock has stopped.
fn operator_rows(n: usize) -> [Row; 3] {
    macro_rules! row {
        ($name:literal, $count:expr, $make:ident, |$a:ident, $b:ident| $($Set:ident => $result:expr),+) => {
            Row::new("shared algebra", format!("{}, {}", $name, data::label(n)), $count, move || {
                vec![$({
                    let [$a, $b]: [$Set<u64>; 2] = $make(n);
                    Contender::new(<$Set<u64> as Set<u64>>::NAME, move || {
                        let mut results = Vec::with_capacity($count);
                        Lap::over(0..$count, |turn| {
                            results.push($result);
                            results[turn].len() as u64
                        })
                    })
                }),+]
            })
        };
    }
    [
        row!("union, interleaved", 1, unrelated, |a, b|
            SharedSet => &a | &b,
            OrdSet => a.clone().union(b.clone()),
            SetS => a.union(&b)
        ),
        row!("union, near clones", NEAR_MERGES, near_clones, |a, b|
            SharedSet => &a | &b,
            OrdSet => with_additions(&a, &b)
        ),
        row!("intersection, near clones", NEAR_MERGES, near_clones, |a, b|
            SharedSet => &a & &b,
            OrdSet => with_removals(&a, &b)
        ),
    ]
}

/// imbl's `union` ignores what two sets share, and its `diff` does not.
fn with_additions(set: &OrdSet<u64>, other: &OrdSet<u64>) -> OrdSet<u64> {
    let mut union = set.clone();
    for change in set.diff(other) {
        if let DiffItem::Add(&item) = change {
            union.insert(item);
        }
    }
    union
}

/// The same for its `intersection`.
fn with_removals(set: &OrdSet<u64>, other: &OrdSet<u64>) -> OrdSet<u64> {
    let mut intersection = set.clone();
    for change in set.diff(other) {
        if let DiffItem::Remove(item) = change {
            intersection.remove(item);
        }
    }
    intersection
}

fn unrelated<S: Set<u64>>(n: usize) -> [S; 2] {
    [0, 1].map(|seed| S::grown(&data::keys(n, seed)))
}

/// Each has gained an item of its own.
fn near_clones<S: Set<u64>>(n: usize) -> [S; 2] {
    let base = S::grown(&data::keys(n, 0));
    [u64::MAX / 3, u64::MAX / 3 * 2].map(|key| {
        let mut clone = base.clone();
        clone.put(key);
        clone
    })
}
