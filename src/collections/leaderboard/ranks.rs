//! Reading the ranking.

use std::borrow::Borrow;
use std::hash::{BuildHasher, Hash};
use std::ops::RangeBounds;

use super::iter::id_and_score;
use super::{Iter, Leaderboard};

impl<Id, Score, H> Leaderboard<Id, Score, H> {
    /// Who has rank `k`, if anyone does. O(log n).
    ///
    /// ```
    /// # use ranktreap::Leaderboard;
    /// let board = Leaderboard::from([("owl", 90), ("fox", 70), ("elk", 70), ("yak", 10)]);
    /// assert_eq!(board.kth(1), Some((&"fox", &70))); // the runner-up
    /// ```
    #[must_use]
    pub fn kth(&self, k: usize) -> Option<(&Id, &Score)> {
        self.ranking.order().treap().get(k).map(id_and_score)
    }

    /// Who is at the top, if anyone is. O(1).
    ///
    /// ```
    /// # use ranktreap::Leaderboard;
    /// let board = Leaderboard::from([("owl", 90), ("fox", 70), ("elk", 70), ("yak", 10)]);
    /// assert_eq!(board.first(), Some((&"owl", &90)));
    /// ```
    #[must_use]
    pub fn first(&self) -> Option<(&Id, &Score)> {
        self.ranking.order().treap().first().map(id_and_score)
    }

    /// Who is at the bottom, if anyone is. O(1).
    ///
    /// ```
    /// # use ranktreap::Leaderboard;
    /// let board = Leaderboard::from([("owl", 90), ("fox", 70), ("elk", 70), ("yak", 10)]);
    /// assert_eq!(board.last(), Some((&"yak", &10)));
    /// ```
    #[must_use]
    pub fn last(&self) -> Option<(&Id, &Score)> {
        self.ranking.order().treap().last().map(id_and_score)
    }

    /// Visits everyone from the top down. O(1) to start.
    pub fn iter(&self) -> Iter<'_, Id, Score> {
        Iter(self.ranking.order().treap().iter())
    }

    /// Visits those whose ranks lie in `ranks`, from the top down. O(1) to start.
    ///
    /// Ranks past the end are ignored, and an inverted range is empty.
    ///
    /// ```
    /// # use ranktreap::Leaderboard;
    /// let board = Leaderboard::from([("owl", 90), ("fox", 70), ("elk", 70), ("yak", 10)]);
    /// assert!(board.range_by_rank(..2).eq([(&"owl", &90), (&"fox", &70)])); // the first page
    /// ```
    pub fn range_by_rank(&self, ranks: impl RangeBounds<usize>) -> Iter<'_, Id, Score> {
        Iter(self.ranking.order().range_by_rank(ranks))
    }
}

impl<Id: Hash + Eq + Clone, Score: Ord + Clone, H: BuildHasher> Leaderboard<Id, Score, H> {
    /// Visits those whose scores lie in `scores`, from the top down. O(log n) to start.
    ///
    /// The range is written from low to high, and an inverted one is empty. The iterator knows its
    /// length, so its `len` counts them in O(log n). Where scores are wrapped in `Reverse`, it runs from
    /// `Reverse(high)` to `Reverse(low)`.
    ///
    /// ```
    /// # use ranktreap::Leaderboard;
    /// let board = Leaderboard::from([("owl", 90), ("fox", 70), ("elk", 70), ("yak", 10)]);
    /// assert_eq!(board.range_by_score(50..=90).len(), 3);
    /// assert!(board.range_by_score(..70).eq([(&"yak", &10)]));
    ///
    /// use std::cmp::Reverse;
    /// let laps = Leaderboard::from([("owl", Reverse(58)), ("fox", Reverse(64))]);
    /// assert_eq!(laps.range_by_score(Reverse(60)..=Reverse(50)).len(), 1);
    /// ```
    pub fn range_by_score(&self, scores: impl RangeBounds<Score>) -> Iter<'_, Id, Score> {
        self.range_by_rank(self.ranking.ranks_of(scores))
    }

    /// How many are ahead of `id`, so that ties still have ranks of their own: 0, 1, 2, 3. O(log n).
    ///
    /// ```
    /// # use ranktreap::Leaderboard;
    /// let board = Leaderboard::from([("owl", 90), ("fox", 70), ("elk", 70), ("yak", 10)]);
    /// assert_eq!(board.rank("elk"), Some(2)); // fox reached 70 first
    /// ```
    #[must_use]
    pub fn rank<Q>(&self, id: &Q) -> Option<usize>
    where
        Id: Borrow<Q>,
        Q: Hash + Eq + ?Sized,
    {
        self.standings.get(id).map(|standing| self.ranking.locate(standing))
    }

    /// How many have a higher score than `id`, so that ties share a rank: 0, 1, 1, 3. O(log n).
    ///
    /// ```
    /// # use ranktreap::Leaderboard;
    /// let board = Leaderboard::from([("owl", 90), ("fox", 70), ("elk", 70), ("yak", 10)]);
    /// assert_eq!((board.shared_rank("elk"), board.shared_rank("yak")), (Some(1), Some(3)));
    /// ```
    #[must_use]
    pub fn shared_rank<Q>(&self, id: &Q) -> Option<usize>
    where
        Id: Borrow<Q>,
        Q: Hash + Eq + ?Sized,
    {
        self.score(id).map(|score| self.rank_of_score(score))
    }

    /// How many distinct scores are higher than that of `id`, so that no rank is skipped: 0, 1, 1, 2.
    ///
    /// O(log n), but the first call builds an index in O(n). That takes a word for each distinct score, and adds
    /// O(log n) to each later edit. [`with_dense_ranks`](Self::with_dense_ranks) builds it ahead of time.
    ///
    /// ```
    /// # use ranktreap::Leaderboard;
    /// let board = Leaderboard::from([("owl", 90), ("fox", 70), ("elk", 70), ("yak", 10)]);
    /// assert_eq!((board.dense_rank("elk"), board.dense_rank("yak")), (Some(1), Some(2)));
    /// ```
    #[must_use]
    pub fn dense_rank<Q>(&self, id: &Q) -> Option<usize>
    where
        Id: Borrow<Q>,
        Q: Hash + Eq + ?Sized,
    {
        self.rank(id).map(|rank| self.ranking.indexed_ties().group_at(rank))
    }

    /// How many have a higher score than this, which nobody need hold. O(log n).
    ///
    /// ```
    /// # use ranktreap::Leaderboard;
    /// let board = Leaderboard::from([("owl", 90), ("fox", 70), ("elk", 70), ("yak", 10)]);
    /// assert_eq!(board.rank_of_score(&80), 1); // 80 would take second place
    /// ```
    #[must_use]
    pub fn rank_of_score(&self, score: &Score) -> usize {
        self.ranking.count_above(score)
    }

    /// Visits `id` and up to `radius` others on each side of it, with their ranks, from the top
    /// down. Gives `None` if `id` has no score. O(log n) to start.
    ///
    /// ```
    /// # use ranktreap::Leaderboard;
    /// let board = Leaderboard::from([("owl", 90), ("fox", 70), ("elk", 70), ("yak", 10)]);
    /// let near = Vec::from_iter(board.around("yak", 1).unwrap());
    /// assert_eq!(near, [(2, &"elk", &70), (3, &"yak", &10)]);
    /// ```
    #[must_use]
    pub fn around<'a, Q>(
        &'a self,
        id: &Q,
        radius: usize,
    ) -> Option<
        impl DoubleEndedIterator<Item = (usize, &'a Id, &'a Score)>
            + ExactSizeIterator
            + use<'a, Id, Score, H, Q>,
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
