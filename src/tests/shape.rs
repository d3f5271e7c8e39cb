//! Orders of operations that could make a tree deep or sparse.

use fastrand::Rng;

use crate::summary::Sum;
use crate::trees::treap::check::{control, Shape};
use crate::trees::treap::{Cache, Cached, Treap};
use crate::{Bebilith, RankList, RankMultiset, RankSet, Rope, SummaryList, Swarm};

/// Healthy treaps reach under three times the logarithm, so four cannot fail by chance.
#[track_caller]
fn assert_healthy<T, C: Cache>(treap: &Treap<T, C>, least_occupancy: f64) -> Shape {
    let shape = treap.check_shape().unwrap();
    assert!(shape.depth as f64 <= 4.0 * (shape.nodes as f64).log2(), "{shape:?}");
    assert!(shape.occupancy >= least_occupancy, "{shape:?}");
    shape
}

/// The mean depth, over the logarithm of the number of nodes. It is about 1 in a balanced tree. With equal
/// weights it is about 1.3 at these sizes.
#[track_caller]
fn relative_depth<T, C: Cache>(treap: &Treap<T, C>) -> f64 {
    let shape = assert_healthy(treap, 0.25);
    shape.mean_depth / (shape.nodes as f64).log2()
}

#[test]
fn a_tree_that_is_built_cloned_or_grown_is_nearly_balanced() {
    for seed in 0..3 {
        control(seed << 32, Some(256));
        let mut rng = Rng::with_seed(seed);
        let mut grown = Treap::<_>::new();
        for len in 0..100_000 {
            grown.insert(rng.usize(..=len).into(), ());
        }
        for treap in [&Treap::from_iter((0..100_000).map(|_| ())), &grown.clone(), &grown] {
            assert!(relative_depth(treap) < 1.17, "{} with seed {seed}", relative_depth(treap));
        }
    }
}

#[test]
fn a_tree_with_summaries_that_is_grown_is_nearly_balanced() {
    control(15, None);
    let (mut list, mut rng) = (SummaryList::<u64, Sum<u64>>::new(), Rng::with_seed(15));
    for len in 0..60_000 {
        list.insert(rng.usize(..=len), 1);
    }
    let treap = list.items.read();
    assert!(relative_depth(treap) < 1.2, "{}", relative_depth(treap));
    assert_eq!(treap.check_caches(), Ok(0));
}

#[test]
fn joining_many_small_trees_does_not_spoil_the_weights() {
    control(10, Some(4));
    for piece_len in [3, 10, 100, 1000] {
        let mut whole = Treap::<_>::new();
        while whole.len() < 30_000 {
            whole.append(Treap::from_iter(0..piece_len));
        }
        assert!(relative_depth(&whole) < 1.6, "{} for {piece_len}", relative_depth(&whole));
    }
}

#[test]
fn joining_only_the_heavy_parts_of_other_trees_does_not_spoil_the_weights() {
    control(11, Some(4));
    let mut whole = Treap::<_>::new();
    for _ in 0..40 {
        // Each node holds three items, so these cuts take ever heavier ones.
        let mut source = Treap::from_iter(0..4000);
        let pieces = Vec::from_iter(
            (2..=10).rev().map(|level| source.cut((3 << level) - 3..(3 << level) + 6)),
        );
        for piece in pieces.into_iter().rev() {
            whole.append(piece);
        }
    }
    assert!(relative_depth(&whole) < 1.8, "{}", relative_depth(&whole));
}

#[test]
fn inserting_at_one_spot_does_not_spoil_the_weights() {
    // With blocks of four there are many zones.
    for limit in [4, 128] {
        control(12, Some(limit));
        let spots: [fn(usize) -> usize; 4] = [|_| 0, |_| 5000, |len| len / 2, |len| len];
        for spot in spots {
            let mut treap = Treap::<_>::from_iter(0..10_000);
            for item in 0..40_000 {
                treap.insert(spot(treap.len()).into(), item);
            }
            assert!(relative_depth(&treap) < 1.6, "{} at {}", relative_depth(&treap), spot(100));
        }
    }
}

#[test]
#[ignore = "slow unless optimised"]
fn short_blocks_that_grow_at_one_spot_are_no_deeper_than_with_no_weights() {
    let spots: [fn(usize) -> usize; 4] = [|_| 0, |len| len.min(100), |len| len / 2, |len| len];
    // Items of 512 bytes or more have the first of these limits.
    for (limit, spot) in [16, 32, 64].into_iter().flat_map(|limit| spots.map(|spot| (limit, spot)))
    {
        control(14, Some(limit));
        let mut treap = Treap::<()>::new();
        for len in 0..1_000_000 {
            treap.insert(spot(len).into(), ());
        }
        let shape = treap.check_shape().unwrap();
        let with_no_weights = 2.0 * (shape.nodes as f64).ln() - 0.85;
        assert!(shape.mean_depth <= with_no_weights, "{shape:?} at {} of {limit}", spot(1000));
    }
}

#[test]
fn splitting_and_rejoining_does_not_spoil_the_weights() {
    control(13, Some(8));
    let mut rng = Rng::with_seed(13);
    let mut treap = Treap::<_>::from_iter(0..20_000);
    for _ in 0..20_000 {
        let rest = treap.split_off(rng.usize(..20_000));
        treap.append(rest);
    }
    assert!(treap.iter().copied().eq(0..20_000));
    assert!(relative_depth(&treap) < 1.6, "{}", relative_depth(&treap));
}

#[test]
fn appending_separately_built_sets_stays_shallow_and_full() {
    for limit in [Some(8), None] {
        control(1, limit);
        let (mut rising, mut falling) = (RankSet::new(), RankSet::new());
        for key in 0..100_000i64 {
            rising.append(&mut RankSet::from([key]));
            falling.append(&mut RankSet::from([-key]));
        }
        assert_healthy(rising.items.treap(), 0.6);
        assert_healthy(falling.items.treap(), 0.6);
    }
}

