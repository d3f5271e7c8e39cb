//! Operations on a whole collection, or on much of one.

use std::collections::BTreeMap;

use ranktreap::RankMap;
use sweep_bptree::argument::count::Count;
use sweep_bptree::BPlusTreeMap;
use wabi_tree::OSBTreeMap;

use super::data::{self, Key};
use super::sets::{self, contenders, Set, Splits};
use super::{Contender, Lap, Row};

const N: usize = 1_000_000;
const SPLITS: usize = 8;
const STRETCHES: usize = 20;
const WIDE: usize = 200_000;

pub fn rows() -> Vec<Row> {
    vec![
        Row::new("other", "scan, 1M u64", N, || contenders!(scan::<u64>(), Std)),
        Row::new("other", "collect random, 1M u64", N, || contenders!(collect::<u64>(|_| ()), Std)),
        Row::new("other", "collect sorted, 1M u64", N, || {
            contenders!(collect::<u64>(<[u64]>::sort), Std)
        }),
        Row::new("other", "pop_first, 1M u64", N, || contenders!(pop_first::<u64>(), Std)),
        Row::new(
            "other",
            "split, 1M u64",
            SPLITS,
            || contenders!(split::<u64>(); Ours, Indexset, Wabi, Std),
        ),
        Row::new(
            "other",
            "split and rejoin, 1M u64",
            SPLITS,
            || contenders!(split_and_rejoin::<u64>(); Ours, Indexset, Wabi, Std),
        ),
        Row::new("other", "remove a range of 10k, 1M u64", STRETCHES, || {
            contenders!(remove_range::<u64>(), Std)
        }),
        Row::new("other", "map insert, 200k 64-byte values", WIDE, || {
            wide_maps(|insert, _| insert)
        }),
        Row::new("other", "map get, 200k 64-byte values", WIDE, || wide_maps(|_, get| get)),
    ]
}

fn scan<K: Key, S: Set<K>>() -> Contender {
    let set = S::grown(&data::keys(N, 0));
    Contender::new(S::NAME, move || {
        Lap::of(|| {
            let mut digest = 0u64;
            for key in set.iter() {
                digest = digest.rotate_left(1) ^ key.digest();
            }
            digest
        })
    })
}

fn collect<K: Key, S: Set<K>>(arrange: fn(&mut [K])) -> Contender {
    let mut keys = data::keys(N, 0);
    arrange(&mut keys);
    Contender::new(S::NAME, move || {
        let (keys, mut dropped_later) = (keys.clone(), None);
        Lap::of(|| dropped_later.insert(S::collect(keys)).len() as u64)
    })
}

fn pop_first<K: Key, S: Set<K>>() -> Contender {
    let keys = data::keys(N, 0);
    Contender::new(S::NAME, move || {
        let mut set = S::grown(&keys);
        Lap::over(0..N, |_| set.pop_first().map_or(0, |key| key.digest()))
    })
}

/// Cuts a set into pieces, from its end.
fn split<K: Key, S: Splits<K>>() -> Contender {
    let (keys, mut cuts) = (data::keys::<K>(N, 0), data::keys::<K>(SPLITS, 1));
    cuts.sort();
    Contender::new(S::NAME, move || {
        let (mut set, mut pieces) = (S::grown(&keys), Vec::with_capacity(SPLITS));
        Lap::over(cuts.iter().rev(), |key| {
            pieces.push(set.split(key));
            set.len() as u64
        })
    })
}

fn split_and_rejoin<K: Key, S: Splits<K>>() -> Contender {
    let (mut set, mut seed) = (S::grown(&data::keys(N, 0)), 0);
    Contender::new(S::NAME, move || {
        seed += 1;
        Lap::over(&data::keys(SPLITS, seed), |key| {
            let upper = set.split(key);
            let len = upper.len();
            set.rejoin(upper);
            len as u64
        })
    })
}

fn remove_range<K: Key, S: Set<K>>() -> Contender {
    let keys = data::keys::<K>(N, 0);
    let mut sorted = keys.clone();
    sorted.sort();
    Contender::new(S::NAME, move || {
        let mut set = S::grown(&keys);
        let stretches = sorted.chunks(N / STRETCHES).map(|chunk| &chunk[20_000..30_000]);
        Lap::over(stretches, |stretch| set.remove_stretch(stretch) as u64)
    })
}

/// Fills a map, reads every value back, and reports the lap that `pick` chooses.
fn wide_maps(pick: fn(Lap, Lap) -> Lap) -> Vec<Contender> {
    macro_rules! contender {
        ($name:literal, $new:expr) => {{
            let keys = data::keys::<u64>(WIDE, 0);
            let probes = data::shuffled(&keys);
            Contender::new($name, move || {
                let mut map = $new;
                let insert = Lap::over(&keys, |&key| map.insert(key, [key; 8]).is_none().into());
                pick(insert, Lap::over(&probes, |key| map.get(key).map_or(0, |value| value[7])))
            })
        }};
    }
    vec![
        contender!("ranktreap", RankMap::new()),
        contender!("indexset", indexset::BTreeMap::new()),
        contender!("wabi_tree", OSBTreeMap::new()),
        contender!("sweep-bptree", BPlusTreeMap::<_, _, Count>::new()),
        contender!("std", BTreeMap::new()),
    ]
}
