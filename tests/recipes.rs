//! The examples that people copy, at their edges. Those for Redis and for other crates have files of their own.
#![allow(dead_code, reason = "each example has a `main`")]

#[cfg(feature = "std")]
#[path = "../examples/board_pages.rs"]
mod board_pages;
#[path = "../examples/bookings.rs"]
mod bookings;
#[path = "../examples/decimals.rs"]
mod decimals;
#[path = "../examples/histogram.rs"]
mod histogram;
#[path = "../examples/intervals.rs"]
mod intervals;
#[path = "../examples/seats.rs"]
mod seats;
#[path = "../examples/virtual_list.rs"]
mod virtual_list;

use std::panic::{catch_unwind, AssertUnwindSafe};

use bookings::Room;
use decimals::{Balances, Money};
use histogram::Histogram;
use intervals::Intervals;
use ranktreap::update::Add;
use ranktreap::RankSet;
use rust_decimal::Decimal;
use seats::Train;
use virtual_list::{row_at, top_of, Heights};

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
fn intervals_agree_with_a_scan_at_both_ends_of_the_line() {
    let points = [0, 1, 2, 5, u32::MAX - 1, u32::MAX];
    // Among these are empty and inverted ranges. Each is added several times, to fill more than one block.
    let ranges = Vec::from_iter(points.iter().flat_map(|&start| points.map(|end| start..end)));
    let (mut intervals, mut model) = (Intervals::default(), Vec::new());
    assert_eq!(intervals.overlapping(0..u32::MAX).count(), 0);
    for range in ranges.iter().cycle().take(10 * ranges.len()) {
        model.push((intervals.insert(range.clone(), 0), 0));
    }
    model.sort();
    for query in ranges {
        let is_hit = |(start, end, _): intervals::Id| start.max(query.start) < end.min(query.end);
        intervals.change_overlapping(query.clone(), |count| *count += 1);
        model.iter_mut().for_each(|(id, count)| *count += u32::from(is_hit(*id)));
        let hits = model.iter().filter(|(id, _)| is_hit(*id)).map(|(id, count)| (*id, count));
        assert!(intervals.overlapping(query.clone()).eq(hits), "{query:?}");
    }
    for (id, count) in model {
        assert_eq!([intervals.remove(id), intervals.remove(id)], [Some(count), None]);
    }
}

#[test]
fn scrolling_to_a_row_shows_that_row() {
    let heights = Heights::from(vec![204; 3000]);
    for row in 0..heights.len() {
        let top = top_of(&heights, row);
        assert_eq!([top, top + 203].map(|offset| row_at(&heights, offset)), [Some(row); 2]);
    }
    assert_eq!(row_at(&heights, top_of(&heights, heights.len())), None);
    assert_eq!(row_at(&Heights::new(), 0), None);

    // A row with no height never shows.
    let folded = Heights::from([204, 0, 204]);
    assert_eq!(row_at(&folded, top_of(&folded, 1)), Some(2));
}

#[test]
fn a_train_fills_to_its_last_seat_and_no_further() {
    let mut train = Train::new(8);
    assert!(!train.book(0..8, u32::MAX));
    assert!(train.book(0..8, 49) && train.book(7..8, 1) && !train.book(6..8, 1));
    assert_eq!([0..7, 0..8, 8..8].map(|stops| train.free_seats(stops)), [1, 0, 50]);
}

#[test]
fn adding_decimals_gives_what_a_loop_does_and_never_rounds() {
    let mut rng = fastrand::Rng::with_seed(0);
    let mut model = vec![Money::default(); 1000];
    let mut balances = Balances::from(model.clone());
    for _ in 0..100 {
        let amount = Money(Decimal::new(rng.i64(-1000..1000), rng.u32(..5)));
        let range = rng.usize(..500)..rng.usize(500..=1000);
        balances.apply(range.clone(), Add(amount));
        model[range].iter_mut().for_each(|balance| balance.0 += amount.0);
    }
    assert_eq!(balances.total().0 .0 .0, model.iter().map(|balance| balance.0).sum());

    // The first would overflow, and the second would leave no digits for the fractions.
    for amount in [Decimal::MAX, Decimal::from(10i128.pow(27))] {
        assert!(catch_unwind(AssertUnwindSafe(|| balances.apply(1.., Add(Money(amount))))).is_err());
        assert_eq!(Vec::from(balances.clone()), model);
    }
}

#[test]
#[cfg(feature = "std")]
fn paging_shows_each_player_who_has_not_moved_exactly_once() {
    use board_pages::next_page;

    let scores = [0, 1, 2, u64::MAX];
    for seed in 0..300 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let players = rng.u32(..40);
        let mut ids = Vec::from_iter(0..players);
        rng.shuffle(&mut ids);
        let mut board = ranktreap::Leaderboard::new();
        board.extend(ids.iter().map(|&id| (id, scores[rng.usize(..4)])));
        assert_eq!(next_page(&board, None, 0), []);

        let (mut shown, mut moved) = (Vec::new(), Vec::new());
        loop {
            let page = next_page(&board, shown.last().copied(), rng.usize(1..5));
            let Some(&(score, last)) = page.last() else { break };
            shown.extend(page);
            // Often it is the last player shown who moves, and at times comes back to the same score.
            let id = if rng.bool() { last } else { rng.u32(..players) };
            moved.push(id);
            board.remove(&id);
            if let Some(&score) = [scores[rng.usize(..4)], score].get(rng.usize(..3)) {
                board.set_score(id, score);
            }
        }
        for id in (0..players).filter(|id| !moved.contains(id)) {
            assert_eq!(shown.iter().filter(|row| row.1 == id).count(), 1, "seed {seed}");
        }
        assert!(shown.is_sorted_by(|a, b| a.0 > b.0 || (a.0 == b.0 && a.1 < b.1)), "seed {seed}");
    }
}
