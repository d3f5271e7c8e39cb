//! The promises about misbehaving user code, on every public type that runs any.
//!
//! `Swarm` holds only numbers. The one piece of user code that it runs is an iterator.

mod rig;

use std::cell::Cell;
use std::mem;
use std::panic::{catch_unwind, AssertUnwindSafe};

use super::validate::Validate;
use crate::treap::check::control;
use crate::{Bebilith, Leaderboard, RankMap, RankMultiset, RankSet, SummaryMap, Swarm};
use rig::{call, lying, with_fuse, Call, Item, Total};

/// Whether a panicking comparison must leave an operation undone.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Atomic,
    Bulk,
}

type Operation<S> = (&'static str, Kind, fn(&mut S, u32));

trait Subject: Validate + Sized {
    /// Holds the even numbers below 80.
    fn sample() -> Self;
    fn operations() -> Vec<Operation<Self>>;
    fn contents(&self) -> Vec<u32>;
}

/// Lists operations, each an expression in a collection and a number.
macro_rules! operations {
    (|$it:ident, $n:ident| $($kind:ident: $body:expr;)*) => {
        vec![$((stringify!($body), Kind::$kind, (|$it, $n| {
            let _ = $n;
            let _ = $body;
        }) as fn(&mut Self, u32))),*]
    };
}

/// `$make` turns a number into an item of the collection's, and `$key` reads it back.
macro_rules! subject {
    ($Subject:ty, $make:expr, $key:expr, |$it:ident, $n:ident| $($own:tt)*) => {
        impl Subject for $Subject {
            fn sample() -> Self {
                (0..40).map(|n| 2 * n).map($make).collect()
            }

            fn operations() -> Vec<Operation<Self>> {
                operations! { |$it, $n|
                    Atomic: $it.remove(&Item::new($n));
                    Bulk: $it.extend(feed($n..$n + 30).chain(feed(0..3)).map($make));
                    Bulk: *$it = feed((0..30).rev().chain(0..5)).map($make).collect();
                    Bulk: *$it = $it.clone();
                    Bulk: $it.clear();
                    $($own)*
                }
            }

            fn contents(&self) -> Vec<u32> {
                self.iter().map($key).collect()
            }
        }
    };
}

macro_rules! sorted_subject {
    ($Subject:ty, $make:expr, $key:expr, |$it:ident, $n:ident| $($own:tt)*) => {
        subject! { $Subject, $make, $key, |$it, $n|
            Atomic: $it.split_off(&Item::new($n));
            Atomic: $it.remove_range(Item::new($n)..Item::new($n + 20));
            Atomic: $it.remove_range_by_rank(3..$n as usize);
            Atomic: ($it.remove_kth($n as usize), $it.pop_first(), $it.pop_last());
            Bulk: $it.append(&mut ($n..$n + 30).map($make).collect());
            Bulk: $it.append(&mut (0..$n).chain([1000, 1001]).map($make).collect());
            Bulk: mem::take($it).into_iter().nth($n as usize);
            $($own)*
        }
    };
}

/// An iterator that can be made to panic.
fn feed(numbers: impl Iterator<Item = u32>) -> impl Iterator<Item = u32> {
    numbers.inspect(|_| call(Call::Closure))
}

/// A predicate that can be made to panic.
fn is_picked(item: &Item) -> bool {
    call(Call::Closure);
    item.0.is_multiple_of(3)
}

fn pair(n: u32) -> (Item, Item) {
    (Item::new(n), Item::new(n))
}

fn wide_pair(n: u32) -> (Item, [Item; 3]) {
    (Item::new(n), [n; 3].map(Item::new))
}

sorted_subject! { RankSet<Item>, Item::new, |item| item.0, |set, n|
    Atomic: set.insert(Item::new(n));
    Atomic: set.replace(Item::new(n));
    Bulk: set.retain(|item| !is_picked(item));
    Bulk: set.extract_if(Item::new(n / 2).., is_picked).count();
    Bulk: *set = &(&(&*set | &Self::sample()) - &[Item::new(n)].into()) ^ &(&*set & &[Item::new(78)].into());
}

sorted_subject! { RankMultiset<Item>, Item::new, |item| item.0, |set, n|
    Atomic: set.insert(Item::new(n));
    Atomic: set.remove_all(&Item::new(n));
    Bulk: set.retain(is_picked);
    Bulk: set.extract_if(.., is_picked).count();
}

sorted_subject! { RankMap<Item, Item>, pair, |(key, _)| key.0, |map, n|
    Atomic: map.insert(Item::new(n), Item::new(0));
    Atomic: map.entry(Item::new(n)).and_modify(|_| call(Call::Closure)).or_insert_with_key(Item::clone);
    Bulk: map.retain(|key, _| is_picked(key));
    Bulk: map.extract_if(..Item::new(n), |key, _| is_picked(key)).count();
    Bulk: map.range_mut(Item::new(n)..).for_each(|(key, value)| *value = key.clone());
}

// Values this wide are boxed.
sorted_subject! { RankMap<Item, [Item; 3]>, wide_pair, |(key, _)| key.0, |map, n|
    Atomic: map.entry(Item::new(n)).or_insert_with(|| wide_pair(n).1);
    Bulk: map.retain(|key, _| is_picked(key));
}

sorted_subject! { SummaryMap<Item, Item, Total>, pair, |(key, _)| key.0, |map, n|
    Atomic: map.insert(Item::new(n), Item::new(7));
    Atomic: map.update(&Item::new(n), |value| {
        value.0 += 1;
        call(Call::Closure);
    });
    Atomic: map.update_or_insert(Item::new(n), Item::new(7), |_| call(Call::Closure));
    Bulk: map.retain(|key, _| is_picked(key));
    Atomic: (map.summary(Item::new(n)..), map.seek(|total| is_picked(&total.0)));
}

subject! { Leaderboard<Item, Item>, |n| (Item::new(n), Item::new(n % 7)), |(id, score)| id.0 * 10 + score.0, |board, n|
    Atomic: board.set_score(Item::new(n), Item::new(3));
    Bulk: board.truncate(n as usize);
}

/// Keys at both ends and in the middle, present and absent.
const NUMBERS: [u32; 7] = [0, 1, 12, 13, 36, 78, 79];

/// The numbers that are in both lists, as often as they are in both, in ascending order.
fn shared(mut numbers: Vec<u32>, others: &[u32]) -> Vec<u32> {
    let mut others = others.to_vec();
    numbers.sort_unstable();
    numbers.retain(|n| {
        others.iter().position(|other| other == n).map(|at| others.remove(at)).is_some()
    });
    numbers
}

fn survives_a_panic_at_every_call<S: Subject>() {
    let mut panics = 0;
    for ((name, kind, operation), n) in
        S::operations().into_iter().flat_map(|op| NUMBERS.map(|n| (op, n)))
    {
        let mut unharmed = S::sample();
        operation(&mut unharmed, n);
        let untouched = shared(S::sample().contents(), &unharmed.contents());
        for victim in
            [Call::Compare, Call::Clone, Call::Drop, Call::Hash, Call::Closure, Call::Summary]
        {
            for fuse in 0.. {
                control(fuse, Some(4));
                let alive = rig::alive();
                let mut subject = S::sample();
                let before = subject.contents();
                if !with_fuse(victim, fuse, || operation(&mut subject, n)) {
                    break;
                }
                panics += 1;

                let context = Context(&|| {
                    format!("{name} with n = {n}, after {victim:?} call {fuse} panicked")
                });
                subject.validate();
                assert_eq!(shared(subject.contents(), &untouched), untouched, "items were lost");
                if victim == Call::Compare && kind == Kind::Atomic {
                    assert_eq!(subject.contents(), before);
                }
                operation(&mut subject, n);
                subject.validate();
                drop(subject);
                // Rust itself leaks a function's result if dropping one of its locals panics.
                assert!(
                    victim == Call::Drop || rig::alive() == alive,
                    "some items were never dropped"
                );
                drop(context);
            }
        }
    }
    assert!(panics > 1000, "only {panics} panics were injected");
}

/// Says which case it was, if an assertion fails while this is alive.
struct Context<'a>(&'a dyn Fn() -> String);

