//! A short double-ended queue that allocates only for a third item.
//!
//! A `SmallVec` will not do: its destructor would keep a collection borrowed to the end of an
//! iterator's scope, where std's iterators let go at their last use. Nor will a `VecDeque`, whose
//! destructor is not inlined, which keeps the whole iterator out of registers.

use alloc::boxed::Box;
use core::iter::repeat_with;

/// How many times the room grows. Once is enough for the pieces beside one path of a large tree.
const GROWTH: usize = 12;

/// The items lie back to front, so that an ascending walk moves none.
pub(crate) struct Row<P> {
    few: [Option<P>; 2],
    /// Takes the place of `few` once that has overflowed.
    many: Option<Box<[Option<P>]>>,
    len: usize,
}

impl<P> Row<P> {
    #[inline]
    fn places(&mut self) -> &mut [Option<P>] {
        self.many.as_deref_mut().unwrap_or(&mut self.few)
    }

    #[inline]
    pub(super) fn push(&mut self, is_back: bool, item: P) {
        let len = self.len;
        if len == self.places().len() {
            let items = self.places().iter_mut().map(Option::take);
            self.many = Some(items.chain(repeat_with(|| None).take((GROWTH - 1) * len)).collect());
        }
        let places = &mut self.places()[..=len];
        places[len] = Some(item);
        if is_back {
            places.rotate_right(1);
        }
        self.len += 1;
    }

    #[inline]
    pub(super) fn pop(&mut self, is_back: bool) -> Option<P> {
        let last = self.len.checked_sub(1)?;
        self.len = last;
        let places = &mut self.places()[..=last];
        if is_back {
            places.rotate_left(1);
        }
        places[last].take()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &P> {
        self.many.as_deref().unwrap_or(&self.few).iter().flatten().rev()
    }
}

impl<P> Default for Row<P> {
    #[inline(always)]
    fn default() -> Self {
        Self { few: [None, None], many: None, len: 0 }
    }
}

impl<P> From<P> for Row<P> {
    #[inline(always)]
    fn from(item: P) -> Self {
        Self { few: [Some(item), None], many: None, len: 1 }
    }
}
