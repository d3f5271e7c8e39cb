//! The examples that people copy, at their edges. Those for Redis and for other crates have files of their own.
#![allow(dead_code, reason = "each example has a `main`")]

#[path = "../examples/bookings.rs"]
mod bookings;
#[path = "../examples/histogram.rs"]
mod histogram;
#[path = "../examples/seats.rs"]
mod seats;

use std::panic::{catch_unwind, AssertUnwindSafe};

use bookings::Room;
use histogram::Histogram;
use ranktreap::RankSet;
use seats::Train;

#[test]
fn a_histogram_has_the_quantiles_of_a_set() {
    let mut histogram = Histogram::default();
    let mut set = RankSet::new();
    for n in 1..=120 {
        histogram.record(n, 1);
        set.insert(n);
        for q in (0..=n).map(|k| f64::from(k) / f64::from(n)) {
            for q in [q, (q + 1e-14).min(1.0)] {
                assert_eq!(histogram.quantile(q), set.quantile(q).copied(), "{q} of {n}");
            }
        }
    }
}

#[test]
fn a_histogram_counts_from_none_to_the_most_that_fit() {
    let mut histogram = Histogram::default();
    histogram.record(1, 0);
    assert_eq!((histogram.quantile(0.0), histogram.dense_rank(2)), (None, 0));

    histogram.record(5, u64::MAX - 1);
    histogram.record(9, 1);
    assert!(catch_unwind(AssertUnwindSafe(|| histogram.record(5, 2))).is_err());
    assert_eq!([0.0, 0.5, 1.0].map(|q| histogram.quantile(q)), [5, 5, 9].map(Some));
    assert_eq!(histogram.rank(9), u64::MAX - 1);
    for q in [-0.1, 1.1, f64::NAN] {
        assert!(catch_unwind(|| histogram.quantile(q)).is_err());
    }
}

#[test]
fn a_room_agrees_with_a_list_of_hours_at_both_ends_of_time() {
    for first in [0, u32::MAX - 12] {
        let mut rng = fastrand::Rng::with_seed(first.into());
        let mut hour = || first + rng.u32(..=12);
        let mut room = Room::default();
        let mut booked: Vec<std::ops::Range<u32>> = Vec::new();
        for _ in 0..2000 {
            let period = hour()..hour();
            let is_taken = |hour: u32| booked.iter().any(|it| it.contains(&hour));

            let length = hour() % 4 + 1;
            let fits =
                |start: u32| start.checked_add(length).map(|end| !(start..end).any(is_taken));
            let expected = (period.start..=u32::MAX).find(|&start| fits(start) == Some(true));
            assert_eq!(room.first_free(period.start, length), expected, "{booked:?}");

            let mut clashes = booked.clone();
            clashes.retain(|it| period.clone().any(|hour| it.contains(&hour)));
            assert_eq!(Vec::from_iter(room.overlapping(period.clone())), clashes);

            let is_free = !period.is_empty() && clashes.is_empty();
            assert_eq!(room.book(period.clone()), is_free);
            if is_free {
                booked.push(period);
                booked.sort_by_key(|it| it.start);
            } else if booked.len() > 2 {
                assert!(room.cancel(booked.remove(hour() as usize % 3).start));
            }
        }
    }
}

#[test]
fn a_train_fills_to_its_last_seat_and_no_further() {
    let mut train = Train::new(8);
    assert!(!train.book(0..8, u32::MAX));
    assert!(train.book(0..8, 49) && train.book(7..8, 1) && !train.book(6..8, 1));
    assert_eq!([0..7, 0..8, 8..8].map(|stops| train.free_seats(stops)), [1, 0, 50]);
}
