//! How often a `HandleList` relabels, and what it does at its limits.

use std::cell::Cell;
use std::panic::{catch_unwind, AssertUnwindSafe};

use crate::handle_list::labels::RELABELLED;
use crate::handle_list::limits::{Limits, LIMITS};
use crate::handle_list::Handle;
use crate::trees::treap::check::control;
use crate::{HandleList, Summary};

fn shrink_labels(label_bits: u32) {
    LIMITS.set(Limits { label_bits, rows: 1 << 20, generations: u32::MAX });
}

/// The mean number of items that each of these steps relabels.
fn relabelled(steps: usize, mut step: impl FnMut(&mut HandleList<()>)) -> f64 {
    control(0, None);
    RELABELLED.set(0);
    let mut list = HandleList::new();
    (0..steps).for_each(|_| step(&mut list));
    list.check();
    RELABELLED.get() as f64 / steps as f64
}

#[test]
fn an_insert_relabels_a_logarithmic_number_of_items() {
    type Place = fn(usize) -> usize;
    let places: [(&str, Place); 5] = [
        ("the front", |_| 0),
        ("the back", |len| len),
        ("the middle", |len| len / 2),
        ("just after the first", |len| len.min(1)),
        ("both sides of one spot", |len| len.min(len / 2 + 1 - len % 2)),
    ];
    for (name, place) in places {
        for n in [1usize << 8, 1 << 11, 1 << 14] {
            // These are the fewest labels for which the bound holds, and then as many as there are.
            for bits in [2 * n.ilog2() + 5, 64] {
                shrink_labels(bits);
                let mean = relabelled(n, |list| _ = list.insert(place(list.len()), ()));
                assert!(
                    mean <= 3.0 * f64::from(n.ilog2()),
                    "{mean} at {name} of {n}, with {bits} bits"
                );
            }
        }
    }
}

#[test]
fn a_queue_that_outruns_its_labels_relabels_a_logarithmic_number_of_items() {
    // The back of the queue reaches the last label after 2,048 of its 100,000 steps.
    shrink_labels(24);
    for len in [16usize, 512] {
        let mean = relabelled(100_000, |queue| {
            queue.push_back(());
            if queue.len() > len {
                queue.pop_front();
            }
        });
        assert!(0.0 < mean && mean <= 3.0 * f64::from(len.ilog2()), "{mean} in a queue of {len}");
    }
}

#[test]
fn pushes_relabel_nothing() {
    assert_eq!(relabelled(20_000, |list| _ = (list.push_back(()), list.push_front(()))), 0.0);
}

#[test]
fn relabelling_calls_no_summary() {
    thread_local!(static CALLS: Cell<usize> = const { Cell::new(0) });

    #[derive(Clone)]
    struct Count(usize);

    impl Summary<(), ()> for Count {
        fn empty() -> Self {
            Self(0)
        }
        fn of((): &(), (): &()) -> Self {
            CALLS.set(CALLS.get() + 1);
            Self(1)
        }
        fn combine(&self, right: &Self) -> Self {
            Self(self.0 + right.0)
        }
    }

    control(0, None);
    let (mut list, mut widest) = (HandleList::<(), Count>::new(), 0);
    for len in 0..5000 {
        CALLS.set(0);
        list.insert(len / 2, ());
        widest = widest.max(RELABELLED.take());
        // That is one block of up to 128 items, and a pivot for each node that is relinked.
        assert!(CALLS.get() < 128 + 80, "{} calls", CALLS.get());
    }
    assert!(widest > 1000 && list.summary(..).0 == 5000);
}

#[track_caller]
fn assert_refused<R>(
    list: &mut HandleList<u8>,
    expected: &str,
    call: impl FnOnce(&mut HandleList<u8>) -> R,
) {
    let before = Vec::from_iter(list.iter().map(|(handle, &item)| (handle, item)));
    let panic = catch_unwind(AssertUnwindSafe(|| _ = call(list))).unwrap_err();
    let message = panic.downcast_ref::<String>().unwrap();
    assert!(message.contains(expected), "{message}");
    assert!(list.iter().map(|(handle, &item)| (handle, item)).eq(before));
    list.check();
}

