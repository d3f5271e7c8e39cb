//! The recipes in `docs/migrating.md`, against std's collections.

use std::collections::{BTreeMap, BTreeSet};

use ranktreap::shared_map::Change;
use ranktreap::summary::NoSummary;
use ranktreap::{RankMap, RankMultiset, RankSet, RollingWindow, SharedMap, SharedSet, SummaryMap};

type Map = SharedMap<u8, u8>;
type Model = BTreeMap<u8, u8>;

/// Runs a recipe, which the page must show as it stands here.
macro_rules! recipe {
    ($($code:tt)*) => {{
        let squeezed = |text: &str| text.replace(char::is_whitespace, "").replace(r"\|", "|");
        let (page, code) = (include_str!("../docs/migrating.md"), stringify!($($code)*));
        assert!(squeezed(page).contains(&squeezed(&format!("`{code}`"))), "the page lacks `{code}`");
        $($code)*
    }};
}

/// Empty, tiny and large, with keys in common and values that differ.
fn samples() -> [Model; 5] {
    let every = |step: u8| (0..=u8::MAX).step_by(step.into()).map(|key| (key, step)).collect();
    [Model::new(), [(6, 0)].into(), every(2), every(3), every(100)]
}

fn ours(model: &Model) -> Map {
    model.clone().into_iter().collect()
}

#[track_caller]
fn assert_holds(map: &Map, model: impl IntoIterator<Item = (u8, u8)>) {
    assert_eq!(Vec::from_iter(map.clone()), Vec::from_iter(Model::from_iter(model)));
}

#[test]
fn the_recipes_on_one_map() {
    assert_holds(&recipe!(SharedMap::from([(1, 2), (3, 4)])), [(1, 2), (3, 4)]);
    for (model, k) in samples().iter().flat_map(|it| [0, 5, 6, 255].map(|k| (it, k))) {
        let (a, v, n) = (ours(model), 9, usize::from(k));
        let entries = || model.clone().into_iter();
        assert_holds(
            &recipe!({
                let mut b = a.clone();
                b.insert(k, v);
                b
            }),
            entries().chain([(k, v)]),
        );
        assert_holds(
            &recipe!({
                let mut b = a.clone();
                b.remove(&k);
                b
            }),
            entries().filter(|it| it.0 != k),
        );
        assert_holds(&a, entries());

        assert_eq!(recipe!(a.first_key_value()), model.iter().next());
        assert_eq!(recipe!(a.last_key_value()), model.iter().last());
        assert_eq!(recipe!(a.range(..=k).next_back()), model.iter().rfind(|it| *it.0 <= k));
        assert_eq!(recipe!(a.range(k..).next()), model.iter().find(|it| *it.0 >= k));
        assert_holds(&recipe!(a.clone().remove_range_by_rank(..n)), entries().take(n));
        assert_holds(&recipe!(a.clone().remove_range_by_rank(n..)), entries().skip(n));

        assert_eq!(recipe!(a.len()), model.len());

        let mut a = a;
        let high = recipe!({
            a.remove(&k);
            a.split_off(&k)
        });
        assert_holds(&a, entries().filter(|it| it.0 < k));
        assert_holds(&high, entries().filter(|it| it.0 > k));
    }
}

#[test]
fn the_recipes_on_two_maps() {
    for (left, right) in samples().iter().flat_map(|a| samples().map(|b| (a.clone(), b))) {
        macro_rules! check {
            (|$a:ident, $b:ident| [$($code:tt)*] gives $result:ident, $keep:expr) => {
                #[allow(unused_mut, reason = "some recipes change only one map")]
                let [mut $a, mut $b] = [&left, &right].map(ours);
                recipe!($($code)*);
                let keep: fn(Option<u8>, Option<u8>) -> Option<u8> = $keep;
                let entry = |key| Some((key, keep(left.get(&key).copied(), right.get(&key).copied())?));
                assert_holds(&$result, (0..=u8::MAX).filter_map(entry));
            };
        }
        check!(|a, b| [b.append(&mut a)] gives b, |a, b| a.or(b));
        check!(|a, b| [a.append(&mut b)] gives a, |a, b| b.or(a));
        let f = |x: &u8, y: &u8| 2 * x + y / 2;
        check!(|a, b| [a.union_with(&b, |_, x, y| f(x, y))] gives a, |a, b| {
            a.zip(b).map(|(x, y)| 2 * x + y / 2).or(a).or(b)
        });
        check!(|a, b| [a.intersect(&b)] gives a, |a, b| b.and(a));
        check!(|a, b| [a.subtract(&b)] gives a, |a, b| a.filter(|_| b.is_none()));
        check!(|a, b| [{ let old = a.clone(); a.subtract(&b); b.subtract(&old); a.append(&mut b) }] gives a, Option::xor);

        let [a, b] = [&left, &right].map(ours);
        let mut patched = left.clone();
        for change in recipe!(a.diff(&b)) {
            match change {
                Change::Added(&key, &new) => assert_eq!(patched.insert(key, new), None),
                Change::Changed(&key, &old, &new) => {
                    assert_eq!(patched.insert(key, new), Some(old))
                }
                Change::Removed(key, &old) => assert_eq!(patched.remove(key), Some(old)),
            }
        }
        assert_eq!(patched, right);
    }
}