impl Drop for Context<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("in {}", self.0());
        }
    }
}

fn survives_an_order_that_lies<S: Subject>() {
    let operations = S::operations();
    for seed in 0..300 {
        control(seed, Some(4));
        let (mut subject, mut rng) = (S::sample(), fastrand::Rng::with_seed(seed));
        for _ in 0..30 {
            let (name, _, operation) = operations[rng.usize(..operations.len())];
            let _context = Context(&|| format!("{name}, with seed {seed}"));
            let n = rng.u32(..80);
            if let Err(panic) =
                lying(rng.fork(), || catch_unwind(AssertUnwindSafe(|| operation(&mut subject, n))))
            {
                // std's sort may notice the lie, and a range may seem inverted.
                let message = panic.downcast_ref::<&str>().expect("an unexpected panic");
                assert!(
                    message.contains("total order") || message.starts_with("range start"),
                    "{message}"
                );
            }
            subject.validate_if(false);
        }
    }
}

macro_rules! tests {
    ($($module:ident: $Subject:ty),*) => {$(
        mod $module {
            use super::*;

            #[test]
            fn survives_panics() {
                survives_a_panic_at_every_call::<$Subject>();
            }

            #[test]
            fn survives_lies() {
                survives_an_order_that_lies::<$Subject>();
            }
        }
    )*};
}

