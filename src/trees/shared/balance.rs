//! Tidying: the step that brings stale nodes within their limits, and refreshes their tags.
//!
//! A part is refreshed only once it and all below it are within their limits. So a part that is not
//! stale is balanced all the way down.

use alloc::vec::Vec;

use super::limits::{fill, make_room, trim};
use super::{Body, Part, Tags, Tree};

impl<T, X: Tags<T>> Tree<T, X> {
    pub(super) fn tidy(&mut self) {
        let Some(root) = self.root_mut() else {
            self.0 = None;
            return;
        };
        if !root.tags.is_stale() {
            return;
        }
        root.tidy_below();
        if root.body.width() >= root.body.limit() {
            self.raise();
            return self.tidy();
        }
        if matches!(&*root.body, Body::Inner(parts) if parts.len() == 1) {
            let Body::Inner(parts) = root.open() else { return };
            parts[0].open();
            *root = parts.remove(0);
            return self.tidy();
        }
        root.tags.refresh(&root.body);
    }

    /// Gives the root, which is open, a parent.
    pub(super) fn raise(&mut self) {
        debug_assert!(self.0.as_ref().is_some_and(|root| root.tags.is_stale()));
        self.0 = self.0.take().map(|root| Part::new(Body::Inner(Vec::from([root]))));
    }
}

impl<T, X: Tags<T>> Part<T, X> {
    /// Tidies all below this stale node, and leaves it open. An only child may stay stale and too
    /// narrow. But then its parent is too narrow as well, and merging that gives it a sibling.
    fn tidy_below(&mut self) {
        debug_assert!(self.tags.is_stale() && self.len > 0 && self.len == self.body.count());
        match self.open() {
            Body::Leaf(items) => trim(items),
            Body::Inner(parts) => tidy(parts),
        }
    }

    /// Moves all of `next` to the back of this node. Both are open, and of one height.
    pub(super) fn join_next(&mut self, mut next: Self) {
        fn append<E>(ours: &mut Vec<E>, theirs: &mut Vec<E>) {
            make_room(ours, theirs.len());
            ours.append(theirs);
        }
        debug_assert!(self.is_open() && next.is_open(), "opening could panic halfway");
        self.len += next.len;
        match (self.open(), next.open()) {
            (Body::Leaf(ours), Body::Leaf(theirs)) => append(ours, theirs),
            (Body::Inner(ours), Body::Inner(theirs)) => append(ours, theirs),
            _ => unreachable!("every leaf is at one depth"),
        }
    }

    /// Keeps the first `width` items or children of this open node, and returns the rest.
    fn divide(&mut self, width: usize) -> Self {
        debug_assert!(self.is_open() && (1..self.body.width()).contains(&width));
        let rest = Self::new(match self.open() {
            Body::Leaf(items) => Body::Leaf(items.split_off(width)),
            Body::Inner(parts) => Body::Inner(parts.split_off(width)),
        });
        self.len -= rest.len;
        rest
    }
}

/// Merges the stale siblings that are too narrow, divides those that are too wide, and refreshes the rest.
#[inline(never)]
pub(super) fn tidy<T, X: Tags<T>>(parts: &mut Vec<Part<T, X>>) {
    let mut at = 0;
    while let Some(skipped) = parts[at..].iter().position(|part| part.tags.is_stale()) {
        at += skipped;
        let part = &mut parts[at];
        part.tidy_below();
        if part.body.width() >= part.body.limit() {
            divide(parts, at);
        } else if part.body.width() >= part.body.floor() {
            part.tags.refresh(&part.body);
            at += 1;
        } else if let Some(last_pair) = parts.len().checked_sub(2) {
            at = at.min(last_pair);
            merge(parts, at);
        } else {
            return;
        }
    }
    trim(parts);
    X::note_starts(parts);
}

/// Makes one open part of the sibling at `at` and the next.
fn merge<T, X: Tags<T>>(parts: &mut Vec<Part<T, X>>, at: usize) {
    parts[at].open();
    parts[at + 1].open();
    let next = parts.remove(at + 1);
    parts[at].join_next(next);
}

/// Divides the open sibling at `at` evenly, into open parts that are within their limits.
fn divide<T, X: Tags<T>>(parts: &mut Vec<Part<T, X>>, at: usize) {
    let count = parts[at].body.width().div_ceil(fill(parts[at].body.limit()));
    debug_assert!(count > 1, "only a node that has reached its limit is divided");
    make_room(parts, count - 1);
    for left in (2..=count).rev() {
        let width = parts[at].body.width();
        let last = parts[at].divide(width - width / left);
        parts.push(last);
    }
    // The new parts stand at the end, last first.
    parts[at + 1..].reverse();
    parts[at + count..].reverse();
}
