//! Quantiles against numpy, and rolling statistics against pandas. Each table says how it was made.

use ranktreap::summary::NoSummary;
use ranktreap::Interpolation::{self, Higher, InvertedCdf, Linear, Lower, Midpoint, Nearest};
use ranktreap::{RankMap, RankMultiset, RankSet, RollingWindow, SharedMap, SharedSet, SummaryMap};

const METHODS: [Interpolation; 5] = [Linear, Lower, Higher, Nearest, Midpoint];

fn rows(table: &str) -> Vec<&str> {
    table.lines().filter(|line| !line.starts_with('#')).collect()
}

fn numbers(text: &str) -> Vec<f64> {
    text.split(' ').map(|number| number.parse().unwrap()).collect()
}

fn window_of(samples: &[f64]) -> RollingWindow {
    let mut window = RollingWindow::new(usize::MAX);
    window.extend(samples.iter().copied());
    window
}

#[test]
fn every_type_agrees_with_numpy() {
    let table = rows(include_str!("data/quantiles.txt"));
    assert_eq!(table.len(), 270);
    for line in table {
        let [n, q, rank] = Vec::from_iter(line.split(' '))[..] else { panic!("bad line: {line}") };
        let (n, q, rank): (u32, f64, u32) =
            (n.parse().unwrap(), q.parse().unwrap(), rank.parse().unwrap());
        let set = RankSet::from_iter(0..n);
        assert_eq!(set.quantile(q), Some(&rank), "{line}");
        assert_eq!(set.quantile_by(q, InvertedCdf, |&it| it.into()), Some(rank.into()), "{line}");
        assert_eq!(
            RankMultiset::from_iter((0..n).map(|item| item / 3)).quantile(q),
            Some(&(rank / 3)),
            "{line}"
        );
        assert_eq!(
            RankMap::from_iter((0..n).zip(1..)).quantile(q),
            Some((&rank, &(rank + 1))),
            "{line}"
        );
    }
}

#[test]
fn an_empty_collection_has_none() {
    assert_eq!([0.0, 0.5, 1.0].map(|q| RankSet::<u8>::new().quantile(q).copied()), [None; 3]);
}

#[test]
fn a_fraction_outside_the_unit_interval_panics() {
    for q in [-0.001, 1.001, f64::NAN, f64::INFINITY] {
        let calls: [fn(f64) -> bool; 3] = [
            |q| RankSet::<u8>::new().quantile(q).is_some(),
            |q| RankMultiset::from([1]).quantile_by(q, Lower, |_| 0.0).is_some(),
            |q| RollingWindow::new(1).quantile(q).is_some(),
        ];
        for call in calls {
            let panic = std::panic::catch_unwind(|| call(q)).unwrap_err();
            let message = format!("a quantile must be from 0 to 1, but it is {q}");
            assert_eq!(panic.downcast_ref(), Some(&message));
        }
    }
}

#[test]
fn every_method_gives_exactly_what_numpy_does() {
    let table = rows(include_str!("data/interpolations.txt"));
    assert_eq!(table.len(), 130);
    for line in table {
        let [samples, q, answers] = &Vec::from_iter(line.split(" | ").map(numbers))[..] else {
            panic!("{line}")
        };
        let tenths = || samples.iter().map(|sample| (sample * 10.0).round() as i32);
        let (bag, set) = (RankMultiset::from_iter(tenths()), RankSet::from_iter(tenths().zip(0..)));
        for (method, &answer) in METHODS.into_iter().zip(answers) {
            let ours = [
                window_of(samples).quantile_with(q[0], method),
                bag.quantile_by(q[0], method, |&item| f64::from(item) / 10.0),
                set.quantile_by(q[0], method, |&(item, _)| f64::from(item) / 10.0),
            ];
            assert_eq!(ours, [Some(answer); 3], "{method:?}: {line}");
        }
    }
}

#[test]
fn a_window_agrees_with_pandas() {
    let table = rows(include_str!("data/rolling.txt"));
    assert_eq!(table.len(), 111);
    for line in &table[1..] {
        let (call, answers) = line.split_once(" | ").unwrap();
        let words = Vec::from_iter(call.split(' '));
        let mut window = RollingWindow::new(words[0].parse().unwrap());
        for (sample, answer) in numbers(table[0]).into_iter().zip(numbers(answers)) {
            window.push(sample);
            let ties = Some(window.equal_range(sample)).filter(|ties| !ties.is_empty());
            let ours = match words[1..] {
                ["median"] => window.median(),
                ["min"] => window.min(),
                ["max"] => window.max(),
                ["count"] => Some(window.count() as f64),
                ["rank", "min"] => ties.map(|ties| (ties.start + 1) as f64),
                ["rank", "max"] => ties.map(|ties| ties.end as f64),
                ["rank", "average"] => ties.map(|ties| (ties.start + 1 + ties.end) as f64 / 2.0),
                ["quantile", q, name] => {
                    let is_named = |method: &_| format!("{method:?}").eq_ignore_ascii_case(name);
                    window.quantile_with(
                        q.parse().unwrap(),
                        METHODS.into_iter().find(is_named).unwrap(),
                    )
                }
                _ => panic!("{call}"),
            };
            // pandas interpolates in another order than numpy, so the last digit may differ.
            let is_close = ours.map_or(answer.is_nan(), |ours| (ours - answer).abs() < 1e-14);
            assert!(is_close, "{call}: {ours:?} for {answer}, in {window:?}");
        }
    }
}

