//! The stated costs, in things that can be counted: comparisons, calls, bytes and stack.

use std::cell::Cell;
use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::time::Duration;

use allocation_counter::measure;
use fastrand::Rng;
use ranktreap::summary::{NoSummary, Sum};
use ranktreap::update::{Add, AddOrAssign, Assign, Exact, Follows};
use ranktreap::{
    Bebilith, HandleList, RankList, RankMap, RankMultiset, RankSet, Rope, SharedMap, SharedSet,
    Summary, SummaryList, SummaryMap, Swarm,
};

const N: u64 = 100_000;

thread_local! {
    static CALLS: Cell<u64> = const { Cell::new(0) };
}

/// How many times `work` compares two `Counting`s, or combines two.
fn calls<R>(work: impl FnOnce() -> R) -> u64 {
    CALLS.set(0);
    work();
    CALLS.get()
}

#[derive(Clone, Eq)]
struct Counting(u64);

impl PartialEq for Counting {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Ord for Counting {
    fn cmp(&self, other: &Self) -> Ordering {
        CALLS.set(CALLS.get() + 1);
        self.0.cmp(&other.0)
    }
}

impl PartialOrd for Counting {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<K, V> Summary<K, V> for Counting {
    fn empty() -> Self {
        Self(0)
    }

    fn of(_: &K, _: &V) -> Self {
        Self(1)
    }

