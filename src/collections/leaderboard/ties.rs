//! The index behind dense ranks: how many players share each distinct score, from the top down.
//!
//! It holds no scores, so keeping it up runs none of the user's code.

use crate::summary::Sum;
use crate::trees::treap::{Cached, Fresh, Treap};

#[derive(Clone)]
pub(crate) struct Ties {
    /// The size of each group.
    pub sizes: Fresh<Treap<usize, Cached<Sum<usize>>>>,
}

impl Ties {
    /// The index of the group that holds a rank, which must exist.
    #[inline]
    pub fn group_at(&self, rank: usize) -> usize {
        self.sizes.read().seek(|players| players.0 > rank).expect("every rank is in a group").0
    }

    /// Counts one more player in the group that holds a rank.
    #[inline]
    pub fn join_group_at(&mut self, rank: usize) {
        let group = self.group_at(rank);
        self.sizes.edit(|sizes| *sizes.at_mut(group.into()) += 1);
    }

    /// Counts a player who arrives at this rank, with a score that nobody else has.
    #[inline]
    pub fn add_group_at(&mut self, rank: usize) {
        let group = if rank == 0 { 0 } else { self.group_at(rank - 1) + 1 };
        self.sizes.edit(|sizes| sizes.insert(group.into(), 1));
    }

    /// Counts one fewer in the group that holds a rank.
    #[inline]
    pub fn leave_group_at(&mut self, rank: usize) {
        let group = self.group_at(rank);
        self.sizes.edit(|sizes| {
            let size = sizes.at_mut(group.into());
            *size -= 1;
            if *size == 0 {
                sizes.remove_at(group.into());
            }
        });
    }
}