#[test]
fn the_answers_that_users_of_other_libraries_expect() {
    assert_eq!(RankSet::from([1, 2]).quantile_by(0.5, Linear, |&item| item.into()), Some(1.5));
    let hundred = RankMultiset::from_iter(1..=100);
    assert_eq!(
        hundred.quantile_by(0.99, Interpolation::default(), |&item| item.into()),
        Some(99.01)
    );
    let percentiles = [0.07, 0.14, 0.28, 0.55, 0.56].map(|q| hundred.quantile(q).copied());
    assert_eq!(percentiles, [7, 14, 28, 55, 56].map(Some));
    assert_eq!(RankSet::from_iter(1..=1000).quantile(99.9 / 100.0), Some(&999));

    let window = window_of(&Vec::from_iter((0..=100).map(f64::from)));
    assert_eq!(window.quantile_with(0.29, Lower), Some(29.0));
    assert_eq!(window.quantile_with(0.07, Higher), Some(7.0));
    let timeouts = Vec::from_iter((0..8).map(f64::from).chain([f64::INFINITY; 93]));
    assert_eq!(window_of(&timeouts).quantile(0.07), Some(7.0));
}

/// Far more than a rounding error, and far less than an item.
const A_LITTLE: f64 = 1e-14;

#[test]
fn k_over_n_gives_the_kth_item_and_a_little_more_gives_the_next() {
    for n in 1..=300u32 {
        let pairs = || (1..=n).map(|item| (item, ()));
        let set = RankSet::from_iter(1..=n);
        let bag = RankMultiset::from_iter(1..=n);
        let map = RankMap::from_iter(pairs());
        let summary_map = SummaryMap::<_, _, NoSummary>::from_iter(pairs());
        let shared_map = SharedMap::from_iter(pairs());
        let shared_set = SharedSet::from_iter(1..=n);
        let assert_all_give = |q: f64, item: u32| {
            assert_eq!(set.quantile_by(q, InvertedCdf, |&it| it.into()), Some(item.into()));
            let answers = [
                set.quantile(q),
                bag.quantile(q),
                shared_set.quantile(q),
                map.quantile(q).map(|(key, ())| key),
                summary_map.quantile(q).map(|(key, ())| key),
                shared_map.quantile(q).map(|(key, ())| key),
            ];
            assert!(answers.iter().all(|&it| it == Some(&item)), "{q} of {n}: {answers:?}");
        };
        for k in 1..=n {
            let q = f64::from(k) / f64::from(n);
            assert_all_give(q, k);
            assert_all_give(q - A_LITTLE, k);
            if k < n {
                assert_all_give(q + A_LITTLE, k + 1);
            }
        }
    }
}

#[test]
fn every_method_finds_a_rank_or_a_half_despite_rounding() {
    let mut window = window_of(&[0.0]);
    for last in 1..=300u32 {
        window.push(last.into());
        let at = |q: f64, method| window.quantile_with(q, method).unwrap();
        for k in 0..last {
            let rank = f64::from(k);
            let q = rank / f64::from(last);
            assert_eq!(METHODS.map(|method| at(q, method)), [rank; 5], "{k} of {last}");
            assert_eq!(at(q + A_LITTLE, Higher), rank + 1.0);
            assert!(at(q + A_LITTLE, Linear) > rank);
            assert!(k == 0 || at(q - A_LITTLE, Lower) == rank - 1.0);

            let half = (rank + 0.5) / f64::from(last);
            let nearest = [half - A_LITTLE, half, half + A_LITTLE].map(|q| at(q, Nearest));
            assert_eq!(nearest, [k, k + k % 2, k + 1].map(f64::from), "{k} of {last}");
        }
    }
}

#[test]
fn extremes_neither_overflow_nor_turn_to_nan() {
    const INF: f64 = f64::INFINITY;
    for method in [Linear, Midpoint] {
        let median = |samples: &[f64]| window_of(samples).quantile_with(0.5, method).unwrap();
        assert_eq!([&[1.0, INF, INF][..], &[1.0, INF], &[INF, INF]].map(median), [INF; 3]);
        assert_eq!([&[-INF, 1.0][..], &[-INF, -INF]].map(median), [-INF; 2]);
        assert_eq!([&[f64::MIN, f64::MAX][..], &[f64::MAX; 2]].map(median), [0.0, f64::MAX]);
        assert_eq!([&[-INF, 2.0, INF][..], &[5e-324; 2]].map(median), [2.0, 5e-324]);
        assert!(median(&[-INF, INF]).is_nan());
    }
}

#[test]
fn negative_zero_ranks_as_zero_and_leaves_as_it_came() {
    let mut window = window_of(&[-0.0, 0.0, -1.0, -f64::NAN]);
    assert_eq!([-0.0, 0.0, f64::NAN].map(|sample| window.equal_range(sample)), [1..3, 1..3, 0..0]);
    assert!(window.pop_oldest().unwrap().is_sign_negative());
}

#[test]
#[should_panic = "at least one sample"]
fn a_window_of_none_is_refused() {
    let _ = RollingWindow::new(0);
}

#[test]
fn a_median_is_the_mean_of_the_middle_two_and_never_overflows() {
    let window = |samples: [f64; 2]| {
        let mut window = RollingWindow::new(2);
        window.extend(samples);
        window
    };
    assert_eq!(window([70.33, 532.54]).median(), Some(301.435));
    assert_eq!(window([70.33, 532.54]).quantile(0.5), Some(301.43499999999995));
    for extreme in [f64::MAX, f64::MIN, f64::INFINITY, 5e-324] {
        assert_eq!(window([extreme; 2]).median(), Some(extreme));
    }
    assert!(window([f64::NEG_INFINITY, f64::INFINITY]).median().unwrap().is_nan());
}
