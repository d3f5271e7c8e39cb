//! Iteration by mutable reference.
//!
//! A reference that has been handed out forbids another descent from the root. So the borrow of
//! the treap is broken into disjoint pieces, and only the piece at an end is ever broken further.

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::ops::Range;
use core::{mem, slice};

use super::node::Node;
use super::run::Run;
use super::Treap;

enum Piece<'a, T> {
    Items(&'a mut [T]),
    /// A subtree, the run that comes after it, and how many items they hold together.
    Side(Option<&'a mut Node<T, ()>>, &'a mut Run<T, ()>, usize),
}

impl<'a, T> Piece<'a, T> {
    fn len(&self) -> usize {
        match self {
            Self::Items(items) => items.len(),
            Self::Side(.., len) => *len,
        }
    }

    /// The smaller pieces that make up this one, in order.
    fn parts(self) -> impl DoubleEndedIterator<Item = Self> {
        let parts = match self {
            Self::Items(items) => [Some(Self::Items(items)), None, None],
            Self::Side(None, run, _) => {
                let (front, back) = run.items_mut().as_mut_slices();
                [Some(Self::Items(front)), Some(Self::Items(back)), None]
            }
            Self::Side(Some(node), run, len) => [
                Some(Self::Side(node.left.as_deref_mut(), &mut node.run, node.before)),
                Some(Self::Items(slice::from_mut(&mut node.pivot))),
                Some(Self::Side(node.right.as_deref_mut(), run, len - node.before - 1)),
            ],
        };
        parts.into_iter().flatten()
    }
}

pub(crate) struct IterMut<'a, T> {
    front: slice::IterMut<'a, T>,
    middle: VecDeque<Piece<'a, T>>,
    /// How many items the middle holds.
    middle_len: usize,
    back: slice::IterMut<'a, T>,
}

impl<T> Treap<T> {
    /// The items with these ranks, all of which must exist.
    pub(crate) fn range_mut(&mut self, ranks: Range<usize>) -> IterMut<'_, T> {
        let whole = Piece::Side(self.root.as_deref_mut(), &mut self.tail, self.len);
        let mut iter =
            IterMut { middle: [whole].into(), middle_len: self.len, ..IterMut::default() };
        if let Some(last_skipped) = ranks.start.checked_sub(1) {
            iter.nth(last_skipped);
        }
        if let Some(last_skipped) = (self.len - ranks.end).checked_sub(1) {
            iter.nth_back(last_skipped);
        }
        iter
    }
}

impl<T> IterMut<'_, T> {
    /// The items still to come. This is for `Debug`, so it may allocate.
    pub(crate) fn remaining(&self) -> impl Iterator<Item = &T> {
        fn list<'a, T>(link: Option<&'a Node<T, ()>>, items: &mut Vec<&'a T>) {
            let Some(node) = link else { return };
            list(node.left.as_deref(), items);
            items.extend(node.run.iter());
            items.push(&node.pivot);
            list(node.right.as_deref(), items);
        }
        let mut middle = Vec::new();
        for piece in &self.middle {
            match piece {
                Piece::Items(items) => middle.extend(items.iter()),
                Piece::Side(link, run, _) => {
                    list(link.as_deref(), &mut middle);
                    middle.extend(run.iter());
                }
            }
        }
        self.front.as_slice().iter().chain(middle).chain(self.back.as_slice())
    }
}

impl<'a, T> Iterator for IterMut<'a, T> {
    type Item = &'a mut T;

    #[inline]
    fn next(&mut self) -> Option<&'a mut T> {
        self.front.next().or_else(|| self.nth(0))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.front.len() + self.middle_len + self.back.len();
        (len, Some(len))
    }

    fn nth(&mut self, mut n: usize) -> Option<&'a mut T> {
        while n >= self.front.len() {
            n -= mem::take(&mut self.front).len();
            match self.middle.pop_front() {
                None => return self.back.nth(n),
                Some(Piece::Items(items)) => {
                    self.middle_len -= items.len();
                    self.front = items.iter_mut();
                }
                Some(side) if side.len() <= n => {
                    self.middle_len -= side.len();
                    n -= side.len();
                }
                Some(side) => side.parts().rev().for_each(|part| self.middle.push_front(part)),
            }
        }
        self.front.nth(n)
    }
}

impl<'a, T> DoubleEndedIterator for IterMut<'a, T> {
    #[inline]
    fn next_back(&mut self) -> Option<&'a mut T> {
        self.back.next_back().or_else(|| self.nth_back(0))
    }

    fn nth_back(&mut self, mut n: usize) -> Option<&'a mut T> {
        while n >= self.back.len() {
            n -= mem::take(&mut self.back).len();
            match self.middle.pop_back() {
                None => return self.front.nth_back(n),
                Some(Piece::Items(items)) => {
                    self.middle_len -= items.len();
                    self.back = items.iter_mut();
                }
                Some(side) if side.len() <= n => {
                    self.middle_len -= side.len();
                    n -= side.len();
                }
                Some(side) => self.middle.extend(side.parts()),
            }
        }
        self.back.nth_back(n)
    }
}

impl<T> ExactSizeIterator for IterMut<'_, T> {}

impl<T> Default for IterMut<'_, T> {
    fn default() -> Self {
        Self {
            front: Default::default(),
            middle: VecDeque::new(),
            middle_len: 0,
            back: Default::default(),
        }
    }
}
