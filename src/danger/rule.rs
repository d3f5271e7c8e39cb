//! The ranking rule, stated once.

use core::cmp::Ordering;

/// A monster that chases a group, whose own speed is called the *pace*.
///
/// The more dangerous of two bebiliths is decided by, in turn:
///
/// 1. the higher speed;
/// 2. the higher claw if they can keep up (speed >= pace), or else the higher venom;
/// 3. the lower id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Bebilith {
    /// How fast it runs.
    pub speed: u32,
    /// How far it spits venom. This counts only while it is slower than the pace.
    pub venom: u32,
    /// How sharp its claws are. This counts only while it is at least as fast as the pace.
    pub claw: u32,
}

impl Bebilith {
    /// The key that ranks it at this pace, and the one that would on the other side of its speed.
    pub(crate) fn keys(self, id: u32, pace: u32) -> (DangerKey, DangerKey) {
        let key = |figure| DangerKey { speed: self.speed, figure, id };
        let by_claw = key(self.claw);
        let by_venom = key(self.venom);
        if by_claw.keeps_up(pace) {
            (by_claw, by_venom)
        } else {
            (by_venom, by_claw)
        }
    }
}

/// Sorts the most dangerous bebilith first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DangerKey {
    pub speed: u32,
    /// Whichever of claw and venom decides.
    figure: u32,
    pub id: u32,
}

impl DangerKey {
    pub fn keeps_up(&self, pace: u32) -> bool {
        self.speed >= pace
    }

    /// The three fields as one number, which compares without a branch.
    fn packed(&self) -> u128 {
        let danger = u64::from(self.speed) << 32 | u64::from(self.figure);
        u128::from(!danger) << 64 | u128::from(self.id)
    }
}

impl Ord for DangerKey {
    fn cmp(&self, other: &Self) -> Ordering {
        self.packed().cmp(&other.packed())
    }
}

impl PartialOrd for DangerKey {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
