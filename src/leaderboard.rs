//! [`Leaderboard`] and its iterator.

use std::borrow::Borrow;
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::ops::RangeBounds;
use std::{fmt, mem};

use crate::macros::iterator;
use crate::sorted::{self, Pairs, Sorted};

type Ranking<Id, Score> = Sorted<(Standing<Score>, Id), Pairs>;

/// Sorts the highest score first, and then whoever reached it first.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Standing<Score> {
    score: Reverse<Score>,
    /// The board's clock when the score was set. No two standings share one.
    since: u64,
}

/// Scores by id, ranked from the highest. Among equal scores, whoever reached it first leads.
///
/// Rank 0 is the top. For a board on which low scores win, wrap them in [`Reverse`]. Each id and
/// score is stored twice, once in a hash table and once in the ranking, so small ones are best.
///
/// ```
/// use ranktreap::Leaderboard;
///
/// let mut board = Leaderboard::new();
/// board.extend([("fox", 70), ("owl", 90), ("elk", 70), ("yak", 10)]);
/// assert_eq!(board.kth(0), Some((&"owl", &90)));
/// assert_eq!(board.rank("elk"), Some(2)); // fox reached 70 first
/// assert_eq!(board.shared_rank("elk"), Some(1)); // but only owl has more
///
/// board.set_score("yak", 80);
/// let near: Vec<_> = board.around("yak", 1).unwrap().collect();
/// assert_eq!(near, [(0, &"owl", &90), (1, &"yak", &80), (2, &"fox", &70)]);
/// ```
#[derive(Clone)]
pub struct Leaderboard<Id, Score> {
    // Each edit does all its comparing, hashing and cloning before it changes either index, and
    // drops nothing until it has changed both. So a panic cannot leave the two at odds.
    pub(crate) standings: HashMap<Id, Standing<Score>>,
    pub(crate) ranking: Ranking<Id, Score>,
    clock: u64,
}

fn id_and_score<Id, Score>((standing, id): &(Standing<Score>, Id)) -> (&Id, &Score) {
    (id, &standing.score.0)
}

/// The rank of a standing that is on the board. Only an `Ord` that lies can make this scan.
fn locate<Id, Score: Ord>(ranking: &Ranking<Id, Score>, standing: &Standing<Score>) -> usize {
    match ranking.find(standing) {
        Some(found) if ranking.at(found).0.since == standing.since => found.rank(),
        _ => ranking.iter().take_while(|(other, _)| other.since != standing.since).count(),
    }
}

impl<Id, Score> Leaderboard<Id, Score> {
    /// An empty board. O(1).
    #[must_use]
    pub fn new() -> Self {
        Self { standings: HashMap::new(), ranking: Sorted::new(), clock: 0 }
    }

    /// How many ids have a score. O(1).
    #[must_use]
    pub const fn len(&self) -> usize {
        self.ranking.len()
    }

    /// Whether no id has a score. O(1).
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Removes everyone, and frees all memory. O(n).
    pub fn clear(&mut self) {
        mem::take(self);
    }

    /// Who has rank `k`, if anyone does. O(log n).
    pub fn kth(&self, k: usize) -> Option<(&Id, &Score)> {
        self.ranking.kth(k).map(id_and_score)
    }

    /// Visits everyone from the top down. O(1) to start.
    pub fn iter(&self) -> Iter<'_, Id, Score> {
        self.range_by_rank(..)
    }

    /// Visits those whose ranks lie in `ranks`, from the top down. O(1) to start.
    ///
    /// Ranks past the end are ignored, and an inverted range is empty.
    pub fn range_by_rank(&self, ranks: impl RangeBounds<usize>) -> Iter<'_, Id, Score> {
        Iter(self.ranking.range_by_rank(ranks))
    }
}

impl<Id: Hash + Eq + Clone, Score: Ord + Clone> Leaderboard<Id, Score> {
    /// Gives `id` a score, and returns the one that it had. O(log n).
    ///
    /// It goes behind all who already have that score. If it is one of them, nothing changes.
    pub fn set_score(&mut self, id: Id, score: Score) -> Option<Score> {
        self.clock += 1;
        let new = Standing { score: Reverse(score), since: self.clock };
        let Some(standing) = self.standings.get_mut(&id) else {
            self.admit(id, new);
            return None;
        };
        if standing.score.cmp(&new.score).is_eq() {
            return Some(standing.score.0.clone());
        }
        let (from, to, copy) =
            (locate(&self.ranking, standing), self.ranking.rank(&new), new.clone());

        let (old, stored_id) = self.ranking.remove_kth(from).expect("every standing is ranked");
        self.ranking.insert_at((to - usize::from(from < to)).into(), (copy, stored_id));
        let _dropped_last = mem::replace(standing, new);
        Some(old.score.0)
    }

    fn admit(&mut self, id: Id, standing: Standing<Score>) {
        let (rank, copy) = (self.ranking.rank(&standing), (standing.clone(), id.clone()));
        let board = Reconcile(self);
        board.0.standings.insert(id, standing);
        board.0.ranking.insert_at(rank.into(), copy);
    }

    /// Takes `id` off the board, and returns its score. O(log n).
    pub fn remove<Q>(&mut self, id: &Q) -> Option<Score>
    where
        Id: Borrow<Q>,
        Q: Hash + Eq + ?Sized,
    {
        let rank = self.rank(id)?;
        let (_id, standing) = self.standings.remove_entry(id)?;
        self.ranking.remove_kth(rank);
        self.trim();
        Some(standing.score.0)
    }

