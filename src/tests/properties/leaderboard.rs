//! `Leaderboard` against a `Vec` in rank order, with so few scores that most of them tie.

use std::ops::RangeBounds;

use super::*;
use crate::tests::validate::Validate;
use crate::Leaderboard;

operations!(
    SetScore * 24,
    UpdateScore * 4,
    Remove * 2,
    PopEnds,
    Truncate,
    RemoveRanks,
    RemoveScores,
    Retain,
    Recollect,
    Reserve,
    IndexTies * 2,
    Ask * 8
);

#[derive(Default)]
struct Boards {
    ours: Leaderboard<u16, i8>,
    model: Vec<(u16, i8)>,
}

fn set(model: &mut Vec<(u16, i8)>, id: u16, score: i8) -> Option<i8> {
    let old = model.iter().find(|entry| entry.0 == id).map(|entry| entry.1);
    if old != Some(score) {
        model.retain(|entry| entry.0 != id);
        model.insert(model.partition_point(|entry| entry.1 >= score), (id, score));
    }
    old
}

impl Machine for Boards {
    type Op = Op;

    fn step(&mut self, op: Op, a: u16, b: u16) {
        let Self { ours, model } = self;
        let (id, score) = (a % 60, (b % 7) as i8 - 3);
        let rank = model.iter().position(|entry| entry.0 == id);
        let old = rank.map(|rank| model[rank].1);
        let scores = (bound(score, a), bound((a % 7) as i8 - 3, b / 7));
        let (ranks, span) = rank_range(a, b, model.len());
        match op {
            Op::SetScore => assert_eq!(ours.set_score(id, score), set(model, id, score)),
            Op::UpdateScore => {
                assert_eq!(ours.update_score(&id, |old| *old = (*old + score) % 4), old.is_some());
                old.and_then(|old| set(model, id, (old + score) % 4));
            }
            Op::PopEnds => {
                assert_eq!(ours.pop_last(), model.pop());
                assert_eq!(ours.pop_first(), (!model.is_empty()).then(|| model.remove(0)));
            }
            Op::RemoveRanks => {
                assert_eq!(ours.remove_range_by_rank(ranks), model.drain(span).len())
            }
            Op::RemoveScores => {
                let held = model.extract_if(.., |(_, score)| scores.contains(score));
                assert_eq!(ours.remove_range_by_score(scores), held.count());
            }
            Op::Retain => {
                ours.retain(|id, old| id % 3 > 0 || *old == score);
                model.retain(|(id, old)| id % 3 > 0 || *old == score);
            }
            Op::Reserve => {
                ours.reserve(pick(a, 200));
                assert!(ours.standings.capacity() >= model.len() + pick(a, 200));
            }
            Op::IndexTies => *ours = std::mem::take(ours).with_dense_ranks(),
            Op::Remove => assert_eq!(ours.remove(&id), rank.map(|rank| model.remove(rank).1)),
            Op::Truncate => {
                ours.truncate(pick(a, 100));
                model.truncate(pick(a, 100));
            }
            Op::Recollect => {
                let more = (0..a % 40).map(|n| (b.wrapping_mul(n) % 60, (n / 9) as i8));
                *ours = std::mem::take(ours).into_iter().chain(more.clone()).collect();
                more.for_each(|(id, score)| _ = set(model, id, score));
            }
            Op::Ask => {
                let above = |score| model.iter().filter(|entry| entry.1 > score).count();
                assert_eq!((ours.rank(&id), ours.score(&id).copied()), (rank, old));
                assert_eq!(
                    (ours.shared_rank(&id), ours.rank_of_score(&score)),
                    (old.map(above), above(score))
                );

                let distinct_above =
                    |old| (-3..5).filter(|&it| it > old && above(it - 1) > above(it)).count();
                // Asking a clone leaves a board that has no index without one.
                let asked = if a.is_multiple_of(8) { &*ours } else { &ours.clone() };
                assert_eq!(
                    (asked.dense_rank(&id), ours.contains(&id)),
                    (old.map(distinct_above), old.is_some())
                );
                let held = Vec::from_iter(model.iter().filter(|(_, score)| scores.contains(score)));
                assert_eq!(tour(ours.range_by_score(scores), a), tour(held.iter(), a));

                let k = pick(b, model.len());
                assert_alike!(ours.kth(k), model.get(k));
                assert_alike!((ours.first(), ours.last()), (model.first(), model.last()));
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
