//! The players in order, and the index of their ties.

use std::cmp::Reverse;
use std::mem;
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::ops::{Range, RangeBounds};
use std::sync::OnceLock;

use super::ties::Ties;
use crate::trees::sorted::{Pairs, Sorted};

/// Sorts the highest score first, and then whoever reached it first.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Standing<Score> {
    score: Reverse<Score>,
    /// The board's clock when the score was set. No two standings share one.
    pub since: u64,
}

impl<Score> Standing<Score> {
    pub fn new(score: Score, since: u64) -> Self {
        Self { score: Reverse(score), since }
    }

    pub fn score(&self) -> &Score {
        &self.score.0
    }

    pub fn into_score(self) -> Score {
        self.score.0
    }
}

impl<Score: Ord> Standing<Score> {
    pub fn ties_with(&self, other: &Self) -> bool {
        self.score.cmp(&other.score).is_eq()
    }
}

pub(super) type Player<Id, Score> = (Standing<Score>, Id);

/// Where a standing goes. Finding this does all the comparing that adding it needs.
pub(super) struct Place {
    rank: usize,
    is_tied_with_previous: bool,
}

#[derive(Clone)]
pub(crate) struct Ranking<Id, Score> {
    order: Sorted<Player<Id, Score>, Pairs>,
    /// The first dense rank builds this, and edits keep it up from then on.
    pub ties: OnceLock<Ties>,
}

impl<Id, Score> Ranking<Id, Score> {
    pub fn new() -> Self {
        Self { order: Sorted::new(), ties: OnceLock::new() }
    }

    pub const fn order(&self) -> &Sorted<Player<Id, Score>, Pairs> {
        &self.order
    }

    pub fn into_order(self) -> Sorted<Player<Id, Score>, Pairs> {
        self.order
    }

    pub fn clear(&mut self) {
        if let Some(ties) = self.ties.get_mut() {
            ties.sizes.edit(|sizes| sizes.clear());
        }
        self.order.clear();
    }

    pub(super) fn insert(&mut self, place: Place, player: Player<Id, Score>) {
        if let Some(ties) = self.ties.get_mut() {
            if place.is_tied_with_previous {
                ties.join_group_at(place.rank - 1);
            } else {
                ties.add_group_at(place.rank);
            }
        }
        self.order.insert_at(place.rank.into(), player);
    }

    pub fn remove(&mut self, rank: usize) -> Player<Id, Score> {
        if let Some(ties) = self.ties.get_mut() {
            ties.leave_group_at(rank);
        }
        self.order.remove_at(rank.into())
    }
}

impl<Id, Score: Ord> Ranking<Id, Score> {
    pub fn of(mut players: Vec<Player<Id, Score>>) -> Self {
        players.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        Self { order: Sorted::from_sorted(players), ties: OnceLock::new() }
    }

    /// The index of ties, which this builds if there is none yet.
    pub fn indexed_ties(&self) -> &Ties {
        self.ties.get_or_init(|| {
            let standings = Vec::from_iter(self.order.treap().iter().map(|(standing, _)| standing));
            let sizes = standings.chunk_by(|a, b| a.ties_with(b)).map(<[_]>::len);
            Ties { sizes: sizes.collect() }
        })
    }

    /// The rank of a standing that is on the board. Only an `Ord` that lies can make this scan.
    pub fn locate(&self, standing: &Standing<Score>) -> usize {
        match self.order.get_full(standing) {
            Some((rank, (found, _))) if found.since == standing.since => rank,
            _ => self
                .order
                .treap()
                .iter()
                .take_while(|(other, _)| other.since != standing.since)
                .count(),
        }
    }

    pub(super) fn place_for(&self, standing: &Standing<Score>) -> Place {
        let rank = self.order.rank(standing);
        let previous = self.ties.get().and_then(|_| self.order.treap().get(rank.checked_sub(1)?));
        Place {
            rank,
            is_tied_with_previous: previous.is_some_and(|(it, _)| it.ties_with(standing)),
        }
    }

    /// Moves a player, and updates the table's copy of their standing. Returns the old score.
    pub fn change(&mut self, standing: &mut Standing<Score>, new: Standing<Score>) -> Score
    where
        Score: Clone,
    {
        if standing.ties_with(&new) {
            return self.replace_score(standing, new.into_score());
        }
        let from = self.locate(standing);
        let mut to = self.place_for(&new);
        let copy = new.clone();
        to.rank -= usize::from(from < to.rank);
        let (old, id) = self.remove(from);
        self.insert(to, (copy, id));
        let _dropped_last = mem::replace(standing, new);
        old.into_score()
    }

    /// Stores a score that ties with the player's, and so keeps their place. It may still differ in
    /// what its order ignores. Returns the old score.
    fn replace_score(&mut self, standing: &mut Standing<Score>, score: Score) -> Score
    where
        Score: Clone,
    {
        let copy = score.clone();
        let (ranked, _) = self.order.at_mut(self.locate(standing).into());
        let _dropped_last = mem::replace(&mut ranked.score.0, copy);
        mem::replace(&mut standing.score.0, score)
    }

    pub fn count_above(&self, score: &Score) -> usize {
        self.order.partition_point(|(standing, _)| standing.score().cmp(score).is_gt())
    }

    fn count_from(&self, score: &Score) -> usize {
        self.order.partition_point(|(standing, _)| standing.score().cmp(score).is_ge())
    }

    /// The ranks of these scores, which are inverted if the scores are.
    pub fn ranks_of(&self, scores: impl RangeBounds<Score>) -> Range<usize> {
        let start = match scores.end_bound() {
            Included(score) => self.count_above(score),
            Excluded(score) => self.count_from(score),
            Unbounded => 0,
        };
        let end = match scores.start_bound() {
            Included(score) => self.count_from(score),
            Excluded(score) => self.count_above(score),
            Unbounded => self.order.len(),
        };
        start..end
    }
}
