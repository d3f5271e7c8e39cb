//! Weighted draws from a list: `SummaryList` beside rand_distr's tree, which has no keys and grows only at its end.

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use rand_distr::weighted::WeightedTreeIndex;
use ranktreap::summary::Sum;
use ranktreap::SummaryList;

use super::{data, Contender, Lap, Row};

const DRAWS: usize = 100_000;
const CHANGES: usize = 100_000;

pub fn rows() -> Vec<Row> {
    let mut rows = Vec::new();
    for n in [20_000, 1_000_000] {
        let mut row = |name, count, contenders: [fn(usize) -> Contender; 2]| {
            let name = format!("{name}, {}", data::label(n));
            rows.push(Row::new("sampling", name, count, move || contenders.map(|it| it(n)).into()));
        };
        row("draw", DRAWS, [draws::<Ours>, draws::<Theirs>]);
        row("dependent draw", DRAWS, [dependent_draws::<Ours>, dependent_draws::<Theirs>]);
        row("change a weight", CHANGES, [changes::<Ours>, changes::<Theirs>]);
    }
    rows
}

trait Urn: 'static {
    const NAME: &'static str;

    /// Where it keeps each of `n` weights, so that the same random number draws the same weight from both.
    fn places(n: usize) -> Vec<usize>;
    fn of(weights: Vec<u64>) -> Self;
    fn draw(&self, rng: &mut SmallRng) -> usize;
    fn weight(&self, place: usize) -> u64;
    fn set_weight(&mut self, place: usize, weight: u64);
}

type Ours = SummaryList<u64, Sum<u64>>;
type Theirs = WeightedTreeIndex<u64>;

impl Urn for Ours {
    const NAME: &'static str = "ranktreap";

    fn places(n: usize) -> Vec<usize> {
        (0..n).collect()
    }
    fn of(weights: Vec<u64>) -> Self {
        weights.into()
    }
    fn draw(&self, rng: &mut SmallRng) -> usize {
        let point = rng.random_range(0..self.total().0);
        self.seek_full(|total| total.0 > point).unwrap().0
    }
    fn weight(&self, place: usize) -> u64 {
        self[place]
    }
    fn set_weight(&mut self, place: usize, weight: u64) {
        self.update(place, |old| *old = weight);
    }
}

impl Urn for Theirs {
    const NAME: &'static str = "rand_distr";

    /// It lays a binary tree out as a heap, and counts a node's weight after those of both its children.
    fn places(n: usize) -> Vec<usize> {
        fn visit(node: usize, n: usize, places: &mut Vec<usize>) {
            if node < n {
                visit(2 * node + 1, n, places);
                visit(2 * node + 2, n, places);
                places.push(node);
            }
        }
        let mut places = Vec::new();
        visit(0, n, &mut places);
        places
    }
    fn of(weights: Vec<u64>) -> Self {
        Self::new(weights).unwrap()
    }
    fn draw(&self, rng: &mut SmallRng) -> usize {
        self.try_sample(rng).unwrap()
    }
    fn weight(&self, place: usize) -> u64 {
        self.get(place)
    }
    fn set_weight(&mut self, place: usize, weight: u64) {
        self.update(place, weight).unwrap();
    }
}

fn weights(count: usize, seed: u64) -> impl Iterator<Item = u64> {
    data::keys::<u64>(count, seed).into_iter().map(|bits| bits % 60_000 + 1)
}

fn filled<U: Urn>(n: usize) -> U {
    let mut placed = vec![0; n];
    U::places(n).into_iter().zip(weights(n, 0)).for_each(|(place, weight)| placed[place] = weight);
    U::of(placed)
}

/// The lap, with an answer that both can agree on: the weights of a thousand more draws.
fn checked(lap: Lap, urn: &impl Urn) -> Lap {
    let mut rng = SmallRng::seed_from_u64(0);
    Lap { answer: (0..1000).map(|_| urn.weight(urn.draw(&mut rng))).sum(), ..lap }
}

fn draws<U: Urn>(n: usize) -> Contender {
    let (urn, mut rng) = (filled::<U>(n), SmallRng::seed_from_u64(1));
    Contender::new(U::NAME, move || {
        checked(Lap::over(0..DRAWS, |_| urn.draw(&mut rng) as u64), &urn)
    })
}

fn dependent_draws<U: Urn>(n: usize) -> Contender {
    let (urn, rngs) =
        (filled::<U>(n), Vec::from_iter((0..DRAWS as u64).map(SmallRng::seed_from_u64)));
    Contender::new(U::NAME, move || {
        checked(Lap::of(|| peers::chain(&rngs, |rng| urn.draw(&mut rng.clone()) as u64)), &urn)
    })
}

fn changes<U: Urn>(n: usize) -> Contender {
    let (mut urn, places, mut seed) = (filled::<U>(n), data::sample(&U::places(n), CHANGES), 0);
    Contender::new(U::NAME, move || {
        seed += 1;
        let new = Vec::from_iter(weights(CHANGES, seed));
        let lap = Lap::over(places.iter().zip(&new), |(&place, &weight)| {
            urn.set_weight(place, weight);
            0
        });
        checked(lap, &urn)
    })
}
