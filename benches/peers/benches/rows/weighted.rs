//! Weighted draws from a pool of transactions: `SummaryMap` beside sweep-bptree.

use std::cmp::Ordering;

use fastrand::Rng;
use ranktreap::{Summary, SummaryMap};
use sweep_bptree::argument::{Argument, SearchArgument};
use sweep_bptree::BPlusTreeMap;

use super::{data, Contender, Lap, Row};

const DRAWS: usize = 100_000;
const EDITS: usize = 10_000;

pub fn rows() -> Vec<Row> {
    let mut rows = Vec::new();
    for n in [20_000, 1_000_000] {
        let mut row = |name, count, contenders: [fn(usize) -> Contender; 2]| {
            let name = format!("{name}, {}", data::label(n));
            rows.push(Row::new("weighted", name, count, move || contenders.map(|it| it(n)).into()));
        };
        row("draw", DRAWS, [draws::<Ours>, draws::<Sweep>]);
        row("dependent draw", DRAWS, [dependent_draws::<Ours>, dependent_draws::<Sweep>]);
        row("insert", EDITS, [inserts::<Ours>, inserts::<Sweep>]);
        row("remove", EDITS, [removals::<Ours>, removals::<Sweep>]);
    }
    rows
}

/// A key of 32 bytes. Its weight is a whole number, so that no grouping rounds and the draws agree.
#[derive(Clone, Copy)]
struct Transaction {
    id: [u64; 3],
    weight: f64,
}

impl Ord for Transaction {
    fn cmp(&self, other: &Self) -> Ordering {
        self.id.cmp(&other.id)
    }
}

impl PartialOrd for Transaction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Transaction {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Transaction {}

fn transactions(count: usize, rng: &mut Rng) -> Vec<Transaction> {
    let make = |_| Transaction { id: [(); 3].map(|()| rng.u64(..)), weight: rng.u16(1..).into() };
    (0..count).map(make).collect()
}

#[derive(Clone, Copy, Default)]
struct Weight(f64);

impl Summary<Transaction, ()> for Weight {
    fn empty() -> Self {
        Self(0.0)
    }
    fn of(key: &Transaction, (): &()) -> Self {
        Self(key.weight)
    }
    fn combine(&self, right: &Self) -> Self {
        Self(self.0 + right.0)
    }
}

impl Argument<Transaction> for Weight {
    fn from_inner(_: &[Transaction], children: &[Self]) -> Self {
        Self(children.iter().map(|child| child.0).sum())
    }
    fn from_leaf(keys: &[Transaction]) -> Self {
        Self(keys.iter().map(|key| key.weight).sum())
    }
}

/// Which of these weights holds the point, and how far into it that lies.
fn locate(mut point: f64, weights: impl Iterator<Item = f64>) -> Option<(usize, f64)> {
    for (index, weight) in weights.enumerate() {
        if point < weight {
            return Some((index, point));
        }
        point -= weight;
    }
    None
}

impl SearchArgument<Transaction> for Weight {
    type Query = f64;

    fn locate_in_leaf(point: f64, keys: &[Transaction]) -> Option<usize> {
        Some(locate(point, keys.iter().map(|key| key.weight))?.0)
    }
    fn locate_in_inner(point: f64, _: &[Transaction], children: &[Self]) -> Option<(usize, f64)> {
        locate(point, children.iter().map(|child| child.0))
    }
}

trait Pool: 'static {
    const NAME: &'static str;
    fn empty() -> Self;
    fn add(&mut self, key: Transaction) -> bool;
    fn discard(&mut self, key: &Transaction) -> bool;
    fn weight(&self) -> f64;
    /// The transaction that takes the running weight past this point.
    fn draw(&self, point: f64) -> Option<&Transaction>;
}

type Ours = SummaryMap<Transaction, (), Weight>;
type Sweep = BPlusTreeMap<Transaction, (), Weight>;

impl Pool for Ours {
    const NAME: &'static str = "ranktreap";
    fn empty() -> Self {
        Self::new()
    }
    fn add(&mut self, key: Transaction) -> bool {
        self.insert(key, ()).is_none()
    }
    fn discard(&mut self, key: &Transaction) -> bool {
        self.remove(key).is_some()
    }
    fn weight(&self) -> f64 {
        self.total().0
    }
    fn draw(&self, point: f64) -> Option<&Transaction> {
        Some(self.seek(|total| total.0 > point)?.0)
    }
}

impl Pool for Sweep {
    const NAME: &'static str = "sweep-bptree";
    fn empty() -> Self {
        Self::new()
    }
    fn add(&mut self, key: Transaction) -> bool {
        self.insert(key, ()).is_none()
    }
    fn discard(&mut self, key: &Transaction) -> bool {
        self.remove(key).is_some()
    }
    fn weight(&self) -> f64 {
        self.root_argument().0
    }
    fn draw(&self, point: f64) -> Option<&Transaction> {
        Some(self.get_by_argument(point)?.0)
    }
}

/// A pool that has grown by random inserts, as a real one does.
fn grown<P: Pool>(n: usize) -> (P, Rng) {
    let (mut pool, mut rng) = (P::empty(), Rng::with_seed(0));
    for key in transactions(n, &mut rng) {
        pool.add(key);
    }
    (pool, rng)
}

fn points(pool: &impl Pool, rng: &mut Rng) -> Vec<f64> {
    (0..DRAWS).map(|_| rng.u64(..pool.weight() as u64) as f64).collect()
}

fn draws<P: Pool>(n: usize) -> Contender {
    let (pool, mut rng) = grown::<P>(n);
    Contender::new(P::NAME, move || {
        Lap::over(points(&pool, &mut rng), |point| pool.draw(point).unwrap().id[0])
    })
}

fn dependent_draws<P: Pool>(n: usize) -> Contender {
    let (pool, mut rng) = grown::<P>(n);
    Contender::new(P::NAME, move || {
        let points = points(&pool, &mut rng);
        Lap::of(|| peers::chain(&points, |&point| pool.draw(point).unwrap().id[0]))
    })
}

/// Adds some new transactions, and then removes as many old ones. Gives a lap for each.
fn turnover<P: Pool>(n: usize) -> impl FnMut() -> [Lap; 2] {
    let (mut pool, mut rng) = grown::<P>(n);
    let mut oldest_first =
        std::collections::VecDeque::from(transactions(n, &mut Rng::with_seed(0)));
    move || {
        let new = transactions(EDITS, &mut rng);
        oldest_first.extend(&new);
        let old = Vec::from_iter(oldest_first.drain(..EDITS));
        [
            Lap::over(new, |key| pool.add(key).into()),
            Lap::over(old, |key| pool.discard(&key).into()),
        ]
    }
}

fn inserts<P: Pool>(n: usize) -> Contender {
    let mut turnover = turnover::<P>(n);
    Contender::new(P::NAME, move || {
        let [inserts, _] = turnover();
        inserts
    })
}

fn removals<P: Pool>(n: usize) -> Contender {
    let mut turnover = turnover::<P>(n);
    Contender::new(P::NAME, move || {
        let [_, removals] = turnover();
        removals
    })
}
