//! Finding the intervals that overlap a query, beside an interval tree and Zed's sum tree.

use std::ops::Range;

use fastrand::Rng;
use ranktreap::summary::Max;
use ranktreap::{Rope, Summary, SummaryMap};
use sum_tree::{ContextLessSummary, SumTree};

use super::{data, Contender, Lap, Row};

const QUERIES: usize = 20_000;
/// An interval starts about once in this long, and a query is this long.
const SPACING: u64 = 100;

/// Gives the length of an interval, on a line of this length.
type Length = fn(&mut Rng, u64) -> u64;

/// About 3 results, which are neighbours.
const SHORT: Length = |rng, _| rng.u64(1..4 * SPACING);

/// About 15 results. The lengths range over ten doublings, so many that do not overlap lie between.
const MIXED: Length = |rng, _| (10.0 * (10.0 * rng.f64()).exp2()) as u64;

/// One in 800 is up to a thirtieth of the line long, so results lie far apart. Their number grows with
/// the line, to about 20 among a million.
const SCATTERED: Length =
    |rng, line| if rng.u32(..800) == 0 { rng.u64(1..line / 30) } else { rng.u64(1..SPACING) };

pub fn rows() -> Vec<Row> {
    let mut rows = Vec::new();
    for n in [20_000, 1_000_000] {
        for (name, length) in [("neighbours", SHORT), ("nearby", MIXED), ("scattered", SCATTERED)] {
            let (name, data) =
                (format!("{name}, {}", data::label(n)), move || intervals(n, length));
            rows.extend([
                Row::new("overlaps", &name, QUERIES, move || {
                    vec![map(data()), zed(data()), iset(data())]
                }),
                Row::new("rope overlaps", name, QUERIES, move || vec![rope(data()), zed(data())]),
            ]);
        }
    }
    rows
}

/// In order of their starts, which all differ.
fn intervals(n: usize, length: Length) -> Vec<Range<u64>> {
    let mut rng = Rng::with_seed(0);
    Vec::from_iter((0..n as u64).map(|index| {
        let start = index * SPACING + rng.u64(..SPACING);
        start..start + length(&mut rng, n as u64 * SPACING)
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

fn map(intervals: Vec<Range<u64>>) -> Contender {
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

impl Hull {
    fn overlaps(&self, query: &Range<u64>) -> bool {
        self.0.start < query.end && self.0.end > query.start
    }
}

impl Summary<(), Self> for Hull {
    fn empty() -> Self {
        Self::zero()
    }
    fn of((): &(), item: &Self) -> Self {
        item.clone()
    }
    fn combine(&self, next: &Self) -> Self {
        Self(self.0.start.min(next.0.start)..self.0.end.max(next.0.end))
    }
}

impl sum_tree::Item for Hull {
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
        *self = self.combine(next);
    }
}

fn zed(intervals: Vec<Range<u64>>) -> Contender {
    let (n, tree) = (intervals.len(), SumTree::from_iter(intervals.into_iter().map(Hull), ()));
    contender("gpui_sum_tree", n, move |query| {
        tree.filter::<_, ()>((), |hull: &Hull| hull.overlaps(&query)).map(|it| it.0.end).sum()
    })
}

fn rope(intervals: Vec<Range<u64>>) -> Contender {
    let rope = Rope::<Hull, Hull>::from_iter(intervals.into_iter().map(Hull));
    contender("ranktreap", rope.len(), move |query| {
        rope.filter(.., |hull| hull.overlaps(&query)).map(|(_, it)| it.0.end).sum()
    })
}