    /// Keeps the top `len`, and removes the rest. O(log n) for each one removed.
    pub fn truncate(&mut self, len: usize) {
        while let Some((_, id)) = self.ranking.last().filter(|_| self.len() > len) {
            let _dropped_last = self.standings.remove_entry(id);
            self.ranking.pop_last();
        }
        self.trim();
    }

    /// A hash table never gives memory back unasked.
    fn trim(&mut self) {
        if self.standings.capacity() / 8 > self.len() {
            self.standings.shrink_to(2 * self.len());
        }
    }

    /// The score of `id`, if it has one. O(1).
    pub fn score<Q>(&self, id: &Q) -> Option<&Score>
    where
        Id: Borrow<Q>,
        Q: Hash + Eq + ?Sized,
    {
        self.standings.get(id).map(|standing| &standing.score.0)
    }

    /// How many are ahead of `id`, so that ties still have ranks of their own: 0, 1, 2, 3. O(log n).
    pub fn rank<Q>(&self, id: &Q) -> Option<usize>
    where
        Id: Borrow<Q>,
        Q: Hash + Eq + ?Sized,
    {
        self.standings.get(id).map(|standing| locate(&self.ranking, standing))
    }

    /// How many have a higher score than `id`, so that ties share a rank: 0, 1, 1, 3. O(log n).
    pub fn shared_rank<Q>(&self, id: &Q) -> Option<usize>
    where
        Id: Borrow<Q>,
        Q: Hash + Eq + ?Sized,
    {
        self.score(id).map(|score| self.rank_of_score(score))
    }

    /// How many have a higher score than this, which nobody need hold. O(log n).
    pub fn rank_of_score(&self, score: &Score) -> usize {
        self.ranking.partition_point(|(standing, _)| standing.score.0.cmp(score).is_gt())
    }

    /// Visits `id` and up to `radius` others on each side of it, with their ranks, from the top
    /// down. Gives `None` if `id` has no score. O(log n) to start.
    pub fn around<'a, Q>(
        &'a self,
        id: &Q,
        radius: usize,
    ) -> Option<
        impl DoubleEndedIterator<Item = (usize, &'a Id, &'a Score)>
            + ExactSizeIterator
            + use<'a, Id, Score, Q>,
    >
    where
        Id: Borrow<Q>,
        Q: Hash + Eq + ?Sized,
    {
        let rank = self.rank(id)?;
        let first = rank.saturating_sub(radius);
        let near = self.range_by_rank(first..=rank.saturating_add(radius));
        Some(near.enumerate().map(move |(offset, (id, score))| (first + offset, id, score)))
    }
}

/// Guards an insert into the hash table, which may shed entries if `Hash` panics while it is
/// rearranging them. Dropping this takes the same entries out of the ranking.
struct Reconcile<'a, Id, Score: Ord>(&'a mut Leaderboard<Id, Score>);

impl<Id, Score: Ord> Drop for Reconcile<'_, Id, Score> {
    fn drop(&mut self) {
        let Leaderboard { standings, ranking, .. } = self.0;
        if standings.len() < ranking.len() {
            let survivors: HashSet<u64> =
                standings.values().map(|standing| standing.since).collect();
            ranking.retain(|(standing, _)| survivors.contains(&standing.since));
        }
    }
}

iterator! {
    /// Ids and scores from the top down, from [`Leaderboard::iter`] or [`Leaderboard::range_by_rank`].
    Iter<'a, Id, Score>(sorted::Iter<'a, (Standing<Score>, Id)>) yields (&'a Id, &'a Score) = id_and_score,
    debug [Id, Score] = id_and_score, shared
}

impl<'a, Id, Score> IntoIterator for &'a Leaderboard<Id, Score> {
    type Item = (&'a Id, &'a Score);
    type IntoIter = Iter<'a, Id, Score>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<Id, Score> Default for Leaderboard<Id, Score> {
    fn default() -> Self {
        Self::new()
    }
}

impl<Id: Hash + Eq + Clone, Score: Ord + Clone> Extend<(Id, Score)> for Leaderboard<Id, Score> {
    /// Sets each score in turn. O(log n) a score.
    fn extend<I: IntoIterator<Item = (Id, Score)>>(&mut self, scores: I) {
        for (id, score) in scores {
            self.set_score(id, score);
        }
    }
}

impl<Id: Hash + Eq + Clone, Score: Ord + Clone> FromIterator<(Id, Score)>
    for Leaderboard<Id, Score>
{
    /// Sets each score in turn. O(n log n).
    fn from_iter<I: IntoIterator<Item = (Id, Score)>>(scores: I) -> Self {
        let mut board = Self::new();
        board.extend(scores);
        board
    }
}

/// Boards are equal if they list the same ids and scores in the same order.
impl<Id: PartialEq, Score: PartialEq> PartialEq for Leaderboard<Id, Score> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other)
    }
}

impl<Id: Eq, Score: Eq> Eq for Leaderboard<Id, Score> {}

impl<Id: fmt::Debug, Score: fmt::Debug> fmt::Debug for Leaderboard<Id, Score> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self).finish()
    }
}
