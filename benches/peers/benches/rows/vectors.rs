//! A plain `Rope` beside imbl's `Vector`, with and without snapshots.

use fastrand::Rng;
use imbl::Vector;
use ranktreap::Rope;

use super::{data, Contender, Lap, Row};

const STEPS: usize = 4000;

/// Times a step on each of the two. With snapshots, each step is made while the version before it is kept.
macro_rules! row {
    ($group:expr, $name:literal, $n:ident, $has_snapshots:ident, |$it:ident, $rng:pat_param| $($step:expr),+) => {
        Row::new($group, format!("{}, {}", $name, data::label($n)), STEPS, move || {
            row!(@both $n, $has_snapshots, |$it, $rng| $($step),+)
        })
    };
    (@both $n:ident, $has_snapshots:ident, |$it:ident, $rng:pat_param| $step:expr) => {
        row!(@both $n, $has_snapshots, |$it, $rng| $step, $step)
    };
    (@both $n:ident, $has_snapshots:ident, |$it:ident, $rng:pat_param| $ours:expr, $theirs:expr) => {
        vec![
            contender("ranktreap", $n, $has_snapshots, move |$it: &mut Rope<u64>, $rng| $ours),
            contender("imbl", $n, $has_snapshots, move |$it: &mut Vector<u64>, $rng| $theirs),
        ]
    };
}

pub fn rows() -> Vec<Row> {
    let mut rows = Vec::new();
    for n in [20_000, 1_000_000] {
        for (group, kept) in [("vector", false), ("vector with snapshots", true)] {
            rows.extend([
                row!(group, "push_back", n, kept, |it, rng| {
                    it.push_back(rng.u64(..));
                    0
                }),
                row!(group, "push_front", n, kept, |it, rng| {
                    it.push_front(rng.u64(..));
                    0
                }),
                row!(group, "pop_back", n, kept, |it, _| it.pop_back().unwrap()),
                row!(group, "pop_front", n, kept, |it, _| it.pop_front().unwrap()),
                row!(group, "replace", n, kept, |it, rng| {
                    std::mem::replace(&mut it[rng.usize(..n)], rng.u64(..))
                }),
                row!(
                    group,
                    "insert and remove",
                    n,
                    kept,
                    |it, rng| {
                        it.insert(rng.usize(..n), 0);
                        it.remove(rng.usize(..n)).unwrap()
                    },
                    {
                        it.insert(rng.usize(..n), 0);
                        it.remove(rng.usize(..n))
                    }
                ),
            ]);
        }
        let kept = false;
        rows.push(row!("vector", "index", n, kept, |it, rng| it[rng.usize(..n)]));
        rows.push(Row::new(
            "vector",
            format!("dependent index, {}", data::label(n)),
            STEPS,
            move || vec![chained::<Rope<u64>>("ranktreap", n), chained::<Vector<u64>>("imbl", n)],
        ));
    }
    rows
}

/// Each lap starts from a vector of `n` items that shares nothing.
fn contender<V>(
    name: &'static str,
    n: usize,
    has_snapshots: bool,
    step: impl Fn(&mut V, &mut Rng) -> u64 + 'static,
) -> Contender
where
    V: Clone + FromIterator<u64> + IntoIterator<Item = u64>,
{
    let mut rng = Rng::with_seed(0);
    Contender::new(name, move || {
        let mut vector = V::from_iter(0..n as u64);
        let lap = Lap::over(0..STEPS, |_| {
            let _snapshot = has_snapshots.then(|| vector.clone());
            step(&mut vector, &mut rng)
        });
        let digest = |digest: u64, item| digest.rotate_left(1) ^ item;
        Lap { answer: vector.into_iter().fold(lap.answer, digest), ..lap }
    })
}

fn chained<V>(name: &'static str, n: usize) -> Contender
where
    V: FromIterator<u64> + std::ops::Index<usize, Output = u64> + 'static,
{
    let (vector, indexes) = (V::from_iter(0..n as u64), data::ranks(STEPS, n));
    Contender::new(name, move || Lap::of(|| peers::chain(&indexes, |&index| vector[index])))
}
