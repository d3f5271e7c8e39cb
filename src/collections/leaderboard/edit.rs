//! Setting scores, and removing players.

use std::borrow::Borrow;
use std::hash::{BuildHasher, Hash};
use std::ops::RangeBounds;

use super::{Leaderboard, Standing};
use crate::helpers::ranks::clamp_ranks;

impl<Id: Hash + Eq + Clone, Score: Ord + Clone, H: BuildHasher> Leaderboard<Id, Score, H> {
    /// Gives `id` a score, and returns the one that it had. O(log n).
    ///
    /// It goes behind all who already have that score. If the score ties with its old one, it is
    /// stored, and the place is kept.
    ///
    /// ```
    /// # use ranktreap::Leaderboard;
    /// let mut board = Leaderboard::from([("owl", 90), ("fox", 70), ("elk", 70), ("yak", 10)]);
    /// assert_eq!(board.set_score("yak", 90), Some(10));
    /// assert_eq!(board.rank("yak"), Some(1)); // owl was there first
    /// ```
    pub fn set_score(&mut self, id: Id, score: Score) -> Option<Score> {
        self.clock += 1;
        let new = Standing::new(score, self.clock);
        match self.standings.get_mut(&id) {
            Some(standing) => Some(self.ranking.change(standing, new)),
            None => {
                self.admit(id, new);
                None
            }
        }
    }

    /// Runs `change` on the score of `id`, and says whether it had one. O(log n).
    ///
    /// Ties are as for [`set_score`](Self::set_score). If `change` panics, the score stays as it was.
    ///
    /// ```
    /// let mut board = ranktreap::Leaderboard::from([("fox".to_owned(), 70)]);
    /// assert!(board.update_score("fox", |score| *score += 5)); // no new String
    /// assert_eq!(board.score("fox"), Some(&75));
    /// ```
    pub fn update_score<Q>(&mut self, id: &Q, change: impl FnOnce(&mut Score)) -> bool
    where
        Id: Borrow<Q>,
        Q: Hash + Eq + ?Sized,
    {
        let Some(standing) = self.standings.get_mut(id) else { return false };
        let mut score = standing.score().clone();
        change(&mut score);
        self.clock += 1;
        self.ranking.change(standing, Standing::new(score, self.clock));
        true
    }

    /// Takes `id` off the board, and returns its score. O(log n).
    ///
    /// ```
    /// # use ranktreap::Leaderboard;
    /// let mut board = Leaderboard::from([("owl", 90), ("fox", 70), ("elk", 70), ("yak", 10)]);
    /// assert_eq!(board.remove("fox"), Some(70));
    /// assert_eq!(board.rank("elk"), Some(1));
    /// ```
    pub fn remove<Q>(&mut self, id: &Q) -> Option<Score>
    where
        Id: Borrow<Q>,
        Q: Hash + Eq + ?Sized,
    {
        let rank = self.rank(id)?;
        self.evict(rank).map(|(_, score)| score)
    }

    /// Takes the player with `k` others above them off the board, if there is one. O(log n).
    ///
    /// ```
    /// # use ranktreap::Leaderboard;
    /// let mut board = Leaderboard::from([("owl", 90), ("fox", 70), ("elk", 70), ("yak", 10)]);
    /// assert_eq!((board.remove_kth(2), board.remove_kth(3)), (Some(("elk", 70)), None));
    /// ```
    pub fn remove_kth(&mut self, k: usize) -> Option<(Id, Score)> {
        self.evict(k)
    }

    /// Takes the top player off the board, if there is one. O(log n).
    ///
    /// ```
    /// # use ranktreap::Leaderboard;
    /// let mut board = Leaderboard::from([("owl", 90), ("fox", 70), ("elk", 70), ("yak", 10)]);
    /// assert_eq!(board.pop_first(), Some(("owl", 90)));
    /// ```
    pub fn pop_first(&mut self) -> Option<(Id, Score)> {
        self.evict(0)
    }

    /// Takes the bottom player off the board, if there is one. O(log n).
    ///
    /// ```
    /// # use ranktreap::Leaderboard;
    /// let mut board = Leaderboard::from([("owl", 90), ("fox", 70), ("elk", 70), ("yak", 10)]);
    /// assert_eq!(board.pop_last(), Some(("yak", 10)));
    /// ```
    pub fn pop_last(&mut self) -> Option<(Id, Score)> {
        self.evict(self.len().checked_sub(1)?)
    }