    fn combine(&self, right: &Self) -> Self {
        CALLS.set(CALLS.get() + 1);
        Self(self.0 + right.0)
    }
}

/// It leaves the count alone, and counts as a call.
impl<U> Follows<U> for Counting {
    fn after(&self, _: &U, _: usize) -> Option<Self> {
        CALLS.set(CALLS.get() + 1);
        Some(self.clone())
    }
}

fn set_of(keys: impl Iterator<Item = u64>) -> RankSet<Counting> {
    keys.map(Counting).collect()
}

#[test]
fn sorted_input_takes_a_few_comparisons_an_item() {
    let (evens, odds) = (|| (0..N).map(|n| 2 * n), || (0..N).map(|n| Counting(2 * n + 1)));
    assert!(calls(|| set_of(evens())) <= 2 * N);
    assert!(calls(|| RankSet::new().extend(odds())) <= 2 * N);

    let (mut extended, mut appended, mut other) =
        (set_of(evens()), set_of(evens()), odds().collect());
    assert!(calls(|| extended.extend(odds())) <= 4 * N);
    assert!(calls(|| appended.append(&mut other)) <= 4 * N);
    assert!(extended == appended && extended == set_of(0..2 * N));
}

#[test]
fn sorted_keys_that_repeat_take_a_few_comparisons_an_item() {
    let keys = || (0..N).map(|n| Counting(n / 4));
    let mut map = RankMap::new();
    let counts = [
        calls(|| RankSet::new().extend(keys())),
        calls(|| RankMultiset::new().extend(keys())),
        calls(|| map.extend(keys().zip(0..))),
        calls(|| SummaryMap::<_, _, Sum<u64>>::new().extend(keys().zip(0..))),
    ];
    assert!(counts.iter().all(|&count| count < 2 * N), "{counts:?}");
    assert!(map.into_values().eq((3..N).step_by(4)));

    let mut stored = set_of((0..N / 4).step_by(2));
    assert!(calls(|| stored.extend(keys())) < 5 * N);
    assert!(stored == set_of(0..N / 4));
}

#[test]
fn a_sorted_extend_takes_a_few_comparisons_an_item_however_the_stretches_fall() {
    for stretch in [2, 7, 16, 17, 25, 33, 34, 40, 100, 3000] {
        let (stored, new): (Vec<_>, Vec<_>) = (0..N).partition(|n| n / stretch % 2 == 0);
        let mut set = set_of(stored.into_iter());
        let comparisons = calls(|| set.extend(new.iter().copied().map(Counting)));
        assert!(comparisons <= 5 * new.len() as u64, "{comparisons} for stretches of {stretch}");
        assert!(set == set_of(0..N));
    }
}

#[test]
fn extending_past_the_end_fills_whole_blocks() {
    let mut set = RankSet::from([0]);
    let allocations = measure(|| set.extend((1..N).filter(|n| n % 1000 > 0))).count_total;
    // A block holds about 900. Growing one by steps would take ten allocations more.
    assert!(allocations < 6 * N / 900, "{allocations}");
    assert!(set.iter().copied().eq((0..N).filter(|&n| n == 0 || n % 1000 > 0)));
}

#[test]
fn the_side_that_append_has_emptied_holds_no_memory() {
    for len in [3, 100, 5000] {
        let (bytes, _) = held(|| {
            let mut emptied = grown((0..len).map(|n| 2 * n + 1));
            grown((0..len).map(|n| 2 * n)).append(&mut emptied);
            emptied
        });
        assert_eq!(bytes, 0);
    }
}

#[test]
fn a_tiny_collection_takes_less_memory_than_stds() {
    /// The bytes of eight collections, of one to eight items.
    fn bytes<C: Default>(insert: fn(&mut C, u64)) -> f64 {
        let heap = |len| {
            held(|| {
                let mut collection = C::default();
                random(len).for_each(|key| insert(&mut collection, key));
                collection
            })
        };
        (1..=8).map(|len| (heap(len).0 + size_of::<C>() as u64) as f64).sum()
    }
    let map = bytes::<RankMap<_, _>>(|map, key| _ = map.insert(key, key));
    let set = bytes::<RankSet<_>>(|set, key| _ = set.insert(key));
    assert!(map <= 0.8 * bytes::<BTreeMap<_, _>>(|map, key| _ = map.insert(key, key)), "{map}");
    assert!(set <= 0.85 * bytes::<BTreeSet<_>>(|set, key| _ = set.insert(key)), "{set}");
}

#[test]
fn set_operators_compare_about_twice_for_each_item_of_one_set() {
    let (evens, odds) = (set_of((0..N).map(|n| 2 * n)), set_of((0..N).map(|n| 2 * n + 1)));
    let counts = [
        calls(|| &evens | &odds),
        calls(|| &evens & &odds),
        calls(|| &evens ^ &odds),
        calls(|| &evens - &odds),
    ];
    assert!(counts.iter().all(|&count| count <= 2 * N + 10), "{counts:?}");
}

#[test]
fn a_few_items_do_not_cost_a_pass_over_many() {
    let (mut many, few) = (set_of(0..N), set_of((0..50).chain([N / 2, N - 1])));
    assert!(calls(|| many.extend(few.clone())) < 3000);
    assert!(calls(|| (many.intersection(&few).count(), few.intersection(&many).count())) < 1000);
    assert!(calls(|| few.is_subset(&many)) < 1000);
}

#[test]
fn joining_disjoint_collections_compares_only_their_ends() {
    let (mut middle, mut low, mut high) = (set_of(N..2 * N), set_of(0..N), set_of(2 * N..3 * N));
    assert!(calls(|| (middle.append(&mut low), middle.append(&mut high))) <= 3);

    let [mut older, mut newer] =
        [(); 2].map(|()| RankMultiset::from_iter((0..N).map(|_| Counting(0))));
    assert_eq!(calls(|| older.append(&mut newer)), 1);
}

const MILLION: u64 = 1_000_000;

#[test]
#[ignore = "slow unless optimised"]
fn the_treap_merges_by_the_stretch_either_way_round() {
    fn check<C>(collect: fn(&[u64]) -> C, append: fn(&mut C, &mut C), len: fn(&C) -> usize) {
        for (ours, theirs) in [(500_000, 1), (5000, 30), (30, 5000), (60, 60), (8000, 8000)] {
            let (a, b): (Vec<_>, Vec<_>) = (0..MILLION).partition(|n| n % (ours + theirs) < ours);
            let stretches = 2 * MILLION.div_ceil(ours + theirs);
            for [mut a, mut b] in [[&a, &b], [&b, &a]].map(|sides| sides.map(|keys| collect(keys)))
            {
                let comparisons = calls(|| append(&mut a, &mut b));
                assert!(
                    comparisons <= (600 * stretches).min(3 * MILLION),
                    "{comparisons} for {stretches}"
                );
                assert_eq!([len(&a), len(&b)], [MILLION as usize, 0]);
            }
        }
    }
    macro_rules! check {
        ($Collection:ty, $item:expr) => {
            check(
                |keys| keys.iter().map($item).collect(),
                <$Collection>::append,
                <$Collection>::len,
            )
        };
    }
    check!(RankSet<_>, |&key| Counting(key));
    check!(RankMultiset<_>, |&key| Counting(key));
    check!(RankMap<_, _>, |&key| (Counting(key), ()));
    check!(SummaryMap<_, _, Sum<u64>>, |&key| (Counting(key), 1u64));
}

type Shared = SharedMap<Counting, u64>;

fn shared_of(keys: impl IntoIterator<Item = u64>) -> Shared {
    keys.into_iter().map(|key| (Counting(key), 0)).collect()
}

/// Changes a clone of `map`, within the budget for so many stretches, and returns it.
#[track_caller]
fn within_budget(map: &Shared, stretches: u64, change: impl FnOnce(&mut Shared)) -> Shared {
    let (mut changed, mut comparisons) = (map.clone(), 0);
    let bytes = measure(|| comparisons = calls(|| change(&mut changed))).bytes_total;
    assert!(comparisons <= 600 * stretches, "{comparisons} comparisons");
    assert!(bytes <= 40_000 * stretches, "{bytes} bytes");
    changed
}

#[test]
#[ignore = "slow unless optimised"]
fn shared_maps_merge_by_the_stretch_and_keep_what_they_share() {
    let large = shared_of((0..MILLION).map(|n| 10 * n));
    let differs_by = |map: &Shared, changes: usize, stretches: u64| {
        let comparisons = calls(|| assert_eq!(large.diff(map).count(), changes));
        assert!(comparisons <= 600 * stretches, "{comparisons} comparisons in the diff");
    };
    for (count, burst) in [(2, 1), (100, 1), (30, 9), (3, 400)] {
        // Nine keys fit between two of the large map's.
        let starts = (0..count).map(|n| 10 * (MILLION / count * n + 77) + 1);
        let few = shared_of(starts.flat_map(|start| (0..burst).map(move |n| start + n + n / 9)));
        let stretches = 2 * count * burst.div_ceil(9) + 1;
        for (ours, theirs) in [(&large, &few), (&few, &large)] {
            let merged = within_budget(ours, stretches, |map| map.append(&mut theirs.clone()));
            differs_by(&merged, few.len(), stretches);
            let merged = within_budget(ours, stretches, |map| map.union_with(theirs, |_, a, _| *a));
            differs_by(&merged, few.len(), stretches);
            assert!(within_budget(ours, stretches, |map| map.subtract(theirs)).ptr_eq(ours));
            assert!(within_budget(ours, stretches, |map| map.intersect(theirs)).is_empty());
        }
    }

    let [mut ours, mut theirs] = [large.clone(), large.clone()];
    ours.insert(Counting(15), 0);
    theirs.insert(Counting(5_000_005), 0);
    differs_by(&within_budget(&ours, 1, |map| map.append(&mut theirs.clone())), 2, 1);
    differs_by(&within_budget(&ours, 1, |map| map.intersect(&theirs)), 0, 1);
    assert_eq!(within_budget(&ours, 1, |map| map.subtract(&theirs)).len(), 1);
    assert!(within_budget(&ours, 1, |map| map.append(&mut map.clone())).ptr_eq(&ours));
    assert!(within_budget(&large, 1, |map| map.intersect(&ours)).ptr_eq(&large));

    let mut middle = ours.remove_range_by_rank(300_000..600_000);
    differs_by(&within_budget(&ours, 3, |map| map.append(&mut middle)), 1, 3);

    theirs.remove(&Counting(5_000_005));
    assert_eq!(calls(|| assert!(large == large.clone())), 0);
    assert!(calls(|| assert!(large == theirs)) < 100);
    *theirs.get_mut(&Counting(9_000_000)).unwrap() = 1;
    assert!(calls(|| assert!(large != theirs)) < 200);
    let near = |key: u64| large.diff_range(&ours, Counting(key)..Counting(key + 100)).count();
    assert!(calls(|| assert_eq!([near(4_000_000), near(8_000_000)], [10, 0])) < 1200);

    // The marks take a bit for each entry, which is the budget of three stretches more.
    let thinned = within_budget(&large, 4, |map| _ = map.remove_if(|key, _| key.0 == 4_000_000));
    differs_by(&thinned, 1, 1);
    differs_by(&within_budget(&large, 1, |map| *map.values_mut().nth(700_000).unwrap() = 1), 1, 1);
}

#[test]
#[ignore = "slow unless optimised"]
fn the_algebra_of_near_clones_costs_by_the_stretch() {
    let base = SharedSet::from_iter((0..MILLION).map(|n| Counting(2 * n)));
    let [ours, theirs] = [15, MILLION + 1].map(|own| {
        let mut clone = base.clone();
        clone.insert(Counting(own));
        clone
    });
    let len = MILLION as usize;
    let sizes: [(&dyn Fn() -> usize, usize); 11] = [
        (&|| (&ours | &theirs).len(), len + 2),
        (&|| (&ours & &theirs).len(), len),
        (&|| (&ours - &theirs).len(), 1),
        (&|| (&ours ^ &theirs).len(), 2),
        (&|| ours.difference(&theirs).count(), 1),
        (&|| ours.symmetric_difference(&theirs).count(), 2),
        (&|| ours.diff(&theirs).count(), 2),
        (&|| theirs.is_subset(&ours).into(), 0),
        (&|| ours.is_superset(&base).into(), 1),
        (&|| ours.is_disjoint(&theirs).into(), 0),
        (&|| (&(&ours | &theirs) ^ &base).len(), 2),
    ];
    for (nth, (size, expected)) in sizes.into_iter().enumerate() {
        let [comparisons, bytes] = cost_of(|| assert_eq!(size(), expected));
        assert!(comparisons < 600 && bytes < 80_000, "{nth}: {comparisons} and {bytes} bytes");
    }
    assert!((&ours | &base).ptr_eq(&ours) && (&base & &ours).ptr_eq(&base));

    let mut low = base.clone();
    let high = low.split_off_at(len / 2);
    assert!(calls(|| assert!(low.is_disjoint(&high) && high.is_subset(&base))) < 600);
}

#[test]
fn equality_skips_what_maps_of_floats_share() {
    let map = SharedMap::from_iter((0..N).map(|key| (Counting(key), 0.5)));
    let mut near = map.clone();
    near.insert(Counting(N / 2), 0.5);
    assert_eq!(calls(|| assert!(map == map.clone())), 0);
    assert!(calls(|| assert!(map == near)) < 100);
}

#[test]
fn ordering_skips_what_is_shared_and_agrees_with_equality() {
    let map = SharedMap::from_iter((0..N).map(|key| (Counting(2 * key), f64::NAN)));
    assert_eq!(calls(|| assert_eq!(map.partial_cmp(&map.clone()), Some(Ordering::Equal))), 0);
    assert!(map == map.clone() && map.iter().partial_cmp(&map).is_none());

    let set = SharedSet::from_iter((0..N).map(|key| Counting(2 * key)));
    for (new, order) in
        [(1, Ordering::Greater), (N + 1, Ordering::Greater), (2 * N, Ordering::Less)]
    {
        let mut near = set.clone();
        near.insert(Counting(new));
        assert!(calls(|| assert_eq!([set.cmp(&near), near.cmp(&set).reverse()], [order; 2])) < 300);
        assert!(calls(|| assert_eq!(set.partial_cmp(&near), Some(order))) < 150);
    }
}

/// Changes ten values at random, or adds as many keys.
fn make_edits(map: &mut Shared, rng: &mut Rng) {
    for _ in 0..10 {
        map.insert(Counting(rng.u64(..2 * N)), rng.u64(..));
    }
}

/// Runs a thousand rounds, each of which gives its comparisons and its bytes. The last must cost about
/// what the first did.
fn assert_rounds_do_not_grow(mut round: impl FnMut() -> [u64; 2]) {
    let costs = Vec::from_iter((0..1000).map(|_| round()));
    for kind in 0..2 {
        let mean = |rounds: &[[u64; 2]]| rounds.iter().map(|cost| cost[kind]).sum::<u64>() / 50;
        let (first, last) = (mean(&costs[..50]), mean(&costs[950..]));
        assert!(last < first * 3 / 2 && last < [5000, 400_000][kind], "{first} became {last}");
    }
}

fn cost_of(work: impl FnOnce()) -> [u64; 2] {
    let mut comparisons = 0;
    let bytes = measure(|| comparisons = calls(work)).bytes_total;
    [comparisons, bytes]
}

#[test]
#[ignore = "slow unless optimised"]
fn a_replica_that_keeps_appending_its_source_pays_no_more_as_time_goes_on() {
    let mut rng = Rng::with_seed(0);
    let mut source = shared_of((0..N).map(|n| 2 * n));
    let mut replica = source.clone();
    replica.insert(Counting(5 * N), 0);
    assert_rounds_do_not_grow(|| {
        make_edits(&mut source, &mut rng);
        cost_of(|| replica.append(&mut source.clone()))
    });
    assert!(replica.iter().take(source.len()).eq(&source));
}

#[test]
#[ignore = "slow unless optimised"]
fn two_replicas_that_merge_both_ways_pay_no_more_as_time_goes_on() {
    let mut rng = Rng::with_seed(0);
    let mut left = shared_of((0..N).map(|n| 2 * n));
    let mut right = left.clone();
    assert_rounds_do_not_grow(|| {
        make_edits(&mut left, &mut rng);
        make_edits(&mut right, &mut rng);
        let cost = cost_of(|| {
            left.append(&mut right.clone());
            right.append(&mut left.clone());
        });
        assert!(left.ptr_eq(&right));
        cost
    });
}

#[test]
fn remove_if_needs_a_bit_for_each_entry() {
    for step in [1, 2, 1000] {
        let mut map = SharedMap::from_iter((0..2 * N as u32).map(|key| (key, key)));
        let mut removed = 0;
        let peak = measure(|| removed = map.remove_if(|key, _| key % step == 0)).bytes_max;
        assert_eq!(removed, 2 * N as usize / step as usize);
        assert!(peak < 2 * N / 8 + 4000, "{peak} bytes");
    }
}

#[test]
fn a_kept_version_that_differs_by_one_insert_holds_one_path() {
    let mut map = SharedMap::new();
    map.extend(random(N).zip(0u64..));
    let versions = random(100).map(|key| {
        let mut version = map.clone();
        version.insert(key, 0);
        version
    });
    let (bytes, _) = held(|| Vec::from_iter(versions));
    assert!(bytes / 100 < 2400, "{} bytes a version", bytes / 100);
}

#[test]
fn a_pointer_in_a_shared_map_or_a_rope_is_no_longer_than_what_it_must_hold() {
    fn bytes_of_a_version<C: Clone>(whole: C, edit: fn(&mut C)) -> u64 {
        let mut version = whole.clone();
        measure(|| edit(&mut version)).bytes_current as u64
    }
    // Each of these has a full leaf, and three levels of fourteen pointers above it.
    let map = SharedMap::from_iter((0..56 * 14 * 14 * 14u32).map(|key| (key, key)));
    let bytes = bytes_of_a_version(map, |map| _ = map.insert(5000, 0));
    assert!(bytes <= 57 * 8 + 3 * 14 * 24 + 4 * 48, "{bytes}");

    // A rope is three pointers with their lengths, for its ends and its root, and the root's tags.
    let tags = |rope: usize| rope - 6 * size_of::<usize>();
    assert!(tags(size_of::<Rope<u64>>()) <= 8 && tags(size_of::<Rope<i16, Sum<i16>>>()) <= 8);
    assert!(tags(size_of::<Rope<u32, Sum<u32>, Add<u32>>>()) <= 24);
    assert!(tags(size_of::<Rope<i64, Sum<i64>, Add<i64>>>()) <= 48);
}

#[test]
fn a_kept_version_that_differs_by_a_push_holds_only_an_end() {
    for push in [Rope::<u64>::push_back, Rope::push_front] {
        let mut versions = Vec::with_capacity(2001);
        versions.push(Rope::from_iter(0..N));
        let usage = measure(|| {
            for last in 0..2000 {
                versions.push(versions[last].clone());
                push(&mut versions[last + 1], 7);
            }
        });
        assert!(usage.bytes_current / 2000 < 700, "{usage:?}");
    }
}

#[test]
fn pushes_and_pops_by_turns_allocate_nothing_at_any_length() {
    type End = (fn(&mut Rope<u64>, u64), fn(&mut Rope<u64>) -> Option<u64>);
    let ends: [End; 2] = [(Rope::push_back, Rope::pop_back), (Rope::push_front, Rope::pop_front)];
    for (push, pop) in ends {
        let mut rope = Rope::from_iter(0..1000);
        for step in 0..1500 {
            let mut take_turns = || {
                push(&mut rope, 1);
                assert!(pop(&mut rope) == Some(1) && pop(&mut rope).is_some());
                push(&mut rope, 2);
            };
            // The first turn may fetch a leaf, and the second may grow its buffer.
            (0..2).for_each(|_| take_turns());
            assert_eq!(measure(|| (0..5).for_each(|_| take_turns())).count_total, 0, "step {step}");
            if step < 500 {
                push(&mut rope, 3);
            } else {
                pop(&mut rope);
            }
        }
    }
}

#[test]
fn mutable_access_to_a_rope_copies_only_the_chunks_that_it_reaches() {
    let mut whole = Rope::<u64>::from_iter(100..N);
    (0..100).rev().for_each(|item| whole.push_front(item));
    (0..100).for_each(|item| whole.push_back(item));
    let edits: [fn(&mut Rope<u64>); 2] =
        [|rope| rope[70_000] = 0, |rope| *rope.iter_mut().nth(70_000).unwrap() = 0];
    for edit in edits {
        let mut version = whole.clone();
        assert!(measure(|| edit(&mut version)).bytes_total < 4000);
        assert_eq!((version[70_000], whole[70_000]), (0, 70_000));
    }
}

#[test]
fn summaries_cost_far_less_than_a_pass() {
    let mut map = SummaryMap::<u64, u64, Counting>::from_iter((0..N).map(|key| (key, 1)));
    assert!(calls(|| map.summary(7..N - 7)) < 500);
    assert!(calls(|| map.seek(|total| total.0 > N - 1000)) < 500);
    assert!(calls(|| map.update(&(N / 2), |value| *value += 1)) < 500);
    assert!(calls(|| map.remove_range(1000..N - 1000)) < 2000);
}

#[test]
fn an_edit_and_a_total_that_fits_stay_logarithmic_while_other_totals_do_not_fit() {
    type Counted = (Counting, Sum<u32>);
    const LEN: usize = N as usize;
    // The middle half is ones, and no nine of the others fit together.
    let items = || (0..LEN).map(|at| if at.abs_diff(LEN / 2) < LEN / 4 { 1 } else { u32::MAX / 8 });
    let ones = 30_000..70_000;
    macro_rules! check {
        ($ours:expr, $summary:ident, |$it:ident, $at:ident| $edit:expr) => {
            let mut $it = $ours;
            for $at in (0..LEN).step_by(997) {
                assert!(calls(|| $edit) < 2000);
            }
            assert!(calls(|| assert_eq!($it.$summary(ones.clone()).1, Sum(40_000))) < 2000);
            assert!($it.checked_total().is_none());
        };
    }
    let map = SummaryMap::<usize, u32, Counted>::from_iter(items().enumerate());
    check!(map, summary_by_rank, |map, at| map.remove(&at).map(|item| map.insert(at, item)));
    let list = SummaryList::<u32, Counted>::from_iter(items());
    check!(list, summary, |list, at| list.remove(at).map(|item| list.insert(at, item)));
    let list = HandleList::<u32, Counted>::from_iter(items());
    check!(list, summary, |list, at| list.update(list.handle_at(at).unwrap(), |_| ()));
    let mut assigned = Rope::<u32, Counted, Assign<u32>>::from(vec![u32::MAX / 8; LEN]);
    assigned.apply(25_000..75_000, Assign(1));
    check!(assigned, summary, |rope, at| rope.remove(at).map(|item| rope.insert(at, item)));

    let mut rope = Rope::<u32, Counted>::from(vec![u32::MAX / 8; 4000]);
    assert!(calls(|| while rope.pop_back().is_some() {}) < 4000 * 50);
}

#[test]
fn apply_stays_logarithmic_while_items_and_amounts_are_well_within_their_type() {
    let mut rng = Rng::with_seed(0);
    let mut rope = Rope::<i16, (Counting, NoSummary), Add<i16>>::from(vec![0; N as usize]);
    // Together these amounts are many times what the type holds.
    for _ in 0..300 {
        let range = rng.usize(..50_000)..rng.usize(50_000..100_000);
        for amount in [2000, -2000] {
            assert!(calls(|| rope.apply(range.clone(), Add(amount))) < 1000);
        }
    }
    // An item at a limit costs only the way down to it.
    rope.update(77_777, |item| *item = i16::MAX);
    assert!(calls(|| rope.apply(.., Add(-1))) < 1000);
}

/// Checks the cost of `apply` on items from `at(0.0)` to `at(share)`, where `at(1.0)` is the type's limit.
fn assert_apply_is_logarithmic<V>(share: f64, at: fn(f64) -> V, one: V)
where
    V: Exact + Copy + std::ops::Add<Output = V> + 'static,
{
    let mut rng = Rng::with_seed(0);
    let items = Vec::from_iter((0..N).map(|_| at(share * rng.f64())));
    let mut range = || rng.usize(..50_000)..rng.usize(50_000..100_000);
    let context = format!("{} up to {share}", std::any::type_name::<V>());

    let mut rope = Rope::<V, Counting, _>::from(items.clone());
    for _ in 0..7 {
        assert!(calls(|| rope.apply(range(), Add(one))) < 1000, "{context}");
    }
    let mut rope = Rope::<V, Counting, _>::from(items);
    for _ in 0..7 {
        let mut updates = vec![AddOrAssign::Assign(at(share)); 10];
        updates.push(AddOrAssign::Add(one));
        for update in updates {
            assert!(calls(|| rope.apply(range(), update)) < 1000, "{context}");
        }
    }
}

#[test]
fn apply_stays_logarithmic_up_to_nine_tenths_of_the_type() {
    for share in [0.1, 0.5, 0.51, 0.9] {
        assert_apply_is_logarithmic(share, |share| (share * 255.0) as u8, 1);
        assert_apply_is_logarithmic(share, |share| (share * f64::from(i32::MAX)) as i32, 1);
        assert_apply_is_logarithmic(share, |share| (share * f64::from(i32::MIN)) as i32, -1);
        assert_apply_is_logarithmic(share, |share| (share * u64::MAX as f64) as u64, 1);
        let second = Duration::from_secs(1);
        assert_apply_is_logarithmic(share, |share| Duration::MAX.mul_f64(share), second);
    }
}

#[test]
fn apply_stays_logarithmic_up_to_the_stated_amounts() {
    let percent = |count| i32::MAX / 100 * count;
    for (items, amounts) in [(percent(87), percent(3)), (percent(49), percent(40))] {
        let mut rng = Rng::with_seed(0);
        let mut rope = Rope::<i32, Counting, _>::from_iter((0..N).map(|_| -rng.i32(0..=items)));
        for _ in 0..4 {
            let range = rng.usize(..50_000)..rng.usize(50_000..100_000);
            assert!(calls(|| rope.apply(range, Add(amounts / 4))) < 1000);
        }
    }
}

#[test]
fn a_total_takes_no_work_after_an_apply_has_been_refused() {
    let mut rope = Rope::<u8, Counting, _>::from(vec![0; N as usize]);
    rope.push_back(255);
    assert!(catch_unwind(AssertUnwindSafe(|| rope.apply(.., Add(255)))).is_err());
    assert_eq!(calls(|| assert_eq!(rope.total().0, N + 1)), 0);
    assert!(calls(|| rope.summary(7..N as usize - 7)) < 500);
}

#[test]
fn a_rope_adds_up_a_tuple_one_way_if_every_part_commutes() {
    #[derive(Clone)]
    struct Tally(Counting);

    impl Summary<(), u32> for Tally {
        fn empty() -> Self {
            Self(Counting(0))
        }
        fn of(_: &(), _: &u32) -> Self {
            Self(Counting(1))
        }
        fn combine(&self, right: &Self) -> Self {
            Self(Summary::<(), u32>::combine(&self.0, &right.0))
        }
        fn commutes() -> bool {
            true
        }
    }
    assert_eq!(calls(|| Rope::<u32, (Sum<u32>, Tally)>::from([1; 40])), 40);
    assert_eq!(calls(|| Rope::<u32, (Sum<u32>, Counting)>::from([1; 40])), 80);
}

#[test]
fn the_searches_by_summary_skip_what_fails() {
    let peaks = [5, 40_000, 40_001, 70_000, N as usize - 1];
    let list: SummaryList<u32, Sum<u32>> =
        (0..N as usize).map(|at| peaks.contains(&at).into()).collect();
    let reaches = |wanted| move |total: &Sum<u32>| Counting(total.0.into()) >= Counting(wanted);

    assert_eq!(calls(|| list.filter(.., reaches(1))), 0);
    assert!(calls(|| assert_eq!(list.filter(.., reaches(1)).next(), Some((5, &1)))) < 20);
    let all = || assert!(list.filter(.., reaches(1)).map(|(index, _)| index).eq(peaks));
    assert!(calls(all) < 1000);
    assert_eq!(measure(all).count_total, 0);
    assert!(calls(|| assert_eq!(list.filter(6..40_000, reaches(1)).next(), None)) < 400);

    assert!(calls(|| assert_eq!(list.seek_in(6.., reaches(3)).unwrap().0, 70_000)) < 400);
    assert!(calls(|| assert_eq!(list.seek_back_in(..70_000, reaches(3)).unwrap().0, 5)) < 400);
    assert!(calls(|| assert_eq!(list.seek_in(6..70_000, reaches(3)), None)) < 400);
}

#[test]
fn a_filter_goes_on_from_its_last_result() {
    let list: SummaryList<u32, Sum<u32>> = (0..N).map(|at| (at % 64 == 0).into()).collect();
    let is_marked = |total: &Sum<u32>| Counting(total.0.into()) > Counting(0);
    // Each item is tested once, and a block of 56 has three summaries. A descent would test a dozen.
    assert!(calls(|| list.filter(.., is_marked).count()) < N + 3 * N / 56);
}

#[test]
fn a_splice_within_a_block_allocates_only_for_what_it_returns() {
    let mut list = ranktreap::RankList::from_iter(0..N);
    let new = [7, 8].into();
    assert_eq!(measure(|| _ = list.replace_range(5000..5003, new)).count_total, 1);
    let mut set = RankSet::from_iter(0..N);
    assert_eq!(measure(|| _ = set.remove_range(5000..5003)).count_total, 1);
}

#[test]
fn a_seek_does_not_scan_items_that_are_too_small_to_move_a_float() {
    let list: SummaryList<f32, Sum<f32>> = [1e8].into_iter().chain((0..N).map(|_| 1.0)).collect();
    let is_past = |total: &Sum<f32>| Counting(total.0 as u64) > Counting(100_000_000 + N / 2);
    let near_the_middle =
        |found: Option<(usize, _, _)>| assert!(found.unwrap().0.abs_diff(50_000) < 1000);
    assert!(calls(|| near_the_middle(list.seek_full(is_past))) < 500);
    assert!(calls(|| near_the_middle(list.seek_in(..N as usize, is_past))) < 500);
}

#[test]
fn a_range_that_fits_one_gap_comes_back_in_a_search_or_two() {
    for is_into_middle in [false, true] {
        let mut outer = set_of(0..N);
        let mut middle = outer.remove_range(Counting(N / 4)..Counting(N / 2));
        if is_into_middle {
            std::mem::swap(&mut outer, &mut middle);
        }
        assert!(calls(|| outer.append(&mut middle)) < 150);
        assert!(outer == set_of(0..N));
    }
}

#[test]
fn the_ends_are_looked_at_first() {
    let (mut low, shifted, high) = (set_of(1..N), set_of(2..N + 1), set_of(N..2 * N));
    assert!(calls(|| assert!(!shifted.is_subset(&low))) <= 2);
    assert!(calls(|| assert!(low.is_disjoint(&high))) <= 2);
    assert!(calls(|| assert_eq!(high.intersection(&low).count(), 0)) <= 2);
    assert!(calls(|| (low.insert(Counting(0)), low.insert(Counting(N)))) <= 3);
}

#[test]
fn a_small_set_searches_a_large_one_without_stepping_first() {
    let (few, many) = (set_of((50..N).step_by(1000)), set_of(0..N));
    let searches = calls(|| few.iter().filter(|item| many.contains(item)).count());
    assert!(calls(|| few.intersection(&many).count()) <= searches + 5 * 100);
    assert!(calls(|| few.difference(&many).count()) <= searches + 5 * 100);
}

#[test]
fn changing_a_value_or_starting_a_range_makes_one_search() {
    let mut map = RankMap::from_iter((0..N).map(|key| (Counting(key), 0)));
    let key = Counting(N / 3);
    let get = calls(|| map.get(&key));
    assert_eq!(calls(|| map.get_mut(&key)), get);
    assert_eq!(calls(|| map.range(&key..).next()), get);
    assert!(calls(|| *map.entry(key.clone()).or_default() += 1) <= get + 2);
}

#[test]
fn an_update_measures_one_short_block_whatever_the_size_of_an_item() {
    let mut tiny = SummaryMap::<u16, (), Counting>::from_iter((0..60_000).map(|key| (key, ())));
    let mut list = SummaryList::<u8, Counting>::from_iter((0..60_000).map(|_| 0));
    let mut wide = SummaryList::<u8, (Counting, Sum<u8>)>::from_iter((0..60_000).map(|_| 0));
    // A thousand blocks make a tree whose mean depth is about 11, and each level takes up to three.
    let keys = || (0..60_000).step_by(60);
    let most = |block: u64| 1000 * (block + 3 * 20);
    assert!(calls(|| keys().all(|key| tiny.update(&key, |_| ()))) < most(128));
    assert!(calls(|| keys().all(|key| list.update(key.into(), |_| ()))) < most(128));
    assert!(calls(|| keys().all(|key| wide.update(key.into(), |_| ()))) < most(64));
}

#[test]
fn an_edit_that_changes_nothing_combines_nothing() {
    let mut map = SummaryMap::<u64, (), Counting>::from_iter((0..N).map(|key| (2 * key, ())));
    assert_eq!(calls(|| (map.remove(&7), map.update(&7, |_| ()), map.remove_kth(usize::MAX))), 0);
    assert_eq!(calls(|| (map.remove_range(7..8), map.split_off(&u64::MAX))), 0);
    assert_eq!(calls(|| (map.retain(|_, _| true), map.extend([]), map.append(&mut [].into()))), 0);

    let mut list = SummaryList::<u64, Counting>::from_iter(0..N);
    assert_eq!(calls(|| (list.rotate_left(0), list.swap(5, 5), list.remove_range(9..9))), 0);
}

#[test]
fn splicing_a_list_touches_only_the_cuts() {
    let (mut plain, mut sums) =
        (RankList::from_iter(0..10 * N), SummaryList::<_, Counting>::from_iter(0..N));
    let usage = measure(|| {
        let middle = plain.remove_range(1000..900_000);
        plain.rotate_left(50_000);
        plain.replace_range(7..7, middle);
    });
    assert!(usage.bytes_total < 300_000, "{usage:?}");
    assert!(calls(|| sums.rotate_left(33_333)) < 1500);
    assert!(calls(|| sums.insert_sorted_by(5, |a, b| Counting(*a).cmp(&Counting(*b)))) < 500);
}

#[test]
fn passes_and_short_mutable_ranges_allocate_nothing() {
    let mut map = RankMap::from_iter((0..N).map(|key| (key, 0)));
    let usage = measure(|| {
        for start in 0..N {
            map.range_mut(start..start + 50).for_each(|(_, value)| *value += 1);
            assert!(map.range_mut(start..start + 50).next_back().is_some());
        }
        for len in 0..50 {
            assert!(map.range_mut(..len).map(|(key, _)| *key).eq(0..len));
            assert!(map.range_mut(N - len..).map(|(key, _)| *key).eq(N - len..N));
        }
        assert_eq!(map.values_mut().next(), Some(&mut 1));
        map.retain(|_, _| true);
        map.retain(|key, _| key % 100 > 0);
    });
    assert_eq!((usage.count_total, map.len() as u64), (0, N - N / 100));
}

#[test]
fn a_mutable_pass_allocates_for_the_depth_and_not_for_each_block() {
    let mut map = RankMap::from_iter((0..N).map(|key| (key, key)));
    let forwards = measure(|| map.values_mut().for_each(|value| *value += 1));
    let backwards = measure(|| map.values_mut().rev().for_each(|value| *value += 1));
    assert!(forwards.count_total.max(backwards.count_total) <= 5, "{forwards:?} {backwards:?}");
}

#[test]
#[cfg(feature = "std")]
fn a_dense_rank_by_the_index_is_one_search_and_an_increment_makes_no_id() {
    let loaded = ranktreap::Leaderboard::from_iter((0..N).map(|id| (id.to_string(), Counting(id))));
    let mut board = loaded.clone().with_dense_ranks();
    assert!(calls(|| assert_eq!(board.dense_rank("0"), Some(N as usize - 1))) < 100);

    // Any other board builds the index once, on whichever thread asks first.
    std::thread::scope(|scope| _ = scope.spawn(|| loaded.dense_rank("5")));
    assert!(calls(|| assert_eq!(loaded.dense_rank("0"), Some(N as usize - 1))) < 100);

    let usage =
        measure(|| (0..1000).for_each(|_| assert!(board.update_score("7", |score| score.0 += 1))));
    assert!(usage.count_total < 100, "{usage:?}");
}

/// The heap bytes and the allocations that `build`'s result holds.
fn held<T>(build: impl FnOnce() -> T) -> (u64, u64) {
    let mut kept = None;
    let usage = measure(|| kept = Some(build()));
    (usage.bytes_current as u64, usage.count_current as u64)
}

fn grown(keys: impl Iterator<Item = u64>) -> RankSet<u64> {
    let mut set = RankSet::new();
    keys.for_each(|key| _ = set.insert(key));
    set
}

fn random(count: u64) -> impl Iterator<Item = u64> {
    let mut rng = Rng::with_seed(count);
    (0..count).map(move |_| rng.u64(..))
}

#[test]
fn a_u64_takes_about_ten_bytes_at_most_however_the_set_grew() {
    // Blocks tend to divide at the same time, so try sizes all through a doubling.
    for n in [100, 5000, 33_000, 36_000, 40_000, 50_000, 60_000] {
        for (bytes, _) in
            [held(|| grown(random(n))), held(|| grown(0..n)), held(|| RankSet::from_iter(0..n))]
        {
            assert!(bytes <= if n > 1000 { 10 } else { 12 } * n, "{bytes} bytes for {n} items");
        }
    }
}

#[test]
fn memory_goes_back_as_a_set_shrinks() {
    let shrinkers: [fn(&mut RankSet<u64>); 4] = [
        |set| random(N).filter(|key| key % 10 > 0).for_each(|key| assert!(set.remove(&key))),
        |set| set.retain(|key| key % 10 == 0),
        |set| _ = set.split_off_at(10),
        |set| (0..N).for_each(|_| _ = set.pop_first()),
    ];
    for shrink in shrinkers {
        let mut len = 0;
        let (bytes, _) = held(|| {
            let mut set = grown(random(N));
            shrink(&mut set);
            len = set.len() as u64;
            set
        });
        // An emptied set may keep a buffer of sixteen.
        assert!(bytes <= (24 * len).max(16 * 8), "{bytes} bytes for {len} items");
    }
}

#[test]
fn a_small_set_is_one_allocation_and_reading_makes_none() {
    assert_eq!([held(|| grown(0..0)).1, held(|| grown(random(500))).1], [0, 1]);
    let set = grown(random(N));
    assert_eq!(
        measure(|| assert!(set.range(1 << 60..).rev().is_sorted_by(|a, b| a > b))).count_total,
        0
    );
}

#[test]
fn a_map_boxes_values_of_over_32_bytes_however_it_was_built() {
    fn boxes<const BYTES: usize>() -> [u64; 3] {
        let entries = || (0..20).map(|key| (key, [0u8; BYTES]));
        let inserted = || {
            let mut map = RankMap::new();
            entries().for_each(|(key, value)| _ = map.insert(key, value));
            map
        };
        let builders: [&dyn Fn() -> RankMap<u8, _>; 3] =
            [&|| entries().collect(), &|| entries().filter(|_| true).collect(), &inserted];
        builders.map(|build| held(build).1 - 1)
    }
    assert_eq!([boxes::<32>(), boxes::<33>(), boxes::<40>()], [[0; 3], [20; 3], [20; 3]]);

    let mut map = RankMap::from_iter((0..102).map(|key| (key, [0u8; 40])));
    assert_eq!(measure(|| _ = map.entry(7).or_insert([1; 40])).count_total, 0);
}

#[test]
fn a_few_large_items_hold_at_most_twice_their_size() {
    const BYTES: u64 = 10 << 10;
    let item = |n: u64| [n as u8; BYTES as usize];
    for len in [1, 2, 3, 20] {
        let pushed = || {
            let mut list = RankList::new();
            (0..len).for_each(|n| list.push_front(item(n)));
            list
        };
        let inserted = || {
            let mut set = RankSet::new();
            (0..len).for_each(|n| _ = set.insert(item(n)));
            set
        };
        let shrunk = || {
            let mut list = RankList::from_iter((0..40).map(item));
            (len..40).for_each(|_| _ = list.pop_back());
            list
        };
        for (bytes, _) in [held(pushed), held(inserted), held(shrunk)] {
            assert!(bytes <= 2 * len * BYTES, "{bytes} bytes for {len} items");
        }
    }
}

#[test]
#[cfg(feature = "std")]
fn memory_goes_back_as_a_leaderboard_shrinks() {
    let (bytes, _) = held(|| {
        let mut board = ranktreap::Leaderboard::from_iter((0..N).zip(random(N)));
        board.truncate(10);
        board
    });
    assert!(bytes < 4000, "{bytes} bytes for ten players");
}

fn on_a_small_stack(work: fn()) {
    std::thread::Builder::new().stack_size(256 * 1024).spawn(work).unwrap().join().unwrap();
}

#[test]
fn large_items_are_cloned_on_a_small_stack() {
    fn check<C: Clone + PartialEq + Send + Sync>(original: C) {
        let small = std::thread::Builder::new().stack_size(256 * 1024);
        let clone = std::thread::scope(|scope| {
            small.spawn_scoped(scope, || original.clone()).unwrap().join().unwrap()
        });
        assert!(clone == original);
    }
    let items = || (0..10_000u16).map(|n| [n; 8 << 10]);
    check(RankList::from_iter(items()));
    check(RankSet::from_iter(items()));
    check(RankMap::from_iter(items().map(|key| (key, ()))));
    check(SummaryList::<_, Counting>::from_iter(items()));
}

const HUGE: u32 = 10_000_000;

/// Grows a collection from the given keys, then clones, cuts, joins, walks and drops it.
macro_rules! stack_test {
    ($name:ident, $Collection:ty, $keys:expr, $item:expr) => {
        #[test]
        #[ignore = "slow unless optimised"]
        fn $name() {
            on_a_small_stack(|| {
                let mut whole = <$Collection>::new();
                $keys.map($item).for_each(|item| whole.extend([item]));
                let (mut pieces, mut rejoined) = (whole.clone(), <$Collection>::new());
                while let Some(at) = pieces.len().checked_sub(100) {
                    rejoined.append(&mut pieces.split_off_at(at));
                }
                assert!(rejoined == whole);
                assert!(whole.into_iter().nth(HUGE as usize - 1).is_some());
            });
        }
    };
}

stack_test!(ten_million_ascending_fit_a_small_stack, RankSet<u32>, (0..HUGE), |key| key);
stack_test!(ten_million_descending_fit_a_small_stack, RankMap<u32, u32>, (0..HUGE).rev(), |key| (key, key));
stack_test!(ten_million_equal_fit_a_small_stack, RankMultiset<u8>, (0..HUGE), |_| 0);

#[test]
#[ignore = "slow unless optimised"]
fn ten_million_listed_fit_a_small_stack() {
    on_a_small_stack(|| {
        let mut list = RankList::from_iter(0..HUGE);
        (0..1000).for_each(|_| list.rotate_left(HUGE as usize / 1000 + 1));
        assert_eq!(list.clone().iter_mut().nth(5), Some(&mut 1005));
    });
}

#[test]
#[ignore = "slow unless optimised"]
fn ten_million_summarised_fit_a_small_stack() {
    on_a_small_stack(|| {
        let mut map = SummaryMap::<u32, u32, Sum<u32>>::new();
        map.extend((0..HUGE).map(|key| (key, 1)));
        assert_eq!(map.clone().remove_range(5..HUGE - 5).summary(6..), Sum(HUGE - 11));
        assert_eq!(map.seek(|total| total.0 == HUGE), Some((&(HUGE - 1), &1)));
    });
}

#[test]
#[ignore = "slow unless optimised"]
fn ten_million_bebiliths_fit_a_small_stack() {
    on_a_small_stack(|| {
        let mut swarm =
            Swarm::numbered(0, (0..HUGE).rev().map(|speed| Bebilith { speed, venom: 0, claw: 1 }));
        (0..HUGE).step_by(1000).for_each(|pace| swarm.set_pace(pace));
        assert_eq!(swarm.clone().rank(HUGE), Some(HUGE as usize - 1));
    });
}

#[test]
#[cfg(feature = "std")]
#[ignore = "slow unless optimised"]
fn ten_million_players_fit_a_small_stack() {
    on_a_small_stack(|| {
        let board = ranktreap::Leaderboard::from_iter((0..HUGE).map(|id| (id, ())));
        assert_eq!(board.clone().rank(&(HUGE - 1)), Some(HUGE as usize - 1));
    });
}
