//! A short double-ended queue that allocates only for a third item.
//!
//! A `SmallVec` will not do: its destructor would keep a collection borrowed to the end of an
//! iterator's scope, where std's iterators let go at their last use. Nor will a `Vec`, whose
//! destructor is not inlined, which keeps the whole iterator out of registers. So would a pointer
//! into the row, which is why all that is not inlined goes by value.

use alloc::boxed::Box;
use core::iter::{from_fn, repeat_with};
use core::mem;

/// How many places are added at a time: enough for the pieces beside one path of a large tree.
const ROOM: usize = 16;

type Places<P> = Box<[Option<P>]>;

/// A stack whose top is the end that was used last, so that a walk in one direction moves no item.
pub(crate) struct Row<P> {
    /// The bottom of the stack.
    few: [Option<P>; 2],
    /// The rest, once `few` is full.
    many: Option<Places<P>>,
    /// How many items are in `many`.
    spilled: usize,
    is_back_on_top: bool,
}

impl<P> Row<P> {
    #[inline(always)]
    pub(super) fn pair(front: P, back: P) -> Self {
        Self { few: [Some(back), Some(front)], ..Self::default() }
    }

    /// Brings one end to the top.
    #[inline(always)]
    pub(super) fn face(&mut self, is_back: bool) {
        let [first, second] = &mut self.few;
        if mem::replace(&mut self.is_back_on_top, is_back) == is_back || second.is_none() {
            return;
        }
        match &mut self.many.as_deref_mut().unwrap_or_default()[..self.spilled] {
            [] => mem::swap(first, second),
            [last] => mem::swap(first, last),
            [rest @ .., next_to_last, last] => {
                mem::swap(first, last);
                mem::swap(second, next_to_last);
                rest.reverse();
            }
        }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, item: P) {
        if self.few[1].is_some() {
            let mut many = match self.many.take() {
                Some(many) if self.spilled < many.len() => many,
                full => longer(full),
            };
            many[self.spilled] = Some(item);
            (self.many, self.spilled) = (Some(many), self.spilled + 1);
        } else if self.few[0].is_some() {
            self.few[1] = Some(item);
        } else {
            self.few[0] = Some(item);
        }
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<P> {
        if self.spilled == 0 {
            return self.few[1].take().or_else(|| self.few[0].take());
        }
        self.spilled -= 1;
        self.many.as_mut()?[self.spilled].take()
    }

    /// The items from front to back.
    pub(super) fn iter(&self) -> impl Iterator<Item = &P> {
        let mut items = self.few.iter().chain(self.many.iter().flatten()).flatten();
        from_fn(move || if self.is_back_on_top { items.next() } else { items.next_back() })
    }
}

/// The same places, and [`ROOM`] more.
#[inline(never)]
fn longer<P>(places: Option<Places<P>>) -> Places<P> {
    let room = repeat_with(|| None).take(ROOM);
    match places {
        None => room.collect(),
        Some(places) => places.into_vec().into_iter().chain(room).collect(),
    }
}

impl<P> Default for Row<P> {
    #[inline(always)]
    fn default() -> Self {
        Self { few: [None, None], many: None, spilled: 0, is_back_on_top: false }
    }
}

impl<P> From<P> for Row<P> {
    #[inline(always)]
    fn from(item: P) -> Self {
        Self { few: [Some(item), None], ..Self::default() }
    }
}
