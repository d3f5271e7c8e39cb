//! [`Swarm`] and its iterator.

use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use crate::danger::{Bebilith, DangerKey};
use crate::macros::iterator;
use crate::{sorted, RankMap, RankSet};

/// [`Bebilith`]s by id, ranked by danger at a pace that can change.
///
/// Rank 0 is the most dangerous. Every `u32` is a valid id, figure and pace.
///
/// ```
/// use ranktreap::{Bebilith, Swarm};
///
/// let spitter = Bebilith { speed: 7, venom: 90, claw: 1 };
/// let slasher = Bebilith { speed: 7, venom: 1, claw: 90 };
/// let mut swarm = Swarm::numbered(5, [spitter, slasher]);
/// assert_eq!(swarm.kth(0), Some(2)); // both keep up, so claws decide
///
/// swarm.set_pace(8);
/// assert_eq!(swarm.kth(0), Some(1)); // both fall behind, so venom does
/// assert_eq!(swarm.kth_at_pace(7, 0), Some(2));
/// ```
#[derive(Clone, Default)]
pub struct Swarm {
    pace: u32,
    pub(crate) bebiliths: RankMap<u32, Bebilith>,
    /// The keys in force.
    pub(crate) active: RankSet<DangerKey>,
    /// The same bebiliths, each keyed by its other figure. Speed leads in both sets, so any band
    /// of speeds fills the same ranks in both.
    pub(crate) standby: RankSet<DangerKey>,
}

impl Swarm {
    /// An empty swarm. O(1).
    #[must_use]
    pub const fn new(pace: u32) -> Self {
        Self { pace, bebiliths: RankMap::new(), active: RankSet::new(), standby: RankSet::new() }
    }

    /// A swarm of these bebiliths, with ids 1, 2 and so on. O(n log n), and faster than inserting.
    ///
    /// # Panics
    ///
    /// If there are more than `u32::MAX` of them.
    #[track_caller]
    pub fn numbered(pace: u32, bebiliths: impl IntoIterator<Item = Bebilith>) -> Self {
        let mut bebiliths = bebiliths.into_iter().fuse();
        let by_id = (1..=u32::MAX).zip(&mut bebiliths).collect();
        assert!(bebiliths.next().is_none(), "there are more bebiliths than ids");
        Self::of(pace, by_id)
    }

    pub(crate) fn of(pace: u32, bebiliths: RankMap<u32, Bebilith>) -> Self {
        let keys = bebiliths.iter().map(|(&id, bebilith)| bebilith.keys(id, pace));
        let (active, standby): (Vec<_>, Vec<_>) = keys.unzip();
        Self {
            pace,
            bebiliths,
            active: RankSet::from_iter(active),
            standby: RankSet::from_iter(standby),
        }
    }

    /// How many bebiliths there are. O(1).
    #[must_use]
    pub const fn len(&self) -> usize {
        self.bebiliths.len()
    }

    /// Whether there are none. O(1).
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.bebiliths.is_empty()
    }

    /// The speed of the group being chased. O(1).
    #[must_use]
    pub const fn pace(&self) -> u32 {
        self.pace
    }

    /// Changes the pace. O(log n), however many bebiliths that re-keys.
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
    fn rekeyed_by(&self, pace: u32) -> Range<usize> {
        let keeping_up = |pace| self.active.partition_point(|key| key.keeps_up(pace));
        keeping_up(pace.max(self.pace))..keeping_up(pace.min(self.pace))
    }

    fn exchange_from(&mut self, rank: usize) {
        let mut retired = self.active.split_off_at(rank);
        self.active.append(&mut self.standby.split_off_at(rank));
        self.standby.append(&mut retired);
    }

    /// Adds a bebilith. If `id` is known, this replaces its figures and returns the old ones. O(log n).
    pub fn insert(&mut self, id: u32, bebilith: Bebilith) -> Option<Bebilith> {
        let old = self.bebiliths.insert(id, bebilith).inspect(|&old| self.remove_keys(id, old));
        let (active, standby) = bebilith.keys(id, self.pace);
        self.active.insert(active);
        self.standby.insert(standby);
        old
    }

    /// Removes a bebilith, and returns its figures. O(log n).
    pub fn remove(&mut self, id: u32) -> Option<Bebilith> {
        self.bebiliths.remove(&id).inspect(|&old| self.remove_keys(id, old))
    }

    fn remove_keys(&mut self, id: u32, bebilith: Bebilith) {
        let (active, standby) = bebilith.keys(id, self.pace);
        self.active.remove(&active);
        self.standby.remove(&standby);
    }

    /// The figures of a bebilith. O(log n).
    #[must_use]
    pub fn get(&self, id: u32) -> Option<Bebilith> {
        self.bebiliths.get(&id).copied()
    }

    /// The id of the bebilith that exactly `k` others outrank, if there is one. O(log n).
    #[must_use]
    pub fn kth(&self, k: usize) -> Option<u32> {
        self.active.kth(k).map(|key| key.id)
    }

    /// What [`kth`](Self::kth) would say at another pace. O(log n).
    #[must_use]
    pub fn kth_at_pace(&self, pace: u32, k: usize) -> Option<u32> {
        let key = self.active.kth(k)?;
        let is_rekeyed = key.keeps_up(pace) != key.keeps_up(self.pace);
        Some(if is_rekeyed { self.standby.kth(k)?.id } else { key.id })
    }

    /// How many bebiliths outrank this one, or `None` if `id` is unknown. O(log n).
    #[must_use]
    pub fn rank(&self, id: u32) -> Option<usize> {
        let (active, _) = self.get(id)?.keys(id, self.pace);
        Some(self.active.rank(&active))
    }

    /// Visits the ids, most dangerous first. O(1) to start.
    pub fn iter(&self) -> Iter<'_> {
        Iter(self.active.iter().0)
    }
}

iterator! {
    /// The ids of a swarm, most dangerous first, from [`Swarm::iter`].
    Iter<'a>(sorted::Iter<'a, DangerKey>) yields u32 = |key| key.id,
    debug [] = |key| key.id, shared
}

impl<'a> IntoIterator for &'a Swarm {
    type Item = u32;
    type IntoIter = Iter<'a>;

    fn into_iter(self) -> Iter<'a> {
        self.iter()
    }
}

impl Extend<(u32, Bebilith)> for Swarm {
    /// Inserts each in turn. O(log n) a bebilith.
    fn extend<I: IntoIterator<Item = (u32, Bebilith)>>(&mut self, bebiliths: I) {
        for (id, bebilith) in bebiliths {
            self.insert(id, bebilith);
        }
    }
}

impl PartialEq for Swarm {
    fn eq(&self, other: &Self) -> bool {
        self.pace == other.pace && self.bebiliths == other.bebiliths
    }
}

impl Eq for Swarm {}

impl fmt::Debug for Swarm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Swarm")
            .field("pace", &self.pace)
            .field("bebiliths", &self.bebiliths)
            .finish()
    }
}
