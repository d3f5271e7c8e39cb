//! The edits. Indexes are in bounds. Unless it says otherwise, each takes the first two of the
//! steps in [`tree`](super), and leaves it to the caller to refresh.

use alloc::vec::Vec;
use core::ops::Range;

use super::{floor, limit, Tree};
use crate::ranks::check_growth;
use crate::summary::Summary;
use crate::update::Update;

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> Tree<T, S, U> {
    /// Runs `change` on the chunk that holds `index`, or else the last, with the index in that chunk.
    /// It must not leave the chunk empty, nor change its length and then panic.
    pub fn in_chunk<R>(&mut self, index: usize, change: impl FnOnce(&mut Vec<T>, usize) -> R) -> R {
        let node = self.0.as_mut().expect("the tree is not empty").open();
        let (from, to) = node.chunk_span();
        let outcome = if index < from {
            node.left.in_chunk(index, change)
        } else if index >= to && node.right.len() > 0 {
            node.right.in_chunk(index - to, change)
        } else {
            let outcome = change(node.chunk.open(), index - from);
            node.chunk.len = node.chunk.body.len();
            outcome
        };
        self.recount();
        outcome
    }

    pub fn insert(&mut self, index: usize, item: T) {
        if self.len() == 0 {
            *self = Self::join(Self::EMPTY, Vec::from([item]), Self::EMPTY);
            return;
        }
        let is_full = self.in_chunk(index, |items, index| {
            items.insert(index, item);
            items.len() >= limit()
        });
        if is_full {
            self.settle(index);
        }
    }

    pub fn remove(&mut self, index: usize) -> Option<T> {
        let removed = self.in_chunk(index, |items, at| {
            (items.len() > 1).then(|| (items.remove(at), items.len(), index - at))
        });
        let Some((item, len, start)) = removed else {
            // The chunk goes with its only item.
            return self.splice(index..index + 1, &mut Self(None)).into_iter().next();
        };
        if len < floor() {
            self.settle(start);
        }
        Some(item)
    }

    /// Brings the chunk that holds `index`, if there is one, within the limits on its length.
    fn settle(&mut self, index: usize) {
        let Some(Range { start, end }) = self.chunk_at(index).map(|chunk| chunk.span()) else {
            return;
        };
        if end - start >= limit() {
            self.loosen(start);
            let (low, items, high) = self.take().split(start);
            *self = Self::join(low, items, high);
        } else if end - start < floor() && start > 0 && end < self.len() {
            self.loosen(start);
            self.loosen(end);
            let (low, mut items, rest) = self.take().split(start);
            let (_, next, high) = rest.split(0);
            items.extend(next);
            *self = Self::join(low, items, high);
            self.settle(start);
        }
    }

    pub fn split_off(&mut self, at: usize) -> Self {
        if at < self.len() {
            self.loosen(at);
        }
        self.cut(at)
    }

    /// [`split_off`](Self::split_off), where the tree has been loosened.
    fn cut(&mut self, at: usize) -> Self {
        if at == self.len() {
            return Self::EMPTY;
        }
        let (low, mut items, high) = self.take().split(at);
        let rest = Self::join(Self::EMPTY, items.split_off(at - low.len()), high);
        *self = Self::join(low, items, Self::EMPTY);
        rest
    }

    /// Moves the items of `new` to the place of those at `indexes`, and returns those.
    pub fn splice(&mut self, Range { start, end }: Range<usize>, new: &mut Self) -> Self {
        let new_end = start + new.len();
        self.loosen(start);
        self.loosen(end);
        new.loosen(0);
        new.loosen(new.len());

        let (high, removed) = (self.cut(end), self.cut(start));
        *self = Self::join(Self::join(self.take(), Vec::new(), new.take()), Vec::new(), high);
        for seam in [new_end, start].into_iter().filter(|&seam| seam > 0) {
            self.settle(seam);
            self.settle(seam - 1);
        }
        removed
    }

    /// This checks the length, and refreshes.
    #[track_caller]
    pub fn append(&mut self, other: &mut Self) {
        check_growth(self.len(), other.len());
        self.splice(self.len()..self.len(), other);
        self.refresh();
    }

    /// Takes out the chunks at both ends of the range, which is not empty, and flips what lies between.
    pub fn reverse(&mut self, Range { start, end }: Range<usize>) {
        self.loosen(start);
        self.loosen(end - 1);
        let (low, mut items, rest) = self.take().split(start);
        let (offset, rest_start) = (low.len(), low.len() + items.len());
        if end <= rest_start {
            items[start - offset..end - offset].reverse();
            *self = Self::join(low, items, rest);
            return;
        }
        let (mut between, last, high) = rest.split(end - 1 - rest_start);
        between.flip();

        // The two chunks trade the items that lie in the range.
        let from_last = end - rest_start - between.len();
        let traded = start - offset..items.len() + from_last;
        items.extend(last);
        items[traded.clone()].reverse();
        let last = items.split_off(traded.start + from_last);

        let last_start = offset + items.len() + between.len();
        let chunks = [(last_start, last.len()), (offset, items.len())];
        *self = Self::join(Self::join(low, items, between), last, high);
        for (start, _) in chunks.into_iter().filter(|&(_, len)| len < floor()) {
            self.settle(start);
        }
    }

    /// Tags the parts that lie wholly in the range, and updates the items at its ends. A range may
    /// be empty or reach past the end. This refreshes what it opens.
    pub fn apply(&mut self, Range { start, end }: Range<usize>, update: &U) {
        let Some(root) = self.0.as_mut().filter(|root| start < end.min(root.len)) else { return };
        if start == 0 && end >= root.len {
            root.update = Some(root.update_then(update));
            return;
        }
        let node = root.open();
        let (from, to) = node.chunk_span();
        node.left.apply(start..end, update);
        if start <= from && to <= end {
            node.chunk.update = Some(node.chunk.update_then(update));
        } else if start < to && from < end {
            for item in &mut node.chunk.open()[start.saturating_sub(from)..end.min(to) - from] {
                *item = update.apply(item);
            }
        }
        node.right.apply(start.saturating_sub(to)..end.saturating_sub(to), update);
        root.totals = Some(node.add_up());
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> FromIterator<T> for Tree<T, S, U> {
    /// Leaves a little room in each chunk. This refreshes.
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let (mut tree, mut items, fill) = (Self::EMPTY, items.into_iter(), limit() * 7 / 8);
        loop {
            let chunk = Vec::from_iter(items.by_ref().take(fill));
            let is_last = chunk.len() < fill;
            tree = Self::join(tree, chunk, Self::EMPTY);
            if is_last {
                tree.refresh();
                return tree;
            }
        }
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> Extend<T> for Tree<T, S, U> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        self.append(&mut items.into_iter().collect());
    }
}
