//! The harness: contenders take turns at the same work, and their answers must agree.

pub mod chart;
pub mod data;
pub mod report;
pub mod traces;

use std::hint::black_box;
use std::time::{Duration, Instant};

/// One timed batch of operations, with a digest of what they returned.
pub struct Lap {
    pub time: Duration,
    pub answer: u64,
}

impl Lap {
    pub fn of(work: impl FnOnce() -> u64) -> Self {
        let start = Instant::now();
        let answer = black_box(work());
        Self { time: start.elapsed(), answer }
    }

    /// Times `operation` on each of the inputs.
    pub fn over<T>(
        inputs: impl IntoIterator<Item = T>,
        mut operation: impl FnMut(T) -> u64,
    ) -> Self {
        Self::of(|| {
            let mut digest = 0u64;
            for input in inputs {
                digest = digest.rotate_left(1) ^ operation(input);
            }
            digest
        })
    }
}

/// Looks up each input in turn. Its place among them seems to depend on the answer before, so the
/// processor cannot start on it early.
pub fn chain<T>(inputs: &[T], look_up: impl Fn(&T) -> u64) -> u64 {
    let zero = black_box(0);
    let mut digest = 0u64;
    for at in 0..inputs.len() {
        digest = digest.rotate_left(1) ^ look_up(&inputs[at + (digest & zero) as usize]);
    }
    digest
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
    pub fn new(name: &'static str, lap: impl FnMut() -> Lap + 'static) -> Self {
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
    pub fn new(
        group: &'static str,
        name: impl Into<String>,
        operations: usize,
        prepare: impl Fn() -> Vec<Contender> + 'static,
    ) -> Self {
        Self { group, name: name.into(), operations, prepare: Box::new(prepare) }
    }

    /// Whether `group/name` holds every word on the command line. A word `a|b` stands for either.
    pub fn is_wanted(&self) -> bool {
        let mut words = std::env::args().skip(1).filter(|word| !word.starts_with("--"));
        let path = format!("{}/{}", self.group, self.name);
        words.all(|word| word.split('|').any(|choice| path.contains(choice)))
    }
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

/// Two contenders from one source, in which `Map` and `Set` are first ours and then std's.
#[macro_export]
macro_rules! ours_and_std {
    ($lap:expr) => {
        vec![
            {
                #[allow(unused_imports, reason = "most rows need only one")]
                use ranktreap::{RankMap as Map, RankSet as Set};
                $crate::Contender::new("ranktreap", $lap)
            },
            {
                #[allow(unused_imports, reason = "most rows need only one")]
                use std::collections::{BTreeMap as Map, BTreeSet as Set};
                $crate::Contender::new("std", $lap)
            },
        ]
    };
}
