//! What is particular to `Rope`: sharing, its limits, and the ready-made updates.

use std::borrow::Cow;
use std::fmt::Debug;
use std::num::{Saturating, Wrapping};
use std::panic::{catch_unwind, AssertUnwindSafe};

use allocation_counter::measure;
use ranktreap::summary::{Max, Min, NoSummary, Sum};
use ranktreap::update::{Add, Assign, Update};
use ranktreap::Rope;

type Sums = Rope<u64, Sum<u64>, Add<u64>>;

const N: usize = 1_000_000;

#[test]
fn clones_and_slices_share_memory() {
    let rope = Sums::from_iter(0..N as u64);
    assert_eq!(measure(|| drop(rope.clone())).count_total, 0);

    // The items take 8 MB. A node takes about 200 bytes, and a chunk at most 768.
    let edits: [fn(&mut Sums); 7] = [
        |rope| _ = rope.update(N / 3, |item| *item += 1),
        |rope| rope.insert(N / 3, 0),
        |rope| _ = rope.remove(N / 3),
        |rope| rope.reverse(N / 3..N - 1000),
        |rope| rope.apply(N / 3..N - 1000, Add(1)),
        |rope| _ = rope.slice(N / 3..N - 1000),
        |rope| _ = rope.split_off(N / 3),
    ];
    for edit in edits {
        let usage = measure(|| edit(&mut rope.clone()));
        assert!(usage.count_total < 150 && usage.bytes_total < 40_000, "{usage:?}");
    }
    assert!(rope.into_iter().eq(0..N as u64));
}

#[test]
fn a_rope_that_shares_nothing_is_changed_in_place_and_clones_no_item() {
    struct Unique(usize);

    impl Clone for Unique {
        fn clone(&self) -> Self {
            panic!("item {} was cloned", self.0)
        }
    }

    let mut rope = Rope::<_>::from_iter((0..5000).map(Unique));
    assert_eq!(measure(|| assert!(rope.update(77, |item| item.0 = 77))).count_total, 0);
    rope.reverse(..);
    let mut rest = rope.split_off(1234);
    rope.append(&mut rest);
    assert!(rope.iter().all(|item| matches!(item, Cow::Borrowed(_))));
    assert!(rope.into_iter().map(|item| item.0).eq((0..5000).rev()));
}

fn message(work: impl FnOnce()) -> String {
    *catch_unwind(AssertUnwindSafe(work)).unwrap_err().downcast().unwrap()
}

#[test]
fn a_rope_doubles_in_little_memory_up_to_the_greatest_length() {
    let mut rope = Rope::<u8>::from([1]);
    let usage = measure(|| (0..30).for_each(|_| rope.append(&mut rope.clone())));
    assert!(rope.len() == 1 << 30 && usage.bytes_current < 500_000, "{usage:?}");

    (30..usize::BITS - 1).for_each(|_| rope.append(&mut rope.clone()));
    let mut other = rope.clone();
    assert!(message(|| rope.append(&mut other)).contains(&format!("{} more", other.len())));
    assert_eq!([rope.len(), other.len()], [1 << (usize::BITS - 1); 2]);

    other.update(1, |item| *item = 2);
    rope.append(&mut other.split_off(1));
    let overflows: [fn(&mut Rope<u8>); 4] = [
        |rope| rope.push_back(0),
        |rope| rope.insert(5, 0),
        |rope| rope.extend([0]),
        |rope| _ = rope.replace_range(3..4, [0, 0].into()),
    ];
    for overflow in overflows {
        assert!(message(|| overflow(&mut rope)).contains("usize::MAX"));
    }
    rope.reverse(..);
    assert_eq!(rope.replace_range(..1, [3].into()), Rope::from([1]));
    assert_eq!((rope.len(), rope.get(usize::MAX)), (usize::MAX, None));
    assert_eq!(rope.iter().nth(usize::MAX / 2 - 1).as_deref(), Some(&2));
}

#[test]
#[allow(clippy::reversed_empty_ranges, reason = "they are the point")]
fn a_bad_index_is_named_and_changes_nothing() {
    type Call = fn(&mut Sums);
    let calls: [(Call, &str); 9] = [
        (|rope| rope.insert(4, 0), "index 4"),
        (|rope| _ = rope.split_off(4), "index 4"),
        (|rope| _ = rope.range(5..), "index 5"),
        (|rope| _ = rope.summary(..=3), "index 3"),
        (|rope| _ = rope.slice(1..4), "index 4"),
        (|rope| _ = rope.remove_range(2..1), "starts at 2 but ends at 1"),
        (|rope| _ = rope.replace_range(0..4, [9].into()), "index 4"),
        (|rope| rope.reverse(..7), "index 7"),
        (|rope| rope.apply(2..1, Add(1)), "starts at 2 but ends at 1"),
    ];
    for (call, named) in calls {
        let mut rope = Sums::from([1, 2, 3]);
        assert!(message(|| call(&mut rope)).contains(named), "{named}");
        assert_eq!(rope, Sums::from([1, 2, 3]));
    }
}

