//! Updating a range: all of it or, after a panic, none. Indexes are in bounds.
//!
//! The subtrees that lie wholly in the range are only tagged, if they [can be](LazyPart::can_put_off). The update
//! goes down into the others, and changes the items that it comes to. So an item that would overflow is always met.

use alloc::vec::Vec;
use core::mem;
use core::ops::Range;

use super::{Lazy, LazyPart, LazyTree};
use crate::helpers::fit::fitting;
use crate::helpers::unwind::change_and_mend;
use crate::summary::Summary;
use crate::trees::shared::part::{Body, Tags};
use crate::update::Update;

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> LazyTree<T, S, U> {
    pub fn apply(&mut self, indexes: Range<usize>, update: &U) {
        if indexes.is_empty() {
            return;
        }
        self.tidy();
        let apply = |tree: &mut Self| {
            let Some(root) = tree.root_mut() else { return };
            let mut undo = Undo { root, indexes: indexes.clone(), replaced: Replaced::new() };
            undo.root.apply(indexes, update, &mut undo.replaced);
            undo.indexes = 0..0;
        };
        // Undoing leaves stale every part that the update had gone into.
        change_and_mend(self, apply, Self::tidy);
    }
}

/// What an update has replaced so far, from left to right.
struct Replaced<T, S, U> {
    items: Vec<T>,
    /// For each part that lies wholly in the range, its old tags, or `None` if the update went into it.
    tags: Vec<Option<Lazy<S, U>>>,
    /// How many items of the range that accounts for.
    len: usize,
}

impl<T, S, U> Replaced<T, S, U> {
    fn new() -> Self {
        Self {
            items: Vec::with_capacity(fitting::<T>(1024, 0, 128)),
            tags: Vec::with_capacity(fitting::<Lazy<S, U>>(1024, 0, 32)),
            len: 0,
        }
    }
}

/// Dropping this puts back what has been replaced, unless `indexes` has been emptied.
struct Undo<'a, T: Clone, S: Summary<(), T>, U: Update<T, S>> {
    root: &'a mut LazyPart<T, S, U>,
    indexes: Range<usize>,
    replaced: Replaced<T, S, U>,
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> Drop for Undo<'_, T, S, U> {
    fn drop(&mut self) {
        if !self.indexes.is_empty() {
            self.replaced.items.reverse();
            self.replaced.tags.reverse();
            self.root.restore(self.indexes.clone(), &mut self.replaced);
        }
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> LazyPart<T, S, U> {
    /// The tree must be tidy.
    fn apply(&mut self, indexes: Range<usize>, update: &U, replaced: &mut Replaced<T, S, U>) {
        match self.open() {
            Body::Leaf(items) => {
                let items = &mut items[indexes];
                let first = replaced.items.len();
                replaced.items.extend(items.iter().map(|item| update.apply(item)));
                items.swap_with_slice(&mut replaced.items[first..]);
                replaced.len += items.len();
            }
            Body::Inner(parts) => {
                for (part, indexes) in overlapping(parts, indexes) {
                    if indexes.len() < part.len {
                        part.apply(indexes, update, replaced);
                    } else if part.can_put_off(update) {
                        let updated = part.updated_tags(update);
                        replaced.tags.push(Some(mem::replace(&mut part.tags, updated)));
                        replaced.len += part.len;
                    } else {
                        replaced.tags.push(None);
                        part.apply(indexes, update, replaced);
                    }
                }
            }
        }
        self.tags.refresh(&self.body);
    }

    /// Retraces `apply` as far as that went. The first that it replaced is now last in `replaced`.
    fn restore(&mut self, indexes: Range<usize>, replaced: &mut Replaced<T, S, U>) {
        if replaced.len == 0 {
            return;
        }
        match self.open() {
            Body::Leaf(items) => {
                replaced.len -= indexes.len();
                for item in &mut items[indexes] {
                    *item = replaced.items.pop().expect("a leaf is changed whole or not at all");
                }
            }
            Body::Inner(parts) => {
                for (part, indexes) in overlapping(parts, indexes) {
                    let is_whole = indexes.len() == part.len;
                    let old_tags = if is_whole { replaced.tags.pop().flatten() } else { None };
                    if let Some(tags) = old_tags {
                        part.tags = tags;
                        replaced.len -= part.len;
                    } else {
                        part.restore(indexes, replaced);
                    }
                }
            }
        }
    }
}

/// The siblings that hold some of these indexes, each with those that it holds, counted from its start.
fn overlapping<T, S, U>(
    parts: &mut [LazyPart<T, S, U>],
    Range { mut start, mut end }: Range<usize>,
) -> impl Iterator<Item = (&mut LazyPart<T, S, U>, Range<usize>)> {
    let up_to_the_end = parts.iter_mut().map_while(move |part| {
        let held = (end > 0).then_some(start..end.min(part.len))?;
        start = start.saturating_sub(part.len);
        end = end.saturating_sub(part.len);
        Some((part, held))
    });
    up_to_the_end.filter(|(_, held)| !held.is_empty())
}
