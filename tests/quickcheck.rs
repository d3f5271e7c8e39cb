//! `Swarm` and the sets against a sorted `Vec`, through the public API. Copy it and add your own.
//!
//! Each property replays a random list of steps on both, and quickcheck shrinks a list that fails.
//! For a long run: `QUICKCHECK_TESTS=20000 PROPERTY_SEED=1 cargo test --release --test quickcheck`.

use std::cmp::Reverse;

use quickcheck::{Arbitrary, Gen, QuickCheck, Testable};
use ranktreap::{Bebilith, RankMultiset, RankSet, Swarm};

/// A block holds up to 1,024 items, so it takes thousands to divide and merge them.
const MANY: u16 = 3000;

fn check(property: impl Testable) {
    let seed = std::env::var("PROPERTY_SEED").map_or(0, |seed| seed.parse().expect("a number"));
    if let Err(failure) =
        QuickCheck::new().rng(Gen::from_size_and_seed(60, seed)).quicktest(property)
    {
        panic!("{failure:?}\nReplay with the same QUICKCHECK_TESTS and: PROPERTY_SEED={seed} cargo test --test quickcheck");
    }
}

/// Up to `MANY` numbers that follow from these two.
fn batch(seed: u16, count: u16) -> impl Iterator<Item = u16> + Clone {
    (0..count % MANY).map(move |index| seed.wrapping_add(index.wrapping_mul(seed | 1)))
}

#[derive(Clone, Copy, Debug)]
enum SwarmOp {
    Insert,
    InsertMany,
    Remove,
    RemoveMany,
    SetPace,
    Kth,
    Rank,
}

impl Arbitrary for SwarmOp {
    fn arbitrary(g: &mut Gen) -> Self {
        use SwarmOp::*;
        *g.choose(&[Insert, InsertMany, Remove, RemoveMany, SetPace, SetPace, Kth, Rank]).unwrap()
    }
}

/// Few enough figures that most of them tie.
fn bebilith(n: u16) -> Bebilith {
    let n = u32::from(n);
    Bebilith { speed: n % 20, venom: n / 20 % 7, claw: n / 140 % 7 }
}

fn swarm_matches_a_sorted_vec(steps: Vec<(SwarmOp, u16, u16)>) {
    let (mut swarm, mut pace, mut model) = (Swarm::new(0), 0, Vec::<(u32, Bebilith)>::new());
    for (op, a, b) in steps {
        let id = u32::from(a % MANY);
        let (ids, rank) = (id..id + u32::from(b % MANY), model.iter().position(|old| old.0 == id));
        match op {
            SwarmOp::Insert => {
                assert_eq!(swarm.insert(id, bebilith(b)), rank.map(|rank| model.remove(rank).1));
                model.push((id, bebilith(b)));
            }
            SwarmOp::InsertMany => {
                model.retain(|(id, _)| !ids.contains(id));
                for (id, n) in ids.zip(batch(a, b)) {
                    swarm.insert(id, bebilith(n));
                    model.push((id, bebilith(n)));
                }
            }
            SwarmOp::Remove => assert_eq!(swarm.remove(id), rank.map(|rank| model.remove(rank).1)),
            SwarmOp::RemoveMany => {
                model.retain(|(id, _)| !ids.contains(id));
                ids.for_each(|id| _ = swarm.remove(id));
            }
            SwarmOp::SetPace => {
                pace = u32::from(a % 21);
                swarm.set_pace(pace);
            }
            SwarmOp::Kth => {
                let k = usize::from(a) % (model.len() + 1);
                assert_eq!(swarm.kth(k), model.get(k).map(|&(id, _)| id));
            }
            SwarmOp::Rank => assert_eq!(swarm.rank(id), rank),
        }
        model.sort_by_key(|&(id, Bebilith { speed, venom, claw })| {
            (Reverse(speed), Reverse(if speed >= pace { claw } else { venom }), id)
        });
        assert!(swarm.iter().eq(model.iter().map(|&(id, _)| id)));
    }
}

#[test]
fn a_swarm_matches_a_sorted_vec() {
    check(swarm_matches_a_sorted_vec as fn(_));
}

#[derive(Clone, Copy, Debug)]
enum SetOp {
    Insert,
    Extend,
    Append,
    Remove,
    RemoveKth,
    RemoveRange,
    Retain,
    SplitAndRejoin,
    Look,
}

impl Arbitrary for SetOp {
    fn arbitrary(g: &mut Gen) -> Self {
        use SetOp::*;
        let edits =
            [Insert, Extend, Append, Remove, RemoveKth, RemoveRange, Retain, SplitAndRejoin];
        *g.choose(&[&edits[..], &[Look; 3]].concat()).unwrap()
    }
}

/// The two types have the same methods. `$tidy` is what the model does about repeats.
macro_rules! set_property {
    ($test:ident, $Set:ident, $tidy:expr) => {
        #[test]
        fn $test() {
            fn property(steps: Vec<(SetOp, u16, u16)>) {
                let (mut set, mut model) = ($Set::new(), Vec::new());
                for (op, a, b) in steps {
                    let (k, range) =
                        (usize::from(b) % (model.len() + 1), a..a.saturating_add(b / 4));
                    let rank = model.partition_point(|&item| item < a);
                    let position = (model.get(rank) == Some(&a)).then_some(rank);
                    let ranks = rank..model.partition_point(|&item| item < range.end);
                    match op {
                        SetOp::Insert => {
                            set.insert(a);
                            model.push(a);
                        }
                        SetOp::Extend => {
                            set.extend(batch(a, b));
                            model.extend(batch(a, b));
                        }
                        SetOp::Append => {
                            set.append(&mut batch(a, b).collect());
                            model.extend(batch(a, b));
                        }
                        SetOp::Remove => {
                            assert_eq!(set.take(&a), position.map(|k| model.remove(k)))
                        }
                        SetOp::RemoveKth => {
                            assert_eq!(
                                set.remove_kth(k),
                                (k < model.len()).then(|| model.remove(k))
                            );
                        }
                        SetOp::RemoveRange => {
                            assert!(set.remove_range(range).into_iter().eq(model.drain(ranks)));
                        }
                        SetOp::Retain => {
                            set.retain(|item| item % 8 >= a % 4);
                            model.retain(|item| item % 8 >= a % 4);
                        }
                        SetOp::SplitAndRejoin => {
                            let mut upper = set.split_off_at(k);
                            assert!(upper.iter().eq(&model[k..]));
                            set.append(&mut upper);
                        }
                        SetOp::Look => {
                            assert_eq!(set.kth(k), model.get(k));
                            assert_eq!((set.rank(&a), set.position(&a)), (rank, position));
                            assert!(set.range(range).eq(&model[ranks.clone()]));
                            assert!(set
                                .range_by_rank(ranks.clone())
                                .rev()
                                .eq(model[ranks].iter().rev()));
                        }
                    }
                    model.sort();
                    $tidy(&mut model);
                    assert!(set.iter().eq(&model));
                }
            }
            check(property as fn(_));
        }
    };
}

set_property!(a_set_matches_a_sorted_vec, RankSet, Vec::dedup);
set_property!(a_multiset_matches_a_sorted_vec, RankMultiset, |_| ());
