//! Cases in which blocks, boxes or a missing shortcut could cost a multiple of std's time.
//! `cargo bench -p peers --bench cliffs [-- WORD...]`.

use std::hint::black_box;
use std::mem::take;
use std::time::Duration;

use peers::report::{measure, print_tables};
use peers::{ours_and_std, Lap, Row};

const N: u64 = 100_000;

fn main() {
    print_tables(&measure(rows(), Duration::from_millis(400)));
}

fn rows() -> Vec<Row> {
    let mut rows = Vec::new();
    macro_rules! row {
        ($name:literal, $calls:literal times on $make:expr, |$it:pat_param, $bits:pat_param| $body:expr) => {
            row!(
                $name,
                $calls,
                repeat(
                    $calls,
                    $make,
                    #[inline(always)]
                    |$it, $bits| $body as u64
                )
            )
        };
        ($name:literal, once on $make:expr, |$it:pat_param| $body:expr) => {
            row!($name, 1, once(1, || $make, |$it| $body as u64))
        };
        ($name:literal, $calls:literal, $lap:expr) => {
            rows.push(Row::new("cliff", $name, $calls, || ours_and_std!($lap)))
        };
    }
    macro_rules! set {
        ($keys:expr) => {
            grown::<Set<u64>, _>($keys)
        };
    }
    macro_rules! map {
        ($keys:expr, $words:literal) => {
            grown::<Map<u64, [u64; $words]>, _>($keys.into_iter().map(|key| (key, [key; $words])))
        };
    }
    fn every_60th() -> impl Iterator<Item = u64> {
        (1..40_000).step_by(120)
    }

    row!("extend with every 60th key, 20k of 256 B", once on map!(multiples(2, 20_000), 32), |map| {
        map.extend(every_60th().map(|key| (key, [key; 32])));
        map.len()
    });
    row!("extend with every 60th key, 20k u64", once on set!(multiples(2, 20_000)), |set| {
        set.extend(every_60th());
        set.len()
    });
    row!("retain all, 10 u64", 10_000 times on set!(multiples(1, 10)), |set, bits| {
        set.retain(|&item| item != bits);
        set.len()
    });
    row!("retain all, 100k u64", 2 times on set!(multiples(1, N)), |set, bits| {
        set.retain(|&item| item != bits);
        set.len()
    });
    row!("retain all, 10k of 256 B", 10 times on map!(multiples(1, 10_000), 32), |map, bits| {
        map.retain(|_, value| value[0] != bits);
        map.len()
    });
    row!("extract_if every other, 100k u64", once on set!(multiples(1, N)), |set| {
        set.extract_if(.., |item| item % 2 == 0).count()
    });
    row!("values_mut().next(), 100k", 10_000 times on map!(multiples(1, N), 1), |map, _| {
        map.values_mut().next().unwrap()[0]
    });
    row!("a loop over values_mut, 3", 10_000 times on map!(multiples(1, 3), 1), |map, bits| {
        for value in map.values_mut() {
            value[0] ^= bits;
        }
        0
    });
    row!("range_mut(..=k).next_back(), 100k", 10_000 times on map!(multiples(1, N), 1), |map, bits| {
        map.range_mut(..=bits % N).next_back().unwrap().1[0]
    });
    row!("iter().next(), 100k", 10_000 times on set!(multiples(1, N)), |set, _| *set.iter().next().unwrap());
    row!("keys().next(), 100k", 10_000 times on map!(multiples(1, N), 1), |map, _| *map.keys().next().unwrap());
    row!("iter().next_back(), 100k", 10_000 times on map!(multiples(1, N), 1), |map, _| *map.iter().next_back().unwrap().0);
    row!("==, 3", 10_000 times on (set!(0..3), set!(0..3)), |(a, b), _| a == b);
    row!("clone, empty", 10_000 times on map!(0..0, 1), |map, _| black_box(map.clone()).len());
    row!("a loop over iter, empty", 10_000 times on map!(0..0, 1), |map, _| map.keys().sum::<u64>());
    row!("first_entry().get_mut(), 100k", 10_000 times on map!(multiples(1, N), 1), |map, _| {
        map.first_entry().unwrap().get_mut()[0]
    });
    row!("is_subset, last item differs, 100k", 10_000 times on (set!(1..=N), set!(0..N)), |(a, b), _| a.is_subset(b));
    row!("is_disjoint, separate, 100k", 10_000 times on (set!(0..N), set!(N..2 * N)), |(a, b), _| a.is_disjoint(b));
    row!("intersection, separate, 100k", 10_000 times on (set!(0..N), set!(N..2 * N)), |(a, b), _| {
        a.intersection(b).count()
    });
    // A different hundred each time, or the processor would learn every branch of std's searches.
    macro_rules! hundreds_and_many {
        () => {
            (
                Vec::from_iter(multiples(1, 20_000).chunks(100).map(|keys| set!(keys.to_vec()))),
                set!(multiples(2, 10_000)),
            )
        };
    }
    row!("intersection, 100 with 10k", 200 times on hundreds_and_many!(), |(few, many), bits| {
        few[bits as usize % few.len()].intersection(many).count()
    });
    row!("difference, 100 with 10k", 200 times on hundreds_and_many!(), |(few, many), bits| {
        few[bits as usize % few.len()].difference(many).count()
    });
    row!("descending inserts, 200k u64", once on Set::new(), |set| {
        (0..2 * N).rev().filter(|&key| set.insert(key)).count()
    });
    row!("append the middle half back, 1M u64", once on {
        (Set::from_iter((0..10 * N / 4).chain(30 * N / 4..10 * N)), Set::from_iter(10 * N / 4..30 * N / 4))
    }, |(outer, middle)| {
        outer.append(middle);
        outer.len()
    });
    row!("clone and drop, 100k of 64 B", 1 times on map!(multiples(1, N), 8), |map, _| black_box(map.clone()).len());
    row!("into_values, summed, 100k of 64 B", once on map!(multiples(1, N), 8), |map| {
        take(map).into_values().map(|value| value[0]).sum::<u64>()
    });
    row!("clone and drop, 10 of 64 B", 10_000 times on map!(multiples(1, 10), 8), |map, _| black_box(map.clone()).len());
    row!("values_mut().next(), 10", 10_000 times on map!(multiples(1, 10), 1), |map, _| {
        map.values_mut().next().unwrap()[0]
    });
    row!("one key in and out of the middle of a block", 10_000 times on Set::from_iter((0..N).map(|n| 2 * n)), |set, _| {
        set.insert(black_box(895)) && set.remove(&895)
    });
    rows
}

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
