//! Kinds of fault that other sorted collections have shipped, on every type that has the operation.
//!
//! Panicking comparisons and degenerate shapes need the invariant checker, so they are in `src/tests`.

use std::cell::{Cell, RefCell};
use std::hash::{BuildHasher, RandomState};
use std::ops::Bound::{Excluded, Unbounded};
use std::panic::{catch_unwind, AssertUnwindSafe};

use ranktreap::summary::Sum;
use ranktreap::{RankList, RankMap, RankMultiset, RankSet, SummaryList, SummaryMap};

/// Enough small items for several blocks.
const MANY: u32 = 5000;

/// Compares by its number alone. Counts its drop, and panics in it if it is marked.
struct Counted<'a>(u32, &'a Cell<u32>, bool);

impl Drop for Counted<'_> {
    fn drop(&mut self) {
        self.1.set(self.1.get() + 1);
        assert!(!self.2, "a destructor panics");
    }
}

impl Ord for Counted<'_> {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.0.cmp(&other.0)
    }
}

impl PartialOrd for Counted<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Counted<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Eq for Counted<'_> {}

fn panics<R>(work: impl FnOnce() -> R) -> bool {
    catch_unwind(AssertUnwindSafe(work)).is_err()
}

thread_local! {
    static DROPPED: RefCell<Vec<u32>> = const { RefCell::new(Vec::new()) };
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Logged(u32);

impl Drop for Logged {
    fn drop(&mut self) {
        DROPPED.with_borrow_mut(|dropped| dropped.push(self.0));
    }
}

#[track_caller]
fn assert_drops_ascending<C: IntoIterator>(make: fn(Vec<Logged>) -> C, clear: fn(&mut C)) {
    for way in 0..4 {
        let mut all = make((0..MANY).map(Logged).collect());
        DROPPED.take();
        match way {
            0 => drop(all),
            1 => clear(&mut all),
            2 => drop(all.into_iter()),
            _ => {
                let mut abandoned = all.into_iter();
                abandoned.nth(1500);
            }
        }
        assert!(DROPPED.take().into_iter().eq(0..MANY), "way {way}");
    }
}

/// `$item` makes an item of a key, and `$key` reads the key of a borrowed one.
macro_rules! suite {
    ($module:ident, $Of:ty, $item:expr, $key:expr) => {
        #[allow(clippy::reversed_empty_ranges, reason = "they are the point")]
        mod $module {
            use super::*;

            fn of<K: Ord>(keys: impl IntoIterator<Item = K>) -> $Of {
                keys.into_iter().map($item).collect()
            }

            #[test]
            fn a_range_may_end_past_the_largest_key() {
                for last in [9, MANY] {
                    assert_eq!(of(1..=last).range(5..=last + 2).count() as u32, last - 4);
                }
            }

            #[test]
            fn an_empty_collection_answers_everything() {
                let mut empty = of(0..0);
                assert_eq!(
                    (empty.range(0..).next(), empty.range_by_rank(0..0).next()),
                    (None, None)
                );
                assert_eq!((empty.kth(1025), empty.kth(usize::MAX)), (None, None));
                assert_eq!((empty.remove_kth(usize::MAX), empty.pop_last()), (None, None));
                assert_eq!(empty.range(8..=3).len(), 0);
                assert_eq!(of(0..MANY).kth(usize::MAX), None);
            }

            #[test]
            fn ranges_are_exact_where_blocks_meet() {
                let all = of(0..MANY);
                for k in 0..MANY {
                    assert_eq!(
                        [all.range(0..k).len(), all.range(0..=k).len()],
                        [k as usize, k as usize + 1]
                    );
                    assert_eq!(all.range(..=k).next_back().map($key), Some(k));
                    assert_eq!(all.range(k..).next().map($key), Some(k));
                }
            }

            #[test]
            fn an_excluded_bound_may_be_absent() {
                assert!(of([4, 7, 9]).range((Excluded(6), Unbounded)).map($key).eq([7, 9]));
                let evens = of((0..MANY).map(|half| 2 * half));
                for half in 1..MANY {
                    assert_eq!(
                        evens.range((Excluded(2 * half - 1), Unbounded)).next().map($key),
                        Some(2 * half)
                    );
                }
            }

            #[test]
            fn a_range_knows_its_length() {
                let all = of([1, 2, 5]);
                let mut range = all.range(2..5);
                assert_eq!((range.len(), range.next().map($key), range.len()), (1, Some(2), 0));
            }

            #[test]
            fn both_ends_of_an_iterator_meet() {
                for len in [3, MANY + 1] {
                    let all = of(0..len);
                    let mut iter = all.iter().map($key);
                    for step in 0..len / 2 {
                        assert_eq!(
                            (iter.next_back(), iter.next()),
                            (Some(len - 1 - step), Some(step))
                        );
                    }
                    assert_eq!(
                        (iter.next_back(), iter.next(), iter.next_back()),
                        (Some(len / 2), None, None)
                    );
                }
            }

            #[test]
            fn an_inverted_key_range_panics_and_changes_nothing() {
                let mut all = of([3, 5, 8]);
                assert!(panics(|| all.range(8..=3)));
                assert!(panics(|| all.range((Excluded(5), Excluded(5)))));
                assert!(panics(|| all.remove_range(8..3)));
                assert!(panics(|| all.split_off_at(4)));
                assert_eq!(
                    [all.range(5..5).len(), all.range((Excluded(4), Excluded(5))).len()],
                    [0, 0]
                );
                assert_eq!(all, of([3, 5, 8]));
            }

            #[test]
            fn an_inverted_rank_range_is_empty() {
                for len in [3, MANY] {
                    let mut all = of(0..len);
                    assert!(
                        all.remove_range_by_rank(2..2).is_empty()
                            && all.remove_range_by_rank(9..1).is_empty()
                    );
                    assert_eq!(all.range_by_rank(1..0).len(), 0);
                    assert_eq!(all.range_by_rank((Excluded(usize::MAX), Unbounded)).len(), 0);
                    assert_eq!(all.range_by_rank(..=usize::MAX).len(), len as usize);
                    assert_eq!(all, of(0..len));
                }
            }

            #[test]
            fn every_item_drops_when_one_destructor_panics() {
                for (len, way) in
                    [5, MANY].into_iter().flat_map(|len| (0..4).map(move |way| (len, way)))
                {
                    let drops = Cell::new(0);
                    let mut all = of((0..len).map(|n| Counted(n, &drops, n == len / 2)));
                    assert!(panics(|| match way {
                        0 => drop(all.into_iter()),
                        1 => all.into_iter().for_each(drop),
                        2 => all.clear(),
                        _ => of([Counted(len / 2, &Cell::new(0), false)]).append(&mut { all }),
                    }));
                    assert_eq!(drops.get(), len);
                }
            }

            #[test]
            fn items_drop_in_ascending_order() {
                assert_drops_ascending(|keys| of(keys), |all| all.clear());
            }

            #[test]
            fn an_absent_key_has_a_rank_but_no_position() {
                let evens = of((1..MANY).map(|half| 2 * half));
                for half in 0..MANY {
                    assert_eq!(
                        (evens.position(&(2 * half + 1)), evens.rank(&(2 * half + 1))),
                        (None, half as usize)
                    );
                }
            }

            #[test]
            fn hashes_depend_on_the_contents_and_the_length_alone() {
                let hasher = RandomState::new();
                assert_ne!(
                    hasher.hash_one((of(1..3), of(0..0))),
                    hasher.hash_one((of(1..2), of(2..3)))
                );
                let mut grown = of(0..0);
                grown.extend((0..MANY).rev().map($item));
                assert_eq!(hasher.hash_one(&grown), hasher.hash_one(of(0..MANY)));
            }

            #[test]
            fn items_may_be_huge() {
                let mut huge = of((0..100).map(|n| [n; 20_000]));
                assert_eq!(huge.remove_range_by_rank(10..90).len(), 80);
                assert_eq!(huge.rank(&[95u8; 20_000]), 15);
            }
        }
    };
}

suite!(set, RankSet<K>, |key| key, |&key| key);
suite!(multiset, RankMultiset<K>, |key| key, |&key| key);
suite!(map, RankMap<K, ()>, |key| (key, ()), |(&key, _)| key);
suite!(boxed_map, RankMap<K, [u64; 17]>, |key| (key, [0; 17]), |(&key, _)| key);
suite!(summary_map, SummaryMap<K, u32, Sum<u32>>, |key| (key, 1), |(&key, _)| key);

#[test]
fn the_old_key_survives_except_in_collect() {
    for len in [1, MANY] {
        let (old, new) = (Cell::new(0), Cell::new(0));
        let entries = |age, value| (0..len).map(move |n| (Counted(n, age, false), value));
        for way in 0..4 {
            let mut map = RankMap::from_iter(entries(&old, 1));
            match way {
                0 => entries(&new, 2)
                    .for_each(|(key, value)| assert_eq!(map.insert(key, value), Some(1))),
                1 => map.extend(entries(&new, 2)),
                2 => map.append(&mut entries(&new, 2).collect()),
                _ => map = entries(&old, 1).chain(entries(&new, 2)).collect(),
            }
            let survivor = if way < 3 { &old } else { &new };
            assert_eq!(
                map.iter()
                    .filter(|&(key, &value)| std::ptr::eq(key.1, survivor) && value == 2)
                    .count(),
                len as usize
            );
        }
    }
}

#[test]
fn a_multiset_removes_one_duplicate_at_a_time() {
    for fours in [2, MANY as usize] {
        let mut bag = RankMultiset::from_iter([1, 2, 6, 7].into_iter().chain(vec![4; fours]));
        assert_eq!((bag.rank(&4), bag.position(&4), bag.rank(&6)), (2, Some(2), 2 + fours));
        assert!(bag.remove(&4));
        assert_eq!(bag.count(&4), fours - 1);
    }
}

#[test]
fn items_may_have_no_size() {
    let mut bag = RankMultiset::new();
    (0..5000).for_each(|rank| assert_eq!(bag.insert(()), rank));
    assert_eq!(bag.split_off_at(2000).into_iter().rev().fold(0, |count, ()| count + 1), 3000);
    assert_eq!((bag.remove_all(&()), RankSet::from([(), ()]).len()), (2000, 1));
}

#[test]
#[should_panic = "no entry found for key"]
fn indexing_by_an_absent_key_panics() {
    let _ = RankMap::from([(1, 1)])[&2];
}

#[test]
fn an_overflowing_sum_leaves_the_map_usable() {
    let mut map = SummaryMap::<u8, u8, Sum<u8>>::from([(1, 200)]);
    assert_eq!(map.insert(2, 100), None);
    assert!(panics(|| map.total()));
    assert_eq!(
        (map.summary(2..), map.remove(&1), map.summary_by_rank(..)),
        (Sum(100), Some(200), Sum(100))
    );
}

#[test]
fn a_list_drops_from_front_to_back() {
    assert_drops_ascending(RankList::from, RankList::clear);
    assert_drops_ascending(RankList::from, |list| list.truncate(0));
}

#[test]
fn seeking_a_rounded_total_finds_the_last_item() {
    for len in (1..300).chain([MANY]) {
        let map = SummaryMap::<u32, f64, Sum<f64>>::from_iter((0..len).map(|key| (key, 0.1)));
        let Sum(total) = map.summary_by_rank(..);
        assert_eq!(map.seek(|prefix| prefix.0 >= total), Some((&(len - 1), &0.1)));
        assert_eq!(map.seek(|prefix| prefix.0 > total), None);

        let list = SummaryList::<f64, Sum<f64>>::from_iter(map.into_values());
        let Sum(total) = list.summary(..);
        assert_eq!(list.seek_full(|prefix| prefix.0 >= total).unwrap().0, len as usize - 1);
    }
}

#[test]
fn a_rounded_seek_never_settles_on_an_item_of_no_weight() {
    let list: SummaryList<f64, Sum<f64>> = [0.1; 63].into_iter().chain([0.0]).collect();
    let almost_all = list.summary(..).0.next_down();
    assert_eq!(list.seek_full(|total| total.0 > almost_all).unwrap().0, 62);

    let mut rng = fastrand::Rng::with_seed(0);
    let weights = Vec::from_iter((0..MANY).map(|_| if rng.bool() { rng.f32() } else { 0.0 }));
    let list = SummaryList::<f32, Sum<f32>>::from(weights.clone());
    let map = SummaryMap::<usize, f32, Sum<f32>>::from_iter(weights.iter().copied().enumerate());
    for _ in 0..20_000 {
        let end = rng.usize(..=weights.len());
        let span = if rng.bool() { 0..end } else { rng.usize(..=end)..end };
        // Draws just below a total are the ones that rounding can spoil.
        let (in_list, in_map) = (list.summary(span.clone()).0, map.summary(span.clone()).0);
        let above = |total: f32| move |sum: &Sum<f32>| sum.0 > total.next_down();
        if in_list > 0.0 {
            let drawn = [
                list.seek(above(in_list)),
                list.seek_in(span.clone(), above(in_list)).map(|found| found.2),
                list.seek_back_in(span.clone(), above(in_list)).map(|found| found.2),
                map.seek_in(span.clone(), above(in_map)).map(|found| found.3),
                map.seek_back_in(span.clone(), above(in_map)).map(|found| found.3),
            ];
            assert!(drawn.iter().all(|it| *it > Some(&0.0)), "{span:?}: {drawn:?}");
        }
    }
}

#[test]
#[allow(clippy::reversed_empty_ranges, reason = "they are the point")]
fn the_searches_by_summary_treat_a_range_as_summary_does() {
    let list = SummaryList::<u32, Sum<u32>>::from([1, 2, 3]);
    let map = SummaryMap::<u32, u32, Sum<u32>>::from([(1, 1), (2, 2), (3, 3)]);
    let always = |_: &Sum<u32>| true;
    assert_eq!((list.seek_in(1..1, always), list.seek_back_in(3.., always)), (None, None));
    assert_eq!((map.seek_in(2..2, always), map.seek_back_in(9.., always)), (None, None));
    assert_eq!((list.filter(..0, always).count(), map.filter(9.., always).count()), (0, 0));

    let inverted: [&dyn Fn(); 6] = [
        &|| _ = list.seek_in(2..1, always),
        &|| _ = list.seek_back_in(2..1, always),
        &|| _ = list.filter(2..1, always),
        &|| _ = map.seek_in(2..1, always),
        &|| _ = map.seek_back_in(2..1, always),
        &|| _ = map.filter(2..1, always),
    ];
    assert!(inverted.into_iter().all(|call| catch_unwind(AssertUnwindSafe(call)).is_err()));
}

#[test]
#[allow(clippy::reversed_empty_ranges, reason = "they are the point")]
fn a_bad_index_is_named_and_changes_no_list() {
    macro_rules! check {
        ($List:ty) => {
            let calls: [(fn(&mut $List), &str); 12] = [
                (|list| _ = list[3], "index 3"),
                (|list| list.insert(4, 0), "index 4"),
                (|list| list.swap(0, 3), "index 3"),
                (|list| list.swap(7, 7), "index 7"),
                (|list| _ = list.split_off(4), "index 4"),
                (|list| list.rotate_left(4), "index 4"),
                (|list| list.rotate_right(5), "index 5"),
                (|list| _ = list.range(4..), "index 4"),
                (|list| _ = list.range(..=usize::MAX), &format!("index {}", usize::MAX)),
                (|list| _ = list.remove_range(1..=3), "index 3"),
                (|list| _ = list.remove_range(2..1), "starts at 2 but ends at 1"),
                (|list| _ = list.replace_range(0..4, [9].into()), "index 4"),
            ];
            for (call, index) in calls {
                let mut list = <$List>::from([1, 2, 3]);
                let panic = catch_unwind(AssertUnwindSafe(|| call(&mut list))).unwrap_err();
                let message = panic.downcast_ref::<String>().unwrap();
                assert!(
                    message.contains(index) && message.ends_with("the length is 3"),
                    "{message}"
                );
                assert_eq!(list, [1, 2, 3].into());
            }
        };
    }
    check!(RankList<u8>);
    check!(SummaryList<u8, Sum<u8>>);
    assert!(panics(|| RankList::from([1]).range_mut(..2).count()));
    assert!(panics(|| RankList::from([1])[1] = 0));
    assert!(panics(|| SummaryList::<_, Sum<u8>>::from([1]).summary(..2)));
}

#[test]
#[cfg(feature = "std")]
#[allow(clippy::reversed_empty_ranges, reason = "it is the point")]
fn a_leaderboard_counts_scores_and_ranks_ties_densely() {
    let board = ranktreap::Leaderboard::from_iter((0..).zip([1, 2, 3, 4]));
    assert_eq!([2..=3, 3..=2].map(|scores| board.range_by_score(scores).len()), [2, 0]);

    let board = ranktreap::Leaderboard::from_iter((0..).zip([30, 21, 21, 10]));
    for board in [board.clone(), board.with_dense_ranks()] {
        assert_eq!([0, 1, 2, 3].map(|id| board.dense_rank(&id)), [0, 1, 1, 2].map(Some));
    }
}

#[test]
fn collections_nest_fifteen_deep() {
    use ranktreap::summary::Max;
    use std::panic::{RefUnwindSafe, UnwindSafe};

    fn crosses_threads<C: Default + Send + Sync + UnwindSafe + RefUnwindSafe + 'static>() -> C {
        let outermost = C::default();
        std::thread::spawn(move || outermost).join().unwrap()
    }
    macro_rules! check {
        ($Once:ty) => {{
            type Once<T> = $Once;
            type Five<T> = Once<Once<Once<Once<Once<T>>>>>;
            assert!(crosses_threads::<Five<Five<Five<u8>>>>().is_empty());
        }};
    }
    check!(RankMap<u8, T>);
    check!(RankMap<T, u8>);
    check!(RankSet<T>);
    check!(RankMultiset<T>);
    check!(RankList<T>);
    check!(SummaryMap<T, u8, Max<u8>>);
}

