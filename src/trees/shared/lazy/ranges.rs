//! Reversing and swapping, which follow two paths at once. Indexes are in bounds.

use alloc::vec::Vec;
use core::mem;
use core::ops::Range;

use super::tags::reverse;
use super::{LazyPart, LazyTree};
use crate::summary::Summary;
use crate::trees::shared::limits::make_room;
use crate::trees::shared::part::{locate, Body};
use crate::update::Update;

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> LazyTree<T, S, U> {
    /// There must be at least two indexes.
    pub fn reverse(&mut self, indexes: Range<usize>) {
        if let Some(root) = self.root_mut() {
            root.reverse(indexes.start, indexes.end - 1);
            self.tidy();
        }
    }

    /// `first` must be less than `last`.
    pub fn swap(&mut self, first: usize, last: usize) {
        if let Some(root) = self.root_mut() {
            root.swap(first, last);
            self.tidy();
        }
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> LazyPart<T, S, U> {
    /// Goes down to where the ways to the two items part, and exchanges them.
    fn swap(&mut self, mut first: usize, mut last: usize) {
        match self.open() {
            Body::Leaf(items) => items.swap(first, last),
            Body::Inner(parts) => match between(parts, &mut first, &mut last) {
                [low, .., high] => mem::swap(low.open_item(first), high.open_item(last)),
                only => only[0].swap(first, last),
            },
        }
    }

    /// Goes down to where the ways to the two items part, and reverses from one to the other.
    fn reverse(&mut self, mut first: usize, mut last: usize) {
        match self.open() {
            Body::Leaf(items) => items[first..=last].reverse(),
            Body::Inner(parts) => match between(parts, &mut first, &mut last) {
                [low, middle @ .., high] => {
                    Self::reverse_across(low, first, high, last);
                    reverse(middle);
                }
                only => only[0].reverse(first, last),
            },
        }
    }

    /// Reverses a range that starts at `first` in `low` and ends at `last` in `high`, as if those two were adjacent.
    ///
    /// ```text
    ///              low            high
    /// before    [a b C D E]    [F G h i]      the range is in capitals
    /// after     [a b G F]    [E D C h i]
    /// ```
    ///
    /// The two are of one height. Nothing moves until the leaves are open.
    fn reverse_across(low: &mut Self, mut first: usize, high: &mut Self, mut last: usize) {
        let low_len = first + (last + 1);
        let high_len = (low.len - first) + (high.len - (last + 1));
        match (low.open(), high.open()) {
            (Body::Leaf(low), Body::Leaf(high)) => reverse_across(low, first, high, last + 1),
            (Body::Inner(low), Body::Inner(high)) => {
                let i = locate(low, &mut first);
                let j = locate(high, &mut last);
                Self::reverse_across(&mut low[i], first, &mut high[j], last);
                for part in low[i + 1..].iter_mut().chain(&mut high[..j]) {
                    part.tags.flip();
                }
                reverse_across(low, i + 1, high, j);
            }
            _ => unreachable!("every leaf is at one depth"),
        }
        low.len = low_len;
        high.len = high_len;
    }
}

/// The siblings from the one that holds `first` to the one that holds `last`. Makes each index count
/// from the start of its own.
fn between<'a, T, S, U>(
    parts: &'a mut [LazyPart<T, S, U>],
    first: &mut usize,
    last: &mut usize,
) -> &'a mut [LazyPart<T, S, U>] {
    let i = locate(parts, first);
    let j = locate(parts, last);
    &mut parts[i..=j]
}

/// Exchanges `low[start..]` and `high[..end]`, and reverses each.
fn reverse_across<E>(low: &mut Vec<E>, start: usize, high: &mut Vec<E>, end: usize) {
    for (a, b) in low[start..].iter_mut().zip(high[..end].iter_mut().rev()) {
        mem::swap(a, b);
    }
    if let Some(more) = end.checked_sub(low.len() - start) {
        make_room(low, more);
        low.extend(high.drain(..more).rev());
    } else {
        make_room(high, low.len() - start - end);
        high.splice(..0, low.drain(start + end..).rev());
    }
}
