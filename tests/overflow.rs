//! A total or an update that does not fit is a panic, after which nothing is lost.
//!
//! `.ci/run` runs these with overflow checks off too, as they are in a release build.

use std::num::Wrapping;
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::time::Duration;

use fastrand::Rng;
use ranktreap::summary::{Max, Min, NoSummary, Sum};
use ranktreap::update::{Add, Assign, Update};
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
            unless_overflow(|| ours.push(1_000_000));
        }
        assert_eq!(ours.items(), [1_000_000; 4300]);
        assert_overflows(|| ours.sum(4300));
        assert_overflows(|| ours.seek_past(4_000_000_000));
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
fn signed_totals_are_right_or_refused_and_no_edit_loses_an_item() {
    fn check<C: Summed<i8>>() {
        let (mut answered, mut refused) = (0, 0);
        for seed in 0..4 {
            let mut rng = Rng::with_seed(seed);
            let mut model = vec![0i8; 150];
            let mut ours = C::collect(&model);
            for _ in 0..200 {
                if rng.bool() {
                    let item = rng.i8(-50..=50);
                    model.push(item);
                    unless_overflow(|| ours.push(item));
                } else {
                    let index = rng.usize(..model.len());
                    assert_eq!(ours.take(index), Some(model.remove(index)), "seed {seed}");
                }
                let total: i32 = model.iter().copied().map(i32::from).sum();
                match unless_overflow(|| ours.sum(model.len())) {
                    Some(sum) => {
                        assert_eq!(i32::from(sum), total, "seed {seed}");
                        answered += 1;
                    }
                    None => refused += 1,
                }
            }
            assert_eq!(ours.items(), model, "seed {seed}");
        }
        assert!(answered > 50 && refused > 50, "{answered} answered and {refused} refused");
    }
    on_all_four!(check, i8);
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
            assert_overflows(|| list.extend([1, 2]));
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
            assert_overflows(|| list(2));
            assert_overflows(|| Update::<$V, NoSummary>::apply(&Add(1), &<$V>::MAX));
            assert_overflows(|| Update::<$V, NoSummary>::then(&Add(1), &Add(<$V>::MAX)));
            assert_overflows(|| Assign(<$V>::MAX).apply_to_summary(&Sum(0), 2));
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
    check::<Sum<u16>, _>(40_000, Add(20_000));
    check::<Sum<u16>, _>(1, Assign(40_000));

    let mut rope = Rope::<u8, Max<u8>, _>::from([250, 3]);
    assert_overflows(|| rope.apply(.., Add(10)));
    assert_eq!(rope, Rope::from([250, 3]));

    // Each subtree's total fits, and only the whole does not.
    let mut rope = Rope::<u16, Sum<u16>, _>::from([0; 5000]);
    assert_overflows(|| rope.apply(.., Add(14)));
    assert_eq!(rope.summary(..), Sum(0));
    rope.apply(.., Add(13));
    assert_eq!(rope.summary(..), Sum(65_000));
}

#[test]
fn an_update_can_mend_a_total() {
    let mut rope = Rope::<u16, Sum<u16>, Assign<u16>>::from([13; 5000]);
    assert_overflows(|| rope.insert(2500, 1000));
    assert_overflows(|| rope.apply(..10, Assign(12)));
    assert_eq!(*rope.get(0).unwrap(), 13);
    rope.apply(1000..4000, Assign(0));
    assert_eq!(rope.summary(..), Sum(2001 * 13));
}

#[test]
fn an_item_that_no_summary_watches_is_refused_when_it_is_read() {
    let mut rope =
        Rope::<u8, NoSummary, _>::from_iter((0..5000).map(|at| if at == 2500 { 250 } else { 3 }));
    rope.apply(.., Add(10));
    assert_overflows(|| rope.get(2500));
    assert!((0..5000).filter(|&at| at != 2500).all(|at| *rope.get(at).unwrap() == 13));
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
