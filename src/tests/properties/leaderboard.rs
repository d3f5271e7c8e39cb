//! `Leaderboard` against a `Vec` in rank order, with so few scores that most of them tie.

use super::*;
use crate::tests::validate::Validate;
use crate::Leaderboard;

operations!(Set * 14, Remove * 2, Truncate, Recollect, Ask * 4);

#[derive(Default)]
struct Boards {
    ours: Leaderboard<u16, i8>,
    model: Vec<(u16, i8)>,
}

impl Machine for Boards {
    type Op = Op;

    fn step(&mut self, op: Op, a: u16, b: u16) {
        let Self { ours, model } = self;
        let (id, score) = (a % 60, (b % 7) as i8 - 3);
        let rank = model.iter().position(|entry| entry.0 == id);
        let old = rank.map(|rank| model[rank].1);
        match op {
            Op::Set => {
                assert_eq!(ours.set_score(id, score), old);
                if old != Some(score) {
                    model.retain(|entry| entry.0 != id);
                    model.insert(model.partition_point(|entry| entry.1 >= score), (id, score));
                }
            }
            Op::Remove => assert_eq!(ours.remove(&id), rank.map(|rank| model.remove(rank).1)),
            Op::Truncate => {
                ours.truncate(pick(a, 100));
                model.truncate(pick(a, 100));
            }
            Op::Recollect => {
                let before = ours.clone();
                *ours = model.iter().copied().collect();
                assert_eq!(*ours, before);
            }
            Op::Ask => {
                let above = |score| model.iter().filter(|entry| entry.1 > score).count();
                assert_eq!((ours.rank(&id), ours.score(&id).copied()), (rank, old));
                assert_eq!(
                    (ours.shared_rank(&id), ours.rank_of_score(&score)),
                    (old.map(above), above(score))
                );

                let (k, (ranks, span)) = (pick(b, model.len()), rank_range(a, b, model.len()));
                assert_alike!(ours.kth(k), model.get(k));
                assert_eq!(tour(ours.range_by_rank(ranks), a), tour(model[span].iter(), a));

                let radius = [0, 1, 5, usize::MAX][pick(b, 3)];
                let all = model.iter().enumerate().map(|(rank, (id, score))| (rank, id, score));
                let near = rank.map(|rank| {
                    Vec::from_iter(all.filter(|entry| entry.0.abs_diff(rank) <= radius))
                });
                assert_eq!(ours.around(&id, radius).map(Vec::from_iter), near);
            }
        }
    }

    fn verify(&self) {
        self.ours.validate();
        assert_eq!(
            (self.ours.len(), self.ours.is_empty()),
            (self.model.len(), self.model.is_empty())
        );
        assert!(self.ours.iter().map(|(&id, &score)| (id, score)).eq(self.model.iter().copied()));
    }
}

#[test]
fn a_leaderboard_matches_a_vec() {
    run::<Boards>();
}
