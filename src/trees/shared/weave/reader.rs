//! Taking a tree apart from the front, into the largest pieces that will do.

use alloc::vec::{self, Vec};
use core::mem;

use super::Builder;
use crate::trees::shared::{Body, Part, Tags, Tree};

/// Where a reader's pieces go. It runs none of the user's code.
pub(super) trait Sink<T, X> {
    fn push_items(&mut self, items: impl Iterator<Item = T>);

    /// There must be at least one.
    fn push_subtrees(&mut self, parts: impl Iterator<Item = Part<T, X>>, height: usize);
}

/// Pieces that wait to be dropped until a panic in that would do no harm.
pub(super) struct Discarded<T, X> {
    items: Vec<T>,
    subtrees: Vec<Part<T, X>>,
}

impl<T, X> Discarded<T, X> {
    pub fn new() -> Self {
        Self { items: Vec::new(), subtrees: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.items.clear();
        self.subtrees.clear();
    }
}

impl<T, X> Sink<T, X> for Discarded<T, X> {
    fn push_items(&mut self, items: impl Iterator<Item = T>) {
        self.items.extend(items);
    }

    fn push_subtrees(&mut self, parts: impl Iterator<Item = Part<T, X>>, _: usize) {
        self.subtrees.extend(parts);
    }
}

/// What is left comes in this order: the items, then the subtrees from the lowest level up.
pub(super) struct Reader<'a, T, X> {
    /// Empty until it is restored.
    tree: &'a mut Tree<T, X>,
    items: vec::IntoIter<T>,
    /// The subtrees of each height.
    levels: Vec<vec::IntoIter<Part<T, X>>>,
}

impl<'a, T, X: Tags<T>> Reader<'a, T, X> {
    pub fn new(tree: &'a mut Tree<T, X>) -> Self {
        let mut levels = Vec::new();
        if let Some(root) = tree.0.take().filter(|root| root.len > 0) {
            levels.resize_with(root.height(), Default::default);
            levels.push(Vec::from([root]).into_iter());
        }
        Self { tree, items: Default::default(), levels }
    }

    /// Moves the next `count` items to `sink`. There must be that many.
    pub fn pass(&mut self, mut count: usize, sink: &mut impl Sink<T, X>) {
        loop {
            let in_hand = count.min(self.items.len());
            sink.push_items(self.items.by_ref().take(in_hand));
            count -= in_hand;
            if count == 0 {
                return;
            }
            let height = self.next_height();
            let level = &mut self.levels[height];
            let mut whole = 0;
            while let Some(part) = level.as_slice().get(whole).filter(|part| part.len <= count) {
                count -= part.len;
                whole += 1;
            }
            if whole == 0 {
                self.break_up(height);
            } else {
                sink.push_subtrees(level.take(whole), height);
            }
        }
    }

    /// Opens all that passing `count` items will break up, so that doing so runs none of the user's code.
    pub fn open_gap(&mut self, count: usize) {
        let Some(mut gap) = count.checked_sub(self.items.len()) else { return };
        for part in self.levels.iter_mut().flat_map(|level| level.as_mut_slice()) {
            if gap < part.len {
                return part.open_gap(gap);
            }
            gap -= part.len;
        }
    }

    /// The next item, which must exist, and the rest of its leaf.
    pub fn leaf(&mut self) -> &mut vec::IntoIter<T> {
        while self.items.len() == 0 {
            self.break_up(self.next_height());
        }
        &mut self.items
    }

    /// Makes the tree of what `front` holds, followed by all that is left here.
    pub fn restore(&mut self, front: &mut Builder<T, X>) {
        front.push_items(mem::take(&mut self.items));
        for (height, level) in self.levels.iter_mut().enumerate().filter(|it| it.1.len() > 0) {
            front.push_subtrees(level, height);
        }
        *self.tree = front.finish();
    }

    fn next_height(&self) -> usize {
        self.levels.iter().position(|level| level.len() > 0).expect("the plan fits the trees")
    }

    /// The next subtree is opened where it lies, so a panic loses nothing.
    fn break_up(&mut self, height: usize) {
        debug_assert!(self.items.len() == 0 && height == self.next_height());
        let level = &mut self.levels[height];
        let body = mem::replace(level.as_mut_slice()[0].open(), Body::Leaf(Vec::new()));
        level.next();
        match body {
            Body::Leaf(items) => self.items = items.into_iter(),
            Body::Inner(parts) => self.levels[height - 1] = parts.into_iter(),
        }
    }
}
