//! The invariant checker.

use super::totals::Body;
use super::{floor, limit, Part, Tree};
use crate::summary::Summary;
use crate::update::Update;

impl<T: Clone, S: Summary<(), T> + PartialEq, U: Update<T, S>> Tree<T, S, U> {
    /// Checks what holds even after a panic, and says whether every total is there.
    pub fn check(&self) -> bool {
        let Some(root) = &self.0 else { return true };
        let node = &*root.body;
        assert!(node.chunk.len > 0 && node.chunk.len == node.chunk.body.len());
        assert_eq!(root.len, node.left.len() + node.chunk.len + node.right.len());
        assert_eq!(root.chunks, node.left.chunks() + 1 + node.right.chunks());
        let is_fresh_below = node.left.check() & check_totals(&node.chunk) & node.right.check();
        let is_fresh = check_totals(root);
        assert!(is_fresh_below || !is_fresh, "a missing total would never be refreshed");
        is_fresh
    }

    /// Checks the lengths of the chunks too, and gives their mean as a share of the limit.
    pub fn check_occupancy(&self) -> f64 {
        assert!(self.check(), "a total is missing");
        let mut index = 0;
        while let Some(span) = self.chunk_at(index).map(|chunk| chunk.span()) {
            let least = if index == 0 || span.end == self.len() { 1 } else { floor() };
            assert!((least..limit()).contains(&span.len()), "a chunk spans {span:?}");
            index = span.end;
        }
        self.len() as f64 / (self.chunks() * limit()) as f64
    }

    /// How many nodes lie on the way to an index.
    pub fn depth_at(&self, index: usize) -> usize {
        let node = &self.0.as_ref().unwrap().body;
        match node.chunk_span() {
            (from, _) if index < from => 1 + node.left.depth_at(index),
            (_, to) if index >= to => 1 + node.right.depth_at(index - to),
            _ => 1,
        }
    }
}

fn check_totals<B: Body<S>, S: PartialEq, U>(part: &Part<B, S, U>) -> bool {
    let truth = || [false, true].map(|is_reversed| part.body.total(0..part.len, is_reversed));
    assert!(part.totals.as_ref().is_none_or(|totals| *totals == truth()), "a total is wrong");
    part.totals.is_some()
}
