//! A plain `Rope` beside imbl's `Vector` and pvec's tree, with and without snapshots.

use std::fmt::Debug;
use std::mem::replace;
use std::ops::{Index, IndexMut};

use peers::data::Key;
use pvec::core::RrbVec;
use ranktreap::Rope;

use super::{data, Contender, Lap, Row};

const STEPS: usize = 4000;
const READS: usize = 100_000;

/// What all three can do. pvec has no calls for the front or the middle.
trait Stack<T>: Clone + IntoIterator<Item = T> + 'static {
    const NAME: &'static str;

    fn empty() -> Self;
    fn put(&mut self, item: T);
    fn take(&mut self) -> T;
    fn at(&self, index: usize) -> &T;
    fn at_mut(&mut self, index: usize) -> &mut T;

    fn pushed(items: &[T]) -> Self
    where
        T: Clone,
    {
        let mut vector = Self::empty();
        items.iter().for_each(|item| vector.put(item.clone()));
        vector
    }
}

macro_rules! stack {
    ($Vector:ident, $name:literal, $push:ident, $pop:ident, $at:expr, $at_mut:expr) => {
        impl<T: Key + Debug> Stack<T> for $Vector<T> {
            const NAME: &'static str = $name;

            fn empty() -> Self {
                Self::new()
            }
            fn put(&mut self, item: T) {
                self.$push(item);
            }
            fn take(&mut self) -> T {
                self.$pop().unwrap()
            }
            fn at(&self, index: usize) -> &T {
                $at(self, index)
            }
            fn at_mut(&mut self, index: usize) -> &mut T {
                $at_mut(self, index)
            }
        }
    };
}

type Imbl<T> = imbl::Vector<T>;

stack!(Rope, "ranktreap", push_back, pop_back, Self::index, Self::index_mut);
stack!(Imbl, "imbl", push_back, pop_back, Self::index, Self::index_mut);
stack!(RrbVec, "pvec", push, pop, pvec_at, pvec_at_mut);

fn pvec_at<T: Clone + Debug>(vector: &RrbVec<T>, index: usize) -> &T {
    vector.get(index).unwrap()
}

fn pvec_at_mut<T: Clone + Debug>(vector: &mut RrbVec<T>, index: usize) -> &mut T {
    vector.get_mut(index).unwrap()
}

pub fn rows() -> Vec<Row> {
    let sizes = [
        rows_of::<u64>(20_000),
        rows_of::<u64>(1_000_000),
        rows_of::<(u32, u64)>(20_000),
        rows_of::<String>(20_000),
    ];
    sizes.into_iter().flatten().collect()
}

fn rows_of<T: Key + Debug>(n: usize) -> Vec<Row> {
    let name = |operation: &str| format!("{operation}, {} {}", data::label(n), T::NAME);
    let mut rows = stack_rows::<T, Imbl<T>>("beside imbl", n);
    rows.extend(stack_rows::<T, RrbVec<T>>("beside pvec", n));

    for (suffix, has_snapshots) in [("", false), (" after a snapshot", true)] {
        macro_rules! row {
            ($name:literal, $ours:expr, $theirs:expr) => {
                Row::new("beside imbl", name(&format!("{}{suffix}", $name)), STEPS, move || {
                    vec![
                        edits::<T, Rope<T>>(n, has_snapshots, $ours),
                        edits::<T, Imbl<T>>(n, has_snapshots, $theirs),
                    ]
                })
            };
            ($name:literal, $both:expr) => {
                row!($name, $both, $both)
            };
        }
        rows.extend([
            row!("push_front", |it, _, item| {
                it.push_front(item);
                None
            }),
            row!("pop_front", |it, _, _| it.pop_front()),
            row!(
                "insert and remove",
                |it, index, item| {
                    it.insert(index, item);
                    it.remove(index / 2)
                },
                |it, index, item| {
                    it.insert(index, item);
                    Some(it.remove(index / 2))
                }
            ),
        ]);
    }
    rows
}

fn stack_rows<T: Key + Debug, Rival: Stack<T>>(group: &'static str, n: usize) -> Vec<Row> {
    let name = |operation: &str| format!("{operation}, {} {}", data::label(n), T::NAME);
    let mut rows = vec![
        Row::new(group, name("independent index"), READS, move || {
            vec![reads::<T, Rope<T>>(n), reads::<T, Rival>(n)]
        }),
        Row::new(group, name("dependent index"), READS, move || {
            vec![dependent_reads::<T, Rope<T>>(n), dependent_reads::<T, Rival>(n)]
        }),
    ];
    for (suffix, has_snapshots) in [("", false), (" after a snapshot", true)] {
        macro_rules! row {
            ($name:literal, $step:expr) => {
                Row::new(group, name(&format!("{}{suffix}", $name)), STEPS, move || {
                    vec![
                        edits::<T, Rope<T>>(n, has_snapshots, $step),
                        edits::<T, Rival>(n, has_snapshots, $step),
                    ]
                })
            };
        }
        rows.extend([
            row!("push_back", |it, _, item| {
                it.put(item);
                None
            }),
            row!("pop_back", |it, _, _| Some(it.take())),
            row!("replace", |it, index, item| Some(replace(it.at_mut(index), item))),
        ]);
    }
    rows
}

/// Times steps that each get a random index and a new item, and may give an old item back.
///
/// Each lap starts from a vector of `n` items that shares nothing. With snapshots, each step is made
/// while the version before it is kept.
fn edits<T: Key, V: Stack<T>>(
    n: usize,
    has_snapshots: bool,
    step: impl Fn(&mut V, usize, T) -> Option<T> + 'static,
) -> Contender {
    let (items, indexes) = (data::keys(n, 0), data::ranks(STEPS, n));
    Contender::new(V::NAME, move || {
        let (mut vector, mut new) = (V::pushed(&items), data::keys(STEPS, 1));
        let lap = Lap::over(indexes.iter().zip(new.drain(..)), |(&index, item)| {
            let _snapshot = has_snapshots.then(|| vector.clone());
            step(&mut vector, index, item).map_or(0, |old| old.digest())
        });
        let digest = |digest: u64, item: T| digest.rotate_left(1) ^ item.digest();
        Lap { answer: vector.into_iter().fold(lap.answer, digest), ..lap }
    })
}

fn reads<T: Key, V: Stack<T>>(n: usize) -> Contender {
    let (vector, indexes) = (V::pushed(&data::keys(n, 0)), data::ranks(READS, n));
    Contender::new(V::NAME, move || Lap::over(&indexes, |&index| vector.at(index).digest()))
}

fn dependent_reads<T: Key, V: Stack<T>>(n: usize) -> Contender {
    let (vector, indexes) = (V::pushed(&data::keys(n, 0)), data::ranks(READS, n));
    Contender::new(V::NAME, move || {
        Lap::of(|| peers::chain(&indexes, |&index| vector.at(index).digest()))
    })
}