#[test]
fn a_window_and_a_drain_skip_from_either_end() {
    fn check<I: DoubleEndedIterator<Item: Into<f64>>>(make: impl Fn() -> I) {
        let mut iter = make();
        let ends = [iter.nth(2), iter.nth_back(3), iter.nth_back(3000), make().last()];
        assert_eq!(
            ends.map(|item| item.map(Into::into)),
            [Some(2.0), Some(2996.0), None, Some(2999.0)]
        );
        assert_eq!((iter.count(), make().count()), (0, 3000));
    }
    let mut window = ranktreap::RollingWindow::new(3000);
    window.extend((-500..3000).map(f64::from));
    check(|| window.iter());
    check(|| Box::leak(Box::new(ranktreap::RankList::from_iter(0..4000))).drain(..3000));
}

#[test]
#[cfg(feature = "std")]
fn a_score_that_ties_with_the_old_one_is_stored_and_keeps_its_place() {
    use ranktreap::Leaderboard;
    use std::cmp::Ordering;

    /// Points, and a note that the order ignores.
    #[derive(Clone, Copy, Debug)]
    struct Noted(u32, char);

    impl Ord for Noted {
        fn cmp(&self, other: &Self) -> Ordering {
            self.0.cmp(&other.0)
        }
    }
    impl PartialOrd for Noted {
        fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
            Some(self.cmp(other))
        }
    }
    impl PartialEq for Noted {
        fn eq(&self, other: &Self) -> bool {
            self.0 == other.0
        }
    }
    impl Eq for Noted {}

    let first = [("owl", Noted(7, 'a')), ("fox", Noted(7, 'b'))];
    let again = [("owl", Noted(7, 'y')), ("owl", Noted(7, 'z'))];
    let [mut set, mut updated, mut extended] = [first; 3].map(Leaderboard::from);
    assert_eq!(set.set_score("owl", Noted(7, 'z')).unwrap().1, 'a');
    assert!(updated.update_score("owl", |score| score.1 = 'z'));
    extended.extend(again);
    let collected = first.into_iter().chain(again).collect();

    for mut board in [set, updated, extended, collected] {
        assert_eq!(board.score("owl").unwrap().1, 'z');
        assert!(board.iter().map(|(&id, score)| (id, score.1)).eq([("owl", 'z'), ("fox", 'b')]));
        assert_eq!(board.remove("owl").unwrap().1, 'z');
    }
}

#[test]
fn an_iterator_by_value_drops_what_it_skips_at_once_and_in_order() {
    use std::cell::RefCell;

    #[derive(Clone)]
    struct Noted<'a>(usize, &'a RefCell<Vec<usize>>);

    impl Drop for Noted<'_> {
        fn drop(&mut self) {
            self.1.borrow_mut().push(self.0);
        }
    }

    fn check<'a>(
        dropped: &'a RefCell<Vec<usize>>,
        mut items: impl DoubleEndedIterator<Item = Noted<'a>>,
        n: usize,
    ) {
        drop(items.next_back());
        dropped.take();
        drop(items.nth(n));
        assert_eq!(dropped.borrow().len(), 4999.min(n + 1));
        drop(items);
        assert_eq!(dropped.take(), Vec::from_iter(0..4999));
    }

    let dropped = RefCell::default();
    let items = || (0..5000).map(|number| Noted(number, &dropped));
    for n in [0, 3, 2500, 4990, 4998, 6000] {
        check(&dropped, ranktreap::RankList::from_iter(items()).into_iter(), n);
        check(&dropped, ranktreap::Rope::<_>::from_iter(items()).into_iter(), n);
    }
}
