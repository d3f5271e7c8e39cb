//! The promises about misbehaving user code, on every public type that runs any.
//!
//! `Swarm` and `RollingWindow` hold only numbers. The one piece of user code that they run is an
//! iterator.

mod cases;
mod plain_rope;
pub(super) mod rig;
mod rope;
mod subjects;

use std::cell::Cell;
use std::mem;
use std::panic::{catch_unwind, AssertUnwindSafe};

use super::validate::Validate;
use crate::trees::treap::check::control;
use crate::{
    Bebilith, HandleList, Leaderboard, RankList, RankMap, RankMultiset, RankSet, RollingWindow,
    SharedMap, SharedSet, SummaryList, SummaryMap, Swarm,
};
use rig::{call, lying, with_fuse, Call, Item, Total, Wide};
use subjects::{feed, is_picked, pair, Board, Forked};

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

/// Keys at both ends and in the middle, present and absent.
const NUMBERS: [u32; 7] = [0, 1, 12, 13, 36, 78, 79];

/// The numbers that are in both lists, as often as they are in both, in ascending order.
fn in_both(mut numbers: Vec<u32>, others: &[u32]) -> Vec<u32> {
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
        unharmed.validate();
        let untouched = in_both(S::sample().contents(), &unharmed.contents());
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
                subject.validate_after_panic();
                assert_eq!(in_both(subject.contents(), &untouched), untouched, "items were lost");
                if victim == Call::Compare && kind == Kind::Atomic {
                    assert_eq!(subject.contents(), before);
                }
                operation(&mut subject, n);
                subject.validate_after_panic();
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
            assert!(subject.is_tidy());
        }
    }
}

macro_rules! tests {
    ($($module:ident: $Subject:ty),*) => {$(
        mod $module {
            use super::*;

            #[test]
            #[ignore = "slow unless optimised"]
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
    wide_map: RankMap<Item, Wide>,
    summary_map: SummaryMap<Item, Item, Total>,
    shared_map: SharedMap<Item, Item>,
    shared_set: SharedSet<Item>,
    forked_map: Forked,
    list: RankList<Item>,
    summary_list: SummaryList<Item, Total>,
    handle_list: HandleList<Item, Total>,
    dense_leaderboard: Board<true>,
    leaderboard: Board<false>
}