#[test]
fn a_bad_index_or_a_full_list_panics_and_changes_nothing() {
    LIMITS.set(Limits { label_bits: 3, rows: 7, generations: 2 });
    let mut list = HandleList::from([1, 2, 3]);
    let first = list.handle_at(0).unwrap();
    assert_refused(&mut list, "index 4 is out of bounds", |list| list.insert(4, 0));
    assert_refused(&mut list, "index 3 is out of bounds", |list| list.move_to(first, 3));
    assert_refused(&mut list, "index 4 is out of bounds", |list| list.range(..4).len());
    assert_refused(&mut list, "index 4 is out of bounds", |list| list.summary(..4));

    let gone = list.clone().push_back(0);
    assert_refused(&mut list, "the handle is dead", |list| list[gone]);

    list.extend(4..8);
    assert_refused(&mut list, "handles can name only 7 items", |list| list.insert(3, 0));
    assert_refused(&mut list, "handles can name only 7 items", |list| list.insert_after(first, 0));
    assert_eq!(list.move_to(first, 6), Some(0));

    // The row serves one more item, and is then retired.
    list.remove(first);
    let second = list.push_back(8);
    assert_eq!((list.remove(first), list.remove(second)), (None, Some(8)));
    assert_refused(&mut list, "handles can name only 7 items", |list| list.push_back(9));
}

#[test]
fn a_stale_or_foreign_handle_never_panics() {
    control(1, None);
    assert_eq!([size_of::<Handle>(), size_of::<Option<Handle>>()], [8; 2]);
    let mut other = HandleList::<u8>::from_iter(0..40);
    let mut handles = Vec::from_iter(other.iter().map(|(handle, _)| handle));
    other.clear();
    assert!(handles.iter().all(|&stale| other.move_to(stale, 99).is_none()));
    handles.extend((0..40).map(|item| other.push_back(item)));

    // Some of its rows are taken, and some are free and wait for a generation that `other` has used.
    let mut list = HandleList::<u8>::from_iter(0..20);
    (0..10).for_each(|_| _ = list.pop_front());
    for handle in handles {
        assert!(!list.contains(handle));
        assert_eq!((list.move_to(handle, 0), list.remove(handle)), (None, None));
        list.check();
    }
    assert!(list.into_iter().eq(10..20));
}

#[test]
fn clones_that_part_ways_never_find_each_others_new_items() {
    for seed in 0..20 {
        control(seed, Some(4));
        let mut rng = fastrand::Rng::with_seed(seed);
        let (mut versions, mut issued) = (vec![HandleList::<usize>::new()], Vec::new());
        for _ in 0..600 {
            let at = versions.len() - 1 - rng.usize(..versions.len().min(4));
            match (rng.u8(..5), &mut versions[at]) {
                (0, list) => {
                    let clone = list.clone();
                    versions.push(clone);
                }
                (1 | 2, list) => _ = list.pop_front(),
                (_, list) => issued.push(list.push_back(issued.len())),
            }
        }
        for list in &versions {
            let found = issued.iter().enumerate().filter(|&(_, &handle)| list.contains(handle));
            assert!(found
                .map(|(item, &handle)| (handle, item))
                .eq(list.iter().map(|(h, &item)| (h, item))));
        }
    }
}

#[test]
fn a_handle_finds_nothing_in_a_list_that_did_not_give_it_out() {
    crate::trees::treap::check::control(1, None);
    let mut first = HandleList::<u32>::new();
    let handles = Vec::from_iter((0..100).map(|item| first.push_back(item)));
    let taken = std::mem::take(&mut first);
    first.extend(0..100);
    let reloaded = HandleList::from_iter(taken.clone());

    for mut other in [first, reloaded] {
        for &handle in &handles {
            assert_eq!((other.get(handle), other.index_of(handle)), (None, None));
            assert_eq!((other.remove(handle), other.move_to(handle, 0)), (None, None));
            assert_eq!(other.insert_after(handle, 7), Err(7));
            assert!(!other.contains(handle) && taken.contains(handle));
        }
        assert_eq!(other, taken);
    }
}

#[test]
fn a_sorted_list_is_searched_and_added_to_in_order() {
    let mut list = HandleList::<u32>::from(Vec::from_iter((0..2000).map(|n| 2 * n)));
    assert_eq!([list.binary_search(&1000), list.binary_search(&1001)], [Ok(500), Err(501)]);
    assert_eq!(list.binary_search_by_key(&7, |item| item / 2), Ok(7));
    let new = list.insert_sorted_by(1000, u32::cmp);
    assert_eq!(list.index_of(new), Some(501));
    list.check();
}

#[test]
fn items_that_are_changed_in_place_keep_their_handles_and_order_the_list() {
    let mut list = HandleList::<u32>::from_iter(0..2000);
    let before = list.clone();
    for (handle, item) in &mut list {
        assert_eq!(before[handle], *item);
        *item += 1;
    }
    let first = list.handle_at(0).unwrap();
    assert!(before < list);
    list[first] = 0;
    assert!(before < list && list < [0, 3].into());
    assert!(Vec::from(list).into_iter().eq([0].into_iter().chain(2..=2000)));
}
