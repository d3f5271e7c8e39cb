//! Random sequences of operations, replayed against plain models.
//!
//! Each property runs one quick round from seed 0. `PROPERTY_SEED` sets another seed, and
//! `PROPERTY_SECONDS` keeps each one going, a seed a round, for that long.

mod handle_list;
mod leaderboard;
mod lists;
mod map;
mod multiset;
mod overflow;
mod plain_rope;
mod rolling;
mod rope;
mod sets;
mod shared_map;
mod shared_set;
mod solver;
mod summary_map;
mod swarm;
mod treap;

use std::cell::Cell;
use std::cmp::Ordering;
use std::fmt::Debug;
use std::ops::Bound;
use std::time::Instant;

use quickcheck::{Arbitrary, Gen, QuickCheck};

use crate::trees::treap::check::control;

const CASES: u64 = 70;
const MOST_STEPS: usize = 200;

thread_local! {
    static STEPS: Cell<usize> = const { Cell::new(0) };
}

/// An operation, and two numbers from which it takes its keys, ranks and sizes.
type Step<Op> = (Op, u16, u16);

#[derive(Clone, Debug)]
struct Script<Op> {
    priorities: u64,
    block_limit: Option<usize>,
    steps: Vec<Step<Op>>,
}

impl<Op: Arbitrary> Arbitrary for Script<Op> {
    fn arbitrary(g: &mut Gen) -> Self {
        let block_limit = *g.choose(&[Some(4), Some(5), Some(8), Some(16), None]).unwrap();
        Self { priorities: u64::arbitrary(g), block_limit, steps: Vec::arbitrary(g) }
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let Self { priorities, block_limit, .. } = *self;
        Box::new(self.steps.shrink().map(move |steps| Self { priorities, block_limit, steps }))
    }
}

/// Something under test, together with its model.
trait Machine: Default {
    type Op: Arbitrary + Debug;

    /// Applies one operation to both, and compares what they return.
    fn step(&mut self, op: Self::Op, a: u16, b: u16);

    /// Checks the invariants, and compares the whole contents.
    fn verify(&self);
}

fn play<M: Machine>(script: Script<M::Op>) {
    control(script.priorities, script.block_limit);
    STEPS.set(STEPS.get() + script.steps.len());
    let mut machine = M::default();
    for (op, a, b) in script.steps {
        machine.step(op, a, b);
        machine.verify();
    }
}

fn setting(name: &str) -> u64 {
    std::env::var(name)
        .map_or(0, |text| text.parse().unwrap_or_else(|_| panic!("{name} must be a whole number")))
}

fn run<M: Machine>() {
    let (start, seconds, mut seed) =
        (Instant::now(), setting("PROPERTY_SECONDS"), setting("PROPERTY_SEED"));
    let name = std::thread::current().name().unwrap_or("properties").to_owned();
    loop {
        let mut quickcheck =
            QuickCheck::new().rng(Gen::from_size_and_seed(MOST_STEPS, seed)).tests(CASES);
        if let Err(failure) = quickcheck.quicktest(play::<M> as fn(Script<M::Op>)) {
            panic!("{failure:?}\nReplay with: PROPERTY_SEED={seed} cargo test --lib {name}");
        }
        if start.elapsed().as_secs() >= seconds {
            return println!("{name}: {} operations", STEPS.get());
        }
        seed = seed.wrapping_add(1);
    }
}

/// Declares `Op`. An operation with a weight is that many times as likely.
macro_rules! operations {
    ($($Name:ident $(* $weight:literal)?),* $(,)?) => {
        #[derive(Clone, Copy, Debug)]
        enum Op { $($Name),* }

        impl quickcheck::Arbitrary for Op {
            fn arbitrary(g: &mut quickcheck::Gen) -> Self {
                static ALL: std::sync::LazyLock<Vec<Op>> =
                    std::sync::LazyLock::new(|| [$(&[Op::$Name; 1 $(- 1 + $weight)?][..]),*].concat());
                *g.choose(&ALL).unwrap()
            }
        }
    };
}

