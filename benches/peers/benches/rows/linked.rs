//! The usual answer to "where is this item now?": a treap with parent links, in an arena. A node's
//! number is its handle. Each edit makes one descent or climb, and then rotates a node or two.

use fastrand::Rng;

/// Node 0 stands for none. It has no items, and its parent is never read.
const NONE: u32 = 0;

#[derive(Clone, Copy, Default)]
struct Node {
    children: [u32; 2],
    parent: u32,
    /// The size of the left subtree, so that no step has to load a child to learn it.
    before: u32,
    priority: u32,
    item: u32,
}

pub struct Linked {
    nodes: Vec<Node>,
    free: Vec<u32>,
    root: u32,
    rng: Rng,
}

impl Default for Linked {
    fn default() -> Self {
        Self { nodes: vec![Node::default()], free: vec![], root: NONE, rng: Rng::with_seed(0) }
    }
}

impl Linked {
    fn at(&mut self, node: u32) -> &mut Node {
        &mut self.nodes[node as usize]
    }

    /// Puts `new` where `old` hangs from `parent`.
    fn replace(&mut self, parent: u32, old: u32, new: u32) {
        self.at(new).parent = parent;
        if parent == NONE {
            self.root = new;
        } else {
            let children = &mut self.at(parent).children;
            children[usize::from(children[1] == old)] = new;
        }
    }

    /// Rotates a node above its parent.
    fn lift(&mut self, node: u32) {
        let Node { parent, before, children, .. } = *self.at(node);
        let above = *self.at(parent);
        let side = usize::from(above.children[1] == node);
        let inner = children[1 - side];
        self.replace(above.parent, parent, node);
        (self.at(parent).children[side], self.at(inner).parent) = (inner, parent);
        (self.at(node).children[1 - side], self.at(parent).parent) = (parent, node);
        if side == 0 {
            self.at(parent).before -= before + 1;
        } else {
            self.at(node).before += above.before + 1;
        }
    }

    pub fn insert(&mut self, index: usize, item: u32) -> u32 {
        let node = self.free.pop().unwrap_or_else(|| {
            self.nodes.push(Node::default());
            self.nodes.len() as u32 - 1
        });
        let (mut index, mut parent, mut side, mut link) = (index as u32, NONE, 0, self.root);
        while link != NONE {
            let above = self.at(link);
            let is_right = index > above.before;
            index -= if is_right { above.before + 1 } else { 0 };
            above.before += u32::from(!is_right);
            (parent, side) = (link, usize::from(is_right));
            link = above.children[side];
        }
        let priority = self.rng.u32(..);
        *self.at(node) = Node { children: [NONE; 2], parent, before: 0, priority, item };
        *if parent == NONE { &mut self.root } else { &mut self.at(parent).children[side] } = node;
        while parent != NONE && self.at(parent).priority < priority {
            self.lift(node);
            parent = self.at(node).parent;
        }
        node
    }

    /// Returns the index that the node had, and its item.
    pub fn remove(&mut self, node: u32) -> (usize, u32) {
        while let [left @ (1..), right @ (1..)] = self.at(node).children {
            let is_left_higher = self.at(left).priority > self.at(right).priority;
            self.lift(if is_left_higher { left } else { right });
        }
        let Node { children: [left, right], parent, before: mut index, item, .. } = *self.at(node);
        let (mut below, mut link) = (node, parent);
        while link != NONE {
            let above = self.at(link);
            let is_right = above.children[1] == below;
            index += if is_right { above.before + 1 } else { 0 };
            above.before -= u32::from(!is_right);
            (below, link) = (link, above.parent);
        }
        self.replace(parent, node, left | right);
        self.free.push(node);
        (index as usize, item)
    }

    pub fn index_of(&self, mut node: u32) -> usize {
        let Node { mut parent, before: mut index, .. } = self.nodes[node as usize];
        while parent != NONE {
            let above = &self.nodes[parent as usize];
            index += if above.children[1] == node { above.before + 1 } else { 0 };
            (node, parent) = (parent, above.parent);
        }
        index as usize
    }

    pub fn node_at(&self, index: usize) -> u32 {
        let (mut index, mut link) = (index as u32, self.root);
        loop {
            let node = &self.nodes[link as usize];
            if index == node.before {
                return link;
            }
            let is_right = index > node.before;
            index -= if is_right { node.before + 1 } else { 0 };
            link = node.children[usize::from(is_right)];
        }
    }
}
