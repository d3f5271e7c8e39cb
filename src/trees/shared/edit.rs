//! Edits of one leaf, in a single pass: down to open the way, and back up to count and refresh.
//!
//! Each step down costs an atomic operation, to learn that the node is not shared. So this makes no
//! second pass: a child that ends up outside its limits is tidied by its parent, on the way up.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::mem;

use super::balance::tidy;
use super::limits::{make_room, trim};
use super::{Body, Part, Tags, Tree};
use crate::helpers::ranks::check_growth;

/// The way to a leaf, and what to do there.
pub(super) trait Edit<T, X> {
    /// Which child to go down to, of a part that has these tags and `len` items. It may add an empty leaf.
    fn pick(&mut self, parts: &mut Vec<Part<T, X>>, tags: &X, len: usize) -> usize;

    /// Changes the leaf, and says whether its first item may be another. It may panic at any point.
    fn change(&mut self, items: &mut Vec<T>) -> bool;
}

struct AtIndex<F> {
    index: usize,
    change: F,
}

impl<T, X: Tags<T>, F: FnMut(&mut Vec<T>, usize)> Edit<T, X> for AtIndex<F> {
    fn pick(&mut self, parts: &mut Vec<Part<T, X>>, tags: &X, len: usize) -> usize {
        tags.locate(len, parts, &mut self.index)
    }

    fn change(&mut self, items: &mut Vec<T>) -> bool {
        (self.change)(items, self.index);
        self.index == 0
    }
}

/// Goes to the first leaf or the last, and counts no items on the way.
struct AtEnd<F, const IS_BACK: bool> {
    leaf: EndLeaf,
    change: F,
}

/// Which leaf an edit at an end of the tree is for.
#[derive(PartialEq)]
pub(super) enum EndLeaf {
    Existing,
    /// An empty one beyond that, unless the root is a leaf. For a leaf's worth of new items, it saves dividing.
    New,
}

impl<T, X: Tags<T>, F: FnMut(&mut Vec<T>), const IS_BACK: bool> Edit<T, X> for AtEnd<F, IS_BACK> {
    fn pick(&mut self, parts: &mut Vec<Part<T, X>>, _: &X, _: usize) -> usize {
        let outermost = if IS_BACK { parts.len() - 1 } else { 0 };
        if self.leaf == EndLeaf::Existing || matches!(*parts[outermost].body, Body::Inner(_)) {
            return outermost;
        }
        let beyond = outermost + usize::from(IS_BACK);
        make_room(parts, 1);
        parts.insert(beyond, Part::new(Body::Leaf(Vec::new())));
        beyond
    }

    fn change(&mut self, items: &mut Vec<T>) -> bool {
        (self.change)(items);
        true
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

    /// Runs `change` once, on the first leaf or the last.
    pub(super) fn edit_end<const IS_BACK: bool>(
        &mut self,
        leaf: EndLeaf,
        change: impl FnMut(&mut Vec<T>),
    ) {
        self.edit(&mut AtEnd::<_, IS_BACK> { leaf, change });
    }

    pub fn push<const IS_BACK: bool>(&mut self, item: T) {
        let mut item = Some(item);
        self.edit_end::<IS_BACK>(EndLeaf::Existing, |items| {
            let item = item.take().expect("an edit is made once");
            make_room(items, 1);
            if IS_BACK {
                items.push(item)
            } else {
                items.insert(0, item)
            }
        });
    }

    pub fn pop<const IS_BACK: bool>(&mut self) -> Option<T> {
        let mut removed = None;
        if self.len() > 0 {
            self.edit_end::<IS_BACK>(EndLeaf::Existing, |items| {
                removed = if IS_BACK { items.pop() } else { Some(items.remove(0)) }
            });
        }
        removed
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

    pub fn remove(&mut self, index: usize) -> Option<T> {
        let mut removed = None;
        if index < self.len() {
            self.edit_at(index, |items, at| removed = Some(items.remove(at)));
        }
        removed
    }

    /// Runs `change` on an item, which must exist.
    pub fn update(&mut self, index: usize, change: impl FnOnce(&mut T)) {
        let mut change = Some(change);
        self.edit_at(index, |items, at| {
            let change = change.take().expect("an edit is made once");
            change(&mut items[at]);
        });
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
        let least_width = match (role, &body) {
            (Role::Root, Body::Leaf(_)) => 1,
            (Role::Root, Body::Inner(_)) => 2,
            (Role::Child, _) => body.floor(),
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
                let at = edit.pick(parts, tags, *len);
                let child = &mut parts[at];
                *len -= child.len;
                let is_first_new = child.edit(edit, Role::Child);
                *len += child.len;
                if child.tags.is_stale() {
                    parts.retain(|part| part.len > 0);
                    tidy(parts);
                    (at == 0, widths.contains(&parts.len()))
                } else {
                    X::note_starts(parts);
                    (is_first_new && at == 0, true)
                }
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