#[test]
fn snapshots_are_read_on_other_threads_while_the_rope_changes() {
    let mut rope = Sums::from_iter(0..10_000);
    std::thread::scope(|scope| {
        for round in 0..20 {
            let snapshot = rope.clone();
            scope.spawn(move || {
                assert_eq!(snapshot.into_iter().sum::<u64>(), 49_995_000 + round * 9000)
            });
            rope.apply(500..9500, Add(1));
            rope.reverse(round as usize * 100..);
        }
    });
}

#[test]
fn add_and_assign_keep_up_every_ready_made_summary() {
    type All = ((Sum<i32>, NoSummary), (Min<i32>, Max<i32>));
    fn check<U: Update<i32, All>>(make: fn(i32) -> U, expected: fn(i32, i32) -> i32) {
        let (mut model, mut rng) = (Vec::from_iter(0..500), fastrand::Rng::with_seed(0));
        let mut rope = Rope::<i32, All, U>::from(model.clone());
        for _ in 0..500 {
            let [changed, read] = [(); 2].map(|()| rng.usize(..250)..rng.usize(250..=500));
            let value = rng.i32(-99..99);
            rope.apply(changed.clone(), make(value));
            model[changed].iter_mut().for_each(|item| *item = expected(*item, value));
            let items = || model[read.clone()].iter().copied();
            let all = ((Sum(items().sum()), NoSummary), (Min(items().min()), Max(items().max())));
            assert_eq!(rope.summary(read), all);
        }
        assert!(rope.into_iter().eq(model));
    }
    check(Add, |item, value| item + value);
    check(Assign, |_, value| value);
}

/// What each update makes of the total of `len` items.
#[track_caller]
fn assert_totals<V: Copy + Debug + PartialEq>(
    total: V,
    value: V,
    len: usize,
    [added, assigned]: [V; 2],
) where
    Add<V>: Update<V, Sum<V>>,
    Assign<V>: Update<V, Sum<V>>,
{
    assert_eq!(Add(value).apply_to_summary(&Sum(total), len), Sum(added));
    assert_eq!(Assign(value).apply_to_summary(&Sum(total), len), Sum(assigned));
}

#[test]
fn a_sum_follows_an_update_whenever_the_result_fits() {
    assert_totals(5u8, 0, 100_000, [5, 0]);
    assert_totals(0u8, 1, 255, [255, 255]);
    assert_totals(0i8, -1, 128, [-128, -128]);
    assert_totals(1u128, 1 << 100, 8, [(1 << 103) + 1, 1 << 103]);
    assert_totals(1.0f32, 0.5, 6, [4.0, 3.0]);
    assert_totals(1.0f64, -0.25, 1 << 20, [-262_143.0, -262_144.0]);
    assert_totals(Wrapping(1u8), Wrapping(3), 1000, [185, 184].map(Wrapping));
    assert_totals(Saturating(1u8), Saturating(1), 1000, [Saturating(255); 2]);
    assert_totals(Saturating(1u8), Saturating(0), 1000, [1, 0].map(Saturating));
    for len in 1..=255 {
        assert_eq!(Add(1).apply_to_summary(&Sum(i8::MIN), len), Sum((len as i32 - 128) as i8));
    }
}

#[test]
fn a_sum_that_does_not_fit_overflows_as_plus_does() {
    let plus = catch_unwind(|| std::hint::black_box(200u8) + 100).ok();
    assert_eq!(catch_unwind(|| Assign(1u8).apply_to_summary(&Sum(0), 300).0).ok(), plus);
    assert_eq!(catch_unwind(|| Add(10u8).apply_to_summary(&Sum(200), 10).0).ok(), plus);
}

#[test]
fn a_rounded_seek_finds_an_item_with_weight() {
    for len in 1..300 {
        let rope: Rope<f64, Sum<f64>> =
            (0..len + 70).map(|at| if at < len { 0.1 } else { 0.0 }).collect();
        let Sum(total) = rope.summary(..);
        assert_eq!(rope.seek_full(|sum| sum.0 > total.next_down()).unwrap().0, len - 1);
        assert_eq!(rope.seek_full(|sum| sum.0 > total), None);
    }
}