    /// Keeps the top `len`, and removes the rest. O(log n) for each one removed.
    ///
    /// ```
    /// # use ranktreap::Leaderboard;
    /// let mut board = Leaderboard::from([("owl", 90), ("fox", 70), ("elk", 70), ("yak", 10)]);
    /// board.truncate(2);
    /// assert!(board.contains("fox") && !board.contains("elk"));
    /// ```
    pub fn truncate(&mut self, len: usize) {
        self.remove_range_by_rank(len..);
    }

    /// Removes those whose ranks lie in `ranks`, and returns how many. O(log n) for each one removed.
    ///
    /// Ranks past the end are ignored, and an inverted range is empty.
    ///
    /// ```
    /// # use ranktreap::Leaderboard;
    /// let mut board = Leaderboard::from([("owl", 90), ("fox", 70), ("elk", 70), ("yak", 10)]);
    /// assert_eq!(board.remove_range_by_rank(..2), 2); // promoted
    /// assert_eq!(board.rank("elk"), Some(0));
    /// ```
    pub fn remove_range_by_rank(&mut self, ranks: impl RangeBounds<usize>) -> usize {
        clamp_ranks(ranks, self.len()).rev().filter_map(|rank| self.evict(rank)).count()
    }

    /// Removes those whose scores lie in `scores`, and returns how many. O(log n), and as much again
    /// for each one removed. An inverted range is empty.
    ///
    /// ```
    /// # use ranktreap::Leaderboard;
    /// let mut board = Leaderboard::from([("owl", 90), ("fox", 70), ("elk", 70), ("yak", 10)]);
    /// assert_eq!(board.remove_range_by_score(..80), 3); // they missed the cut
    /// ```
    pub fn remove_range_by_score(&mut self, scores: impl RangeBounds<Score>) -> usize {
        self.remove_range_by_rank(self.ranking.ranks_of(scores))
    }

    /// Asks `is_kept` about everyone from the top down, and removes those it refuses. O(n), and
    /// O(log n) for each one removed.
    ///
    /// ```
    /// # use ranktreap::Leaderboard;
    /// let mut board = Leaderboard::from([("owl", 90), ("fox", 70), ("elk", 70), ("yak", 10)]);
    /// board.retain(|id, _| id.contains('o'));
    /// assert_eq!(board.len(), 2);
    /// ```
    pub fn retain(&mut self, mut is_kept: impl FnMut(&Id, &Score) -> bool) {
        let mut rank = 0;
        while let Some(kept) =
            self.range_by_rank(rank..).position(|(id, score)| !is_kept(id, score))
        {
            rank += kept;
            self.evict(rank);
        }
    }

    /// Makes room in the table of ids for `additional` more, so that adding them will not resize it. O(n).
    ///
    /// A removal gives the room back if the table is less than an eighth full.
    ///
    /// # Panics
    ///
    /// If the table's size would overflow.
    ///
    /// ```
    /// let mut board = ranktreap::Leaderboard::new();
    /// board.reserve(1000); // before the match starts
    /// board.set_score(17, 70);
    /// assert_eq!(board.len(), 1);
    /// ```
    pub fn reserve(&mut self, additional: usize) {
        // A table that is out of room but half empty rearranges itself in place, and sheds entries
        // if `Hash` panics meanwhile. Moving to a smaller table first risks nothing.
        if self.standings.capacity() - self.len() < additional {
            self.standings.shrink_to(self.len().saturating_add(additional));
            self.standings.reserve(additional);
        }
    }

    fn admit(&mut self, id: Id, standing: Standing<Score>) {
        let place = self.ranking.place_for(&standing);
        let copy = (standing.clone(), id.clone());
        self.reserve(1);
        self.standings.insert(id, standing);
        self.ranking.insert(place, copy);
    }

    fn evict(&mut self, rank: usize) -> Option<(Id, Score)> {
        let _dropped_last =
            self.standings.remove_entry::<Id>(&self.ranking.order().treap().get(rank)?.1);
        let (standing, id) = self.ranking.remove(rank);
        // A hash table never gives memory back unasked.
        if self.standings.capacity() / 8 > self.len() {
            self.standings.shrink_to(2 * self.len());
        }
        Some((id, standing.into_score()))
    }
}
