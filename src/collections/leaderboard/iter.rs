//! Iterators over a board.

use super::ranking::Player;
use super::Leaderboard;
use crate::helpers::macros::iterator;
use crate::trees::sorted;

pub(super) fn id_and_score<Id, Score>((standing, id): &Player<Id, Score>) -> (&Id, &Score) {
    (id, standing.score())
}

iterator! {
    /// Ids and scores from the top down, from [`Leaderboard::iter`] or one of its ranges.
    Iter<'a, Id, Score>(sorted::Iter<'a, Player<Id, Score>>) yields (&'a Id, &'a Score) = id_and_score,
    debug [Id, Score] = id_and_score, cloneable
}

iterator! {
    /// Ids and scores by value, from the top down, from `into_iter`.
    IntoIter<Id, Score>(sorted::IntoIter<Player<Id, Score>>)
    yields (Id, Score) = |(standing, id)| (id, standing.into_score()),
    debug [Id, Score] = id_and_score
}

impl<'a, Id, Score, H> IntoIterator for &'a Leaderboard<Id, Score, H> {
    type Item = (&'a Id, &'a Score);
    type IntoIter = Iter<'a, Id, Score>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<Id, Score, H> IntoIterator for Leaderboard<Id, Score, H> {
    type Item = (Id, Score);
    type IntoIter = IntoIter<Id, Score>;

    /// O(n) to start, because it drops the table of ids.
    ///
    /// It consumes the board, so to get references, even through `&self` or a lock, call `iter`.
    fn into_iter(self) -> Self::IntoIter {
        IntoIter(self.ranking.into_order().into_iter())
    }
}
