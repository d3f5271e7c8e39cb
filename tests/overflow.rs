//! Particular totals and updates that do not fit. `src/tests/properties/overflow.rs` has the rules as properties.
//!
//! `.ci/run` runs these with overflow checks off too, as they are in a release build.

use std::num::{Saturating, Wrapping};
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::time::Duration;

use ordered_float::OrderedFloat;
use ranktreap::summary::{Max, Min, NoSummary, Sum};
use ranktreap::update::{Add, AddOrAssign, Assign, Follows, Update};
use ranktreap::{HandleList, Rope, Summary, SummaryList, SummaryMap};

/// The result, or `None` after the panic that names the remedy.
#[track_caller]
fn unless_overflow<R>(work: impl FnOnce() -> R) -> Option<R> {
    match catch_unwind(AssertUnwindSafe(work)) {
        Ok(result) => Some(result),
        Err(panic) => {
            let message = panic.downcast_ref::<&str>().expect("some other panic");
            assert!(message.contains("wider") && message.contains("Wrapping"), "{message}");
            None
        }
    }
}

#[track_caller]
fn assert_overflows<R>(work: impl FnOnce() -> R) {
    assert!(unless_overflow(work).is_none(), "the overflow went unnoticed");
}

/// The four types with summaries, as sequences of `V`.
trait Summed<V>: Clone + Default {
    fn collect(items: &[V]) -> Self;
    fn items(&self) -> Vec<V>;
    fn push(&mut self, item: V);
    fn take(&mut self, index: usize) -> Option<V>;
    fn sum(&self, end: usize) -> V;
    fn seek_past(&self, total: V) -> Option<usize>;
}

trait Number: Copy + Default + Ord + std::ops::Add<Output = Self> + 'static {}

impl<V: Copy + Default + Ord + std::ops::Add<Output = V> + 'static> Number for V {}

macro_rules! lists {
    ($($List:ident: |$list:ident, $index:ident| $take:expr;)*) => {$(
        impl<V: Number> Summed<V> for $List<V, Sum<V>> {
            fn collect(items: &[V]) -> Self {
                items.iter().copied().collect()
            }
            fn items(&self) -> Vec<V> {
                self.clone().into_iter().collect()
            }
            fn push(&mut self, item: V) {
                self.push_back(item);
            }
            fn take(&mut self, $index: usize) -> Option<V> {
                let $list = self;
                $take
            }
            fn sum(&self, end: usize) -> V {
                self.summary(..end).0
            }
            fn seek_past(&self, total: V) -> Option<usize> {
                self.seek_full(|sum| sum.0 > total).map(|found| found.0)
            }
        }
    )*};
}

lists! {
    SummaryList: |list, index| list.remove(index);
    Rope: |list, index| list.remove(index);
    HandleList: |list, index| list.remove(list.handle_at(index)?);
}

impl<V: Number> Summed<V> for SummaryMap<usize, V, Sum<V>> {
    fn collect(items: &[V]) -> Self {
        items.iter().copied().enumerate().collect()
    }
    fn items(&self) -> Vec<V> {
        self.clone().into_values().collect()
    }
    fn push(&mut self, item: V) {
        self.insert(self.last_key_value().map_or(0, |(key, _)| key + 1), item);
    }
    fn take(&mut self, index: usize) -> Option<V> {
        self.remove_kth(index).map(|(_, value)| value)
    }
    fn sum(&self, end: usize) -> V {
        self.summary_by_rank(..end).0
    }
    fn seek_past(&self, total: V) -> Option<usize> {
        self.seek_full(|sum| sum.0 > total).map(|found| found.0)
    }
}

macro_rules! on_all_four {
    ($check:ident, $V:ty) => {
        $check::<SummaryList<$V, Sum<$V>>>();
        $check::<Rope<$V, Sum<$V>>>();
        $check::<HandleList<$V, Sum<$V>>>();
        $check::<SummaryMap<usize, $V, Sum<$V>>>();
    };
}

