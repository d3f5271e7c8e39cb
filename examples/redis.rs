// Redis's indexes, its `ZINCRBY` and `ZPOPMIN`, and its order of ties.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Range;

use ordered_float::NotNan;
use ranktreap::{set, Leaderboard, RankSet};

/// The ranks that Redis means by `start` and `stop`, among `len` members.
pub fn ranks(start: i64, stop: i64, len: usize) -> Range<usize> {
    let from_front = |index: i64| if index < 0 { index + len as i64 } else { index };
    let clamp = |rank: i64| rank.clamp(0, len as i64) as usize;
    clamp(from_front(start))..clamp(from_front(stop).saturating_add(1))
}

/// `ZINCRBY`. Gives the new score or, if `add` refuses the sum, changes nothing and gives `None`.
pub fn increment<Id: Hash + Eq + Clone, Score: Ord + Copy>(
    board: &mut Leaderboard<Id, Score>,
    member: Id,
    step: Score,
    add: fn(Score, Score) -> Option<Score>,
) -> Option<Score> {
    let score = match board.score(&member) {
        Some(&old) => add(old, step)?,
        None => step,
    };
    board.set_score(member, score);
    Some(score)
}

/// Refuses to add infinities of opposite signs, as Redis does.
pub fn add_floats(a: NotNan<f64>, b: NotNan<f64>) -> Option<NotNan<f64>> {
    NotNan::new(*a + *b).ok()
}

/// `ZPOPMIN`. Of those with the lowest score, this takes whoever reached it first.
pub fn pop_lowest<Id: Hash + Eq + Clone, Score: Ord + Clone>(
    board: &mut Leaderboard<Id, Score>,
) -> Option<(Id, Score)> {
    let (_, lowest) = board.last()?;
    board.remove_kth(board.rank_of_score(lowest))
}

#[derive(Default)]
pub struct SortedSet {
    scores: HashMap<String, i64>,
    /// From the lowest score up. Its ranks are Redis's own.
    pub order: RankSet<(i64, String)>,
}

impl SortedSet {
    /// `ZADD key score member`
    pub fn add(&mut self, score: i64, member: &str) {
        if let Some(old) = self.scores.insert(member.to_owned(), score) {
            self.order.remove(&(old, member.to_owned()));
        }
        self.order.insert((score, member.to_owned()));
    }

    /// `ZRANGE key min max BYSCORE`. Its `len` is `ZCOUNT`.
    pub fn by_score(&self, min: i64, max: i64) -> set::Range<'_, (i64, String)> {
        self.order.range_by(|&(score, _)| match score {
            _ if score < min => Ordering::Less,
            _ if score > max => Ordering::Greater,
            _ => Ordering::Equal,
        })
    }
}

fn main() {
    let mut jobs = Leaderboard::from([("wash", 2), ("dry", 1)]);
    assert_eq!(increment(&mut jobs, "dry", 1, i64::checked_add), Some(2));
    assert_eq!(pop_lowest(&mut jobs), Some(("wash", 2)));

    let infinity = NotNan::new(f64::INFINITY).unwrap();
    let mut odds = Leaderboard::from([("owl", infinity)]);
    assert_eq!(increment(&mut odds, "owl", -infinity, add_floats), None);

    let mut set = SortedSet::default();
    for (score, member) in [(7, "cat"), (9, "bee"), (7, "ant")] {
        set.add(score, member);
    }
    let last_two = set.order.range_by_rank(ranks(-2, -1, set.order.len()));
    assert!(last_two.map(|(_, member)| member).eq(["cat", "bee"]));
    assert_eq!((set.by_score(7, 7).len(), set.by_score(9, 1).len()), (2, 0));
}
