//! `SummaryList` and `Rope` beside Zed's sum tree, and beside a segment tree, which cannot grow.

use std::hint::black_box;
use std::marker::PhantomData;

use ac_library::{Monoid, Segtree};
use fastrand::Rng;
use ranktreap::summary::Sum;
use ranktreap::{Rope, Summary, SummaryList};
use sum_tree::{Bias, ContextLessSummary, Dimension, Dimensions, SumTree};

use super::{data, Contender, Lap, Row};

const QUERIES: usize = 100_000;
const EDITS: usize = 10_000;
/// The items are below this.
const MOST: u64 = 1000;

pub fn rows() -> Vec<Row> {
    let sums = [1000, 50_000, 1_000_000].map(|n| rows_of::<Sum<u64>>(n, ""));
    let wide = rows_of::<Bands>(50_000, ", 64 B summary");
    sums.into_iter().chain([wide]).flatten().chain(worn_rows()).collect()
}

type Ours<S> = SummaryList<u64, S>;
type Shared<S> = Rope<u64, S>;
type Zed<S> = SumTree<Item<S>>;
type Fixed<S> = Segtree<Item<S>>;

fn rows_of<S: Total>(n: usize, suffix: &str) -> [Row; 6] {
    macro_rules! row {
        ($group:literal, $name:literal, $count:expr, [$($Tree:ty),*], $operation:expr) => {
            Row::new($group, format!("{}, {}{suffix}", $name, data::label(n)), $count, move || {
                vec![$(contender(collected::<$Tree>(n), n, $count, $operation)),*]
            })
        };
    }
    [
        row!("summary query", "total", QUERIES, [Ours<S>, Zed<S>, Fixed<S>], total),
        row!("summary query", "seek", QUERIES, [Ours<S>, Zed<S>, Fixed<S>], seek),
        row!("rope query", "total", QUERIES, [Shared<S>, Zed<S>], total),
        row!("rope query", "seek", QUERIES, [Shared<S>, Zed<S>], seek),
        row!("summary edit", "update", EDITS, [Ours<S>, Zed<S>, Fixed<S>], |tree, n, rng| {
            tree.assign(rng.usize(..n), rng.u64(..MOST));
            tree.grand_total()
        }),
        row!("summary edit", "insert and remove", EDITS, [Ours<S>, Zed<S>], |tree, n, rng| {
            tree.add(rng.usize(..n), rng.u64(..MOST));
            tree.discard(rng.usize(..n));
            tree.grand_total()
        }),
    ]
}

/// The same queries, of trees whose nodes random edits have scattered and left partly empty.
fn worn_rows() -> [Row; 4] {
    const N: usize = 50_000;
    macro_rules! row {
        ($group:literal, $Ours:ident, $query:ident) => {
            Row::new($group, concat!(stringify!($query), ", 50k, grown by edits"), QUERIES, || {
                let (ours, theirs) = (grown::<$Ours<Sum<u64>>>(N), grown::<Zed<Sum<u64>>>(N));
                vec![contender(ours, N, QUERIES, $query), contender(theirs, N, QUERIES, $query)]
            })
        };
    }
    [
        row!("summary query", Ours, total),
        row!("summary query", Ours, seek),
        row!("rope query", Shared, total),
        row!("rope query", Shared, seek),
    ]
}

fn total(tree: &mut impl Tree, n: usize, rng: &mut Rng) -> u64 {
    let (a, b) = (rng.usize(..n), rng.usize(..n));
    tree.total(a.min(b), a.max(b))
}

fn seek(tree: &mut impl Tree, n: usize, rng: &mut Rng) -> u64 {
    tree.find(rng.u64(..n as u64 * MOST * 45 / 100)) as u64
}

fn collected<T: Tree>(n: usize) -> T {
    let mut rng = Rng::with_seed(0);
    T::of((0..n).map(|_| rng.u64(..MOST)))
}

/// Two random inserts and a random removal for each item.
fn grown<T: Tree + Growing>(n: usize) -> T {
    let (mut tree, mut rng) = (collected::<T>(0), Rng::with_seed(0));
    for len in 0..n {
        tree.add(rng.usize(..=len), rng.u64(..MOST));
        tree.add(rng.usize(..=len + 1), rng.u64(..MOST));
        tree.discard(rng.usize(..=len + 1));
    }
    tree
}

fn contender<T: Tree + 'static>(
    mut tree: T,
    n: usize,
    count: usize,
    operation: impl Fn(&mut T, usize, &mut Rng) -> u64 + 'static,
) -> Contender {
    let mut rng = Rng::with_seed(1);
    Contender::new(T::NAME, move || Lap::over(0..count, |_| operation(&mut tree, n, &mut rng)))
}

/// A summary from which the sum of the items can be read.
trait Total: Summary<(), u64> + 'static {
    /// Whether a range's summary can be had by subtracting one prefix's from another's.
    const IS_ONLY_A_SUM: bool = false;

    fn sum(&self) -> u64;
}

impl Total for Sum<u64> {
    const IS_ONLY_A_SUM: bool = true;

    fn sum(&self) -> u64 {
        self.0
    }
}

/// The sum of the items that reach each of eight thresholds, of which the first is zero.
#[derive(Clone)]
struct Bands([u64; 8]);

impl Summary<(), u64> for Bands {
    fn empty() -> Self {
        Self([0; 8])
    }
    fn of(_: &(), &item: &u64) -> Self {
        Self(std::array::from_fn(|band| item * u64::from(item >= band as u64 * MOST / 8)))
    }
    fn combine(&self, right: &Self) -> Self {
        Self(std::array::from_fn(|band| self.0[band] + right.0[band]))
    }
}

