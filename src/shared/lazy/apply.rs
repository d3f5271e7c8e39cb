//! Updating a range: all of it or, after a panic, none. Indexes are in bounds.
//!
//! The subtrees that lie wholly in the range are only tagged, if they [can be](Part::can_put_off). The update
//! goes down into the others, and changes the items that it comes to. So an item that would overflow is always met.

use alloc::vec::Vec;
use core::mem;
use core::ops::Range;

use super::{Lazy, Part, Tree};
use crate::helpers::fit::fitting;
use crate::shared::part::{Body, Tags};
use crate::summary::Summary;
use crate::update::Update;

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> Tree<T, S, U> {
    pub fn apply(&mut self, indexes: Range<usize>, update: &U) {
        if indexes.is_empty() {
            return;
        }
        self.tidy();
        if let Some(root) = self.root_mut() {
            let mut undo = Undo { root, indexes: indexes.clone(), replaced: Replaced::new() };
            undo.root.apply(indexes, update, &mut undo.replaced);
            undo.indexes = 0..0;
        }
    }
}

/// What an update has replaced so far.
struct Replaced<T, S, U> {
    /// From left to right.
    items: Vec<T>,
    /// One for each part, in the order in which the update reached them.
    visits: Vec<Visit<S, U>>,
}

/// What an update has done with a part, and the tags that this had before.
enum Visit<S, U> {
    PutOff(Lazy<S, U>),
    /// It has gone into the part, which keeps its tags until that is finished.
    Started,
    Finished(Lazy<S, U>),
}

impl<T, S, U> Replaced<T, S, U> {
    fn new() -> Self {
        Self {
            items: Vec::with_capacity(fitting::<T>(1024, 0, 128)),
            visits: Vec::with_capacity(fitting::<Visit<S, U>>(2048, 0, 64)),
        }
    }
}

/// Dropping this puts back what has been replaced, unless `indexes` has been emptied.
struct Undo<'a, T: Clone, S: Summary<(), T>, U: Update<T, S>> {
    root: &'a mut Part<T, S, U>,
    indexes: Range<usize>,
    replaced: Replaced<T, S, U>,
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> Drop for Undo<'_, T, S, U> {
    fn drop(&mut self) {
        if !self.indexes.is_empty() {
            self.replaced.items.reverse();
            self.replaced.visits.reverse();
            self.root.restore(self.indexes.clone(), &mut self.replaced);
        }
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> Part<T, S, U> {
    /// The tree must be tidy. No part goes stale, so it is tidy again once this has been undone.
    fn apply(&mut self, indexes: Range<usize>, update: &U, replaced: &mut Replaced<T, S, U>) {
        let visit = replaced.visits.len();
        match self.tags.unshare(&mut self.body) {
            Body::Leaf(items) => {
                let items = &mut items[indexes];
                let first = replaced.items.len();
                replaced.items.extend(items.iter().map(|item| update.apply(item)));
                items.swap_with_slice(&mut replaced.items[first..]);
                replaced.visits.push(Visit::Started);
            }
            Body::Inner(parts) => {
                replaced.visits.push(Visit::Started);
                for (part, indexes) in overlapping(parts, indexes) {
                    if indexes.len() == part.len && part.can_put_off(update) {
                        let updated = part.updated_tags(update);
                        replaced.visits.push(Visit::PutOff(mem::replace(&mut part.tags, updated)));
                    } else {
                        part.apply(indexes, update, replaced);
                    }
                }
            }
        }
        let mut refreshed = <Lazy<S, U> as Tags<T>>::STALE;
        refreshed.refresh(&self.body);
        replaced.visits[visit] = Visit::Finished(mem::replace(&mut self.tags, refreshed));
    }

    /// Retraces `apply` as far as that went. The first that it replaced is now last in `replaced`.
    fn restore(&mut self, indexes: Range<usize>, replaced: &mut Replaced<T, S, U>) {
        match replaced.visits.pop() {
            None => return,
            Some(Visit::PutOff(tags)) => return self.tags = tags,
            Some(Visit::Started) => {}
            Some(Visit::Finished(tags)) => self.tags = tags,
        }
        match self.tags.unshare(&mut self.body) {
            Body::Leaf(items) => {
                for item in &mut items[indexes] {
                    *item = replaced.items.pop().expect("a leaf is changed whole or not at all");
                }
            }
            Body::Inner(parts) => {
                for (part, indexes) in overlapping(parts, indexes) {
                    part.restore(indexes, replaced);
                }
            }
        }
    }
}

/// The siblings that hold some of these indexes, each with those that it holds, counted from its start.
fn overlapping<T, S, U>(
    parts: &mut [Part<T, S, U>],
    Range { mut start, mut end }: Range<usize>,
) -> impl Iterator<Item = (&mut Part<T, S, U>, Range<usize>)> {
    let up_to_the_end = parts.iter_mut().map_while(move |part| {
        let held = (end > 0).then_some(start..end.min(part.len))?;
        start = start.saturating_sub(part.len);
        end = end.saturating_sub(part.len);
        Some((part, held))
    });
    up_to_the_end.filter(|(_, held)| !held.is_empty())
}
