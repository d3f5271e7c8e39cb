//! The treap that a contestant would write: one item a node, in an arena, with all done by split and
//! merge. It keeps only a sum, which commutes, so a reversal costs it nothing but a flag.

use fastrand::Rng;

use super::ropes::{add, Affine, Lazy, Sequence};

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

    /// Cuts out a range, and puts back the tree that `change` makes of it.
    fn replace(&mut self, start: usize, end: usize, change: impl FnOnce(&mut Self, u32) -> u32) {
        let (low, rest) = self.split(self.root, start as u32);
        let (middle, high) =
            if start == end { (NONE, rest) } else { self.split(rest, (end - start) as u32) };
        let middle = change(self, middle);
        let rest = self.merge(middle, high);
        self.root = self.merge(low, rest);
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
        self.replace(start, end, |tree, middle| {
            tree.tag(middle, update);
            middle
        });
    }

    fn total(&mut self, start: usize, end: usize) -> u32 {
        let mut sum = 0;
        self.replace(start, end, |tree, middle| {
            sum = tree.at(middle).sum;
            middle
        });
        sum
    }
}

impl Sequence for Textbook {
    fn turn(&mut self, start: usize, end: usize) {
        self.replace(start, end, |tree, middle| {
            tree.at(middle).is_reversed ^= true;
            middle
        });
    }

    fn add(&mut self, index: usize, item: u32) {
        let leaf = Self::leaf(item, 1, self.rng.u32(..));
        let node = self.free.pop().unwrap_or_else(|| {
            self.nodes.push(leaf);
            self.nodes.len() as u32 - 1
        });
        *self.at(node) = leaf;
        self.replace(index, index, |_, _| node);
    }

    fn discard(&mut self, index: usize) {
        self.replace(index, index + 1, |tree, node| {
            tree.free.push(node);
            NONE
        });
    }
}
