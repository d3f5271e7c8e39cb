//! What is particular to `Rope`: sharing, its limits, and the ready-made updates.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt::Debug;
use std::hash::{BuildHasher, RandomState};
use std::num::{Saturating, Wrapping};
use std::panic::{catch_unwind, AssertUnwindSafe};

use allocation_counter::measure;
use fastrand::Rng;
use ranktreap::summary::{Max, Min, NoSummary, Sum};
use ranktreap::update::{Add, Assign, Update};
use ranktreap::Rope;

type Sums = Rope<u64, Sum<u64>, Add<u64>>;

const N: usize = 1_000_000;

#[test]
fn clones_and_slices_share_memory() {
    let rope = Sums::from_iter(0..N as u64);
    assert_eq!(measure(|| drop(rope.clone())).count_total, 0);

    // The items take 8 MB. A node takes under 1 KB.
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
    for _ in 0..300 {
        let (first, last) = rope.pop_front().zip(rope.pop_back()).unwrap();
        rope.push_front(first);
        rope.push_back(last);
    }
    drop(rope.clone());
    assert!(rope.iter().all(|item| matches!(item, Cow::Borrowed(_))));
    assert!(rope.into_iter().map(|item| item.0).eq((0..5000).rev()));
}

/// The heap bytes that stay with a rope.
fn held<T>(make: impl FnOnce() -> Rope<T>) -> (Rope<T>, f64) {
    let mut kept = None;
    let usage = measure(|| kept = Some(make()));
    (kept.unwrap(), usage.bytes_current as f64)
}

#[test]
fn memory_follows_the_length_up_and_down() {
    for (inserts, removals, most) in [(0, 0, 9.0), (5000, 0, 13.0), (5000, 50_000, 13.0)] {
        let (rope, bytes) = held(|| {
            let (mut rope, mut rng) = (Rope::from_iter(0..100_000u64), Rng::with_seed(0));
            (0..inserts).for_each(|_| rope.insert(rng.usize(..=rope.len()), 0));
            (0..removals).for_each(|_| _ = rope.remove(rng.usize(..rope.len())));
            rope
        });
        assert!(bytes / rope.len() as f64 <= most, "{bytes} bytes for {}", rope.len());
    }
}

#[test]
fn typing_and_deleting_leave_a_text_compact() {
    let (text, bytes) = held(|| {
        let (mut text, mut rng) = (Rope::<u8>::new(), Rng::with_seed(0));
        for _ in 0..2000 {
            let (start, typed) = (rng.usize(..=text.len()), rng.usize(..60));
            (start..start + typed).for_each(|at| _ = text.replace_range(at..at, [b'a'].into()));
            let start = rng.usize(..=text.len());
            text.remove_range(start..text.len().min(start + rng.usize(..45)));
        }
        text
    });
    assert!(text.len() > 10_000 && bytes / text.len() as f64 <= 2.5, "{bytes} for {}", text.len());
}

type Page = [u8; 16 << 10];

#[test]
fn wide_items_leave_little_behind() {
    for pop in [Rope::pop_back, Rope::pop_front] {
        let (_, bytes) = held(|| {
            let mut rope = Rope::<Page>::from_iter((0..85).map(|byte| [byte; 16 << 10]));
            (1..85).for_each(|_| _ = pop(&mut rope));
            rope
        });
        assert!(bytes <= 5.0 * size_of::<Page>() as f64, "{bytes}");
    }
}

#[test]
fn wide_items_fit_a_small_stack() {
    let mut rope = Rope::<Page>::from_iter((0..10_000).map(|_| [0; 16 << 10]));
    let edit = move || {
        let _snapshot = rope.clone();
        (0..100).for_each(|step| rope.insert(5000 + step, [1; 16 << 10]));
        (0..100).all(|_| rope.remove(5000).is_some_and(|page| page[0] == 1))
    };
    assert!(std::thread::Builder::new().stack_size(256 << 10).spawn(edit).unwrap().join().unwrap());
}

