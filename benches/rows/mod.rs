//! Every timed comparison, defined once for both the table of ratios and criterion.

mod bulk;
mod data;
mod jobs;
mod ourselves;
mod peers;
mod points;
mod solver;
mod swarm;

use std::hint::black_box;
use std::time::{Duration, Instant};

/// One timed batch of operations, with a digest of what they returned.
pub struct Lap {
    pub time: Duration,
    pub answer: u64,
}

impl Lap {
    fn of(work: impl FnOnce() -> u64) -> Self {
        let start = Instant::now();
        let answer = black_box(work());
        Self { time: start.elapsed(), answer }
    }

    /// Times `operation` on each of the inputs.
    fn over<T>(inputs: impl IntoIterator<Item = T>, mut operation: impl FnMut(T) -> u64) -> Self {
        Self::of(|| {
            inputs.into_iter().fold(0, |digest, input| digest.rotate_left(1) ^ operation(input))
        })
    }
}

impl std::iter::Sum for Lap {
    fn sum<I: Iterator<Item = Self>>(laps: I) -> Self {
        let add = |a: Self, b: Self| Self {
            time: a.time + b.time,
            answer: a.answer.rotate_left(1) ^ b.answer,
        };
        laps.reduce(add).expect("a batch has at least one part")
    }
}

pub struct Contender {
    pub name: &'static str,
    pub lap: Box<dyn FnMut() -> Lap>,
}

impl Contender {
    fn new(name: &'static str, lap: impl FnMut() -> Lap + 'static) -> Self {
        Self { name, lap: Box::new(lap) }
    }
}

pub struct Row {
    pub group: &'static str,
    pub name: String,
    /// How many operations make a lap.
    pub operations: usize,
    /// Builds the contenders' data. Ours comes first.
    pub prepare: Box<dyn Fn() -> Vec<Contender>>,
}

impl Row {
    fn new(
        group: &'static str,
        name: impl Into<String>,
        operations: usize,
        prepare: impl Fn() -> Vec<Contender> + 'static,
    ) -> Self {
        Self { group, name: name.into(), operations, prepare: Box::new(prepare) }
    }
}

/// The rows whose `group/name` holds every one of the words.
pub fn matching(words: &[String]) -> impl Iterator<Item = Row> + '_ {
    let all = [
        points::rows(),
        bulk::rows(),
        ourselves::rows(),
        jobs::rows(),
        swarm::rows(),
        solver::rows(),
    ];
    all.into_iter()
        .flatten()
        .filter(|row| words.iter().all(|word| format!("{}/{}", row.group, row.name).contains(word)))
}

/// Runs one lap of each contender, starting from a different one each turn, and returns their times.
///
/// # Panics
///
/// If their answers differ.
pub fn take_turn(contenders: &mut [Contender], turn: usize) -> Vec<Duration> {
    let first = turn % contenders.len();
    let mut laps: Vec<Lap> =
        (first..contenders.len()).chain(0..first).map(|index| (contenders[index].lap)()).collect();
    laps.rotate_right(first);
    for (lap, contender) in laps.iter().zip(&*contenders) {
        assert_eq!(
            lap.answer, laps[0].answer,
            "{} disagrees with {}",
            contender.name, contenders[0].name
        );
    }
    laps.iter().map(|lap| lap.time).collect()
}
