//! The stated costs, in things that can be counted: comparisons, calls, bytes and stack.

use std::cell::Cell;
use std::cmp::Ordering;

use allocation_counter::measure;
use fastrand::Rng;
use ranktreap::summary::Sum;
use ranktreap::{Bebilith, RankMap, RankMultiset, RankSet, Summary, SummaryMap, Swarm};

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

#[derive(Clone, PartialEq, Eq)]
struct Counting(u64);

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

impl Summary<u64, u64> for Counting {
    fn empty() -> Self {
        Self(0)
    }

    fn of(_: &u64, value: &u64) -> Self {
        Self(*value)
    }

    fn combine(&self, right: &Self) -> Self {
        CALLS.set(CALLS.get() + 1);
        Self(self.0 + right.0)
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

#[test]
fn summaries_cost_far_less_than_a_pass() {
    let mut map = SummaryMap::<u64, u64, Counting>::from_iter((0..N).map(|key| (key, 1)));
    assert!(calls(|| map.summary(7..N - 7)) < 500);
    assert!(calls(|| map.seek(|total| total.0 > N - 1000)) < 500);
    assert!(calls(|| map.update(&(N / 2), |value| *value += 1)) < 500);
    assert!(calls(|| map.remove_range(1000..N - 1000)) < 2000);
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
fn a_u64_takes_at_most_twelve_bytes_however_the_set_grew() {
    // Runs tend to divide at the same time, so try sizes all through a doubling.
    for n in [100, 5000, 33_000, 36_000, 40_000, 50_000, 60_000] {
        for (bytes, _) in
            [held(|| grown(random(n))), held(|| grown(0..n)), held(|| RankSet::from_iter(0..n))]
        {
            assert!(bytes <= 12 * n, "{bytes} bytes for {n} items");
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

const HUGE: u32 = 10_000_000;

/// Grows a collection from the given keys, then clones, cuts, joins, walks and drops it.
macro_rules! stack_test {
    ($name:ident, $Collection:ty, $keys:expr, $item:expr) => {
        #[test]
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
fn ten_million_summarised_fit_a_small_stack() {
    on_a_small_stack(|| {
        let mut map = SummaryMap::<u32, u32, Sum<u32>>::new();
        map.extend((0..HUGE).map(|key| (key, 1)));
        assert_eq!(map.clone().remove_range(5..HUGE - 5).summary(6..), Sum(HUGE - 11));
        assert_eq!(map.seek(|total| total.0 == HUGE), Some((&(HUGE - 1), &1)));
    });
}

#[test]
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
fn ten_million_players_fit_a_small_stack() {
    on_a_small_stack(|| {
        let board = ranktreap::Leaderboard::from_iter((0..HUGE).map(|id| (id, ())));
        assert_eq!(board.clone().rank(&(HUGE - 1)), Some(HUGE as usize - 1));
    });
}
