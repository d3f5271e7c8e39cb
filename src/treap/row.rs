//! A short double-ended queue that allocates only for a third item.
//!
//! A `SmallVec` will not do: its destructor would keep a collection borrowed to the end of an
//! iterator's scope, where std's iterators let go at their last use. Nor will a `VecDeque`, whose
//! destructor is not inlined, which keeps the whole iterator out of registers.

use alloc::boxed::Box;
use core::iter::{from_fn, repeat_with};
use core::mem;

/// How many times the room grows. Once is enough for the pieces beside one path of a large tree.
const GROWTH: usize = 12;

/// A stack whose top is the end that was used last, so that a walk in one direction moves no item.
pub(crate) struct Row<P> {
    few: [Option<P>; 2],
    /// Takes the place of `few` once that has overflowed.
    many: Option<Box<[Option<P>]>>,
    len: usize,
    is_back_on_top: bool,
}

impl<P> Row<P> {
    #[inline]
    fn places(&mut self) -> &mut [Option<P>] {
        self.many.as_deref_mut().unwrap_or(&mut self.few)
    }

    /// Brings one end to the top.
    #[inline]
    pub(super) fn face(&mut self, is_back: bool) {
        if mem::replace(&mut self.is_back_on_top, is_back) != is_back {
            let len = self.len;
            self.places()[..len].reverse();
        }
    }

    #[inline]
    pub(super) fn push(&mut self, item: P) {
        let len = self.len;
        if len == self.places().len() {
            let items = self.places().iter_mut().map(Option::take);
            self.many = Some(items.chain(repeat_with(|| None).take((GROWTH - 1) * len)).collect());
        }
        self.places()[len] = Some(item);
        self.len += 1;
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<P> {
        let last = self.len.checked_sub(1)?;
        self.len = last;
        self.places()[last].take()
    }

    /// The items from front to back.
    pub(super) fn iter(&self) -> impl Iterator<Item = &P> {
        let mut items = self.many.as_deref().unwrap_or(&self.few).iter().flatten();
        from_fn(move || if self.is_back_on_top { items.next() } else { items.next_back() })
    }
}

impl<P> Default for Row<P> {
    #[inline(always)]
    fn default() -> Self {
        Self { few: [None, None], many: None, len: 0, is_back_on_top: false }
    }
}

impl<P> From<P> for Row<P> {
    #[inline(always)]
    fn from(item: P) -> Self {
        Self { few: [Some(item), None], many: None, len: 1, is_back_on_top: false }
    }
}
