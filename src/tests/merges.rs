//! `append` on the treap's sorted types, with stretches of every length and tiny blocks.

use fastrand::Rng;

use super::faults::rig::{lying, with_fuse, Call, Item, Total};
use super::validate::Validate;
use crate::trees::treap::check::control;
use crate::{RankMap, RankMultiset, RankSet, SummaryMap};

/// The keys of two collections, in stretches that reach past each of the merge's thresholds. Some keys
/// are on both sides, and some twice on one.
fn stretches(seed: u64, count: usize) -> [Vec<u32>; 2] {
    control(seed, [Some(4), Some(5), Some(16), Some(64), None][seed as usize % 5]);
    let (mut rng, mut sides, mut key) = (Rng::with_seed(seed), [vec![], vec![]], 0);
    for _ in 0..count {
        let (side, longest) = (rng.usize(..3), [2, 2, 6, 100][rng.usize(..4)]);
        for _ in 0..rng.usize(1..=longest) {
            key += u32::from(rng.u8(..8) > 0);
            (0..2).filter(|&other| other != side).for_each(|other| sides[other].push(key));
        }
    }
    sides
}

/// Compares by its key alone, and knows where it came from.
#[derive(Clone, Copy, Debug)]
struct Traced {
    key: u32,
    origin: (usize, usize),
}

impl Ord for Traced {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.key.cmp(&other.key)
    }
}

impl PartialOrd for Traced {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Traced {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Traced {}

#[test]
fn appending_is_inserting_each_item_in_turn() {
    for seed in 0..100 {
        let sides = stretches(seed, 40);
        let traced = |side: usize| {
            sides[side].iter().zip(0..).map(move |(&key, at)| Traced { key, origin: (side, at) })
        };
        macro_rules! check {
            ($Collection:ty, $item:expr, |$it:ident, $new:ident| $insert:expr) => {
                let [mut ours, mut theirs] =
                    [0, 1].map(|side| <$Collection>::from_iter(traced(side).map($item)));
                let mut $it = ours.clone();
                theirs.clone().into_iter().for_each(|$new| _ = $insert);
                ours.append(&mut theirs);
                ours.validate();
                theirs.validate();
                assert!(
                    theirs.is_empty() && format!("{ours:?}") == format!("{:?}", $it),
                    "seed {seed}"
                );
            };
        }
        check!(RankSet<_>, |item| item, |set, new| set.insert(new));
        check!(RankMultiset<_>, |item| item, |set, new| set.insert(new));
        check!(RankMap<_, _>, |key| (key, key.origin), |map, new| map.insert(new.0, new.1));
    }
}

type Map = SummaryMap<Item, Item, Total>;

/// Two maps, whose values are 0 and 1.
fn maps(seed: u64) -> [Map; 2] {
    let sides = stretches(seed, 16);
    [0, 1].map(|side| {
        sides[side].iter().map(|&key| (Item::new(key), Item::new(side as u32))).collect()
    })
}

#[test]
#[ignore = "slow unless optimised"]
fn after_a_panic_the_first_items_have_moved_and_the_rest_have_not() {
    let keys = |map: &Map| Vec::from_iter(map.keys().map(|key| key.0));
    let mut panics = 0;
    for (seed, victim) in
        (0..15).zip([Call::Compare, Call::Drop, Call::Summary].into_iter().cycle())
    {
        let [old, new] = maps(seed).each_ref().map(keys);
        for fuse in 0.. {
            let [mut ours, mut theirs] = maps(seed);
            if !with_fuse(victim, fuse, || ours.append(&mut theirs)) {
                break;
            }
            panics += 1;
            ours.validate_after_panic();
            theirs.validate_after_panic();
            let (moved, left) = new.split_at(new.len() - theirs.len());
            let mut expected = [&old, moved].concat();
            expected.sort_unstable();
            expected.dedup();
            assert!(
                keys(&theirs) == left && keys(&ours) == expected,
                "seed {seed}, {victim:?} call {fuse}"
            );
        }
    }
    assert!(panics > 1000, "only {panics} panics were injected");
}

#[test]
fn an_order_that_lies_cannot_hang_a_merge() {
    for seed in 0..200 {
        let [mut ours, mut theirs] = maps(seed);
        let lens = ours.len()..=ours.len() + theirs.len();
        lying(Rng::with_seed(seed), || ours.append(&mut theirs));
        ours.validate_if(false);
        assert!(theirs.is_empty() && lens.contains(&ours.len()), "seed {seed}");
    }
}