#[test]
fn five_billion_do_not_fit_a_u32_until_some_are_removed() {
    fn check<C: Summed<u32>>() {
        assert_overflows(|| C::collect(&[1_000_000; 5000]).sum(5000));

        let mut ours = C::collect(&[1_000_000; 4290]);
        for _ in 0..10 {
            ours.push(1_000_000);
        }
        assert_eq!(ours.items(), [1_000_000; 4300]);
        assert_overflows(|| ours.sum(4300));
        assert_overflows(|| ours.seek_past(u32::MAX - 1));
        assert_eq!(ours.seek_past(4_000_000_000), Some(4000));
        assert_eq!(ours.sum(4000), 4_000_000_000);

        for index in 0..10 {
            assert_eq!(ours.take(400 * index), Some(1_000_000));
        }
        ours.push(5);
        assert_eq!(ours.sum(4291), 4_290_000_005);
        assert_eq!(ours.seek_past(4_000_000_000), Some(4000));
    }
    on_all_four!(check, u32);
}

#[test]
fn a_piece_whose_total_overflows_is_still_handed_back() {
    macro_rules! check {
        ($List:ident) => {
            let mut list = $List::<i8, Sum<i8>>::from([-100, 100, 100, -100]);
            let middle = list.remove_range(1..3);
            assert_eq!([list.items(), middle.items()], [[-100; 2], [100; 2]]);
            assert_overflows(|| middle.sum(2));
            assert_eq!(list.split_off(1).items(), [-100]);
            assert_eq!(list.replace_range(.., middle).items(), [-100]);
            list.extend([1, 2]);
            assert_eq!(list.items(), [100, 100, 1, 2]);
            assert!(list.update(0, |item| *item = 7));
            assert_eq!(list.sum(4), 110);
        };
    }
    check!(SummaryList);
    check!(Rope);

    let mut map = SummaryMap::<_, i8, Sum<i8>>::from([(1, -100), (2, 100), (3, 100)]);
    assert_eq!(map.split_off(&2).items(), [100, 100]);
}

#[test]
fn every_built_in_integer_is_checked_even_within_a_pair() {
    macro_rules! check {
        ($($V:ty),*) => {$(
            let list = |last| SummaryList::<$V, (Max<$V>, Sum<$V>)>::from([<$V>::MAX - 1, last]);
            assert_eq!(list(1).summary(..).1, Sum(<$V>::MAX));
            assert_eq!(list(2).checked_total(), None);
            assert_overflows(|| list(2).total());
            assert_overflows(|| Update::<$V, NoSummary>::apply(&Add(1), &<$V>::MAX));
            assert_overflows(|| Update::<$V, NoSummary>::then(&Add(1), &Add(<$V>::MAX)));
            assert_overflows(|| Assign(<$V>::MAX).apply_to_summary(&Sum(0), 2));

            // Each limit is reached in two steps, and then a third is refused.
            for limit in [<$V>::MIN, <$V>::MAX].into_iter().filter(|&limit| limit != 0) {
                let mut rope = Rope::<$V, NoSummary, _>::from([0; 1000]);
                rope.apply(.., Add(limit / 2));
                rope.apply(500..501, Add(limit - limit / 2));
                assert_overflows(|| rope.apply(.., Add(limit / <$V>::MAX)));
                assert_eq!(Vec::from(rope)[499..502], [limit / 2, limit, limit / 2]);
            }
        )*};
    }
    check!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);
    assert_overflows(|| Assign(1u8).apply_to_summary(&Sum(0), 300));
    assert_overflows(|| Add(10u8).apply_to_summary(&Sum(200), 10));
    assert_overflows(|| Add(-1i8).apply_to_summary(&Min(Some(i8::MIN)), 1));
}

#[test]
fn other_types_add_with_their_own_plus() {
    fn total<V: Clone>(items: [V; 2]) -> V
    where
        Sum<V>: Summary<(), V>,
    {
        SummaryList::<V, Sum<V>>::from(items).summary(..).0
    }
    assert_eq!(total([Wrapping(200u8), Wrapping(100)]), Wrapping(44));
    assert_eq!(total([0.25, 0.5]), 0.75);
    assert_eq!(total([1, 2].map(Duration::from_secs)), Duration::from_secs(3));
}

