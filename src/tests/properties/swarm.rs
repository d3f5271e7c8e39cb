//! `Swarm` against sorting a `Vec`, with so few figures that most of them tie.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::*;
use crate::tests::validate::Validate;
use crate::{Bebilith, Swarm};

operations!(Insert * 6, Remove * 3, RemoveKth, Clear, SetPace * 5, Extend, Renumber, Ask * 3);

pub fn figure(choice: u16) -> u32 {
    [0, 1, 2, 3, 1 << 31, u32::MAX - 1, u32::MAX][usize::from(choice % 7)]
}

pub fn bebilith(choice: u16) -> Bebilith {
    Bebilith { speed: figure(choice), venom: figure(choice / 7), claw: figure(choice / 49) }
}

/// The rule, written out apart from the crate's own statement of it.
pub fn ranking(pace: u32, bebiliths: impl IntoIterator<Item = (u32, Bebilith)>) -> Vec<u32> {
    let mut all = Vec::from_iter(bebiliths);
    all.sort_by_key(|&(id, b)| {
        (Reverse(b.speed), Reverse(if b.speed < pace { b.venom } else { b.claw }), id)
    });
    all.into_iter().map(|(id, _)| id).collect()
}

#[derive(Default)]
struct Swarms {
    ours: Swarm,
    pace: u32,
    model: BTreeMap<u32, Bebilith>,
}

impl Machine for Swarms {
    type Op = Op;

    fn step(&mut self, op: Op, a: u16, b: u16) {
        let Self { ours, pace, model } = self;
        let id = u32::from(a % 70).wrapping_sub(3);
        let batch = (0..a % 40).map(|index| bebilith(b.wrapping_mul(index + 1)));
        match op {
            Op::Insert => assert_eq!(ours.insert(id, bebilith(b)), model.insert(id, bebilith(b))),
            Op::Remove => assert_eq!(ours.remove(id), model.remove(&id)),
            Op::RemoveKth => {
                let k = pick(a, model.len());
                let id = ranking(*pace, model.clone()).get(k).copied();
                assert_eq!(ours.remove_kth(k), id.and_then(|id| model.remove_entry(&id)));
            }
            Op::Clear => {
                ours.clear();
                model.clear();
            }
            Op::SetPace => {
                let before = ours.clone();
                *pace = figure(a);
                ours.set_pace(*pace);
                assert_eq!(*ours == before, before.pace() == *pace);
            }
            Op::Extend => {
                ours.extend((20..).zip(batch.clone()));
                model.extend((20..).zip(batch));
            }
            Op::Renumber => {
                (*ours, *model) =
                    (Swarm::numbered(*pace, batch.clone()), (1..).zip(batch).collect())
            }
            Op::Ask => {
                let (now, then) =
                    (ranking(*pace, model.clone()), ranking(figure(b), model.clone()));
                let k = pick(a, now.len());
                assert_eq!(
                    (ours.kth(k), ours.kth_at_pace(figure(b), k)),
                    (now.get(k).copied(), then.get(k).copied())
                );
                assert_eq!(ours.rank(id), now.iter().position(|&other| other == id));
                let rank_then = then.iter().position(|&other| other == id);
                assert_eq!(ours.rank_at_pace(figure(b), id), rank_then);
                assert_eq!(ours.get(id), model.get(&id).copied());
                assert_eq!(ours.contains(id), model.contains_key(&id));
                let (ranks, span) = rank_range(a, b, now.len());
                assert_eq!(tour(ours.range_by_rank(ranks), a), tour(now[span].iter(), a));
                assert_eq!(tour(ours.iter(), a), tour(now.iter(), a));
            }
        }
    }

    fn verify(&self) {
        self.ours.validate();
        assert_eq!((self.ours.pace(), self.ours.is_empty()), (self.pace, self.model.is_empty()));
        assert_eq!(Vec::from_iter(&self.ours), ranking(self.pace, self.model.clone()));
    }
}

#[test]
fn a_swarm_matches_a_sorted_vec() {
    run::<Swarms>();
}
