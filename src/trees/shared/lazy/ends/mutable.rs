//! Changing the items of a rope with no summary where they lie. An end, like a leaf, is copied only when it is reached.

use core::ops::Range;
use core::slice;

use super::{End, Place, WithEnds};
use crate::helpers::joined::Joined;
use crate::helpers::walk::{Source, Walk};
use crate::summary::NoSummary;
use crate::trees::shared::lazy::{Lazy, LazyPart};
use crate::trees::shared::mutable::{rest_of_leaf_mut, Pieces};
use crate::update::NoUpdate;

pub(crate) type IterMut<'a, T> = Walk<
    slice::IterMut<'a, T>,
    Joined<Unreached<'a, T>, Joined<Pieces<'a, T, Lazy<NoSummary, NoUpdate>>, Unreached<'a, T>>>,
>;

/// An end, until an iterator comes to it.
type Unreached<'a, T> = Option<&'a mut End<T>>;

impl<'a, T: Clone> Source<slice::IterMut<'a, T>> for Unreached<'a, T> {
    /// Gives all that is wanted of the end, so it is never asked again.
    fn batch<const IS_BACK: bool>(self, ranks: Range<usize>) -> (Self, slice::IterMut<'a, T>) {
        let items = self.expect("an end is reached once").unshare();
        (None, items.make_contiguous()[ranks].iter_mut())
    }
}

impl<T: Clone> WithEnds<T, NoSummary, NoUpdate> {
    #[inline]
    pub fn get_mut(&mut self, index: usize) -> Option<&mut T> {
        match self.place(index) {
            _ if index >= self.len() => None,
            Place::Front(at) => self.front.unshare().get_mut(at),
            Place::Middle(at) => {
                let LazyPart { body, len, tags } = self.middle.root_mut()?;
                rest_of_leaf_mut(body, *len, tags, at).first_mut()
            }
            Place::Back(at) => self.back.unshare().get_mut(at),
        }
    }

    pub fn iter_mut(&mut self) -> IterMut<'_, T> {
        let (len, front_len, middle_len) = (self.len(), self.front.len(), self.middle.len());
        let pieces = Pieces::of_root(self.middle.root_mut().map(|root| &mut root.body), middle_len);
        let rest = Joined { first: pieces, seam: middle_len, second: Some(&mut self.back) };
        Walk::new(0..len, Joined { first: Some(&mut self.front), seam: front_len, second: rest })
    }
}

impl<T: Clone> IterMut<'_, T> {
    /// Clones of the items still to come, for `Debug`.
    pub fn remaining(&self) -> impl Iterator<Item = T> {
        let Joined { first: front, seam, second: rest } = &self.source;
        let [front, back] = [front, &rest.second]
            .map(|end| end.iter().filter_map(|end| end.items()).flatten().cloned().enumerate());
        let middle = rest.first.clones().map(|(rank, item)| (seam + rank, item));
        let back = back.map(|(rank, item)| (seam + rest.seam + rank, item));
        self.remaining_of(front.chain(middle).chain(back)).into_iter()
    }
}