impl Total for Bands {
    fn sum(&self) -> u64 {
        self.0[0]
    }
}

trait Tree {
    const NAME: &'static str;
    fn of(items: impl Iterator<Item = u64>) -> Self;
    fn total(&self, start: usize, end: usize) -> u64;
    fn grand_total(&self) -> u64;
    /// The index of the item that takes the running total above `target`.
    fn find(&self, target: u64) -> usize;
    fn assign(&mut self, index: usize, item: u64);
}

trait Growing {
    fn add(&mut self, index: usize, item: u64);
    fn discard(&mut self, index: usize);
}

macro_rules! ours {
    ($($List:ident),*) => {$(
        impl<S: Total> Tree for $List<S> {
            const NAME: &'static str = "ranktreap";
            fn of(items: impl Iterator<Item = u64>) -> Self {
                items.collect()
            }
            fn total(&self, start: usize, end: usize) -> u64 {
                black_box(self.summary(start..end)).sum()
            }
            fn grand_total(&self) -> u64 {
                self.summary(..).sum()
            }
            fn find(&self, target: u64) -> usize {
                self.seek_full(|total| total.sum() > target).unwrap().0
            }
            fn assign(&mut self, index: usize, item: u64) {
                self.update(index, |old| *old = item);
            }
        }

        impl<S: Total> Growing for $List<S> {
            fn add(&mut self, index: usize, item: u64) {
                self.insert(index, item);
            }
            fn discard(&mut self, index: usize) {
                self.remove(index);
            }
        }
    )*};
}

ours!(Ours, Shared);

#[derive(Clone)]
struct Item<S>(u64, PhantomData<S>);

/// A sum tree knows an item's index only if its summary counts.
#[derive(Clone)]
struct Counted<S>(usize, S);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Index(usize);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Offset(u64);

impl<S: Total> sum_tree::Item for Item<S> {
    type Summary = Counted<S>;
    fn summary(&self, (): ()) -> Counted<S> {
        Counted(1, S::of(&(), &self.0))
    }
}

impl<S: Total> ContextLessSummary for Counted<S> {
    fn zero() -> Self {
        Self(0, S::empty())
    }
    fn add_summary(&mut self, next: &Self) {
        *self = Self(self.0 + next.0, self.1.combine(&next.1));
    }
}

impl<S: Total> Dimension<'_, Counted<S>> for Index {
    fn zero((): ()) -> Self {
        Self(0)
    }
    fn add_summary(&mut self, next: &Counted<S>, (): ()) {
        self.0 += next.0;
    }
}

impl<S: Total> Dimension<'_, Counted<S>> for Offset {
    fn zero((): ()) -> Self {
        Self(0)
    }
    fn add_summary(&mut self, next: &Counted<S>, (): ()) {
        self.0 += next.1.sum();
    }
}

/// Puts `new`, if there is one, in place of `count` items.
fn splice<S: Total>(tree: &mut SumTree<Item<S>>, index: usize, count: usize, new: Option<u64>) {
    let mut cursor = tree.cursor::<Index>(());
    let mut spliced = cursor.slice(&Index(index), Bias::Right);
    new.into_iter().for_each(|item| spliced.push(Item(item, PhantomData), ()));
    (0..count).for_each(|_| cursor.next());
    spliced.append(cursor.suffix(), ());
    drop(cursor);
    *tree = spliced;
}

impl<S: Total> Tree for SumTree<Item<S>> {
    const NAME: &'static str = "gpui_sum_tree";
    fn of(items: impl Iterator<Item = u64>) -> Self {
        Self::from_iter(items.map(|item| Item(item, PhantomData)), ())
    }
    fn total(&self, start: usize, end: usize) -> u64 {
        if S::IS_ONLY_A_SUM {
            let before = |index| {
                self.find::<Dimensions<Index, Offset>, _>((), &Index(index), Bias::Right).0 .1 .0
            };
            return before(end) - before(start);
        }
        let mut cursor = self.cursor::<Index>(());
        cursor.seek(&Index(start), Bias::Right);
        black_box(cursor.summary::<_, Counted<S>>(&Index(end), Bias::Right).1).sum()
    }
    fn grand_total(&self) -> u64 {
        self.summary().1.sum()
    }
    fn find(&self, target: u64) -> usize {
        self.find::<Dimensions<Offset, Index>, _>((), &Offset(target), Bias::Right).0 .1 .0
    }
    fn assign(&mut self, index: usize, item: u64) {
        splice(self, index, 1, Some(item));
    }
}

impl<S: Total> Growing for SumTree<Item<S>> {
    fn add(&mut self, index: usize, item: u64) {
        splice(self, index, 0, Some(item));
    }
    fn discard(&mut self, index: usize) {
        splice(self, index, 1, None);
    }
}

impl<S: Total> Monoid for Item<S> {
    type S = S;
    fn identity() -> S {
        S::empty()
    }
    fn binary_operation(left: &S, right: &S) -> S {
        left.combine(right)
    }
}

impl<S: Total> Tree for Segtree<Item<S>> {
    const NAME: &'static str = "Segtree";
    fn of(items: impl Iterator<Item = u64>) -> Self {
        Vec::from_iter(items.map(|item| S::of(&(), &item))).into()
    }
    fn total(&self, start: usize, end: usize) -> u64 {
        black_box(self.prod(start..end)).sum()
    }
    fn grand_total(&self) -> u64 {
        self.all_prod().sum()
    }
    fn find(&self, target: u64) -> usize {
        self.max_right(0, |total| total.sum() <= target)
    }
    fn assign(&mut self, index: usize, item: u64) {
        self.set(index, S::of(&(), &item));
    }
}
