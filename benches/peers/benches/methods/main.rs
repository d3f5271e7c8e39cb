//! The rest of std's API, as our time over std's: each method on an empty, a tiny and a large
//! collection, and then the cases in which blocks could cost a multiple.
//! `cargo bench -p peers --bench methods [-- WORD... --times]`.

mod api;
mod cliffs;

use std::hint::black_box;
use std::time::Duration;

use peers::report::{measure, print_grid, print_tables};
use peers::Lap;

/// Times `calls` calls on one subject, which the compiler is kept from seeing through. Every call
/// is inlined, or the shortest rows would mostly measure whether it was.
fn repeat<S>(
    calls: usize,
    mut subject: S,
    call: impl Fn(&mut S, u64) -> u64,
) -> impl FnMut() -> Lap {
    let mut rng = fastrand::Rng::with_seed(0);
    move || {
        Lap::over(
            0..calls,
            #[inline(always)]
            |_| call(black_box(&mut subject), rng.u64(..)),
        )
    }
}

/// Times one call on each of `calls` fresh subjects. What is left of them is dropped afterwards.
fn once<S>(
    calls: usize,
    make: impl Fn() -> S,
    call: impl Fn(&mut S) -> u64,
) -> impl FnMut() -> Lap {
    move || {
        let mut subjects = Vec::from_iter((0..calls).map(|_| make()));
        Lap::over(&mut subjects, |subject| call(black_box(subject)))
    }
}

/// Adds the items one at a time, as most programs do.
fn grown<C: Default + Extend<T>, T>(items: impl IntoIterator<Item = T>) -> C {
    let mut collection = C::default();
    items.into_iter().for_each(|item| collection.extend([item]));
    collection
}

/// The multiples of `step` below `step * n`, in random order.
fn multiples(step: u64, n: u64) -> Vec<u64> {
    peers::data::shuffled(&Vec::from_iter((0..n).map(|index| index * step)))
}

fn main() {
    let time = Duration::from_millis(100);
    print_tables(&measure(cliffs::rows(), 4 * time));
    print_grid("map method", &measure(api::map_rows(), time));
    print_grid("set method", &measure(api::set_rows(), time));
}
