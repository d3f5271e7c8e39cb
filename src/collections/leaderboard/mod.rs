//! [`Leaderboard`] and its iterators.

mod edit;
mod iter;
pub(crate) mod ranking;
mod ranks;
mod ties;
mod traits;

pub use iter::{IntoIter, Iter};

use std::borrow::Borrow;
use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, RandomState};
use std::mem;

use ranking::{Ranking, Standing};

/// Scores by id, ranked from the highest. Among equal scores, whoever reached it first leads.
///
/// Rank 0 is the top. For a board on which low scores win, wrap them in
/// [`Reverse`](std::cmp::Reverse). Each id and score is stored twice, once in a hash table and once
/// in the ranking, so small ones are best. The cost of adding or removing an id is amortised: now and
/// then it resizes the table, in O(n). [`reserve`](Self::reserve) does that ahead of time.
///
/// This type needs the feature `std`, which is on by default.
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
///
/// # Paging through a board that is changing
///
/// By offset, a page repeats a player whenever another rises past it, and skips one whenever another falls past it.
/// So go on from the last score and id that were shown. That never skips or repeats a player who has not moved.
///
/// A player whose score falls past that point is shown again. One whose score rises past it is not shown.
///
/// Ties go by id here. The board's own order would not do, because the last player may have left a tie and
/// joined it again at its end. A page takes O(log n), plus a sort of its rows and of all who tie with them.
///
#[doc = concat!("```\n", include_str!("../../../examples/board_pages.rs"), "```")]
///
#[doc = include_str!("redis.md")]
#[doc = concat!("```\n", include_str!("../../../examples/redis.rs"), "```")]
#[doc(alias = "sorted set", alias = "zset")]
#[derive(Clone)]
pub struct Leaderboard<Id, Score, H = RandomState> {
    // Each edit does all its comparing, hashing and cloning before it changes either index, and
    // drops nothing until it has changed both. So a panic cannot leave the two at odds.
    pub(crate) standings: HashMap<Id, Standing<Score>, H>,
    pub(crate) ranking: Ranking<Id, Score>,
    clock: u64,
}

impl<Id, Score> Leaderboard<Id, Score> {
    /// An empty board. O(1).
    #[must_use]
    pub fn new() -> Self {
        Self::with_hasher(RandomState::new())
    }
}

impl<Id, Score, H> Leaderboard<Id, Score, H> {
    /// An empty board whose table of ids uses this hasher. O(1).
    ///
    /// Fill it with `extend`. Collecting always uses std's hasher, so that it needs no type annotation.
    /// `default` and loading take any hasher that has a default.
    ///
    /// ```
    /// use std::hash::{BuildHasherDefault, DefaultHasher};
    ///
    /// let mut board = ranktreap::Leaderboard::with_hasher(BuildHasherDefault::<DefaultHasher>::default());
    /// board.extend([(17, 70), (4, 90)]);
    /// assert_eq!(board.rank(&17), Some(1));
    /// ```
    #[must_use]
    pub fn with_hasher(hasher: H) -> Self {
        Self { standings: HashMap::with_hasher(hasher), ranking: Ranking::new(), clock: 0 }
    }

    /// Builds now the index that the first [`dense_rank`](Self::dense_rank) otherwise would. O(n).
    ///
    /// ```
    /// let mut board = ranktreap::Leaderboard::new().with_dense_ranks();
    /// board.extend([("owl", 90), ("fox", 90), ("yak", 10)]);
    /// assert_eq!(board.dense_rank("yak"), Some(1)); // silver
    /// ```
    #[must_use]
    pub fn with_dense_ranks(self) -> Self
    where
        Score: Ord,
    {
        self.ranking.indexed_ties();
        self
    }

    /// How many ids have a score. O(1).
    #[must_use]
    pub const fn len(&self) -> usize {
        self.ranking.order().len()
    }

    /// Whether no id has a score. O(1).
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Removes everyone, and frees all memory. The hasher stays. O(n).
    pub fn clear(&mut self)
    where
        H: Clone,
    {
        let empty = HashMap::with_hasher(self.standings.hasher().clone());
        let _dropped_last = mem::replace(&mut self.standings, empty);
        self.ranking.clear();
    }
}

impl<Id: Hash + Eq + Clone, Score: Ord + Clone, H: BuildHasher> Leaderboard<Id, Score, H> {
    /// The score of `id`, if it has one. O(1).
    ///
    /// ```
    /// # use ranktreap::Leaderboard;
    /// let board = Leaderboard::from([("owl", 90), ("fox", 70), ("elk", 70), ("yak", 10)]);
    /// assert_eq!((board.score("fox"), board.score("bat")), (Some(&70), None));
    /// ```
    #[must_use]
    pub fn score<Q>(&self, id: &Q) -> Option<&Score>
    where
        Id: Borrow<Q>,
        Q: Hash + Eq + ?Sized,
    {
        self.standings.get(id).map(Standing::score)
    }

    /// Whether `id` has a score. O(1).
    ///
    /// ```
    /// # use ranktreap::Leaderboard;
    /// let board = Leaderboard::from([("owl", 90), ("fox", 70), ("elk", 70), ("yak", 10)]);
    /// assert!(board.contains("fox") && !board.contains("bat"));
    /// ```
    #[must_use]
    pub fn contains<Q>(&self, id: &Q) -> bool
    where
        Id: Borrow<Q>,
        Q: Hash + Eq + ?Sized,
    {
        self.standings.contains_key(id)
    }
}
