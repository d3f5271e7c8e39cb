//! `quantile` against numpy.

use ranktreap::{RankMap, RankMultiset, RankSet};

#[test]
fn every_type_agrees_with_numpy() {
    let table = Vec::from_iter(
        include_str!("data/quantiles.txt").lines().filter(|line| !line.starts_with('#')),
    );
    assert_eq!(table.len(), 270);
    for line in table {
        let [n, q, rank] = Vec::from_iter(line.split(' '))[..] else { panic!("bad line: {line}") };
        let (n, q, rank): (u32, f64, u32) =
            (n.parse().unwrap(), q.parse().unwrap(), rank.parse().unwrap());
        assert_eq!(RankSet::from_iter(0..n).quantile(q), Some(&rank), "{line}");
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
        let panic =
            std::panic::catch_unwind(|| RankSet::<u8>::new().quantile(q).copied()).unwrap_err();
        assert_eq!(
            panic.downcast_ref(),
            Some(&format!("a quantile must be from 0 to 1, but it is {q}"))
        );
    }
}
