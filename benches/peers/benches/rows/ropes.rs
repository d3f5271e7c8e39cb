//! `Rope` beside a textbook treap, a lazy segment tree and our own `SummaryList`.

use ac_library::{LazySegtree, MapMonoid, Monoid};
use fastrand::Rng;
use ranktreap::summary::Sum;
use ranktreap::{Rope, SummaryList};

use super::affine::{add, Affine, Lazy, Residue, Sequence, MODULUS};
use super::textbook::Textbook;
use super::{data, Contender, Lap, Row};

const STEPS: usize = 20_000;

pub fn rows() -> Vec<Row> {
    type Ours = Rope<u32, Residue, Affine>;
    let mut rows = Vec::new();
    for n in [8000, 400_000] {
        let mut row = |name, contenders: fn(usize) -> Vec<Contender>| {
            rows.push(Row::new("rope", format!("{name}, {}", data::label(n)), STEPS, move || {
                contenders(n)
            }));
        };
        row("updates and totals", |n| {
            vec![updates::<Ours>(n), updates::<Textbook>(n), updates::<LazySegtree<Affine>>(n)]
        });
        row("reversals and totals", |n| vec![reversals::<Ours>(n), reversals::<Textbook>(n)]);
        row("inserts and removals", |n| vec![edits::<Ours>(n), edits::<Textbook>(n)]);
        row("all five", |n| vec![mixed::<Ours>(n), mixed::<Textbook>(n)]);
    }
    rows.extend(plain_rows());
    rows
}

impl Lazy for Rope<u32, Residue, Affine> {
    const NAME: &'static str = "ranktreap";
    fn of(items: Vec<u32>) -> Self {
        items.into()
    }
    fn change(&mut self, start: usize, end: usize, update: Affine) {
        self.apply(start..end, update);
    }
    fn total(&mut self, start: usize, end: usize) -> u32 {
        self.summary(start..end).0
    }
}

impl Sequence for Rope<u32, Residue, Affine> {
    fn turn(&mut self, start: usize, end: usize) {
        self.reverse(start..end);
    }
    fn add(&mut self, index: usize, item: u32) {
        self.insert(index, item);
    }
    fn discard(&mut self, index: usize) {
        self.remove(index);
    }
}

/// A segment tree's nodes do not know their lengths, so each holds a sum and a count.
impl Monoid for Residue {
    type S = (u32, u32);
    fn identity() -> (u32, u32) {
        (0, 0)
    }
    fn binary_operation(left: &(u32, u32), right: &(u32, u32)) -> (u32, u32) {
        (add(left.0, right.0), left.1 + right.1)
    }
}

impl MapMonoid for Affine {
    type M = Residue;
    type F = Self;
    fn identity_map() -> Self {
        Self::IDENTITY
    }
    fn mapping(update: &Self, &(sum, len): &(u32, u32)) -> (u32, u32) {
        (update.of_sum(sum, len as usize), len)
    }
    fn composition(later: &Self, earlier: &Self) -> Self {
        earlier.followed_by(*later)
    }
}

impl Lazy for LazySegtree<Affine> {
    const NAME: &'static str = "LazySegtree";
    fn of(items: Vec<u32>) -> Self {
        Vec::from_iter(items.into_iter().map(|item| (item, 1))).into()
    }
    fn change(&mut self, start: usize, end: usize, update: Affine) {
        self.apply_range(start..end, update);
    }
    fn total(&mut self, start: usize, end: usize) -> u32 {
        self.prod(start..end).0
    }
}

/// Times a `step`, which is given the tree, its length and random numbers.
fn mix<L: Lazy>(n: usize, step: impl Fn(&mut L, usize, &mut Rng) -> u32 + 'static) -> Contender {
    let mut rng = Rng::with_seed(0);
    let mut tree = L::of(Vec::from_iter((0..n).map(|_| rng.u32(..MODULUS))));
    Contender::new(L::NAME, move || {
        let lap = Lap::over(0..STEPS, |_| step(&mut tree, n, &mut rng).into());
        Lap { answer: lap.answer ^ u64::from(tree.total(n / 3, n)), ..lap }
    })
}

fn range(n: usize, rng: &mut Rng) -> (usize, usize) {
    let (a, b) = (rng.usize(..n), rng.usize(..n));
    (a.min(b), a.max(b) + 1)
}

fn total(tree: &mut impl Lazy, n: usize, rng: &mut Rng) -> u32 {
    let (start, end) = range(n, rng);
    tree.total(start, end)
}

fn update_and_total(tree: &mut impl Lazy, n: usize, rng: &mut Rng) -> u32 {
    let (start, end) = range(n, rng);
    tree.change(start, end, Affine(rng.u32(1..MODULUS), rng.u32(..MODULUS)));
    total(tree, n, rng)
}

fn reverse_and_total(tree: &mut impl Sequence, n: usize, rng: &mut Rng) -> u32 {
    let (start, end) = range(n, rng);
    tree.turn(start, end);
    total(tree, n, rng)
}

fn insert_and_remove(tree: &mut impl Sequence, n: usize, rng: &mut Rng) -> u32 {
    tree.add(rng.usize(..=n), rng.u32(..MODULUS));
    tree.discard(rng.usize(..=n));
    0
}

fn updates<L: Lazy>(n: usize) -> Contender {
    mix::<L>(n, update_and_total)
}

fn reversals<L: Sequence>(n: usize) -> Contender {
    mix::<L>(n, reverse_and_total)
}

fn edits<L: Sequence>(n: usize) -> Contender {
    mix::<L>(n, insert_and_remove)
}

fn mixed<L: Sequence>(n: usize) -> Contender {
    mix::<L>(n, |tree, n, rng| match rng.u8(..3) {
        0 => update_and_total(tree, n, rng),
        1 => reverse_and_total(tree, n, rng),
        _ => insert_and_remove(tree, n, rng),
    })
}

/// What a program pays for a rope if a `SummaryList` would have done.
fn plain_rows() -> [Row; 4] {
    const N: usize = 500_000;
    macro_rules! row {
        ($name:literal, $count:expr, |$it:ident, $rng:pat_param| $lap:expr) => {
            Row::new("rope or list", concat!($name, ", 500k"), $count, || {
                vec![
                    row!(@ "Rope", Rope<u64, Sum<u64>>, |$it, $rng| $lap),
                    row!(@ "SummaryList", SummaryList<u64, Sum<u64>>, |$it, $rng| $lap),
                ]
            })
        };
        (@ $name:literal, $List:ty, |$it:ident, $rng:pat_param| $lap:expr) => {{
            let (mut list, mut rng) = (<$List>::from_iter(0..N as u64), Rng::with_seed(0));
            Contender::new($name, move || {
                let ($it, $rng) = (&mut list, &mut rng);
                $lap
            })
        }};
    }
    [
        row!("get", STEPS, |list, rng| Lap::over(0..STEPS, |_| *list.get(rng.usize(..N)).unwrap())),
        row!("total", STEPS, |list, rng| Lap::over(0..STEPS, |_| {
            let (a, b) = (rng.usize(..N), rng.usize(..N));
            list.summary(a.min(b)..a.max(b)).0
        })),
        row!("insert and remove", STEPS, |list, rng| Lap::over(0..STEPS, |_| {
            list.insert(rng.usize(..N), 1);
            list.remove(rng.usize(..N)).unwrap()
        })),
        row!("scan", N, |list, _| Lap::of(|| list.iter().fold(0, |sum, item| sum + *item))),
    ]
}