#[test]
fn a_rope_that_is_spliced_into_itself_stays_shallow_and_full() {
    control(7, None);
    let (mut rope, mut rng) = (Rope::<u8>::from_iter(0..=255), Rng::with_seed(7));
    for _ in 0..30_000 {
        let [a, b, at] = [(); 3].map(|()| rng.usize(..=rope.len()));
        match rng.u8(..8) {
            _ if rope.len() < 200_000 => _ = rope.replace_range(at..at, rope.slice(a / 2..)),
            0 => _ = rope.remove_range(a.min(b)..a.max(b)),
            1 => (0..40).for_each(|_| _ = rope.remove(at)),
            2 => {
                let mut rest = rope.split_off(at);
                rest.append(&mut rope);
                rope = rest;
            }
            _ => rope.reverse(a.min(b)..a.max(b)),
        }
    }
    let (occupancy, depth) = (rope.items.inspect().occupancy(), rope.items.inspect().depth());
    assert!(rope.items.check());
    assert!(occupancy > 0.4 && depth <= 4, "{occupancy} full and {depth} deep");
}

#[test]
fn a_rope_that_is_doubled_stays_shallow() {
    control(8, None);
    let mut rope = Rope::<u8>::from([1, 2, 3]);
    (0..30).for_each(|_| rope.append(&mut rope.clone()));
    let depth = rope.items.inspect().depth();
    assert!(rope.len() == 3 << 30 && depth <= 8, "{depth} deep");
}

#[test]
fn joining_clones_stays_shallow() {
    control(2, Some(8));
    let (piece, mut whole) = (RankMultiset::from([0; 20]), RankMultiset::new());
    (0..5000).for_each(|_| whole.append(&mut piece.clone()));
    assert_healthy(whole.items.treap(), 0.4);
}

#[test]
fn inserting_at_either_end_leaves_blocks_nearly_full() {
    control(3, None);
    for sign in [1, -1] {
        let mut set = RankSet::new();
        (0..200_000i64).for_each(|key| _ = set.insert(sign * key));
        assert_healthy(set.items.treap(), 0.85);
    }
}

#[test]
fn editing_a_list_at_one_spot_or_rotating_it_keeps_it_shallow_and_full() {
    control(6, Some(32));
    let (mut list, mut sums) = (RankList::new(), SummaryList::<u64, Sum<u64>>::new());
    for step in 0..30_000 {
        list.insert(step.min(100), 1);
        sums.insert(step.min(100), 1);
    }
    for _ in 0..2 {
        assert_healthy(&list.items, 0.45);
        assert_healthy(sums.items.read(), 0.45);
        for step in 0..30_000 {
            list.rotate_left(step);
            sums.rotate_left(step);
        }
    }
}

#[test]
fn pushes_leave_blocks_nearly_full() {
    control(8, Some(32));
    for push in [RankList::push_back, RankList::push_front] {
        let mut list = RankList::new();
        (0..5000).for_each(|item| push(&mut list, item));
        assert_healthy(&list.items, 0.8);
    }
}

#[test]
fn changing_the_pace_does_not_fragment_a_swarm() {
    control(4, Some(32));
    let mut rng = Rng::with_seed(4);
    let mut figure = || rng.u32(..100_000);
    let mut swarm = Swarm::numbered(
        0,
        (0..20_000).map(|_| Bebilith { speed: figure(), venom: figure(), claw: 0 }),
    );
    (0..100_000).for_each(|_| swarm.set_pace(figure()));
    assert_healthy(swarm.active.items.treap(), 0.5);
    assert_healthy(swarm.standby.items.treap(), 0.5);
}

#[test]
#[ignore = "slow unless optimised"]
fn ten_million_mixed_operations_leave_a_tree_like_a_fresh_one() {
    control(5, None);
    let (mut rng, mut worn) = (Rng::with_seed(5), RankSet::new());
    while worn.len() < 1_000_000 {
        worn.insert(rng.u64(..));
    }
    let fresh = assert_healthy(worn.items.treap(), 0.5);
    for _ in 0..10_000_000 {
        match rng.u8(..=100) {
            0..50 => _ = worn.insert(rng.u64(..)),
            50..100 => _ = worn.remove_kth(rng.usize(..worn.len())),
            _ => {
                let mut upper = worn.split_off(&rng.u64(..));
                worn.append(&mut upper);
            }
        }
    }
    let worn = assert_healthy(worn.items.treap(), 0.85 * fresh.occupancy);
    println!("fresh: {fresh:?}\nworn: {worn:?}");
}

#[test]
fn plain_collections_carry_no_cache() {
    let word = size_of::<usize>();
    // Two links, a size and a ring buffer; then a pivot and a priority.
    assert_eq!(Treap::<u64>::NODE_BYTES, 7 * word + 16);
    assert_eq!(size_of::<RankSet<u64>>(), 6 * word);
    const { assert!(Treap::<u64, Cached<u64>>::NODE_BYTES > Treap::<u64>::NODE_BYTES) };
}

#[test]
fn a_filter_finds_its_way_in_a_tree_deeper_than_it_remembers() {
    control(9, Some(4));
    let mut list = SummaryList::<u64, Sum<u64>>::from_iter((0..900).map(|n| u64::from(n % 7 == 0)));
    list.items.edit(crate::trees::treap::check::lean_left);
    assert!(list.items.read().check_shape().unwrap().depth > 100);
    let found = list.filter(3..890, |sum| sum.0 > 0).map(|(index, _)| index);
    assert!(found.eq((7..890).step_by(7)));
}
