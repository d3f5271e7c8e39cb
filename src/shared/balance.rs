//! Tidying: the step that brings stale nodes within their limits, and refreshes their tags.
//!
//! All the balancing comes before any refreshing. So a part that is not stale is balanced all the
//! way down, and a summary that panics every time cannot unbalance the tree.

use alloc::vec::Vec;

use super::limits::{fill, make_room};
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
        root.balance();
        if root.body.width() >= root.body.limit() {
            self.raise();
            return self.tidy();
        }
        while matches!(&*root.body, Body::Inner(parts) if parts.len() == 1) {
            let Body::Inner(parts) = root.open() else { break };
            parts[0].open();
            *root = parts.remove(0);
        }
        root.refresh();
    }

    /// Gives the root, which is open, a parent.
    pub(super) fn raise(&mut self) {
        self.0 = self.0.take().map(|root| Part::new(Body::Inner(Vec::from([root]))));
    }
}

impl<T, X: Tags<T>> Part<T, X> {
    /// Brings the nodes below this stale one within their limits. An only child may stay too narrow,
    /// but then so is its parent, and merging that gives it a sibling.
    fn balance(&mut self) {
        let body = self.open();
        if let Body::Inner(parts) = body {
            parts.iter_mut().filter(|part| part.tags.is_stale()).for_each(Self::balance);
            fit(parts);
        }
        body.trim();
    }

    /// Refreshes this stale part, and those below it.
    fn refresh(&mut self) {
        if let Body::Inner(_) = *self.body {
            let Body::Inner(parts) = self.open() else { return };
            parts.iter_mut().filter(|part| part.tags.is_stale()).for_each(Self::refresh);
        }
        self.tags.refresh(&self.body);
    }

    /// Moves all of `next` to the back of this node. Both are open, and of one height.
    pub(super) fn absorb(&mut self, mut next: Self) {
        fn append<E>(ours: &mut Vec<E>, theirs: &mut Vec<E>) {
            make_room(ours, theirs.len());
            ours.append(theirs);
        }
        self.len += next.len;
        match (self.open(), next.open()) {
            (Body::Leaf(ours), Body::Leaf(theirs)) => append(ours, theirs),
            (Body::Inner(ours), Body::Inner(theirs)) => append(ours, theirs),
            _ => unreachable!("every leaf is at one depth"),
        }
    }

    /// Keeps the first `width` items or children of this open node, and returns the rest.
    fn divide(&mut self, width: usize) -> Self {
        let rest = Self::new(match self.open() {
            Body::Leaf(items) => Body::Leaf(items.split_off(width)),
            Body::Inner(parts) => Body::Inner(parts.split_off(width)),
        });
        self.len -= rest.len;
        rest
    }
}

/// Merges those of some balanced siblings that are too narrow, and divides those that are too wide.
fn fit<T, X: Tags<T>>(parts: &mut Vec<Part<T, X>>) {
    let mut at = 0;
    while let Some(part) = parts.get(at) {
        if !part.tags.is_stale() {
            at += 1;
        } else if part.body.width() < part.body.floor() && parts.len() > 1 {
            at = at.min(parts.len() - 2);
            merge(parts, at);
        } else if part.body.width() >= part.body.limit() {
            at += divide(parts, at);
        } else {
            at += 1;
        }
    }
}

/// Makes one of the sibling at `at` and the next, and fits the children where they meet.
fn merge<T, X: Tags<T>>(parts: &mut Vec<Part<T, X>>, at: usize) {
    parts[at].open();
    parts[at + 1].open();
    let next = parts.remove(at + 1);
    parts[at].absorb(next);
    if let Body::Inner(children) = parts[at].open() {
        fit(children);
    }
}

/// Divides the sibling at `at` evenly, and returns how many it has become.
fn divide<T, X: Tags<T>>(parts: &mut Vec<Part<T, X>>, at: usize) -> usize {
    let count = parts[at].body.width().div_ceil(fill(parts[at].body.limit()));
    make_room(parts, count - 1);
    for left in (2..=count).rev() {
        let width = parts[at].body.width();
        let last = parts[at].divide(width - width / left);
        parts.push(last);
    }
    parts[at].open().trim();
    // The new parts stand at the end, last first.
    parts[at + 1..].reverse();
    parts[at + count..].reverse();
    count
}
