//! Random priorities, weighted so that the tree is nearly as shallow as a balanced one.
//!
//! With equal chances a treap is about 40% deeper than it need be. So where a row of nodes is laid down at
//! once, they are numbered, and one whose number ends in z zero bits gets the *weight* 16^z, like the marks on
//! a ruler. A node that comes alone has the weight 1. Among any nodes, each has the highest priority with a
//! chance that is its share of their weight, to within a constant factor.
//!
//! # Why the expected depth stays logarithmic
//!
//! No weight depends on a priority: weights go by position, and so does every choice of a pivot to add or to
//! give up. So whatever operations have made a tree, its priorities are independent draws.
//!
//! Node j lies above node i if it has the highest priority of all from i to j. The chance of that is about
//! w(j) / W(j), where W(j) is the weight of all those nodes. Each step away from i raises W by w(j), so these
//! chances add up to O(log W) on either side. No weight is below 1 or above a constant, so that is O(log n),
//! even for a tree that was joined from the heaviest parts of many others.

use crate::helpers::random;

pub type Priority = u64;

/// That of the first node, which makes it the root. No draw gives it.
pub const HIGHEST: Priority = Priority::MAX;

/// The ruler repeats after this many nodes, which bounds the weights.
pub const RULER_NODES: usize = 4096;

/// The priority of a node of weight 1.
#[inline]
pub fn draw() -> Priority {
    draw_for(1)
}

/// The priority of the node that has this number in a row.
#[inline]
pub fn draw_for(number: usize) -> Priority {
    let bits = random::draw();
    // Each level is half as likely as the one below, so four more of them multiply the weight by 16.
    let level = bits.trailing_zeros() + 4 * (number | RULER_NODES).trailing_zeros();
    // The level is the top byte. The rest breaks ties.
    Priority::from(level) << 56 | bits >> 8
}
