//! Nodes, the pointers to them, and what the tree asks of their tags.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::limits::{copy, floor, Limits};

#[derive(Clone)]
pub(crate) struct Part<T, X> {
    pub(super) body: Arc<Body<T, X>>,
    /// How many items lie below.
    pub(super) len: usize,
    pub(super) tags: X,
}

pub(crate) enum Body<T, X> {
    Leaf(Vec<T>),
    Inner(Vec<Part<T, X>>),
}

/// What a collection keeps beside each pointer: something derived from the items below, and perhaps
/// work that has yet to reach them.
pub(crate) trait Tags<T>: Clone {
    /// Nothing derived, and nothing pending.
    const STALE: Self;

    const LIMITS: Limits;

    /// Whether what is derived depends on every item, and not just on which is first.
    const FOLLOW_EVERY_ITEM: bool;

    fn is_stale(&self) -> bool;

    fn invalidate(&mut self);

    /// Derives it afresh, where nothing is pending.
    fn refresh(&mut self, body: &Body<T, Self>);

    /// As [`locate`], among the children of a part that has these tags and `len` items.
    fn locate(&self, _len: usize, children: &[Part<T, Self>], index: &mut usize) -> usize {
        locate(children, index)
    }

    /// Hears that some of these siblings have moved, or have changed their lengths.
    fn note_starts(_siblings: &mut [Part<T, Self>]) {}

    /// Copies the body if it is shared, and hands down what is pending: all of it, or after a panic none.
    fn unshare<'a>(&mut self, body: &'a mut Arc<Body<T, Self>>) -> &'a mut Body<T, Self>;
}

impl<T, X> Body<T, X> {
    /// How many items or children this node has itself.
    pub(super) fn width(&self) -> usize {
        match self {
            Self::Leaf(items) => items.len(),
            Self::Inner(parts) => parts.len(),
        }
    }

    /// How many items lie below.
    pub(super) fn count(&self) -> usize {
        match self {
            Self::Leaf(items) => items.len(),
            Self::Inner(parts) => count(parts),
        }
    }
}

impl<T, X: Tags<T>> Body<T, X> {
    pub(super) fn limit(&self) -> usize {
        match self {
            Self::Leaf(_) => X::LIMITS.of_leaf(),
            Self::Inner(_) => X::LIMITS.of_inner(),
        }
    }

    pub(super) fn floor(&self) -> usize {
        floor(self.limit())
    }
}

impl<T: Clone, X: Clone> Clone for Body<T, X> {
    fn clone(&self) -> Self {
        match self {
            Self::Leaf(items) => Self::Leaf(copy(items)),
            Self::Inner(parts) => Self::Inner(parts.clone()),
        }
    }
}

impl<T, X: Tags<T>> Part<T, X> {
    /// An open part.
    pub(super) fn new(body: Body<T, X>) -> Self {
        Self { len: body.count(), body: Arc::new(body), tags: X::STALE }
    }

    /// If the part is open already, this runs none of the user's code.
    pub(super) fn open(&mut self) -> &mut Body<T, X> {
        self.tags.invalidate();
        self.tags.unshare(&mut self.body)
    }

    pub(super) fn is_open(&self) -> bool {
        self.tags.is_stale() && Arc::strong_count(&self.body) == 1
    }

    /// Opens the parts that have items on both sides of a gap.
    pub(super) fn open_gap(&mut self, mut gap: usize) {
        debug_assert!(gap < self.len);
        if gap == 0 {
            return;
        }
        if let Body::Inner(parts) = self.open() {
            let at = locate(parts, &mut gap);
            parts[at].open_gap(gap);
        }
    }

    /// Opens the way to an item.
    pub(super) fn open_item(&mut self, mut index: usize) -> &mut T {
        debug_assert!(index < self.len);
        match self.open() {
            Body::Leaf(items) => &mut items[index],
            Body::Inner(parts) => {
                let at = locate(parts, &mut index);
                parts[at].open_item(index)
            }
        }
    }
}

/// As `Arc::make_mut`, whose copying makes it too long to be inlined. Most nodes that an edit meets are not shared.
#[inline]
pub(super) fn make_unique<N: Clone>(node: &mut Arc<N>) -> &mut N {
    #[inline(never)]
    fn copy<N: Clone>(node: &mut Arc<N>) {
        Arc::make_mut(node);
    }
    if Arc::strong_count(node) > 1 {
        copy(node);
    }
    Arc::get_mut(node).expect("no node has a weak pointer")
}

pub(super) fn count<T, X>(parts: &[Part<T, X>]) -> usize {
    parts.iter().map(|part| part.len).sum()
}

/// Which of these siblings holds the item at `index`, or else the last. Makes `index` count from its start.
pub(super) fn locate<T, X>(parts: &[Part<T, X>], index: &mut usize) -> usize {
    debug_assert!(*index <= count(parts), "the lengths lead to the right node");
    let mut at = 0;
    while at + 1 < parts.len() && *index >= parts[at].len {
        *index -= parts[at].len;
        at += 1;
    }
    at
}
