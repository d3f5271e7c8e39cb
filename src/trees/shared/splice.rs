//! Cutting and concatenating whole sequences. Indexes are in bounds.
//!
//! A cut leaves ragged edges, and a join only lays two roots side by side. Tidying does the rest.

use alloc::vec::Vec;
use core::mem;
use core::ops::Range;

use super::limits::make_room;
use super::part::locate;
use super::{Body, Part, Tags, Tree};
use crate::helpers::ranks::check_growth;

impl<T, X: Tags<T>> Tree<T, X> {
    /// Keeps the first `at` items, and returns the rest. At either end, that copies nothing.
    pub fn split_off(&mut self, at: usize) -> Self {
        let mut rest = self.cut(at);
        if self.len() > 0 && rest.len() > 0 {
            self.tidy();
            rest.tidy();
        }
        rest
    }

    pub fn truncate(&mut self, len: usize) {
        let _dropped = self.cut(len);
        self.tidy();
    }

    /// The items at these indexes.
    pub fn into_slice(mut self, Range { start, end }: Range<usize>) -> Self {
        self.cut(end);
        self = self.cut(start);
        self.tidy();
        self
    }

    /// Moves the first `count` items to the back. They are neither none nor all.
    pub fn rotate(&mut self, count: usize) {
        let mut rest = self.cut(count);
        rest.join(self.take());
        *self = rest;
        self.tidy();
    }

    /// # Panics
    ///
    /// If the length would pass `usize::MAX`.
    #[track_caller]
    pub fn append(&mut self, other: &mut Self) {
        check_growth(self.len(), other.len());
        self.splice(self.len()..self.len(), other);
    }

    /// Moves the items of `new` to the place of those at `indexes`, and returns those.
    pub fn splice(&mut self, indexes: Range<usize>, new: &mut Self) -> Self {
        debug_assert!(indexes.start <= indexes.end && indexes.end <= self.len());
        if indexes.len() == self.len() {
            return mem::replace(self, new.take());
        } else if indexes.is_empty() && new.len() == 0 {
            return Self::EMPTY;
        } else if let Some(removed) = self.splice_in_leaf(indexes.clone(), new) {
            return removed;
        }
        // Once the first cut is made, nothing must be left to open.
        if let Some(root) = new.root_mut() {
            root.open();
        }
        if let Some(root) = self.root_mut() {
            root.open_item(indexes.start.min(root.len - 1));
        }
        let after = self.cut(indexes.end);
        let mut removed = self.cut(indexes.start);
        self.join(new.take());
        self.join(after);
        self.tidy();
        removed.tidy();
        removed
    }

    /// Splices by an edit of one leaf, if the range lies in one and `new` has no more.
    fn splice_in_leaf(&mut self, indexes: Range<usize>, new: &mut Self) -> Option<Self> {
        if indexes.len().max(new.len()) >= X::LIMITS.of_leaf() {
            return None;
        }
        let mut none = Vec::new();
        let (added, added_len) = match new.root_mut() {
            None => (&mut none, &mut 0),
            Some(Part { body, len, tags }) => {
                tags.invalidate();
                let Body::Leaf(items) = tags.unshare(body) else { return None };
                (items, len)
            }
        };
        let mut removed = None;
        self.edit_at(indexes.start, |items, at| {
            if indexes.len() <= items.len() - at {
                *added_len = 0;
                make_room(items, added.len().saturating_sub(indexes.len()));
                removed = Some(items.splice(at..at + indexes.len(), added.drain(..)).collect());
            }
        });
        let removed = removed?;
        new.take();
        Some(Self::of_leaf(removed))
    }

    /// [`split_off`](Self::split_off) without the tidying. It opens all that it needs before it
    /// moves anything, and opens nothing to cut at an end.
    fn cut(&mut self, at: usize) -> Self {
        match self.root_mut() {
            Some(_) if at == 0 => self.take(),
            Some(root) if at < root.len => Self(Some(root.cut(at))),
            _ => Self::EMPTY,
        }
    }

    /// Puts `next` after this tree, where both roots are open.
    fn join(&mut self, mut next: Self) {
        let (Some(ours), Some(theirs)) = (self.root(), next.root()) else {
            if self.len() == 0 {
                *self = next;
            }
            return;
        };
        let our_height = ours.height();
        let their_height = theirs.height();
        for _ in our_height..their_height {
            self.raise();
        }
        for _ in their_height..our_height {
            next.raise();
        }
        if let (Some(root), Some(next)) = (&mut self.0, next.0) {
            root.join_next(next);
        }
    }
}

impl<T, X: Tags<T>> Part<T, X> {
    /// Keeps the first `index` items and returns the rest. Neither is empty, and both are open.
    fn cut(&mut self, mut index: usize) -> Self {
        debug_assert!(0 < index && index < self.len);
        let rest = Self::new(match self.open() {
            Body::Leaf(items) => Body::Leaf(items.split_off(index)),
            Body::Inner(parts) => {
                let at = locate(parts, &mut index);
                let first = (index > 0).then(|| parts[at].cut(index));
                let whole = parts.drain(at + usize::from(index > 0)..);
                Body::Inner(first.into_iter().chain(whole).collect())
            }
        });
        self.len -= rest.len;
        rest
    }

    /// How many levels lie below this node.
    pub(super) fn height(&self) -> usize {
        match &*self.body {
            Body::Leaf(_) => 0,
            Body::Inner(parts) => 1 + parts[0].height(),
        }
    }
}