/// Compares by `Debug`, which tells equal keys apart.
macro_rules! assert_alike {
    ($ours:expr, $model:expr) => {
        assert_eq!(format!("{:?}", $ours), format!("{:?}", $model))
    };
}

/// Runs the same source on ours and on std's, so it checks the signatures as well as the results.
macro_rules! on_both {
    ($machine:ident, |$it:ident| $body:expr) => {{
        let ours = {
            let $it = &mut $machine.ours;
            format!("{:?}", $body)
        };
        let theirs = {
            let $it = &mut $machine.std;
            format!("{:?}", $body)
        };
        assert_eq!(ours, theirs);
    }};
}

use {assert_alike, on_both, operations};

/// Compares by `key` alone. The tag shows which of two equal keys survived.
#[derive(Clone, Copy)]
struct Tagged {
    key: u16,
    tag: u16,
}

/// Few enough that operations often meet the same key.
const KEYS: u16 = 160;

impl Tagged {
    fn new(key: u16, tag: u16) -> Self {
        Self { key: key % KEYS, tag }
    }

    /// Up to 60 keys that ascend, stand still or descend, and wrap around.
    fn batch(a: u16, b: u16) -> impl Iterator<Item = Self> + Clone {
        let stride = [1, 1, 2, 3, 0, KEYS - 1, 37][usize::from(b % 7)];
        (0..b % 61).map(move |index| Self::new(a % KEYS + index * stride, b.wrapping_add(index)))
    }

    fn exact(&self) -> (u16, u16) {
        (self.key, self.tag)
    }
}

impl Debug for Tagged {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}#{}", self.key, self.tag)
    }
}

impl std::borrow::Borrow<u16> for Tagged {
    fn borrow(&self) -> &u16 {
        &self.key
    }
}

impl Ord for Tagged {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key.cmp(&other.key)
    }
}

impl PartialOrd for Tagged {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Tagged {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Tagged {}

/// Some kind of bound, as `choice` decides.
fn bound<T>(value: T, choice: u16) -> Bound<T> {
    match choice % 7 {
        0 => Bound::Unbounded,
        1..=3 => Bound::Included(value),
        _ => Bound::Excluded(value),
    }
}

/// A range of keys that is not inverted.
fn key_range(a: u16, b: u16) -> (Bound<Tagged>, Bound<Tagged>) {
    let (start, width) = (a % KEYS, b % 53);
    let end = Tagged { key: start + width, tag: 0 };
    (
        bound(Tagged::new(start, 0), a / KEYS),
        if width == 0 { Bound::Included(end) } else { bound(end, b / 53) },
    )
}

/// A range of ranks that may be inverted or reach past `len`, and the ranks that it holds.
fn rank_range(
    a: u16,
    b: u16,
    len: usize,
) -> ((Bound<usize>, Bound<usize>), std::ops::Range<usize>) {
    let loose = (bound(pick(a, len + 2), a >> 8), bound(pick(b, len + 2), b >> 8));
    let mut held = (0..len).filter(|rank| std::ops::RangeBounds::contains(&loose, rank));
    let start = held.clone().next().unwrap_or(0);
    (loose, start..held.next_back().map_or(0, |last| last + 1))
}

/// A number from 0 to `most`.
fn pick(choice: u16, most: usize) -> usize {
    usize::from(choice) % (most + 1)
}

/// Takes a few random steps from both ends, then the rest, and lists all that it saw.
fn tour<I: DoubleEndedIterator<Item: Debug> + ExactSizeIterator>(mut iter: I, seed: u16) -> String {
    let (mut rng, mut seen) = (fastrand::Rng::with_seed(seed.into()), String::new());
    for _ in 0..rng.u8(..8) {
        let item = match rng.u8(..4) {
            0 => iter.next(),
            1 => iter.next_back(),
            2 => iter.nth(rng.usize(..2 + iter.len() / 2)),
            _ => iter.nth_back(rng.usize(..2 + iter.len() / 2)),
        };
        seen += &format!("{item:?}, {} left; ", iter.len());
    }
    seen + &match rng.u8(..6) {
        0 => format!("{}", iter.count()),
        1 => format!("{:?}", iter.last()),
        2 => format!("{:?}", iter.nth(usize::MAX).or(iter.next_back())),
        3 => format!("{:?}", iter.rev().collect::<Vec<_>>()),
        4 => iter.fold(String::new(), |text, item| text + &format!("{item:?}")),
        _ => format!("{:?}", iter.collect::<Vec<_>>()),
    }
}

/// A polynomial hash, which any change of order would change.
#[derive(Clone, Debug, PartialEq)]
struct Digest {
    hash: u64,
    power: u64,
}

impl<K> crate::Summary<K, u64> for Digest {
    fn empty() -> Self {
        Self { hash: 0, power: 1 }
    }

