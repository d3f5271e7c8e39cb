//! The invariant checker, and the controls that make a test's trees small and repeatable.

use super::tree::priority::{Priority, HIGHEST};
pub(crate) use super::tree::LIMIT;
use super::tree::{join, lift_first, Block, Link, Node};
use super::{Cache, Cached, Treap};
use crate::helpers::random::stream::COUNTER;
use crate::summary::Summary;

/// Fixes this thread's priorities, and divides its blocks at `limit` (4 or more) if one is given.
pub(crate) fn control(seed: u64, limit: Option<usize>) {
    COUNTER.set(seed);
    LIMIT.set(limit);
}

/// Gives a treap the worst shape, in which each node below the root is a left child.
pub(crate) fn lean_left<T, C: Cache>(treap: &mut Treap<T, C>) {
    let mut rest = treap.root.take();
    let mut tree = None;
    let mut len = 0;
    while let Some(mut node) = lift_first(rest) {
        rest = node.right.take();
        node.high_cache.invalidate();
        node.priority = if len == 0 { HIGHEST } else { len as Priority };
        let size = node.before + 1;
        tree = join(tree, len, Some(node));
        len += size;
    }
    treap.root = tree;
}

/// The invariant that does not hold.
#[derive(Debug, PartialEq)]
pub(crate) enum Fault {
    Order,
    Heap,
    Size,
    Occupancy,
    Capacity,
    Cache,
}

fn require(holds: bool, fault: Fault) -> Result<(), Fault> {
    holds.then_some(()).ok_or(fault)
}

#[derive(Debug, Default)]
pub(crate) struct Shape {
    pub nodes: usize,
    /// How many nodes the longest path has.
    pub depth: usize,
    /// How many nodes the path to a node has, on average.
    pub mean_depth: f64,
    /// The mean length of a block, as a share of the limit.
    pub occupancy: f64,
}

impl<T, C: Cache> Treap<T, C> {
    pub(crate) const NODE_BYTES: usize = size_of::<Node<T, C>>();

    /// Checks all that does not depend on what the items are.
    pub(crate) fn check_shape(&self) -> Result<Shape, Fault> {
        let mut blocks = Vec::new();
        require(
            self.root
                .as_ref()
                .is_none_or(|first| first.left.is_none() && first.priority == HIGHEST),
            Fault::Heap,
        )?;
        let (len, depth) = check_subtree(&self.root, HIGHEST, &mut blocks)?;
        blocks.push(&self.tail);
        require(len + self.tail.len() == self.len, Fault::Size)?;

        let nodes = blocks.len() - 1;
        let limit = Block::<T, C>::limit();
        for (index, block) in blocks.iter().enumerate() {
            let is_at_an_end = index == 0 || index == nodes;
            let least = if is_at_an_end { self.len.min(1) } else { Block::<T, C>::floor() };
            require((least..limit).contains(&block.len()), Fault::Occupancy)?;
            require(
                block.capacity() <= Block::<T, C>::most_capacity(block.len())
                    || size_of::<T>() == 0,
                Fault::Capacity,
            )?;
        }
        Ok(Shape {
            nodes,
            depth,
            mean_depth: total_depth(&self.root, 1) as f64 / nodes as f64,
            occupancy: (self.len - nodes) as f64 / (blocks.len() * limit) as f64,
        })
    }

    /// Checks the shape, and that every item `may_precede` the next.
    pub(crate) fn check(&self, may_precede: impl Fn(&T, &T) -> bool) -> Result<Shape, Fault> {
        let shape = self.check_shape()?;
        require(self.iter().is_sorted_by(|a, b| may_precede(a, b)), Fault::Order)?;
        Ok(shape)
    }
}

fn total_depth<T, C>(link: &Link<T, C>, depth: usize) -> usize {
    let Some(node) = link else { return 0 };
    depth + total_depth(&node.left, depth + 1) + total_depth(&node.right, depth + 1)
}

/// Lists a subtree's blocks in order, and returns its size and depth.
fn check_subtree<'a, T, C>(
    link: &'a Link<T, C>,
    ceiling: Priority,
    blocks: &mut Vec<&'a Block<T, C>>,
) -> Result<(usize, usize), Fault> {
    let Some(node) = link else { return Ok((0, 0)) };
    require(node.priority <= ceiling, Fault::Heap)?;
    let ceiling = node.priority.min(HIGHEST - 1);
    let (left, left_depth) = check_subtree(&node.left, ceiling, blocks)?;
    blocks.push(&node.block);
    let (right, right_depth) = check_subtree(&node.right, ceiling, blocks)?;
    require(node.before == left + node.block.len(), Fault::Size)?;
    Ok((node.before + 1 + right, 1 + left_depth.max(right_depth)))
}

