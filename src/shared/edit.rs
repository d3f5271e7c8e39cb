//! Edits of one leaf, in a single pass: down to open the way, and back up to count and refresh.
//!
//! Each step down costs an atomic operation, to learn that the node is not shared. So this makes no
//! second pass unless the leaf ends up outside its limits.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::mem;

use super::limits::{make_room, trim};
use super::part::locate;
use super::{Body, Part, Tags, Tree};
use crate::helpers::ranks::check_growth;

/// The way to a leaf, and what to do there.
pub(super) trait Edit<T, X> {
    /// Which child to go down to.
    fn pick(&mut self, parts: &[Part<T, X>]) -> usize;

    /// Changes the leaf, and says whether its first item may be another. It may panic at any point.
    fn change(&mut self, items: &mut Vec<T>) -> bool;
}

struct AtIndex<F> {
    index: usize,
    change: F,
}

impl<T, X, F: FnMut(&mut Vec<T>, usize)> Edit<T, X> for AtIndex<F> {
    fn pick(&mut self, parts: &[Part<T, X>]) -> usize {
        locate(parts, &mut self.index)
    }

    fn change(&mut self, items: &mut Vec<T>) -> bool {
        (self.change)(items, self.index);
        self.index == 0
    }
}

/// Goes to the last leaf, without counting the items before it. That saves a push or a pop a quarter.
struct AtBack<F>(F);

impl<T, X, F: FnMut(&mut Vec<T>)> Edit<T, X> for AtBack<F> {
    fn pick(&mut self, parts: &[Part<T, X>]) -> usize {
        parts.len() - 1
    }

    fn change(&mut self, items: &mut Vec<T>) -> bool {
        self.0(items);
        items.len() <= 1
    }
}

impl<T, X: Tags<T>> Tree<T, X> {
    pub(super) fn edit(&mut self, edit: &mut impl Edit<T, X>) {
        let root = match self.root_mut() {
            Some(root) => root,
            None => self.0.insert(Part::new(Body::Leaf(Vec::new()))),
        };
        root.edit(edit, Role::Root);
        if root.tags.is_stale() {
            self.tidy();
        }
    }

    /// Runs `change` once, on the leaf that holds `index` or else the last, with the index in that
    /// leaf. It must leave the items before that index alone.
    ///
    /// It is not `FnOnce`, because passing that down would copy the items in it to every frame.
    pub fn edit_at(&mut self, index: usize, change: impl FnMut(&mut Vec<T>, usize)) {
        debug_assert!(index <= self.len());
        self.edit(&mut AtIndex { index, change });
    }

    /// The index must be at most the length.
    #[track_caller]
    pub fn insert(&mut self, index: usize, item: T) {
        check_growth(self.len(), 1);
        let mut item = Some(item);
        self.edit_at(index, |items, at| {
            make_room(items, 1);
            items.insert(at, item.take().expect("an edit is made once"));
        });
    }

    #[track_caller]
    pub fn push_back(&mut self, item: T) {
        check_growth(self.len(), 1);
        let mut item = Some(item);
        self.edit(&mut AtBack(|items: &mut Vec<T>| {
            make_room(items, 1);
            items.push(item.take().expect("an edit is made once"));
        }));
    }

    pub fn pop_back(&mut self) -> Option<T> {
        let mut removed = None;
        if self.len() > 0 {
            self.edit(&mut AtBack(|items: &mut Vec<T>| removed = items.pop()));
        }
        removed
    }

    pub fn remove(&mut self, index: usize) -> Option<T> {
        let mut removed = None;
        if index < self.len() {
            self.edit_at(index, |items, at| removed = Some(items.remove(at)));
        }
        removed
    }

    /// Drops those that are not kept of the item at `index` and the rest of its leaf. Returns the
    /// index of the first item that it did not test.
    pub fn retain_in_leaf(
        &mut self,
        index: usize,
        mut is_kept: impl FnMut(&mut T) -> bool,
    ) -> usize {
        let mut untested = index;
        self.edit_at(index, |items, at| {
            let mut seen = 0;
            items.retain_mut(|item| {
                seen += 1;
                seen <= at || is_kept(item)
            });
            untested += items.len() - at;
        });
        untested
    }
}

/// A root may be narrower than a child.
#[derive(Clone, Copy)]
enum Role {
    Root,
    Child,
}

impl<T, X: Tags<T>> Part<T, X> {
    /// Says whether the first item may be another. Leaves the part stale if there is more to tidy.
    fn edit(&mut self, edit: &mut impl Edit<T, X>, role: Role) -> bool {
        let guard = Recount(self);
        let Self { body, len, tags } = &mut *guard.0;
        let body = tags.unshare(body);
        let least_width = match role {
            Role::Root => 1,
            Role::Child => body.floor(),
        };
        let widths = least_width..body.limit();
        let (is_first_new, is_tidy) = match body {
            Body::Leaf(items) => {
                let is_first_new = edit.change(items);
                trim(items);
                *len = items.len();
                (is_first_new, widths.contains(len))
            }
            Body::Inner(parts) => {
                let at = edit.pick(parts);
                let child = &mut parts[at];
                *len -= child.len;
                let is_first_new = child.edit(edit, Role::Child);
                *len += child.len;
                (is_first_new && at == 0, !child.tags.is_stale())
            }
        };
        if is_tidy && !tags.is_stale() {
            if X::FOLLOW_EVERY_ITEM || is_first_new {
                tags.refresh(body);
            }
            mem::forget(guard);
        }
        is_first_new
    }
}

/// Dropping this, by a panic too, leaves a part stale, with its true length and no empty child.
pub(super) struct Recount<'a, T, X: Tags<T>>(pub &'a mut Part<T, X>);

impl<T, X: Tags<T>> Drop for Recount<'_, T, X> {
    fn drop(&mut self) {
        let Part { body, len, tags } = self.0;
        *len = body.count();
        if let Some(Body::Inner(parts)) = Arc::get_mut(body) {
            parts.retain(|part| part.len > 0);
        }
        tags.invalidate();
    }
}