#[test]
fn the_recipes_on_shared_sets() {
    assert!(recipe!(SharedSet::from([1, 2])).iter().eq(&[1, 2]));
    let sets = samples().map(|map| BTreeSet::from_iter(map.into_keys()));
    for (left, right) in sets.iter().flat_map(|a| sets.iter().map(move |b| (a, b))) {
        let [mut a, b] = [left, right].map(|set| SharedSet::from_iter(set.clone()));
        assert!(recipe!(&a | &b).iter().eq(left.union(right)));
        assert!(recipe!(&a & &b).iter().eq(left.intersection(right)));
        assert!(recipe!(&a - &b).iter().eq(left.difference(right)));
        assert!(recipe!(&a ^ &b).iter().eq(left.symmetric_difference(right)));
        assert_eq!(
            recipe!(a.len() < b.len() && a.is_subset(&b)),
            left.is_subset(right) && left != right
        );

        let x = 6;
        assert_eq!(recipe!(a.first()), left.first());
        assert_eq!(recipe!(a.replace(x)), left.get(&x).copied());
        assert_eq!([recipe!(a.take(&x)), a.take(&x)], [Some(x), None]);
        assert_eq!(recipe!(a.pop_last()), left.iter().copied().rfind(|&item| item != x));
    }
}

#[test]
fn the_recipes_for_skiplist_and_sorted_vec() {
    for items in [vec![], vec![5], vec![9, 5, 1, 5]] {
        let mut sorted = items.clone();
        sorted.sort_unstable();
        let bag = recipe!(RankMultiset::from_iter(items));
        for (k, x) in [(0, 0), (1, 5), (3, 9), (4, 10)] {
            let first = sorted.iter().position(|&item| item == x);
            let (a, i, j) = (&bag, k, k + 2);
            assert_eq!(recipe!(a.kth(k)), sorted.get(k));
            assert_eq!(recipe!(a.position(&x)), first);
            let place = first.ok_or(sorted.partition_point(|&item| item < x));
            assert_eq!(recipe!(a.binary_search_by(|item| item.cmp(&x))), place);
            assert!(recipe!(a.range_by_rank(i..j)).eq(sorted.iter().skip(k).take(2)));

            let mut a = bag.clone();
            assert_eq!(recipe!(a.remove_kth(k)), sorted.get(k).copied());
            a = bag.clone();
            assert_eq!(recipe!(a.remove(&x)), first.is_some());
            a = bag.clone();
            let k = k.min(a.len());
            assert!(recipe!(a.split_off_at(k)).iter().eq(&sorted[k..]));

            let mut a = RankSet::from_iter(bag.clone());
            let rank = a.rank(&x);
            assert_eq!(recipe!(a.insert_full(x)), (rank, first.is_none()));
        }
    }
}

#[test]
fn the_recipe_for_an_inverted_range_suits_every_sorted_type() {
    let words = || ["b", "d", "f"].map(String::from);
    let entries = || words().map(|word| (word, ()));
    macro_rules! check {
        ($($collection:expr),*) => {$(
            for (low, high, first, len) in [("b", "f", 0, 3), ("c", "d", 1, 1), ("f", "b", 0, 0), ("e", "c", 0, 0), ("z", "a", 0, 0)] {
                let (a, low, high) = ($collection, low.to_owned(), high.to_owned());
                let found = recipe!(a.range_by_rank(a.rank(&low)..a.range(..=high).len()));
                assert!(found.eq(a.iter().skip(first).take(len)));
            }
        )*};
    }
    check!(RankSet::from(words()), RankMultiset::from(words()), SharedSet::from(words()));
    check!(
        RankMap::from(entries()),
        SharedMap::from(entries()),
        SummaryMap::<_, _, NoSummary>::from(entries())
    );
}

#[test]
fn remove_if_keeps_sharing_and_retain_does_not() {
    let (original, v) = (SharedMap::from_iter((0..1000).map(|key| (key, key))), 1000);
    let (mut a, mut retained) = (original.clone(), original.clone());
    assert_eq!(recipe!(a.remove_if(|_, &value| value == v)), 0);
    retained.retain(|_, value| *value != v);
    assert!(a.ptr_eq(&original) && !retained.ptr_eq(&original));
}

#[test]
fn a_multiset_picks_a_quantile_and_a_window_interpolates() {
    let mut window = RollingWindow::new(10);
    window.extend((1..=10).map(f64::from));
    assert_eq!(RankMultiset::from_iter(1..=10).quantile(0.75), Some(&8));
    assert_eq!(window.quantile(0.75), Some(7.75));
}

#[test]
fn the_old_key_stays_unless_it_is_removed_first() {
    // The two zeros are equal, but can be told apart.
    let [old, k] = [0.0, -0.0].map(ordered_float::OrderedFloat::<f64>);
    let (mut a, v) = (SharedMap::from([(old, 1)]), 2);
    a.insert(k, v);
    a.extend([(k, v)]);
    assert!(a.keys().all(|key| key.is_sign_positive()));
    recipe!({
        a.remove(&k);
        a.insert(k, v)
    });
    assert!(a.keys().all(|key| key.is_sign_negative()) && a.len() == 1);
}