tests! {
    set: RankSet<Item>,
    multiset: RankMultiset<Item>,
    map: RankMap<Item, Item>,
    boxed_map: RankMap<Item, [Item; 3]>,
    summary_map: SummaryMap<Item, Item, Total>,
    leaderboard: Leaderboard<Item, Item>
}

#[test]
fn summaries_stay_right_after_a_panic_leaves_caches_stale() {
    for fuse in 0..20 {
        control(fuse, Some(4));
        let mut map = SummaryMap::<Item, Item, Total>::sample();
        assert!(with_fuse(Call::Summary, fuse, || map.extend((0..40).map(|n| pair(2 * n + 1)))));
        assert!(map.items.read().inspect().check_caches().unwrap() > 0);
        for end in 0..80 {
            let total = (0..=end).sum();
            assert_eq!(map.summary(..=Item::new(end)).0 .0, total);
            assert_eq!(map.seek(|prefix| prefix.0 .0 >= total).unwrap().0 .0, end);
        }
    }
}

#[test]
fn a_leaderboard_agrees_with_itself_if_its_table_sheds_entries() {
    // Churn fills the table with tombstones until it rearranges itself in place, which is when a
    // panic in `Hash` loses entries. Where that happens depends on the table's random keys.
    control(0, Some(4));
    let has_shed = (0..200).any(|_| {
        let mut board = Leaderboard::from_iter((0..448).map(pair));
        board.truncate(220);
        (1000..20_000).any(|n| {
            board.truncate(220);
            let has_panicked =
                with_fuse(Call::Hash, 20, || board.set_score(Item::new(n), Item::new(n)));
            if has_panicked {
                board.validate();
            }
            has_panicked && board.len() < 220
        })
    });
    assert!(has_shed, "the test never reached the case that it is for");
}

#[test]
fn a_swarm_keeps_what_an_iterator_gave_before_it_panicked() {
    for fuse in 0..50 {
        control(fuse, Some(4));
        let mut swarm = Swarm::new(3);
        let bebiliths =
            feed(0..50).map(|id| (id, Bebilith { speed: id % 5, venom: id % 3, claw: id % 4 }));
        assert!(with_fuse(Call::Closure, fuse, || swarm.extend(bebiliths)));
        swarm.set_pace(1);
        swarm.validate();
        assert_eq!(swarm.len() as u64, fuse);
    }
}

#[test]
fn retain_keeps_all_that_it_had_not_refused_before_a_panic() {
    for fuse in 0..40 {
        control(fuse, Some(4));
        let mut set = RankSet::<Item>::sample();
        assert!(with_fuse(Call::Closure, fuse, || set.retain(is_picked)));
        let kept = (0..40).filter(|n| n % 3 == 0 || u64::from(*n) >= fuse).map(|n| 2 * n);
        assert_eq!(set.contents(), Vec::from_iter(kept));
    }
}

#[test]
fn leaked_iterators_and_entries_leave_a_collection_whole() {
    fn leak(mut iter: impl Iterator) {
        assert!(iter.nth(2).is_some());
        mem::forget(iter);
    }
    control(0, Some(4));
    let asked = Cell::new(0);
    let every_other = || asked.replace(asked.get() + 1) % 2 == 0;

    let mut map = RankMap::<Item, Item>::sample();
    leak(map.iter_mut());
    leak(map.range_mut(Item::new(9)..));
    leak(map.extract_if(.., |_, _| every_other()));
    mem::forget(map.entry(Item::new(6)).and_modify(|value| value.0 += 1));
    mem::forget(map.entry(Item::new(7)));
    let (mut set, mut multiset) = (RankSet::<Item>::sample(), RankMultiset::<Item>::sample());
    leak(set.extract_if(.., |_| every_other()));
    leak(multiset.extract_if(.., |_| every_other()));
    for subject in [&map as &dyn Validate, &set, &multiset] {
        subject.validate();
    }
    assert_eq!([map.len(), set.len(), multiset.len()], [37; 3]);
}
