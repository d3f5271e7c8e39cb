//! Calls that take many ranks or items at once, beside loops that take them singly.

use ranktreap::RankSet;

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
    for (name, burst, period) in
        [("a key in every gap", 1, 1), ("every 60th gap", 1, 60), ("bursts of 18 gaps", 18, 100)]
    {
        let gaps = Vec::from_iter((0..STORED).filter(|gap| gap % period < burst));
        let copy = gaps.clone();
        rows.push(Row::new("extend", format!("{name}, u64"), gaps.len(), move || {
            extends::<1>(&gaps)
        }));
        rows.push(Row::new("extend", format!("{name}, 256 B"), copy.len(), move || {
            extends::<32>(&copy)
        }));
    }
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
