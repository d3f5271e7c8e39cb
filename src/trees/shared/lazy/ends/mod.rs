//! A plain rope keeps its first and last few items out of its tree, so most pushes and pops make no descent.
//!
//! ```text
//!      front                  middle                   back
//!    [3 8 11]     [20 22 31] [40 44 57] [60 61]     [75 90]
//! ```
//!
//! Each *end* is a buffer that clones share, of up to a leaf's limit. A push onto a full end first moves seven
//! eighths of it to the tree. A pop from an empty one first takes a leaf from there. Either leaves the end partly
//! full, so pushes and pops by turns move nothing more.
//!
//! Any other rope has empty ends, and every call goes to its tree.

mod edit;
mod end;
mod mutable;
mod read;
mod summaries;

pub(crate) use mutable::IterMut;
pub(crate) use read::Iter;
pub(crate) use summaries::Filter;

use core::mem;
use core::ops::Range;

use super::{is_plain, Lazy, LazyTree};
use crate::helpers::direction::{FROM_BACK, FROM_FRONT};
use crate::helpers::ranks::check_growth;
use crate::summary::Summary;
use crate::trees::shared::edit::EndLeaf;
use crate::trees::shared::limits::fill;
use crate::trees::shared::{IntoIter, Tags};
use crate::update::Update;
use end::End;

/// The items of a rope.
#[derive(Clone)]
pub(crate) struct WithEnds<T, S, U> {
    front: End<T>,
    middle: LazyTree<T, S, U>,
    back: End<T>,
}

/// Where an item lies, with its index there.
enum Place {
    Front(usize),
    Middle(usize),
    Back(usize),
}

impl<T, S, U> WithEnds<T, S, U> {
    pub const EMPTY: Self = Self::of(LazyTree::EMPTY);
    const IS_PLAIN: bool = is_plain::<T, S, U>();

    const fn of(middle: LazyTree<T, S, U>) -> Self {
        Self { front: End::EMPTY, middle, back: End::EMPTY }
    }

    pub const fn len(&self) -> usize {
        self.front.len() + self.middle.len() + self.back.len()
    }

    pub fn take(&mut self) -> Self {
        mem::replace(self, Self::EMPTY)
    }

    /// Whether the two have the same root and the same ends, or are both empty.
    pub fn ptr_eq(&self, other: &Self) -> bool {
        let has_same_ends = self.front.ptr_eq(&other.front) && self.back.ptr_eq(&other.back);
        (has_same_ends && self.middle.ptr_eq(&other.middle))
            || (self.len() == 0 && other.len() == 0)
    }

    /// An index that is past the length counts as in the back.
    #[inline]
    fn place(&self, index: usize) -> Place {
        match index.checked_sub(self.front.len()) {
            _ if !Self::IS_PLAIN => Place::Middle(index),
            None => Place::Front(index),
            Some(index) if index < self.middle.len() => Place::Middle(index),
            Some(index) => Place::Back(index - self.middle.len()),
        }
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> WithEnds<T, S, U> {
    #[track_caller]
    #[inline]
    pub fn push<const IS_BACK: bool>(&mut self, item: T) {
        check_growth(self.len(), 1);
        if !Self::IS_PLAIN {
            return self.middle.push::<IS_BACK>(item);
        }
        let limit = <Lazy<S, U> as Tags<T>>::LIMITS.of_leaf();
        if self.end::<IS_BACK>().len() >= limit {
            self.move_to_tree::<IS_BACK>(fill(limit));
        }
        self.end::<IS_BACK>().push::<IS_BACK>(item);
    }

    #[inline]
    pub fn pop<const IS_BACK: bool>(&mut self) -> Option<T> {
        if !Self::IS_PLAIN {
            return self.middle.pop::<IS_BACK>();
        }
        if self.end::<IS_BACK>().len() == 0 {
            if self.middle.len() == 0 {
                let other_end = if IS_BACK { &mut self.front } else { &mut self.back };
                return other_end.pop::<IS_BACK>();
            }
            self.move_leaf_to_end::<IS_BACK>();
        }
        self.end::<IS_BACK>().pop::<IS_BACK>()
    }

    fn end<const IS_BACK: bool>(&mut self) -> &mut End<T> {
        if IS_BACK {
            &mut self.back
        } else {
            &mut self.front
        }
    }

    /// Moves the innermost `count` items of an end. What is shared is copied first, so a panic in that moves nothing.
    #[inline(never)]
    fn move_to_tree<const IS_BACK: bool>(&mut self, count: usize) {
        let end = if IS_BACK { &mut self.back } else { &mut self.front };
        end.unshare();
        self.middle.edit_end::<IS_BACK>(EndLeaf::New, |leaf| {
            leaf.reserve_exact(count);
            if IS_BACK {
                end.edit(|items| leaf.extend(items.drain(..count)));
            } else {
                end.edit(|items| leaf.extend(items.drain(items.len() - count..)));
                // If the root is a leaf, it has items already, and these go before them.
                leaf.rotate_right(count);
            }
        });
    }

    /// The end must be empty, and the tree must not.
    #[inline(never)]
    fn move_leaf_to_end<const IS_BACK: bool>(&mut self) {
        let end = if IS_BACK { &mut self.back } else { &mut self.front };
        self.middle.edit_end::<IS_BACK>(EndLeaf::Existing, |leaf| {
            end.edit(|items| *items = mem::take(leaf).into());
        });
    }

    /// Empties into the tree each end that these indexes reach into. Gives the tree, and the indexes there.
    #[inline]
    fn tree_around(&mut self, indexes: Range<usize>) -> (&mut LazyTree<T, S, U>, Range<usize>) {
        if Self::IS_PLAIN && indexes.start < self.front.len() {
            self.move_to_tree::<FROM_FRONT>(self.front.len());
            self.front = End::EMPTY;
        }
        if Self::IS_PLAIN && indexes.end > self.front.len() + self.middle.len() {
            self.move_to_tree::<FROM_BACK>(self.back.len());
            self.back = End::EMPTY;
        }
        (&mut self.middle, indexes.start - self.front.len()..indexes.end - self.front.len())
    }

    /// The tree, with every item in it.
    fn whole_tree(&mut self) -> &mut LazyTree<T, S, U> {
        self.tree_around(0..self.len()).0
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> FromIterator<T> for WithEnds<T, S, U> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::of(LazyTree::build(items))
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> IntoIterator for WithEnds<T, S, U> {
    type Item = T;
    type IntoIter = IntoIter<T, Lazy<S, U>>;

    fn into_iter(mut self) -> Self::IntoIter {
        self.whole_tree().take().into_iter()
    }
}

#[cfg(all(test, feature = "std"))]
impl<T: Clone, S: Summary<(), T> + PartialEq, U: Update<T, S>> WithEnds<T, S, U> {
    /// Checks what holds even after a panic, and says whether the tree is tidy and the ends within their limit.
    #[must_use]
    pub fn check(&self) -> bool {
        let limit = if Self::IS_PLAIN { <Lazy<S, U> as Tags<T>>::LIMITS.of_leaf() } else { 0 };
        let fits = |end: &End<T>| {
            assert_eq!(end.len(), end.items().map_or(0, |items| items.len()));
            end.len() <= limit
        };
        fits(&self.front) & self.middle.check() & fits(&self.back)
    }

    pub fn inspect(&self) -> &LazyTree<T, S, U> {
        &self.middle
    }
}