#[test]
fn an_update_that_overflows_changes_no_item_wherever_it_strikes() {
    fn check<S: Summary<(), u16>, U: Update<u16, S>>(peak: u16, update: U) {
        for (len, at) in [(2, 0), (2, 1), (5000, 10), (5000, 2500), (5000, 4989)] {
            let items = Vec::from_iter((0..len).map(|index| if index == at { peak } else { 3 }));
            let mut rope = Rope::<u16, S, U>::from(items.clone());
            let margin = len / 500;
            assert_overflows(|| rope.apply(margin..len - margin, update.clone()));
            assert_eq!(Vec::from(rope.clone()), items);
            assert_eq!(rope.remove(at), Some(peak));
            rope.apply(..1, update.clone());
            assert_eq!(*rope.get(0).unwrap(), update.apply(&3));
        }
    }
    check::<Max<u16>, _>(u16::MAX - 5, Add(10));
    check::<Sum<u16>, _>(50_000, Add(20_000));
    check::<Min<u16>, _>(u16::MAX, Add(1));
    check::<NoSummary, _>(u16::MAX - 5, Add(6));

    let mut rope = Rope::<u8, Max<u8>, _>::from([250, 3]);
    assert_overflows(|| rope.apply(.., Add(10)));
    assert_eq!(rope, Rope::from([250, 3]));

    // Each subtree's total fits, and only the whole does not.
    let mut rope = Rope::<u16, Sum<u16>, _>::from([0; 5000]);
    rope.apply(.., Add(14));
    assert_eq!((rope.checked_total(), rope.summary(1000..)), (None, Sum(56_000)));
}

#[test]
fn an_update_can_mend_a_total() {
    let mut rope = Rope::<u16, Sum<u16>, Assign<u16>>::from([13; 5000]);
    rope.insert(2500, 1000);
    rope.apply(..10, Assign(12));
    assert_eq!((*rope.get(0).unwrap(), rope.checked_total()), (12, None));
    rope.apply(1000..4000, Assign(0));
    assert_eq!(rope.summary(..), Sum(2001 * 13 - 10));
}

#[test]
fn amounts_that_do_not_fit_together_still_reach_items_that_have_room() {
    let mut rope = Rope::<i32, (Min<i32>, Max<i32>), _>::from([-2_000_000_000; 1000]);
    rope.apply(..500, Add(1_200_000_000));
    rope.apply(.., Add(1_200_000_000));
    let expected = |index| if index < 500 { 400_000_000 } else { -800_000_000 };
    assert!((0..1000).all(|index| *rope.get(index).unwrap() == expected(index)));
}

#[test]
fn an_item_that_the_summary_cannot_see_is_refused_at_once() {
    let mut rope = Rope::<i64, Min<i64>, _>::from([0; 1000]);
    rope.update(500, |item| *item = i64::MAX);
    let items = Vec::from(rope.clone());
    assert_overflows(|| rope.apply(.., Add(1)));
    assert_eq!(Vec::from(rope.split_off(510)), items[510..]);
    assert_eq!(Vec::from(rope), items[..510]);

    let mut times = Rope::<Duration, NoSummary, _>::from([Duration::ZERO; 1000]);
    times.update(500, |time| *time = Duration::MAX - Duration::from_nanos(1));
    times.apply(.., Add(Duration::from_nanos(1)));
    assert_overflows(|| times.apply(.., Add(Duration::from_nanos(1))));
    assert_eq!(Vec::from(times)[499..501], [Duration::from_nanos(1), Duration::MAX]);
}

#[test]
fn a_summary_that_only_follows_cannot_jam_a_rope() {
    #[derive(Clone)]
    struct Count(usize);

    impl Summary<(), u8> for Count {
        fn empty() -> Self {
            Self(0)
        }
        fn of(_: &(), _: &u8) -> Self {
            Self(1)
        }
        fn combine(&self, right: &Self) -> Self {
            Self(self.0 + right.0)
        }
    }

    impl Follows<Add<u8>> for Count {
        fn after(&self, _: &Add<u8>, len: usize) -> Option<Self> {
            Some(Self(len))
        }
    }

    let mut rope = Rope::<u8, Count, _>::from([200; 1000]);
    assert_overflows(|| rope.apply(.., Add(100)));
    assert_eq!((rope.total().0, rope.pop_back()), (1000, Some(200)));
    assert_eq!(Vec::from(rope), [200; 999]);
}

