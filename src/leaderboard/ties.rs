//! The index behind dense ranks: how many players share each distinct score, from the top down.
//!
//! It holds no scores, so keeping it up runs none of the user's code.

use crate::treap::{Cached, ItemSummary, Refresh, Treap};

/// How many players some groups have in all.
#[derive(Clone, PartialEq)]
pub(crate) struct Players(usize);

impl ItemSummary<usize> for Players {
    fn empty() -> Self {
        Self(0)
    }

    fn of(&size: &usize) -> Self {
        Self(size)
    }

    fn combine(&self, next: &Self) -> Self {
        Self(self.0 + next.0)
    }

    /// No total is more than the length of the board.
    fn combine_if_it_fits(&self, next: &Self) -> Option<Self> {
        Some(self.combine(next))
    }
}

pub(crate) struct Ties {
    /// The size of each group.
    pub sizes: Treap<usize, Cached<Players>>,
}

impl Ties {
    pub fn of(mut sizes: Treap<usize, Cached<Players>>) -> Self {
        sizes.refresh();
        Self { sizes }
    }

    /// The index of the group that holds a rank, which must exist.
    pub fn group_at(&self, rank: usize) -> usize {
        self.sizes.seek(|players| players.0 > rank).expect("every rank is in a group").0
    }

    /// Counts one more player in the group that holds a rank.
    pub fn join_group_at(&mut self, rank: usize) {
        *self.sizes.at_mut(self.group_at(rank).into()) += 1;
        self.sizes.refresh();
    }

    /// Counts a player who arrives at this rank, with a score that nobody else has.
    pub fn add_group_at(&mut self, rank: usize) {
        let group = if rank == 0 { 0 } else { self.group_at(rank - 1) + 1 };
        self.sizes.insert(group.into(), 1);
        self.sizes.refresh();
    }

    /// Counts one fewer in the group that holds a rank.
    pub fn leave_group_at(&mut self, rank: usize) {
        let group = self.group_at(rank).into();
        let size = self.sizes.at_mut(group);
        *size -= 1;
        if *size == 0 {
            self.sizes.remove_at(group);
        }
        self.sizes.refresh();
    }
}

impl Clone for Ties {
    fn clone(&self) -> Self {
        Self::of(self.sizes.clone())
    }
}