#[test]
fn an_edit_of_a_shared_rope_clones_only_the_chunks_at_its_ends() {
    thread_local!(static CLONES: Cell<usize> = const { Cell::new(0) });

    /// A chunk holds up to 63 of these.
    struct Counted(#[expect(dead_code, reason = "it sets the size")] u128);

    impl Clone for Counted {
        fn clone(&self) -> Self {
            CLONES.set(CLONES.get() + 1);
            Self(0)
        }
    }

    type Edit = fn(&mut Rope<Counted>, usize);
    let edits: [(Edit, usize); 7] = [
        (|rope, at| rope.insert(at, Counted(0)), 1),
        (|rope, at| _ = rope.remove(at), 2),
        (|rope, at| _ = rope.split_off(at), 3),
        (|rope, at| rope.reverse(at..at + 1000), 4),
        (|rope, at| rope.retain(|_| at < usize::MAX), 0),
        (|rope, at| _ = rope.replace_range(at..at + 2, [Counted(0)].into()), 4),
        (|rope, at| _ = rope.replace_range(at..at + 1000, [Counted(0)].into()), 6),
    ];
    let rope = Rope::<Counted>::from_iter((0..5000).map(Counted));
    for (number, (edit, chunks)) in edits.into_iter().enumerate() {
        for at in 1000..1200 {
            CLONES.set(0);
            edit(&mut rope.clone(), at);
            assert!(CLONES.get() <= 63 * chunks, "edit {number} at {at}: {}", CLONES.get());
        }
    }
}

#[test]
fn a_clone_is_the_same_version_until_either_is_edited() {
    let edits: [fn(&mut Sums); 6] = [
        |rope| rope.reverse(..),
        |rope| rope.apply(.., Add(1)),
        |rope| rope.swap(0, 1),
        |rope| rope.truncate(1),
        |rope| rope.rotate_left(1),
        |rope| _ = rope.update(1, |item| *item += 1),
    ];
    for (edit, len) in edits.into_iter().flat_map(|edit| [(edit, 2), (edit, 5000)]) {
        let mut rope = Sums::from_iter(0..len);
        let clone = rope.clone();
        assert!(rope.ptr_eq(&clone));
        edit(&mut rope);
        assert!(!rope.ptr_eq(&clone) && !clone.ptr_eq(&rope));
    }
    let not_a_number = Rope::<f64>::from([f64::NAN]);
    assert!(not_a_number != not_a_number.clone());
}

#[test]
fn chunks_are_borrowed_unless_work_is_pending() {
    let mut rope = Sums::from_iter(0..5000);
    assert!(rope.chunks(..).all(|chunk| matches!(chunk, Cow::Borrowed(_))));
    rope.apply(1000..4000, Add(1));
    assert!(matches!(rope.chunks(2500..).next(), Some(Cow::Owned(chunk)) if chunk[0] == 2501));
    assert_eq!(rope.chunks(7..7).next(), None);

    let mut pushed = Rope::<u64>::new();
    (0..1000).for_each(|item| pushed.push_front(item));
    (0..1000).for_each(|item| pushed.push_back(item));
    assert!(pushed.chunks(..).all(|chunk| matches!(chunk, Cow::Borrowed(_))));
}

#[test]
fn searches_skip_what_their_summaries_rule_out() {
    let mut rope = Rope::<u64, Max<u64>, Add<u64>>::from_iter((0..N as u64).map(|at| at % 100_000));
    rope.reverse(5..);
    rope.apply(7.., Add(1));
    let tests = Cell::new(0);
    let is_high = |most: &Max<u64>| {
        tests.set(tests.get() + 1);
        most.0 >= Some(100_000)
    };
    assert_eq!(rope.filter(.., is_high).count(), 9);
    assert!(tests.take() < 10 * 150);
    assert_eq!(rope.seek_in(10.., is_high).unwrap().0, 100_005);
    assert!(tests.take() < 150);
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
    let calls: [(Call, &str); 16] = [
        (|rope| rope.insert(4, 0), "index 4"),
        (|rope| _ = rope.split_off(4), "index 4"),
        (|rope| _ = rope.range(5..), "index 5"),
        (|rope| _ = rope.summary(..=3), "index 3"),
        (|rope| _ = rope.slice(1..4), "index 4"),
        (|rope| _ = rope.remove_range(2..1), "starts at 2 but ends at 1"),
        (|rope| _ = rope.replace_range(0..4, [9].into()), "index 4"),
        (|rope| rope.reverse(..7), "index 7"),
        (|rope| rope.swap(3, 0), "index 3"),
        (|rope| rope.rotate_left(4), "index 4"),
        (|rope| rope.rotate_right(5), "index 5"),
        (|rope| _ = rope.chunks(..4), "index 4"),
        (|rope| _ = rope.filter(4.., |_| true), "index 4"),
        (|rope| _ = rope.seek_in(..4, |_| true), "index 4"),
        (|rope| _ = rope.seek_back_in(2..1, |_| true), "starts at 2 but ends at 1"),
        (|rope| rope.apply(2..1, Add(1)), "starts at 2 but ends at 1"),
    ];
    for (call, named) in calls {
        let mut rope = Sums::from([1, 2, 3]);
        assert!(message(|| call(&mut rope)).contains(named), "{named}");
        assert_eq!(rope, Sums::from([1, 2, 3]));
    }
    let plain = Rope::<u8>::from([1, 2, 3]);
    assert!(message(|| _ = plain[3]).contains("index 3"));
    assert!(message(|| _ = plain.range_ref(..4)).contains("index 4"));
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
        let (mut model, mut rng) = (Vec::from_iter(0..500), Rng::with_seed(0));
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
    assert_eq!(Assign(0.5f32).apply_to_summary(&Sum(1.0), 6), Sum(3.0));
    assert_eq!(Assign(-0.25f64).apply_to_summary(&Sum(1.0), 1 << 20), Sum(-262_144.0));
    let seconds = std::time::Duration::from_secs;
    assert_totals(seconds(1), seconds(3), 1001, [3004, 3003].map(seconds));
    assert_totals(Wrapping(1u8), Wrapping(3), 1000, [185, 184].map(Wrapping));
    assert_totals(Saturating(1u8), Saturating(1), 1000, [Saturating(255); 2]);
    assert_totals(Saturating(1u8), Saturating(0), 1000, [1, 0].map(Saturating));
    for len in 1..=255 {
        assert_eq!(Add(1).apply_to_summary(&Sum(i8::MIN), len), Sum((len as i32 - 128) as i8));
    }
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

#[test]
fn tuples_of_three_and_four_summaries_keep_up_with_both_updates() {
    use ranktreap::summary::{Max, Min, NoSummary, Sum};
    use ranktreap::update::{Add, Assign};

    type Three = (Sum<i32>, Min<i32>, Max<i32>);
    type Four = (Max<i32>, NoSummary, Min<i32>, Sum<i32>);
    macro_rules! check {
        ($update:expr, $sum:expr, $least:expr, $most:expr) => {
            let mut three = Rope::<i32, Three, _>::from_iter(1..=1000);
            let mut four = Rope::<i32, Four, _>::from_iter(1..=1000);
            three.apply(100.., $update);
            four.apply(100.., $update);
            let (sum, least, most) = (Sum($sum), Min(Some($least)), Max(Some($most)));
            assert_eq!(three.total(), (sum, least, most));
            assert_eq!(four.total(), (most, NoSummary, least, sum));
        };
    }
    check!(Add(-200), 500_500 - 900 * 200, -99, 800);
    check!(Assign(-1), 5050 - 900, -1, 100);
}

#[test]
fn the_length_of_a_rope_needs_no_bounds() {
    fn describe<T, S, U>(rope: &Rope<T, S, U>) -> (usize, bool) {
        (rope.len(), rope.is_empty())
    }
    assert_eq!(describe(&Rope::<u8>::from([1, 2])), (2, false));
}

#[test]
fn reading_a_rope_needs_no_clone() {
    #[derive(Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
    struct Lines<T>(Rope<T>);

    fn first<T>(rope: &Rope<T>) -> &T {
        &rope[0]
    }
    fn read<T>(rope: &Rope<T>) -> (Option<&T>, Vec<&T>, Vec<&T>) {
        (rope.get_ref(1), rope.iter_ref().collect(), rope.range_ref(1..).collect())
    }
    #[cfg(feature = "serde")]
    fn _store<T: serde::Serialize>(rope: &Rope<T>) -> String {
        serde_json::to_string(rope).unwrap()
    }

    #[derive(Debug, Default, PartialEq)]
    struct Unique;
    assert_eq!(Lines::<Unique>::default(), Lines(Rope::new()));

    let lines = Lines(Rope::from([1, 2]));
    assert_eq!((first(&lines.0), read(&lines.0)), (&1, (Some(&2), vec![&1, &2], vec![&2])));
    assert_eq!(format!("{lines:?}"), "Lines([1, 2])");
    assert!(Lines(Rope::from([1])) < lines && lines < Lines(Rope::from([2])));
}

#[test]
fn printing_comparing_and_hashing_see_pending_updates() {
    let mut raised = Sums::from_iter(0..5000);
    raised.apply(.., Add(1));
    let built = Sums::from_iter(1..=5000);
    assert_eq!(format!("{raised:?}"), format!("{:?}", Vec::from_iter(1..=5000)));
    assert!(raised == built && raised <= built && raised.cmp(&built).is_eq());
    let hasher = RandomState::new();
    assert_eq!(hasher.hash_one(raised), hasher.hash_one(built));
    assert_eq!(Rope::<f64>::from([f64::NAN, 1.0]).partial_cmp(&Rope::from([0.0])), None);
}
