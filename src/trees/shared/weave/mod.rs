//! Making one tree of two, by a plan that says how many items to take from which.
//!
//! Both trees are taken apart from the front, and only as far as the plan needs. So a subtree within
//! one move goes over whole, and an item is cloned only if its leaf is shared and has to be broken up.

mod builder;
mod reader;

use alloc::vec::Vec;
use core::mem;

use super::{Tags, Tree};
use builder::Builder;
use reader::{Discarded, Reader, Sink};

/// What becomes of the next items of our tree, of theirs or of both.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Move {
    KeepOurs,
    DropOurs,
    /// Drops as many of each.
    DropBoth,
    /// Takes theirs, and drops so many of ours.
    TakeTheirs {
        replacing: usize,
    },
    /// Keeps ours, after combining each with one of theirs.
    Combine,
    /// Takes theirs for each bit that is set and keeps ours for each that is not, from the lowest up.
    /// They all lie in the next leaf of each tree.
    Zip(u32),
}

/// Moves that account for every item of ours, each with how many items it covers.
#[derive(Default)]
pub(super) struct Plan(Vec<(Move, usize)>);

impl Plan {
    /// Joins a move to the last if it can, because only a subtree within one move goes over whole.
    pub fn push(&mut self, next: Move, count: usize) {
        match (self.0.last_mut(), next) {
            (
                Some((Move::TakeTheirs { replacing }, total)),
                Move::TakeTheirs { replacing: more },
            ) => {
                *replacing += more;
                *total += count;
            }
            (Some((last, total)), _) if *last == next => *total += count,
            _ => self.0.push((next, count)),
        }
    }

    /// Adds a [`Move::Zip`], or a plain move if its items are all from one tree.
    pub fn push_zip(&mut self, bits: u32, count: usize) {
        match bits.count_ones() as usize {
            0 => self.push(Move::KeepOurs, count),
            theirs if theirs == count => self.push(Move::TakeTheirs { replacing: 0 }, count),
            _ => self.0.push((Move::Zip(bits), count)),
        }
    }

    /// If the plan takes all of theirs and keeps only lone items of ours: the rank of each now, and afterwards.
    pub fn lone_items_kept(&self) -> Option<Vec<(usize, usize)>> {
        let (mut ours, mut woven, mut ranks) = (0, 0, Vec::new());
        for &(next, count) in &self.0 {
            ours += match next {
                Move::TakeTheirs { replacing } => replacing,
                Move::KeepOurs if count == 1 => {
                    ranks.push((ours, woven));
                    1
                }
                _ => return None,
            };
            woven += count;
        }
        Some(ranks)
    }
}

impl<T, X: Tags<T>> Tree<T, X> {
    /// Carries out a plan, and empties `other`. After a panic, the items that it had yet to reach are
    /// still in their own trees.
    pub(super) fn weave(
        &mut self,
        other: &mut Self,
        plan: Plan,
        mut combine: impl FnMut(&mut T, T),
    ) {
        match plan.0[..] {
            [] | [(Move::KeepOurs, _)] => {}
            [(Move::TakeTheirs { .. }, _)] => drop(mem::replace(self, other.take())),
            _ => {
                let mut trees = Dismantled::new(self, other);
                for (next, count) in plan.0 {
                    trees.make(next, count, &mut combine);
                }
                drop(trees);
                self.tidy();
            }
        }
        other.take();
    }
}

/// Two trees in pieces. Dropping this, by a panic too, puts them together with none of the user's code.
struct Dismantled<'a, T, X: Tags<T>> {
    woven: Builder<T, X>,
    discarded: Discarded<T, X>,
    ours: Reader<'a, T, X>,
    theirs: Reader<'a, T, X>,
}

impl<'a, T, X: Tags<T>> Dismantled<'a, T, X> {
    fn new(ours: &'a mut Tree<T, X>, theirs: &'a mut Tree<T, X>) -> Self {
        // A root may be too narrow to become a child as it is.
        for root in [ours.root_mut(), theirs.root_mut()].into_iter().flatten() {
            root.tags.invalidate();
        }
        Self {
            woven: Builder::new(),
            discarded: Discarded::new(),
            ours: Reader::new(ours),
            theirs: Reader::new(theirs),
        }
    }

    fn make(&mut self, next: Move, count: usize, combine: &mut impl FnMut(&mut T, T)) {
        let Self { woven, discarded, ours, theirs } = self;
        match next {
            Move::KeepOurs => ours.pass(count, woven),
            Move::DropOurs => {
                ours.pass(count, discarded);
                discarded.clear();
            }
            Move::DropBoth => {
                ours.pass(count, discarded);
                theirs.pass(count, discarded);
                discarded.clear();
            }
            Move::TakeTheirs { replacing: 0 } => theirs.pass(count, woven),
            Move::TakeTheirs { replacing } => {
                // None of the user's code may run between giving up ours and taking theirs.
                ours.open_gap(replacing);
                theirs.open_gap(count);
                ours.pass(replacing, discarded);
                theirs.pass(count, woven);
                discarded.clear();
            }
            Move::Zip(bits) => {
                let mut leaves = [ours.leaf(), theirs.leaf()];
                let pick = |nth| leaves[(bits >> nth & 1) as usize].next().expect("the plan fits");
                woven.push_items((0..count).map(pick));
            }
            Move::Combine => {
                for _ in 0..count {
                    let stored = &mut ours.leaf().as_mut_slice()[0];
                    combine(stored, theirs.leaf().next().expect("a leaf has items"));
                    woven.push_items(ours.leaf().take(1));
                }
            }
        }
    }
}

impl<T, X: Tags<T>> Drop for Dismantled<'_, T, X> {
    fn drop(&mut self) {
        self.ours.restore(&mut self.woven);
        self.theirs.restore(&mut Builder::new());
    }
}