#[test]
fn adding_to_an_assigned_limit_is_refused_at_once() {
    for (limit, step) in [(i64::MAX, 1), (i64::MIN, -1)] {
        let mut rope = Rope::<i64, NoSummary, _>::from([0; 1000]);
        rope.apply(300..580, AddOrAssign::Assign(limit));
        let items = Vec::from(rope.clone());
        assert_overflows(|| rope.apply(.., AddOrAssign::Add(step)));
        assert_eq!(Vec::from(rope.clone()), items);
        rope.apply(.., AddOrAssign::Add(-step));
        assert!(rope.into_iter().eq(items.iter().map(|item| item - step)));
    }
}

#[test]
fn items_that_have_been_assigned_over_do_not_count() {
    let items = [-100, 100, 100, -100].into_iter().chain([0; 96]);
    let mut rope = Rope::<i8, Sum<i8>, _>::from_iter(items);
    rope.apply(.., Assign(0));
    assert_eq!(rope.summary(1..3), Sum(0));
}

#[test]
fn an_edit_gives_what_it_returns_though_the_total_does_not_fit() {
    let mut map = SummaryMap::<_, _, Sum<u32>>::from([(1, 7), (2, 5)]);
    assert_eq!(map.insert(1, u32::MAX), Some(7));

    let mut list = HandleList::<u32, Sum<u32>>::from([7]);
    let handle = list.push_back(u32::MAX);
    assert_eq!((list.get(handle), list.checked_total()), (Some(&u32::MAX), None));
}

#[test]
fn durations_are_checked_as_integers_are() {
    let seconds = (0..2000).map(|key| (2 * key, Duration::from_secs(1)));
    let mut map = SummaryMap::<u32, Duration, Sum<Duration>>::from_iter(seconds);
    map.insert(1001, Duration::MAX);
    let rest = map.split_off(&2000);
    assert_eq!((map.len(), rest.len()), (1001, 1000));
    assert_eq!((map.checked_total(), rest.total()), (None, Sum(Duration::from_secs(1000))));
    assert_overflows(|| map.total());
}

#[test]
fn a_summary_that_wraps_a_sum_passes_on_try_combine() {
    #[derive(Clone)]
    struct Bytes(Sum<u8>);

    impl Summary<(), u8> for Bytes {
        fn empty() -> Self {
            Self(Sum(0))
        }
        fn of(_: &(), &item: &u8) -> Self {
            Self(Sum(item))
        }
        fn combine(&self, right: &Self) -> Self {
            Self(Summary::<(), u8>::combine(&self.0, &right.0))
        }
        fn try_combine(&self, right: &Self) -> Option<Self> {
            Summary::<(), u8>::try_combine(&self.0, &right.0).map(Self)
        }
    }
    assert_eq!(SummaryList::<u8, Bytes>::from([200, 100, 7]).pop_back(), Some(7));
    assert_eq!(HandleList::<u8, Bytes>::from([200, 100, 7]).pop_back(), Some(7));
    assert_eq!(Rope::<u8, Bytes>::from([200, 100, 7]).pop_back(), Some(7));
}

#[test]
fn a_signed_saturating_total_is_exact_or_the_loops() {
    fn check<C: Summed<Saturating<i16>>>() {
        let items = [[Saturating(10); 10_000], [Saturating(-10); 10_000]].concat();
        let ours = C::collect(&items);
        for end in [3000, 4000, 12_000, 17_000, 20_000] {
            let exact: i32 = items[..end].iter().map(|item| i32::from(item.0)).sum();
            let by_loop = items[..end].iter().fold(Saturating(0), |sum, &item| sum + item);
            let total = ours.sum(end);
            assert!(total == by_loop || i32::from(total.0) == exact, "{total} for {end}");
        }
    }
    on_all_four!(check, Saturating<i16>);

    let mut rope = Rope::<_, Sum<Saturating<i16>>, _>::from([Saturating(0); 20_000]);
    rope.apply(..10_000, Assign(Saturating(10)));
    rope.apply(10_000.., Assign(Saturating(-10)));
    assert!([0, i16::MIN].contains(&rope.total().0 .0));
}

#[test]
fn assign_keeps_up_the_sum_of_any_type() {
    fn check<V: Number + std::fmt::Debug>(value: V) {
        let mut rope = Rope::<V, Sum<V>, _>::from(vec![V::default(); 1000]);
        rope.apply(3..997, Assign(value));
        for end in [3, 4, 5, 70, 500, 1000] {
            let by_loop = (3..end.min(997)).fold(V::default(), |sum, _| sum + value);
            assert_eq!(rope.summary(..end), Sum(by_loop));
        }
    }
    check(OrderedFloat(0.25f64));
    check(rust_decimal::Decimal::new(-105, 2));
    check(Duration::from_millis(1500));
    check(Saturating(200u16));
    check(Wrapping(-100i8));
}

