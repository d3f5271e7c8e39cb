//! What is particular to `SharedMap`: sharing, threads, and the cost of `diff`.

use std::cell::Cell;
use std::cmp::Ordering;
use std::ops::Bound::{Excluded, Included};
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::rc::Rc;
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
        assert!(map.split_off("x").is_empty() && map.kth_mut(5000).is_none());
        assert_eq!(map.iter_mut().len() + map.range_by_rank_mut(9..9).count(), 5000);
        assert!(map.ptr_eq(&snapshot) && map == snapshot);
        let mut clone = map.clone();
        assert!(clone.split_off("zzz").is_empty() && clone.ptr_eq(&snapshot));
        assert!(clone.split_off_at(0).ptr_eq(&snapshot));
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
    assert_panic_alike!(|map| map.range_mut((Included(2), Included(1))));
    assert_panic_alike!(|map| map.remove_range((Included(2), Excluded(1))));
    assert_panic_alike!(|map| map.split_off_at(2));
    assert_panic_alike!(|map| map.quantile(1.5));
    assert_panic_alike!(|map| map[&2]);
}

#[test]
#[should_panic = "range start is greater than range end"]
fn a_diff_refuses_an_inverted_range_if_either_map_has_entries() {
    _ = SharedMap::new().diff_range(&SharedMap::from([(1, 1)]), (Included(2), Included(1)));
}

#[test]
fn equality_skips_a_nan_that_is_shared_and_no_other() {
    for len in [1, 5000] {
        let mut map = SharedMap::from_iter((0..len).map(|n| (n, 0.5)));
        map.insert(len - 1, f64::NAN);
        let mut clone = map.clone();
        assert!(map == clone && !map.iter().eq(&clone));
        assert_eq!(map.diff(&clone).count(), 0);
        clone.insert(0, 0.5);
        assert_eq!(map == clone, len > 1);
        clone.insert(len - 1, f64::NAN);
        assert!(map != clone);
    }
}

#[test]
fn append_takes_the_others_key_and_the_other_merges_keep_ours() {
    let map = |keys: &[u32]| SharedMap::from_iter(keys.iter().map(|&key| (Rc::new(key), ())));
    let many = Vec::from_iter(0..3000);
    for (ours, theirs) in [(&many[..], &[0, 1500][..]), (&[0, 1500], &many), (&many, &many)] {
        let (ours, theirs) = (map(ours), map(theirs));
        let has_the_keys_of = |merged: &SharedMap<Rc<u32>, ()>, source: &SharedMap<Rc<u32>, ()>| {
            source.keys().all(|key| Rc::ptr_eq(key, merged.get_key_value(key).unwrap().0))
        };
        let [mut appended, mut extended, mut united] = [(); 3].map(|()| ours.clone());
        appended.append(&mut theirs.clone());
        extended.extend(theirs.clone());
        united.union_with(&theirs, |_, _, _| ());
        assert!(has_the_keys_of(&appended, &theirs));
        assert!(has_the_keys_of(&extended, &ours) && has_the_keys_of(&united, &ours));
    }
}

#[test]
fn an_empty_map_that_appends_a_clone_shares_all_of_it() {
    for len in 0..200 {
        let source = SharedMap::from_iter((0..len).map(|n| (n, n)));
        let mut map = SharedMap::new();
        map.append(&mut source.clone());
        assert!(map.ptr_eq(&source), "{len}");
    }
}

#[test]
fn a_test_that_panics_in_remove_if_removes_nothing_then_or_later() {
    let mut map = SharedMap::from_iter((0..5000).map(|n| (n, n)));
    let test = |&key: &u32, _: &u32| if key < 4000 { key % 2 == 0 } else { panic!("too far") };
    assert!(catch_unwind(AssertUnwindSafe(|| map.remove_if(test))).is_err());
    assert!(map.keys().copied().eq(0..5000) && map[&3000] == 3000);
    assert_eq!(map.remove_if(|&key, _| key >= 4000), 1000);
    assert!(map.keys().copied().eq(0..4000));
}

#[test]
fn a_mutable_iterator_is_empty_after_a_clone_has_panicked() {
    #[derive(Debug)]
    struct Fragile(bool);
    impl Clone for Fragile {
        fn clone(&self) -> Self {
            assert!(!self.0, "a fragile value was cloned");
            Self(false)
        }
    }
    let snapshot = SharedMap::from_iter((0..1000).map(|n| (n, Fragile(n == 500))));
    for is_backwards in [false, true] {
        let mut map = snapshot.clone();
        let mut values = map.values_mut();
        assert!(values.next().is_some() && values.next_back().is_some());
        let mut step = || if is_backwards { values.next_back() } else { values.next() }.is_some();
        assert!(catch_unwind(AssertUnwindSafe(|| while step() {})).is_err());
        assert_eq!((values.len(), format!("{values:?}")), (0, "[]".to_owned()));
        assert!(values.next().is_none() && values.next_back().is_none());
        assert!(map.keys().copied().eq(0..1000));
    }
}

