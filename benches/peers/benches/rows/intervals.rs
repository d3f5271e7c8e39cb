//! Finding the intervals that overlap a query, beside an interval tree and Zed's sum tree.

use std::ops::Range;

use fastrand::Rng;
use ranktreap::summary::Max;
use ranktreap::SummaryMap;
use zed_sum_tree::{ContextLessSummary, SumTree};

use super::{data, Contender, Lap, Row};

const QUERIES: usize = 50_000;
/// An interval starts about once in this long, and a query is this long.
const SPACING: u64 = 100;

type Length = fn(&mut Rng) -> u64;

pub fn rows() -> Vec<Row> {
    // The first gives about 3 results, which are neighbours. The second gives about 15, and its
    // lengths range over ten doublings, so many that do not overlap lie between those that do.
    let lengths: [(&str, Length); 2] = [
        ("3 results", |rng| rng.u64(1..4 * SPACING)),
        ("15 results", |rng| (10.0 * (10.0 * rng.f64()).exp2()) as u64),
    ];
    let mut rows = Vec::new();
    for n in [20_000, 1_000_000] {
        for (name, length) in lengths {
            for (group, rival) in [("overlaps, iset", iset as fn(_) -> _), ("overlaps, Zed", zed)] {
                rows.push(Row::new(
                    group,
                    format!("{name}, {}", data::label(n)),
                    QUERIES,
                    move || vec![ours(intervals(n, length)), rival(intervals(n, length))],
                ));
            }
        }
    }
    rows
}

/// In order of their starts, which all differ.
fn intervals(n: usize, length: Length) -> Vec<Range<u64>> {
    let mut rng = Rng::with_seed(0);
    Vec::from_iter((0..n as u64).map(|index| {
        let start = index * SPACING + rng.u64(..SPACING);
        start..start + length(&mut rng)
    }))
}

/// `sum_of_ends` adds up the ends of the intervals that overlap a query.
fn contender(
    name: &'static str,
    n: usize,
    sum_of_ends: impl Fn(Range<u64>) -> u64 + 'static,
) -> Contender {
    let mut rng = Rng::with_seed(1);
    Contender::new(name, move || {
        Lap::over(0..QUERIES, |_| {
            let start = rng.u64(..n as u64 * SPACING);
            sum_of_ends(start..start + SPACING)
        })
    })
}

fn ours(intervals: Vec<Range<u64>>) -> Contender {
    let ends: SummaryMap<_, _, Max<u64>> = intervals.iter().map(|it| (it.start, it.end)).collect();
    contender("ranktreap", ends.len(), move |query| {
        ends.filter(..query.end, |latest| latest.0 > Some(query.start)).map(|(_, _, end)| end).sum()
    })
}

fn iset(intervals: Vec<Range<u64>>) -> Contender {
    let set = iset::IntervalSet::<u64>::from_sorted(intervals);
    contender("iset", set.len(), move |query| set.iter(query).map(|it| it.end).sum())
}

/// An interval, or the least one that holds several.
#[derive(Clone)]
struct Hull(Range<u64>);

impl zed_sum_tree::Item for Hull {
    type Summary = Self;
    fn summary(&self, (): ()) -> Self {
        self.clone()
    }
}

impl ContextLessSummary for Hull {
    fn zero() -> Self {
        Self(Range { start: u64::MAX, end: 0 })
    }
    fn add_summary(&mut self, next: &Self) {
        self.0 = self.0.start.min(next.0.start)..self.0.end.max(next.0.end);
    }
}

fn zed(intervals: Vec<Range<u64>>) -> Contender {
    let (n, tree) = (intervals.len(), SumTree::from_iter(intervals.into_iter().map(Hull), ()));
    contender("zed-sum-tree", n, move |query| {
        let overlaps = |hull: &Hull| hull.0.start < query.end && hull.0.end > query.start;
        tree.filter::<_, ()>((), overlaps).map(|it| it.0.end).sum()
    })
}
