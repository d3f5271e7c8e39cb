// Redis's indexes, and its order of ties.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::ops::Range;

use ranktreap::{set, RankSet};

/// The ranks that Redis means by `start` and `stop`, among `len` members.
pub fn ranks(start: i64, stop: i64, len: usize) -> Range<usize> {
    let from_front = |index: i64| if index < 0 { index + len as i64 } else { index };
    let clamp = |rank: i64| rank.clamp(0, len as i64) as usize;
    clamp(from_front(start))..clamp(from_front(stop).saturating_add(1))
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
    let mut set = SortedSet::default();
    for (score, member) in [(7, "cat"), (9, "bee"), (7, "ant")] {
        set.add(score, member);
    }
    let last_two = set.order.range_by_rank(ranks(-2, -1, set.order.len()));
    assert!(last_two.map(|(_, member)| member).eq(["cat", "bee"]));
    assert_eq!((set.by_score(7, 7).len(), set.by_score(9, 1).len()), (2, 0));
}