#[test]
fn an_unshared_append_clones_no_value() {
    struct Unique;
    impl Clone for Unique {
        fn clone(&self) -> Self {
            panic!("a value was cloned")
        }
    }
    let map = |step| SharedMap::from_iter((0..9000).step_by(step).map(|key| (key, Unique)));
    for (ours, theirs, len) in [(2, 3, 6000), (1, 1000, 9000), (1000, 1, 9000)] {
        let mut ours = map(ours);
        ours.append(&mut map(theirs));
        assert_eq!(ours.len(), len);
    }
}

#[test]
fn a_map_that_a_lying_order_has_filled_refuses_one_more_entry() {
    #[derive(Clone, PartialEq, Eq, PartialOrd)]
    #[allow(clippy::derive_ord_xor_partial_ord, reason = "it is meant to lie")]
    struct Least;
    impl Ord for Least {
        fn cmp(&self, _: &Self) -> Ordering {
            Ordering::Less
        }
    }
    let mut map = SharedMap::from([(Least, ())]);
    for _ in 1..usize::BITS {
        map.append(&mut map.clone());
        map.insert(Least, ());
    }
    assert_eq!(map.len(), usize::MAX);
    let ways: [fn(&mut SharedMap<Least, ()>); 7] = [
        |map| _ = map.insert(Least, ()),
        |map| _ = map.insert_full(Least, ()),
        |map| _ = map.entry(Least).or_default(),
        |map| _ = map.entry(Least).insert_entry(()),
        |map| map.extend([(Least, ())]),
        |map| map.append(&mut [(Least, ())].into()),
        |map| map.union_with(&[(Least, ())].into(), |_, _, _| ()),
    ];
    for add in ways {
        let mut clone = map.clone();
        let panic = catch_unwind(AssertUnwindSafe(|| add(&mut clone))).unwrap_err();
        assert!(panic.downcast_ref::<String>().unwrap().contains("would overflow usize::MAX"));
        assert!(clone.ptr_eq(&map));
    }
}

#[test]
fn a_map_is_const_and_covariant_and_may_hold_its_own_kind() {
    #[derive(Clone, PartialEq, Debug)]
    struct Folder(SharedMap<String, Folder>);
    static EMPTY: Folder = Folder(SharedMap::new());
    let root = Folder([("docs".to_owned(), EMPTY.clone())].into());
    assert_eq!(root.0["docs"], EMPTY);

    #[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Debug)]
    enum Term {
        Atom(u8),
        Table(SharedMap<Term, Term>),
    }
    let inner = Term::Table([(Term::Atom(1), Term::Atom(2))].into());
    assert_eq!(SharedMap::from([(inner.clone(), Term::Atom(3))])[&inner], Term::Atom(3));

    type All<'a, T> = (SharedMap<T, T>, shared_map::Iter<'a, T, T>, shared_map::IntoIter<T, T>);
    fn shorten<'a>(all: All<'static, &'static str>) -> All<'a, &'a str> {
        all
    }
    let short = String::from("short");
    assert_eq!(shorten(Default::default()).0.insert(&short, &short), None);
}

#[test]
fn replicas_that_append_in_turn_become_one_version_at_every_size() {
    for len in (0..40).chain([100, 1000]) {
        for (ours, theirs) in [(1000, 2000), (2000, 1000), (-1, 2000), (-1, -2), (1, 2000)] {
            let mut left = SharedMap::from_iter((0..len).map(|part| (part, 40)));
            let mut right = left.clone();
            left.insert(ours, 25);
            right.insert(theirs, 60);
            left.append(&mut right.clone());
            right.append(&mut left.clone());
            assert!(left.ptr_eq(&right), "{len} entries, with {ours} and {theirs}");
        }
    }
}

#[test]
fn an_entry_prints_as_stds_does() {
    let mut ours = SharedMap::from([(2, 'b')]);
    let mut theirs = std::collections::BTreeMap::from([(2, 'b')]);
    for key in [1, 2] {
        assert_eq!(format!("{:?}", ours.entry(key)), format!("{:?}", theirs.entry(key)));
    }
}
