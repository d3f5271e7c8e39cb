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
use reader::Reader;

/// What becomes of the next items of our tree, of theirs or of both.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Move {
    KeepOurs,
    DropOurs,
    TakeTheirs,
    /// Keeps ours, and drops as many of theirs.
    KeepOneCopy,
    /// Keeps ours, after each has absorbed one of theirs.
    Fuse,
    /// Takes theirs for each bit that is set and keeps ours for each that is not, from the lowest up.
    /// They all lie in the next leaf of each tree.
    Zip(u32),
}

/// Moves that account for every item of ours, each with how many items it covers.
#[derive(Default)]
pub(super) struct Plan(Vec<(Move, usize)>);

impl Plan {
    pub fn push(&mut self, next: Move, count: usize) {
        match self.0.last_mut() {
            Some((last, total)) if *last == next && !matches!(next, Move::Zip(_)) => {
                *total += count
            }
            _ => self.0.push((next, count)),
        }
    }
}

impl<T, X: Tags<T>> Tree<T, X> {
    /// Carries out a plan, and empties `other`. After a panic, the items that it had yet to reach are
    /// still in their own trees.
    pub(super) fn weave(&mut self, other: &mut Self, plan: Plan, mut fuse: impl FnMut(&mut T, T)) {
        match plan.0[..] {
            [] | [(Move::KeepOurs | Move::KeepOneCopy, _)] => {}
            [(Move::TakeTheirs, _)] => mem::swap(self, other),
            _ => {
                let mut loom = Loom::new(self, other);
                plan.0.into_iter().for_each(|(next, count)| loom.make(next, count, &mut fuse));
                drop(loom);
                self.tidy();
            }
        }
        other.take();
    }
}

/// Two trees in pieces. Dropping this, by a panic too, puts them together with none of the user's code.
struct Loom<'a, T, X: Tags<T>> {
    woven: Builder<T, X>,
    ours: Reader<'a, T, X>,
    theirs: Reader<'a, T, X>,
}

impl<'a, T, X: Tags<T>> Loom<'a, T, X> {
    fn new(ours: &'a mut Tree<T, X>, theirs: &'a mut Tree<T, X>) -> Self {
        // A root may be too narrow to become a child as it is.
        for root in [ours.root_mut(), theirs.root_mut()].into_iter().flatten() {
            root.tags.invalidate();
        }
        Self { woven: Builder::new(), ours: Reader::new(ours), theirs: Reader::new(theirs) }
    }

    fn make(&mut self, next: Move, count: usize, fuse: &mut impl FnMut(&mut T, T)) {
        let Self { woven, ours, theirs } = self;
        match next {
            Move::KeepOurs => ours.pass(count, Some(woven)),
            Move::DropOurs => ours.pass(count, None),
            Move::TakeTheirs => theirs.pass(count, Some(woven)),
            Move::KeepOneCopy => {
                ours.pass(count, Some(woven));
                theirs.pass(count, None);
            }
            Move::Zip(bits) => {
                let mut leaves = [ours.leaf(), theirs.leaf()];
                let pick = |nth| leaves[(bits >> nth & 1) as usize].next().expect("the plan fits");
                woven.push_items((0..count).map(pick));
            }
            Move::Fuse => {
                for _ in 0..count {
                    let stored = &mut ours.leaf().as_mut_slice()[0];
                    fuse(stored, theirs.leaf().next().expect("a leaf has items"));
                    woven.push_items(ours.leaf().take(1));
                }
            }
        }
    }
}

impl<T, X: Tags<T>> Drop for Loom<'_, T, X> {
    fn drop(&mut self) {
        self.ours.restore(&mut self.woven);
        self.theirs.restore(&mut Builder::new());
    }
}