    fn of(_: &K, value: &u64) -> Self {
        Self { hash: value + 1, power: 1_000_003 }
    }

    fn combine(&self, right: &Self) -> Self {
        let hash = self.hash.wrapping_mul(right.power).wrapping_add(right.hash);
        Self { hash, power: self.power.wrapping_mul(right.power) }
    }
}

impl Digest {
    fn of_all<'a>(values: impl IntoIterator<Item = &'a u64>) -> Self {
        values.into_iter().fold(Self { hash: 0, power: 1 }, |digest, value| Self {
            hash: digest.hash.wrapping_mul(1_000_003).wrapping_add(value + 1),
            power: digest.power.wrapping_mul(1_000_003),
        })
    }
}

/// What the searches by summary must give on these items, found by scanning them.
struct Scans<'a> {
    items: &'a [u64],
    span: std::ops::Range<usize>,
}

impl Scans<'_> {
    /// The rank at which the span's total reaches `wanted`, and the digest of all before it there.
    fn seek_in(&self, wanted: u64) -> Option<(usize, Digest)> {
        let rank = self.reaching(wanted, self.span.clone())?;
        Some((rank, Digest::of_all(&self.items[self.span.start..rank])))
    }

    fn seek_back_in(&self, wanted: u64) -> Option<(usize, Digest)> {
        let rank = self.reaching(wanted, self.span.clone().rev())?;
        Some((rank, Digest::of_all(&self.items[rank + 1..self.span.end])))
    }

    fn reaching(&self, wanted: u64, mut ranks: impl Iterator<Item = usize>) -> Option<usize> {
        let mut total = 0;
        ranks.find(|&rank| {
            total += self.items[rank];
            total >= wanted
        })
    }

    fn at_least(&self, least: u64) -> impl Iterator<Item = (usize, &u64)> {
        self.span
            .clone()
            .map(|rank| (rank, &self.items[rank]))
            .filter(move |(_, item)| **item >= least)
    }
}

/// Several neighbouring keys to search for at once, and the ranks that a scan finds for them.
struct Band {
    sought: u16,
    ranks: std::ops::Range<usize>,
}

impl Band {
    fn new<'a>(choice: u16, keys: impl Iterator<Item = &'a Tagged>) -> Self {
        let mut band = Self { sought: Tagged::new(choice, 0).key / 8, ranks: 0..0 };
        for key in keys {
            band.ranks.start += usize::from(band.order(key).is_lt());
            band.ranks.end += usize::from(band.order(key).is_le());
        }
        band
    }

    fn order(&self, key: &Tagged) -> std::cmp::Ordering {
        (key.key / 8).cmp(&self.sought)
    }

    fn first(&self) -> Result<usize, usize> {
        self.ranks.clone().next().ok_or(self.ranks.start)
    }
}
