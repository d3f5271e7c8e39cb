//! Changing the pace, and adding and removing bebiliths.

use core::ops::Range;

use super::Swarm;
use crate::danger::rule::Bebilith;

impl Swarm {
    /// Changes the pace. O(log n), however many bebiliths that re-keys.
    ///
    /// ```
    /// # use ranktreap::{Bebilith, Swarm};
    /// # let spitter = Bebilith { speed: 7, venom: 90, claw: 1 };
    /// # let slasher = Bebilith { speed: 7, venom: 1, claw: 90 };
    /// let mut swarm = Swarm::numbered(5, [spitter, slasher]);
    /// swarm.set_pace(8); // both fall behind, so venom decides
    /// assert!(swarm.iter().eq([1, 2]));
    /// ```
    #[inline]
    pub fn set_pace(&mut self, pace: u32) {
        let band = self.rekeyed_by(pace);
        if !band.is_empty() {
            // Exchanging all from the band's start on, and then all from its end on, exchanges it.
            self.exchange_from(band.start);
            self.exchange_from(band.end);
        }
        self.pace = pace;
    }

    /// The ranks of the bebiliths that keep up with only one of `pace` and the present pace.
    #[inline]
    fn rekeyed_by(&self, pace: u32) -> Range<usize> {
        let keeping_up = |pace| self.active.partition_point(|key| key.keeps_up(pace));
        keeping_up(pace.max(self.pace))..keeping_up(pace.min(self.pace))
    }

    #[inline]
    fn exchange_from(&mut self, rank: usize) {
        let mut retired = self.active.split_off_at(rank);
        self.active.append(&mut self.standby.split_off_at(rank));
        self.standby.append(&mut retired);
    }

    /// Adds a bebilith. If `id` is known, this replaces its figures and returns the old ones. O(log n).
    ///
    /// ```
    /// # use ranktreap::{Bebilith, Swarm};
    /// # let spitter = Bebilith { speed: 7, venom: 90, claw: 1 };
    /// # let slasher = Bebilith { speed: 7, venom: 1, claw: 90 };
    /// let mut swarm = Swarm::numbered(5, [spitter, slasher]);
    /// swarm.insert(1, Bebilith { speed: 9, ..spitter }); // it gets faster
    /// assert_eq!(swarm.rank(1), Some(0));
    /// ```
    #[inline]
    pub fn insert(&mut self, id: u32, bebilith: Bebilith) -> Option<Bebilith> {
        let old = self.bebiliths.insert(id, bebilith).inspect(|&old| self.remove_keys(id, old));
        let (active, standby) = bebilith.keys(id, self.pace);
        self.active.insert(active);
        self.standby.insert(standby);
        old
    }

    /// Removes a bebilith, and returns its figures. O(log n).
    ///
    /// ```
    /// # use ranktreap::{Bebilith, Swarm};
    /// # let spitter = Bebilith { speed: 7, venom: 90, claw: 1 };
    /// # let slasher = Bebilith { speed: 7, venom: 1, claw: 90 };
    /// let mut swarm = Swarm::numbered(5, [spitter, slasher]);
    /// assert_eq!(swarm.remove(2), Some(slasher));
    /// assert_eq!(swarm.kth(0), Some(1));
    /// ```
    #[inline]
    pub fn remove(&mut self, id: u32) -> Option<Bebilith> {
        self.bebiliths.remove(&id).inspect(|&old| self.remove_keys(id, old))
    }

    /// Removes the bebilith that exactly `k` others outrank, if there is one, and returns its id and
    /// figures. O(log n).
    ///
    /// ```
    /// # use ranktreap::{Bebilith, Swarm};
    /// # let spitter = Bebilith { speed: 7, venom: 90, claw: 1 };
    /// # let slasher = Bebilith { speed: 7, venom: 1, claw: 90 };
    /// let mut swarm = Swarm::numbered(5, [spitter, slasher]);
    /// assert_eq!(swarm.remove_kth(0), Some((2, slasher))); // the worst is dealt with
    /// ```
    #[inline]
    pub fn remove_kth(&mut self, k: usize) -> Option<(u32, Bebilith)> {
        let id = self.kth(k)?;
        Some((id, self.remove(id)?))
    }

    /// Removes every bebilith, and frees all memory. The pace stays. O(n).
    ///
    /// ```
    /// # use ranktreap::{Bebilith, Swarm};
    /// # let spitter = Bebilith { speed: 7, venom: 90, claw: 1 };
    /// # let slasher = Bebilith { speed: 7, venom: 1, claw: 90 };
    /// let mut swarm = Swarm::numbered(5, [spitter, slasher]);
    /// swarm.clear();
    /// assert_eq!(swarm, Swarm::new(5));
    /// ```
    #[inline]
    pub fn clear(&mut self) {
        *self = Self::new(self.pace);
    }

    #[inline]
    fn remove_keys(&mut self, id: u32, bebilith: Bebilith) {
        let (active, standby) = bebilith.keys(id, self.pace);
        self.active.remove(&active);
        self.standby.remove(&standby);
    }
}
