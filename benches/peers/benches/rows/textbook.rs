//! The treap that a good contestant would write: one item a node, in an arena. It splits and merges only
//! to reverse, and does all else by descending. It keeps only a sum, which commutes, so a reversal costs
//! it nothing but a flag.

use fastrand::Rng;

use super::affine::{add, Affine, Lazy, Sequence};

/// Index 0 stands for no node. It has no items, and whatever is pushed down to it is never read.
const NONE: u32 = 0;

#[derive(Clone, Copy)]
struct Node {
    left: u32,
    right: u32,
    priority: u32,
    len: u32,
    item: u32,
    sum: u32,
    /// For the children. This node's own item and sum have had it.
    pending: Affine,
    is_reversed: bool,
}

pub struct Textbook {
    nodes: Vec<Node>,
    free: Vec<u32>,
    root: u32,
    rng: Rng,
}

impl Textbook {
    fn at(&mut self, node: u32) -> &mut Node {
        &mut self.nodes[node as usize]
    }

    fn leaf(item: u32, len: u32, priority: u32) -> Node {
        let (left, right, pending) = (NONE, NONE, Affine::IDENTITY);
        Node { left, right, priority, len, item, sum: item, pending, is_reversed: false }
    }

    fn tag(&mut self, node: u32, update: Affine) {
        if node != NONE {
            let node = self.at(node);
            node.item = update.of_sum(node.item, 1);
            node.sum = update.of_sum(node.sum, node.len as usize);
            node.pending = node.pending.followed_by(update);
        }
    }

    fn push(&mut self, node: u32) {
        let Node { left, right, pending, is_reversed, .. } = *self.at(node);
        if pending != Affine::IDENTITY {
            self.tag(left, pending);
            self.tag(right, pending);
            self.at(node).pending = Affine::IDENTITY;
        }
        if is_reversed {
            self.at(left).is_reversed ^= true;
            self.at(right).is_reversed ^= true;
            let node = self.at(node);
            (node.left, node.right, node.is_reversed) = (right, left, false);
        }
    }

    fn pull(&mut self, node: u32) -> u32 {
        let Node { left, right, item, .. } = *self.at(node);
        let (left, right) = (*self.at(left), *self.at(right));
        self.at(node).len = left.len + 1 + right.len;
        self.at(node).sum = add(add(left.sum, item), right.sum);
        node
    }

    fn split(&mut self, node: u32, count: u32) -> (u32, u32) {
        if node == NONE {
            return (NONE, NONE);
        }
        self.push(node);
        let Node { left, right, .. } = *self.at(node);
        let before = self.at(left).len;
        if count <= before {
            let (low, high) = self.split(left, count);
            self.at(node).left = high;
            (low, self.pull(node))
        } else {
            let (low, high) = self.split(right, count - before - 1);
            self.at(node).right = low;
            (self.pull(node), high)
        }
    }

    fn merge(&mut self, low: u32, high: u32) -> u32 {
        if low == NONE || high == NONE {
            low | high
        } else if self.at(low).priority > self.at(high).priority {
            self.push(low);
            let right = self.at(low).right;
            self.at(low).right = self.merge(right, high);
            self.pull(low)
        } else {
            self.push(high);
            let left = self.at(high).left;
            self.at(high).left = self.merge(low, left);
            self.pull(high)
        }
    }

    /// Updates some indexes of a subtree. The range is not empty.
    fn update(&mut self, node: u32, start: u32, end: u32, update: Affine) {
        if end - start == self.at(node).len {
            return self.tag(node, update);
        }
        self.push(node);
        let Node { left, right, item, .. } = *self.at(node);
        let before = self.at(left).len;
        if start < before {
            self.update(left, start, end.min(before), update);
        }
        if (start..end).contains(&before) {
            self.at(node).item = update.of_sum(item, 1);
        }
        if end > before + 1 {
            self.update(right, start.saturating_sub(before + 1), end - before - 1, update);
        }
        self.pull(node);
    }

    /// Adds up some indexes of a subtree, and applies the tags that it passes to the sum alone.
    fn sum(&self, node: u32, mut start: u32, mut end: u32) -> u32 {
        let Node { left, right, len, item, sum, pending, is_reversed, .. } =
            self.nodes[node as usize];
        if end - start == len {
            return sum;
        } else if is_reversed {
            (start, end) = (len - end, len - start);
        }
        let (before, mut below) = (self.nodes[left as usize].len, 0);
        if start < before {
            below = self.sum(left, start, end.min(before));
        }
        if end > before + 1 {
            below = add(below, self.sum(right, start.saturating_sub(before + 1), end - before - 1));
        }
        let has_item = (start..end).contains(&before);
        if pending != Affine::IDENTITY {
            below = pending.of_sum(below, (end - start - u32::from(has_item)) as usize);
        }
        add(below, if has_item { item } else { 0 })
    }

    /// Goes down to where the new node's priority belongs, and splits only what lies below that.
    fn insert(&mut self, node: u32, index: u32, new: u32) -> u32 {
        if node == NONE || self.at(new).priority > self.at(node).priority {
            (self.at(new).left, self.at(new).right) = self.split(node, index);
            return self.pull(new);
        }
        self.push(node);
        let Node { left, right, .. } = *self.at(node);
        match index.checked_sub(self.at(left).len + 1) {
            None => self.at(node).left = self.insert(left, index, new),
            Some(index) => self.at(node).right = self.insert(right, index, new),
        }
        self.pull(node)
    }

    fn remove(&mut self, node: u32, index: u32) -> u32 {
        self.push(node);
        let Node { left, right, .. } = *self.at(node);
        match index.checked_sub(self.at(left).len) {
            None => self.at(node).left = self.remove(left, index),
            Some(0) => {
                self.free.push(node);
                return self.merge(left, right);
            }
            Some(past) => self.at(node).right = self.remove(right, past - 1),
        }
        self.pull(node)
    }
}

impl Lazy for Textbook {
    const NAME: &'static str = "textbook treap";

    fn of(items: Vec<u32>) -> Self {
        let nodes = vec![Self::leaf(0, 0, 0)];
        let mut tree = Self { nodes, free: Vec::new(), root: NONE, rng: Rng::with_seed(1) };
        items.into_iter().enumerate().for_each(|(index, item)| tree.add(index, item));
        tree
    }

    fn change(&mut self, start: usize, end: usize, update: Affine) {
        self.update(self.root, start as u32, end as u32, update);
    }

    fn total(&mut self, start: usize, end: usize) -> u32 {
        self.sum(self.root, start as u32, end as u32)
    }
}

impl Sequence for Textbook {
    fn turn(&mut self, start: usize, end: usize) {
        let (low, rest) = self.split(self.root, start as u32);
        let (middle, high) = self.split(rest, (end - start) as u32);
        self.at(middle).is_reversed ^= true;
        let rest = self.merge(middle, high);
        self.root = self.merge(low, rest);
    }

    fn add(&mut self, index: usize, item: u32) {
        let leaf = Self::leaf(item, 1, self.rng.u32(..));
        let node = self.free.pop().unwrap_or_else(|| {
            self.nodes.push(leaf);
            self.nodes.len() as u32 - 1
        });
        *self.at(node) = leaf;
        self.root = self.insert(self.root, index as u32, node);
    }

    fn discard(&mut self, index: usize) {
        self.root = self.remove(self.root, index as u32);
    }
}
