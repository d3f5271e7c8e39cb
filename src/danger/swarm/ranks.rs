//! Reading the ranking.

use core::ops::RangeBounds;

use super::{Iter, Swarm};

impl Swarm {
    /// The id of the bebilith that exactly `k` others outrank, if there is one. O(log n).
    ///
    /// ```
    /// # use ranktreap::{Bebilith, Swarm};
    /// # let spitter = Bebilith { speed: 7, venom: 90, claw: 1 };
    /// # let slasher = Bebilith { speed: 7, venom: 1, claw: 90 };
    /// let swarm = Swarm::numbered(5, [spitter, slasher]);
    /// assert_eq!(swarm.kth(0), Some(2)); // the one to deal with first
    /// ```
    #[must_use]
    #[inline]
    pub fn kth(&self, k: usize) -> Option<u32> {
        self.active.kth(k).map(|key| key.id)
    }

    /// The id of the most dangerous bebilith, if there is one. O(1).
    ///
    /// ```
    /// # use ranktreap::{Bebilith, Swarm};
    /// # let spitter = Bebilith { speed: 7, venom: 90, claw: 1 };
    /// # let slasher = Bebilith { speed: 7, venom: 1, claw: 90 };
    /// assert_eq!(Swarm::numbered(5, [spitter, slasher]).first(), Some(2));
    /// ```
    #[must_use]
    #[inline]
    pub fn first(&self) -> Option<u32> {
        self.active.first().map(|key| key.id)
    }

    /// The id of the least dangerous bebilith, if there is one. O(1).
    ///
    /// ```
    /// # use ranktreap::{Bebilith, Swarm};
    /// # let spitter = Bebilith { speed: 7, venom: 90, claw: 1 };
    /// # let slasher = Bebilith { speed: 7, venom: 1, claw: 90 };
    /// assert_eq!(Swarm::numbered(5, [spitter, slasher]).last(), Some(1));
    /// ```
    #[must_use]
    #[inline]
    pub fn last(&self) -> Option<u32> {
        self.active.last().map(|key| key.id)
    }

    /// What [`kth`](Self::kth) would say at another pace. O(log n).
    ///
    /// ```
    /// # use ranktreap::{Bebilith, Swarm};
    /// # let spitter = Bebilith { speed: 7, venom: 90, claw: 1 };
    /// # let slasher = Bebilith { speed: 7, venom: 1, claw: 90 };
    /// let swarm = Swarm::numbered(5, [spitter, slasher]);
    /// assert_eq!(swarm.kth_at_pace(8, 0), Some(1)); // the worst, if we ran
    /// ```
    #[must_use]
    #[inline]
    pub fn kth_at_pace(&self, pace: u32, k: usize) -> Option<u32> {
        let key = self.active.kth(k)?;
        let is_rekeyed = key.keeps_up(pace) != key.keeps_up(self.pace);
        Some(if is_rekeyed { self.standby.kth(k)?.id } else { key.id })
    }

    /// How many bebiliths outrank this one, or `None` if `id` is unknown. O(log n).
    ///
    /// ```
    /// # use ranktreap::{Bebilith, Swarm};
    /// # let spitter = Bebilith { speed: 7, venom: 90, claw: 1 };
    /// # let slasher = Bebilith { speed: 7, venom: 1, claw: 90 };
    /// let swarm = Swarm::numbered(5, [spitter, slasher]);
    /// assert_eq!(swarm.rank(1), Some(1));
    /// ```
    #[must_use]
    #[inline]
    pub fn rank(&self, id: u32) -> Option<usize> {
        let (active, _) = self.get(id)?.keys(id, self.pace);
        Some(self.active.rank(&active))
    }

    /// What [`rank`](Self::rank) would say at another pace: the inverse of [`kth_at_pace`](Self::kth_at_pace).
    /// O(log n).
    ///
    /// ```
    /// # use ranktreap::{Bebilith, Swarm};
    /// # let spitter = Bebilith { speed: 7, venom: 90, claw: 1 };
    /// # let slasher = Bebilith { speed: 7, venom: 1, claw: 90 };
    /// let swarm = Swarm::numbered(5, [spitter, slasher]);
    /// assert_eq!((swarm.rank(1), swarm.rank_at_pace(8, 1)), (Some(1), Some(0)));
    /// ```
    #[must_use]
    #[inline]
    pub fn rank_at_pace(&self, pace: u32, id: u32) -> Option<usize> {
        let (active, standby) = self.get(id)?.keys(id, self.pace);
        let is_rekeyed = active.keeps_up(pace) != active.keeps_up(self.pace);
        Some(if is_rekeyed { self.standby.rank(&standby) } else { self.active.rank(&active) })
    }

    /// Visits the ids, most dangerous first. O(1) to start.
    #[inline]
    pub fn iter(&self) -> Iter<'_> {
        Iter(self.active.iter().0)
    }

    /// Visits the ids whose ranks lie in `ranks`, most dangerous first. O(1) to start.
    ///
    /// Ranks past the end are ignored, and an inverted range is empty.
    ///
    /// ```
    /// # use ranktreap::{Bebilith, Swarm};
    /// # let spitter = Bebilith { speed: 7, venom: 90, claw: 1 };
    /// # let slasher = Bebilith { speed: 7, venom: 1, claw: 90 };
    /// let swarm = Swarm::numbered(5, [spitter, slasher]);
    /// assert!(swarm.range_by_rank(..10).eq([2, 1])); // the ten worst
    /// ```
    pub fn range_by_rank(&self, ranks: impl RangeBounds<usize>) -> Iter<'_> {
        Iter(self.active.range_by_rank(ranks).0)
    }
}