impl<T, S: Summary<(), T> + PartialEq> Treap<T, Cached<S>> {
    /// Checks that no cache is wrong, and returns how many are stale.
    pub(crate) fn check_caches(&self) -> Result<usize, Fault> {
        let mut stale = 0;
        summarise_subtree(&self.root, &mut stale)?;
        summarise_block(&self.tail, &mut stale)?;
        Ok(stale)
    }
}

/// `truth` is `None` if the summary is too large.
fn compare<S: PartialEq>(
    cache: &Cached<S>,
    truth: Option<S>,
    stale: &mut usize,
) -> Result<Option<S>, Fault> {
    *stale += usize::from(cache.is_stale());
    require(cache.is_stale() || cache.get() == truth.as_ref(), Fault::Cache).map(|()| truth)
}

fn summarise_block<T, S: Summary<(), T> + PartialEq>(
    block: &Block<T, Cached<S>>,
    stale: &mut usize,
) -> Result<Option<S>, Fault> {
    let truth = block.iter().try_fold(S::empty(), |sum, item| sum.try_combine(&S::of(&(), item)));
    compare(&block.cache, truth, stale)
}

fn summarise_subtree<T, S: Summary<(), T> + PartialEq>(
    link: &Link<T, Cached<S>>,
    stale: &mut usize,
) -> Result<Option<S>, Fault> {
    let Some(node) = link else { return Ok(Some(S::empty())) };
    let combine = |left: Option<S>, right: Option<S>| left?.try_combine(&right?);
    let left = summarise_subtree(&node.left, stale)?;
    let before_pivot = combine(left, summarise_block(&node.block, stale)?);
    let low =
        compare(&node.low_cache, combine(before_pivot, Some(S::of(&(), &node.pivot))), stale)?;
    let high = compare(&node.high_cache, summarise_subtree(&node.right, stale)?, stale)?;
    Ok(combine(low, high))
}

#[test]
fn the_checker_notices_each_kind_of_damage() {
    use super::Refresh;

    #[derive(Clone, PartialEq)]
    struct Total(u32);

    impl Summary<(), (u32, u32)> for Total {
        fn empty() -> Self {
            Self(0)
        }
        fn of(_: &(), &(_, value): &(u32, u32)) -> Self {
            Self(value)
        }
        fn combine(&self, next: &Self) -> Self {
            Self(self.0 + next.0)
        }
    }

    type Sample = Treap<(u32, u32), Cached<Total>>;
    let verdict = |damage: fn(&mut Sample)| {
        control(0, Some(8));
        let mut treap = Sample::from(Vec::from_iter((0..100).map(|key| (key, 1))));
        treap.refresh();
        damage(&mut treap);
        treap.check(|a, b| a.0 < b.0).and_then(|_| treap.check_caches())
    };
    fn root(treap: &mut Sample) -> &mut Node<(u32, u32), Cached<Total>> {
        treap.root.as_mut().unwrap()
    }

    assert_eq!(verdict(|_| ()), Ok(0));
    assert_eq!(verdict(|treap| root(treap).high_cache.invalidate()), Ok(1));
    assert_eq!(verdict(|treap| root(treap).pivot.0 = 100), Err(Fault::Order));
    assert_eq!(verdict(|treap| root(treap).pivot.1 = 2), Err(Fault::Cache));
    assert_eq!(verdict(|treap| root(treap).right.as_mut().unwrap().priority = 0), Err(Fault::Heap));
    assert_eq!(verdict(|treap| root(treap).before += 1), Err(Fault::Size));
    assert_eq!(verdict(|treap| treap.len += 1), Err(Fault::Size));
    let bloat = |treap: &mut Sample| {
        (0..100).for_each(|_| treap.tail.push_back((0, 0)));
        (0..100).for_each(|_| _ = treap.tail.pop_back());
    };
    assert_eq!(verdict(bloat), Err(Fault::Capacity));
    assert_eq!(verdict(|_| LIMIT.set(Some(4))), Err(Fault::Occupancy));
    assert_eq!(verdict(|_| LIMIT.set(Some(64))), Err(Fault::Occupancy));
}
