//! What is particular to `SharedMap`: sharing, threads, and the cost of `diff`.

use std::cell::Cell;
use std::cmp::Ordering;
use std::ops::Bound::{Excluded, Included};
use std::panic::catch_unwind;
use std::sync::mpsc;
use std::thread;

use allocation_counter::measure;
use fastrand::Rng;
use ranktreap::shared_map::{self, Change, Entry};
use ranktreap::{RankMap, SharedMap};

thread_local! {
    static COMPARISONS: Cell<usize> = const { Cell::new(0) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Counted(u64);

impl Ord for Counted {
    fn cmp(&self, other: &Self) -> Ordering {
        COMPARISONS.set(COMPARISONS.get() + 1);
        self.0.cmp(&other.0)
    }
}

impl PartialOrd for Counted {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// What `work` returns, and how many comparisons it made.
fn counting<R>(work: impl FnOnce() -> R) -> (R, usize) {
    COMPARISONS.set(0);
    (work(), COMPARISONS.get())
}

#[test]
fn diff_skips_what_two_large_maps_share() {
    const N: u64 = 1_000_000;
    let earlier = SharedMap::from_iter((0..N).map(|n| (Counted(1000 * n), 0u64)));
    let check = |edits: usize, most: usize, edit: &mut dyn FnMut(&mut SharedMap<_, _>)| {
        let mut later = earlier.clone();
        edit(&mut later);
        for (a, b) in [(&earlier, &later), (&later, &earlier)] {
            let (changes, comparisons) = counting(|| a.diff(b).count());
            assert_eq!(changes, edits);
            assert!(comparisons <= most, "{comparisons} comparisons for {edits} changes");
        }
    };
    check(0, 0, &mut |_| ());
    let mut rng = Rng::with_seed(0);
    for edits in [1, 10, 1000] {
        let keys = Vec::from_iter(rng.choose_multiple(0..N, edits).into_iter().map(|n| 1000 * n));
        let most = 100 * edits;
        check(edits, most, &mut |map| map.extend(keys.iter().map(|key| (Counted(key + 1), 0))));
        check(edits, most, &mut |map| map.extend(keys.iter().map(|&key| (Counted(key), 1))));
        check(edits, most, &mut |map| keys.iter().for_each(|&key| _ = map.remove(&Counted(key))));
    }

    // These divide and merge nodes at several levels, and the last moves every entry's rank.
    let middle = 1000 * (N / 2);
    check(999, 2500, &mut |map| map.extend((1..1000).map(|n| (Counted(middle + n), 0))));
    check(5000, 7000, &mut |map| (0..5000).for_each(|_| _ = map.remove_kth(333_333)));
    check(0, 500, &mut |map| {
        let mut rest = map.split_off(&Counted(middle));
        map.append(&mut rest);
    });
    check(5000, 7000, &mut |map| (0..5000).for_each(|_| _ = map.pop_first()));

    let mut later = earlier.clone();
    later.retain(|_, value| std::mem::replace(value, 1) == 0);
    let (first, comparisons) = counting(|| earlier.diff(&later).next());
    assert_eq!(first, Some(Change::Changed(&Counted(0), &0, &1)));
    assert!(comparisons < 30, "diff is lazy, but made {comparisons} comparisons");
}

#[test]
fn a_clone_and_a_search_for_an_absent_key_copy_nothing() {
    let mut map = SharedMap::from_iter((0..5000).map(|n| (format!("{n:04}"), n)));
    let absent = String::from("absent");
    let usage = measure(|| {
        let snapshot = map.clone();
        assert_eq!((map.get_mut("x"), snapshot.get("x")), (None, None));
        assert_eq!((map.remove("x"), map.remove_kth(5000)), (None, None));
        assert!(matches!(map.entry(absent), Entry::Vacant(_)));
        assert!(map.remove_range_by_rank(9..9).is_empty());
        assert!(map.ptr_eq(&snapshot));
    });
    assert_eq!(usage.count_total, 0);
}

#[test]
fn splitting_and_joining_copy_only_the_seams() {
    let map = SharedMap::from_iter((0..200_000u64).map(|n| (n, n)));
    let usage = measure(|| {
        let mut map = map.clone();
        let mut middle = map.remove_range(50_000..150_000);
        map.append(&mut middle);
        assert_eq!((map.len(), middle.len()), (200_000, 0));
    });
    assert!(usage.bytes_total < 60_000, "{usage:?}");
}

#[test]
fn readers_on_other_threads_see_whole_versions() {
    // Each edit moves an amount between two accounts, so every version has the same total.
    let mut accounts = SharedMap::from_iter((0..2000).map(|n| (format!("{n:04}"), 100i64)));
    let mut rng = Rng::with_seed(0);
    thread::scope(|scope| {
        let readers = [(); 3].map(|()| {
            let (publish, snapshots) = mpsc::channel::<SharedMap<String, i64>>();
            scope.spawn(move || {
                for mut snapshot in snapshots {
                    assert_eq!(snapshot.values().sum::<i64>(), 200_000);
                    snapshot.pop_first();
                }
            });
            publish
        });
        for round in 0..600 {
            let (_, amount) = accounts.remove_kth(rng.usize(..accounts.len())).unwrap();
            *accounts.entry(format!("{:04}", rng.u32(..3000))).or_default() += amount;
            readers[round % 3].send(accounts.clone()).unwrap();
        }
    });
    assert_eq!(accounts.values().sum::<i64>(), 200_000);
}

#[test]
fn bad_arguments_panic_as_a_rank_maps_do() {
    macro_rules! assert_panic_alike {
        (|$map:ident| $call:expr) => {
            let ours = catch_unwind(|| {
                let $map = &mut SharedMap::from([(1, 1)]);
                let _ = $call;
            });
            let theirs = catch_unwind(|| {
                let $map = &mut RankMap::from([(1, 1)]);
                let _ = $call;
            });
            let [ours, theirs] = [ours, theirs].map(|outcome| {
                let panic = outcome.unwrap_err();
                let text = panic.downcast_ref::<&str>().map(|text| text.to_string());
                text.or(panic.downcast_ref().cloned()).unwrap()
            });
            assert_eq!(ours, theirs);
        };
    }
    assert_panic_alike!(|map| map.range((Included(2), Included(1))));
    assert_panic_alike!(|map| map.range((Excluded(1), Excluded(1))));
    assert_panic_alike!(|map| map.remove_range((Included(2), Excluded(1))));
    assert_panic_alike!(|map| map.split_off_at(2));
    assert_panic_alike!(|map| map.quantile(1.5));
    assert_panic_alike!(|map| map[&2]);
}

#[test]
fn a_map_is_const_and_covariant_and_may_hold_its_own_kind() {
    #[derive(Clone, PartialEq, Debug)]
    struct Folder(SharedMap<String, Folder>);
    static EMPTY: Folder = Folder(SharedMap::new());
    let root = Folder([("docs".to_owned(), EMPTY.clone())].into());
    assert_eq!(root.0["docs"], EMPTY);

    type All<'a, T> = (SharedMap<T, T>, shared_map::Iter<'a, T, T>, shared_map::IntoIter<T, T>);
    fn shorten<'a>(all: All<'static, &'static str>) -> All<'a, &'a str> {
        all
    }
    let short = String::from("short");
    assert_eq!(shorten(Default::default()).0.insert(&short, &short), None);
}
