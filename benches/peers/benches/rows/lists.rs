//! `RankList`, beside other lists with edits by index, and beside std's arrays.

use std::collections::VecDeque;
use std::convert::identity;

use btreelist::BTreeList;
use fastrand::Rng;
use ranktreap::RankList;

use super::{data, Contender, Lap, Row};

/// An edit of an array takes linear time, so a lap beside one makes only this many.
const EDITS: usize = 1000;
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
    ($List:ty, $name:literal, $push:ident, $iter:expr, $inserted:expr, $removed:expr) => {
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
                $iter(self)
            }
        }
    };
}

type Ours = RankList<u64>;
type Btree = BTreeList<u64, 32>;
type Tiered = tiered_vector::Vector<u64>;

list!(Ours, "ranktreap", push_back, Ours::iter, identity, Option::unwrap);
list!(Btree, "btreelist", push, Btree::iter, Result::unwrap, Option::unwrap);
list!(Tiered, "tiered-vector", push, Tiered::iter, identity, identity);
list!(Vec<u64>, "Vec", push, <[u64]>::iter, identity, identity);
list!(VecDeque<u64>, "VecDeque", push_back, VecDeque::iter, identity, Option::unwrap);

macro_rules! lists {
    ($make:ident$arguments:tt) => {
        lists!($make$arguments; Ours, Btree, Tiered, Vec<u64>, VecDeque<u64>)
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
            Row::new(
                "list",
                name("random insert", n),
                n,
                move || lists!(insert(n); Ours, Btree, Tiered),
            ),
            Row::new("list", name("get", n), READS, move || lists!(get(n))),
            Row::new(
                "list",
                name("random remove", n),
                n,
                move || lists!(remove(n); Ours, Btree, Tiered),
            ),
            Row::new(
                "arrays",
                name("scan after pushes", n),
                n,
                move || lists!(scan(n, false); Ours, Vec<u64>),
            ),
            Row::new(
                "arrays",
                name("scan after random edits", n),
                n,
                move || lists!(scan(n, true); Ours, Vec<u64>),
            ),
            Row::new("arrays", name("a queue's pop and push", n), READS, move || queues(n)),
        ]);
    }
    rows.extend([100, 500, 1000, 5000, 50_000, 1_000_000].map(|n| {
        let name = name("random insert and remove", n);
        Row::new("arrays", name, EDITS, move || lists!(churn(n); Ours, Vec<u64>, VecDeque<u64>))
    }));
    rows.push(Row::new("splice", "split and rejoin, 1M", SPLITS, || splices(1_000_000)));
    rows
}

fn pushed<L: List>(n: usize) -> L {
    let mut list = L::new();
    (0..n as u64).for_each(|item| list.push(item));
    list
}

/// The same items, in the shape that random edits give a tree. The edits cancel out, so an array
/// need not make them.
fn worn<L: List>(n: usize) -> L {
    let mut list = pushed::<L>(n);
    if !L::NAME.starts_with("Vec") {
        let indexes = data::ranks(n / 2, n);
        indexes.iter().for_each(|&index| list.insert(index, 0));
        indexes.iter().rev().for_each(|&index| _ = list.remove(index));
    }
    list
}

fn push<L: List>(n: usize) -> Contender {
    Contender::new(L::NAME, move || {
        let mut dropped_later = None;
        Lap::of(|| dropped_later.insert(pushed::<L>(n)).at(n / 2))
    })
}

fn grow<L: List>(list: &mut L, n: usize) -> Lap {
    let mut rng = Rng::with_seed(0);
    Lap::of(|| {
        (0..n).for_each(|len| list.insert(rng.usize(..=len), len as u64));
        list.at(n / 2)
    })
}

fn insert<L: List>(n: usize) -> Contender {
    Contender::new(L::NAME, move || grow(&mut L::new(), n))
}

fn remove<L: List>(n: usize) -> Contender {
    Contender::new(L::NAME, move || {
        let (mut list, mut rng) = (L::new(), Rng::with_seed(1));
        grow(&mut list, n);
        Lap::over((0..n).rev(), |last| list.remove(rng.usize(..=last)))
    })
}

fn churn<L: List>(n: usize) -> Contender {
    let (mut list, mut rng) = (worn::<L>(n), Rng::with_seed(0));
    Contender::new(L::NAME, move || {
        Lap::over(0..EDITS as u64, |item| {
            list.insert(rng.usize(..=n), item);
            list.remove(rng.usize(..=n))
        })
    })
}

fn get<L: List>(n: usize) -> Contender {
    let (list, indexes) = (worn::<L>(n), data::ranks(READS, n));
    Contender::new(L::NAME, move || Lap::over(&indexes, |&index| list.at(index)))
}

fn scan<L: List>(n: usize, is_worn: bool) -> Contender {
    let list: L = if is_worn { worn(n) } else { pushed(n) };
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
            let (mut list, mut rng) = (<$List>::from_iter(0..n as u64), Rng::with_seed(0));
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