#[test]
#[cfg(feature = "serde")]
fn stored_items_load_whatever_their_spans_add_up_to() {
    let mut items = vec![0i32; 5000];
    for (index, item) in [(999, -1_500_000_000), (2499, 1_500_000_000), (3999, 1_500_000_000)] {
        items[index] = item;
    }
    let text = serde_json::to_string(&items).unwrap();
    macro_rules! check {
        ($($List:ident),*) => {$(
            // Each load draws other priorities.
            for _ in 0..20 {
                let loaded: $List<i32, Sum<i32>> = serde_json::from_str(&text).unwrap();
                assert_eq!(loaded.total(), Sum(1_500_000_000));
            }
            let loaded: $List<u8, Sum<u8>> = serde_json::from_str("[200,100]").unwrap();
            assert_eq!(loaded.items(), [200, 100]);
        )*};
    }
    check!(SummaryList, HandleList, Rope);
}

#[test]
#[cfg(all(feature = "quickcheck", feature = "arbitrary"))]
fn maps_whose_totals_do_not_fit_are_generated_and_shrunk() {
    type Map = SummaryMap<u32, u64, Sum<u64>>;
    let generator = &mut quickcheck::Gen::from_size_and_seed(100, 0);
    let maps =
        Vec::from_iter((0..20).map(|_| <Map as quickcheck::Arbitrary>::arbitrary(generator)));
    let too_large = maps.iter().find(|map| map.checked_total().is_none()).unwrap();
    assert!(quickcheck::Arbitrary::shrink(too_large).take(50).any(|it| it.len() < too_large.len()));

    let map: Map = arbitrary::Unstructured::new(&[255; 18]).arbitrary().unwrap();
    assert!(!map.is_empty());
    let bytes = [[255; 13], [1; 13]].concat();
    let map: Map = arbitrary::Unstructured::new(&bytes).arbitrary().unwrap();
    assert_eq!((map.len(), map.checked_total()), (2, None));
}

#[test]
#[cfg(feature = "serde")]
fn stored_items_whose_total_overflows_load_into_a_wider_summary_or_as_wrapping_items() {
    #[derive(Clone)]
    struct Wide(u64);

    impl<K> Summary<K, u32> for Wide {
        fn empty() -> Self {
            Self(0)
        }
        fn of(_: &K, value: &u32) -> Self {
            Self(u64::from(*value))
        }
        fn combine(&self, right: &Self) -> Self {
            Self(self.0 + right.0)
        }
    }

    type Wraps = Wrapping<u32>;
    macro_rules! check {
        ($stored:expr, $total:ident, $Wide:ty, $Wrapping:ty) => {
            let (text, bytes) =
                (serde_json::to_string($stored).unwrap(), postcard::to_allocvec($stored).unwrap());
            let wide: [$Wide; 2] =
                [serde_json::from_str(&text).unwrap(), postcard::from_bytes(&bytes).unwrap()];
            assert_eq!(wide.map(|loaded| loaded.$total(..).0), [5_000_000_000; 2]);
            let wrapping: [$Wrapping; 2] =
                [serde_json::from_str(&text).unwrap(), postcard::from_bytes(&bytes).unwrap()];
            assert_eq!(wrapping.map(|loaded| loaded.$total(..).0), [Wrapping(705_032_704); 2]);
        };
    }
    let list = vec![1_000_000u32; 5000];
    let map = std::collections::BTreeMap::from_iter((0u32..).zip(list.clone()));
    check!(&list, summary, SummaryList<u32, Wide>, SummaryList<Wraps, Sum<Wraps>>);
    check!(&list, summary, Rope<u32, Wide>, Rope<Wraps, Sum<Wraps>>);
    check!(&list, summary, HandleList<u32, Wide>, HandleList<Wraps, Sum<Wraps>>);
    check!(&map, summary_by_rank, SummaryMap<u32, u32, Wide>, SummaryMap<u32, Wraps, Sum<Wraps>>);
}
