//! Taking a tree apart from the front, into the largest pieces that will do.

use alloc::vec::{self, Vec};
use core::mem;

use super::Builder;
use crate::shared::{Body, Part, Tags, Tree};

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

    /// Moves the next `count` items to `sink`, or else drops them. There must be that many.
    pub fn pass(&mut self, mut count: usize, mut sink: Option<&mut Builder<T, X>>) {
        loop {
            let in_hand = count.min(self.items.len());
            match &mut sink {
                Some(sink) => sink.push_items(self.items.by_ref().take(in_hand)),
                None => self.items.by_ref().take(in_hand).for_each(drop),
            }
            count -= in_hand;
            if count == 0 {
                return;
            }
            let height = self.next_height();
            let (level, mut whole) = (&mut self.levels[height], 0);
            while let Some(part) = level.as_slice().get(whole).filter(|part| part.len <= count) {
                (count, whole) = (count - part.len, whole + 1);
            }
            match &mut sink {
                _ if whole == 0 => self.break_up(height),
                Some(sink) => sink.push_subtrees(level.take(whole), height),
                None => level.take(whole).for_each(drop),
            }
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
