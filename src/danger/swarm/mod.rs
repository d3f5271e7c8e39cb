//! [`Swarm`] and its iterator.

mod edit;
mod ranks;

use alloc::vec::Vec;
use core::fmt;

use crate::danger::rule::{Bebilith, DangerKey};
use crate::helpers::macros::iterator;
use crate::trees::sorted;
use crate::{RankMap, RankSet};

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
    ///
    /// ```
    /// # use ranktreap::{Bebilith, Swarm};
    /// # let spitter = Bebilith { speed: 7, venom: 90, claw: 1 };
    /// # let slasher = Bebilith { speed: 7, venom: 1, claw: 90 };
    /// let mut swarm = Swarm::new(5);
    /// swarm.insert(40, spitter); // ids of your own
    /// assert_eq!(swarm.kth(0), Some(40));
    /// ```
    #[must_use]
    #[inline]
    pub const fn new(pace: u32) -> Self {
        Self { pace, bebiliths: RankMap::new(), active: RankSet::new(), standby: RankSet::new() }
    }

    /// A swarm of these bebiliths, with ids 1, 2 and so on. O(n log n), and faster than inserting.
    ///
    /// # Panics
    ///
    /// If there are more than `u32::MAX` of them.
    ///
    /// ```
    /// # use ranktreap::{Bebilith, Swarm};
    /// # let spitter = Bebilith { speed: 7, venom: 90, claw: 1 };
    /// # let slasher = Bebilith { speed: 7, venom: 1, claw: 90 };
    /// let swarm = Swarm::numbered(5, [spitter, slasher]);
    /// assert_eq!(swarm.get(2), Some(slasher));
    /// ```
    #[track_caller]
    #[must_use]
    pub fn numbered(pace: u32, bebiliths: impl IntoIterator<Item = Bebilith>) -> Self {
        let mut bebiliths = bebiliths.into_iter().fuse();
        let by_id = (1..=u32::MAX).zip(&mut bebiliths).collect();
        assert!(bebiliths.next().is_none(), "there are more bebiliths than ids");
        Self::of(pace, by_id)
    }

    #[inline]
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
    #[inline]
    pub const fn len(&self) -> usize {
        self.bebiliths.len()
    }

    /// Whether there are none. O(1).
    #[must_use]
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.bebiliths.is_empty()
    }

    /// The speed of the group being chased. O(1).
    ///
    /// ```
    /// # use ranktreap::{Bebilith, Swarm};
    /// # let spitter = Bebilith { speed: 7, venom: 90, claw: 1 };
    /// # let slasher = Bebilith { speed: 7, venom: 1, claw: 90 };
    /// let swarm = Swarm::numbered(5, [spitter, slasher]);
    /// assert_eq!(swarm.pace(), 5);
    /// ```
    #[must_use]
    #[inline]
    pub const fn pace(&self) -> u32 {
        self.pace
    }

    /// The figures of a bebilith. O(log n).
    ///
    /// ```
    /// # use ranktreap::{Bebilith, Swarm};
    /// # let spitter = Bebilith { speed: 7, venom: 90, claw: 1 };
    /// # let slasher = Bebilith { speed: 7, venom: 1, claw: 90 };
    /// let swarm = Swarm::numbered(5, [spitter, slasher]);
    /// assert_eq!((swarm.get(1), swarm.get(3)), (Some(spitter), None));
    /// ```
    #[must_use]
    #[inline]
    pub fn get(&self, id: u32) -> Option<Bebilith> {
        self.bebiliths.get(&id).copied()
    }

    /// Whether a bebilith has this id. O(log n).
    ///
    /// ```
    /// # use ranktreap::{Bebilith, Swarm};
    /// # let spitter = Bebilith { speed: 7, venom: 90, claw: 1 };
    /// # let slasher = Bebilith { speed: 7, venom: 1, claw: 90 };
    /// let swarm = Swarm::numbered(5, [spitter, slasher]);
    /// assert!(swarm.contains(2) && !swarm.contains(3));
    /// ```
    #[must_use]
    #[inline]
    pub fn contains(&self, id: u32) -> bool {
        self.bebiliths.contains_key(&id)
    }
}

iterator! {
    /// The ids of a swarm, most dangerous first, from [`Swarm::iter`] or [`Swarm::range_by_rank`].
    Iter<'a>(sorted::Iter<'a, DangerKey>) yields u32 = |key| key.id,
    debug [] = |key| key.id, cloneable
}

impl<'a> IntoIterator for &'a Swarm {
    type Item = u32;
    type IntoIter = Iter<'a>;

    #[inline]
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
    #[inline]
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
