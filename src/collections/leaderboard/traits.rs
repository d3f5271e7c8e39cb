//! The standard traits. Collecting is only for the default hasher: were it generic over that,
//! `Leaderboard::from_iter` would need a type annotation.

use std::collections::hash_map::{Entry, HashMap};
use std::fmt;
use std::hash::{BuildHasher, Hash};

use super::{Leaderboard, Ranking, Standing};

impl<Id, Score, H: Default> Default for Leaderboard<Id, Score, H> {
    fn default() -> Self {
        Self::with_hasher(H::default())
    }
}

impl<Id: Hash + Eq + Clone, Score: Ord + Clone, H: BuildHasher> Extend<(Id, Score)>
    for Leaderboard<Id, Score, H>
{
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
    /// Gives what setting each score in turn would, with one sort. O(n log n).
    fn from_iter<I: IntoIterator<Item = (Id, Score)>>(scores: I) -> Self {
        Self::of_scores(scores)
    }
}

impl<Id: Hash + Eq + Clone, Score: Ord + Clone, H: BuildHasher + Default>
    Leaderboard<Id, Score, H>
{
    /// `collect`, for any hasher.
    pub(crate) fn of_scores(scores: impl IntoIterator<Item = (Id, Score)>) -> Self {
        let stamp = |((id, score), since)| (Standing::new(score, since), id);
        let mut players = Vec::from_iter(scores.into_iter().zip(0..).map(stamp));
        let mut standings = HashMap::with_capacity_and_hasher(players.len(), H::default());
        let clock = players.len() as u64;

        // Of the players with one id, only the one whose index is `since` in the table stays.
        let mut is_outdated = vec![false; players.len()];
        for index in 0..players.len() {
            let (new, id) = players[index].clone();
            match standings.entry(id) {
                Entry::Vacant(entry) => {
                    entry.insert(new);
                }
                Entry::Occupied(mut entry) if new.ties_with(entry.get()) => {
                    // The new score takes the old place.
                    let since = entry.get().since;
                    let kept = Standing::new(new.into_score(), since);
                    players[since as usize].0 = kept.clone();
                    entry.insert(kept);
                    is_outdated[index] = true;
                }
                Entry::Occupied(mut entry) => is_outdated[entry.insert(new).since as usize] = true,
            }
        }
        if standings.len() < players.len() {
            // The bundler keeps methods by name, so a call of `retain` here would add the board's to every bundle.
            let is_current =
                |(standing, _): &(Standing<Score>, Id)| !is_outdated[standing.since as usize];
            players = players.into_iter().filter(is_current).collect();
            standings.shrink_to(2 * players.len());
        }
        Self { standings, ranking: Ranking::of(players), clock }
    }
}

impl<Id: Hash + Eq + Clone, Score: Ord + Clone, const N: usize> From<[(Id, Score); N]>
    for Leaderboard<Id, Score>
{
    fn from(scores: [(Id, Score); N]) -> Self {
        Self::from_iter(scores)
    }
}

/// Boards are equal if they list the same ids and scores in the same order.
impl<Id: PartialEq, Score: PartialEq, H> PartialEq for Leaderboard<Id, Score, H> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other)
    }
}

impl<Id: Eq, Score: Eq, H> Eq for Leaderboard<Id, Score, H> {}

impl<Id: fmt::Debug, Score: fmt::Debug, H> fmt::Debug for Leaderboard<Id, Score, H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self).finish()
    }
}
