//! `RankList`, beside other lists with edits by index, and beside std's arrays.

use std::collections::VecDeque;

use btreelist::BTreeList;
use ranktreap::RankList;

use super::{data, Contender, Lap, Row};

/// An edit of an array takes linear time, so a lap makes only this many, at about the full size.
const EDITS: usize = 2000;
const READS: usize = 200_000;
const SPLITS: usize = 200;

trait List: 'static {
    const NAME: &'static str;

    fn new() -> Self;
    fn push(&mut self, item: u64);
    fn insert(&mut self, index: usize, item: u64);
    fn remove(&mut self, index: usize) -> u64;
    fn at(&self, index: usize) -> u64;
    fn iter(&self) -> impl Iterator<Item = &u64>;
}

macro_rules! list {
    ($List:ty, $name:literal, $push:ident, $inserted:expr, $removed:expr) => {
        impl List for $List {
            const NAME: &'static str = $name;

            fn new() -> Self {
                Self::new()
            }
            fn push(&mut self, item: u64) {
                self.$push(item);
            }
            fn insert(&mut self, index: usize, item: u64) {
                $inserted(self.insert(index, item));
            }
            fn remove(&mut self, index: usize) -> u64 {
                $removed(self.remove(index))
            }
            fn at(&self, index: usize) -> u64 {
                *self.get(index).unwrap()
            }
            fn iter(&self) -> impl Iterator<Item = &u64> {
                self.into_iter()
            }
        }
    };
}

type Ours = RankList<u64>;
type Btree = BTreeList<u64, 32>;

list!(Ours, "ranktreap", push_back, drop, Option::unwrap);
list!(Btree, "btreelist", push, Result::unwrap, Option::unwrap);
list!(Vec<u64>, "Vec", push, drop, u64::from);
list!(VecDeque<u64>, "VecDeque", push_back, drop, Option::unwrap);

macro_rules! lists {
    ($make:ident$arguments:tt) => {
        lists!($make$arguments; Ours, Btree, Vec<u64>, VecDeque<u64>)
    };
    ($make:ident$arguments:tt; $($List:ty),*) => {
        vec![$($make::<$List>$arguments),*]
    };
}

pub fn rows() -> Vec<Row> {
    let mut rows = Vec::new();
    let name = |operation, n| format!("{operation}, {}", data::label(n));
    for n in [50_000, 1_000_000] {
        rows.extend([
            Row::new("list", name("push", n), n, move || lists!(push(n))),
            Row::new("list", name("random insert", n), EDITS, move || {
                lists!(edit(n, |insert, _| insert))
            }),
            Row::new("list", name("get", n), READS, move || lists!(get(n))),
            Row::new("list", name("random remove", n), EDITS, move || {
                lists!(edit(n, |_, remove| remove))
            }),
            Row::new(
                "arrays",
                name("scan", n),
                n,
                move || lists!(scan(n); Ours, Vec<u64>, VecDeque<u64>),
            ),
            Row::new("arrays", name("a queue's pop and push", n), READS, move || queues(n)),
        ]);
    }
    rows.extend([100, 500, 1000, 2000, 5000].map(|n| {
        Row::new("arrays", name("random insert and remove", n), EDITS, move || {
            lists!(edit(n, |insert, remove| [insert, remove].into_iter().sum()); Ours, Vec<u64>, VecDeque<u64>)
        })
    }));
    rows.push(Row::new("splice", "split and rejoin, 1M", SPLITS, || splices(1_000_000)));
    rows
}

/// A list of `n` items, made by pushes and then shaken by edits, so that a tree is not left in
/// the shape that pushes give it. The edits cancel out, so an array need not make them.
fn worn<L: List>(n: usize) -> L {
    let mut list = L::new();
    (0..n as u64).for_each(|item| list.push(item));
    if !L::NAME.starts_with("Vec") {
        let indexes = data::ranks(n / 2, n);
        indexes.iter().for_each(|&index| list.insert(index, 0));
        indexes.iter().rev().for_each(|&index| _ = list.remove(index));
    }
    list
}

fn push<L: List>(n: usize) -> Contender {
    Contender::new(L::NAME, move || {
        let mut list = L::new();
        Lap::of(|| {
            (0..n as u64).for_each(|item| list.push(item));
            list.at(n / 2)
        })
    })
}

/// Inserts at random, removes as many at random, and reports the lap that `pick` makes of the two.
fn edit<L: List>(n: usize, pick: fn(Lap, Lap) -> Lap) -> Contender {
    let (mut list, mut rng) = (worn::<L>(n), fastrand::Rng::with_seed(0));
    let batch = EDITS.min(n / 2);
    Contender::new(L::NAME, move || {
        let part = |_| {
            let inserts = Lap::over(n..n + batch, |len| {
                list.insert(rng.usize(..=len), len as u64);
                0
            });
            pick(inserts, Lap::over((n..n + batch).rev(), |last| list.remove(rng.usize(..=last))))
        };
        (0..EDITS / batch).map(part).sum()
    })
}

fn get<L: List>(n: usize) -> Contender {
    let (list, indexes) = (worn::<L>(n), data::ranks(READS, n));
    Contender::new(L::NAME, move || Lap::over(&indexes, |&index| list.at(index)))
}

fn scan<L: List>(n: usize) -> Contender {
    let list = worn::<L>(n);
    Contender::new(L::NAME, move || Lap::over(list.iter(), |&item| item))
}

fn queues(n: usize) -> Vec<Contender> {
    macro_rules! contender {
        ($List:ty) => {{
            let mut list = worn::<$List>(n);
            Contender::new(<$List>::NAME, move || {
                Lap::over(0..READS as u64, |item| {
                    list.push_back(item);
                    list.pop_front().unwrap()
                })
            })
        }};
    }
    vec![contender!(Ours), contender!(VecDeque<u64>)]
}

fn splices(n: usize) -> Vec<Contender> {
    macro_rules! contender {
        ($name:literal, $List:ty, |$rest:ident| $appended:expr) => {{
            let (mut list, mut rng) =
                (<$List>::from_iter(0..n as u64), fastrand::Rng::with_seed(0));
            Contender::new($name, move || {
                Lap::over(0..SPLITS, |_| {
                    let $rest = list.split_off(rng.usize(..n));
                    let first = $rest[0];
                    list.append($appended);
                    first
                })
            })
        }};
    }
    vec![
        contender!("ranktreap", Ours, |rest| &mut { rest }),
        contender!("imbl", imbl::Vector<u64>, |rest| rest),
        contender!("Vec", Vec<u64>, |rest| &mut { rest }),
        contender!("VecDeque", VecDeque<u64>, |rest| &mut { rest }),
    ]
}
