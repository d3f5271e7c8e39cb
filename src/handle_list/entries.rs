//! The treap under a list, in one of two forms: with caches, or without if the summary holds nothing.
//!
//! A treap without caches has long blocks, and nothing to refresh. The macros here rule out the other
//! form by a constant, for the summary that they are given first. So only one is compiled in.

use alloc::vec::Vec;

use super::Handle;
use crate::summary::Summary;
use crate::treap::{self, Cached, Fresh, ItemSummary, Treap};

#[derive(Clone)]
pub(crate) struct Entry<T> {
    pub label: u64,
    pub handle: Handle,
    pub item: T,
}

impl<T> Entry<T> {
    pub fn as_pair(&self) -> (Handle, &T) {
        (self.handle, &self.item)
    }
}

/// A summary of the items, as the treap sees it. It knows nothing of their labels.
#[derive(Clone, PartialEq)]
pub(crate) struct OfEntry<S>(pub S);

impl<T, S: Summary<(), T>> ItemSummary<Entry<T>> for OfEntry<S> {
    fn empty() -> Self {
        Self(S::empty())
    }

    fn of(entry: &Entry<T>) -> Self {
        Self(S::of(&(), &entry.item))
    }

    fn combine(&self, next: &Self) -> Self {
        Self(self.0.combine(&next.0))
    }
}

/// The treap, or an iterator over it.
#[derive(Clone)]
pub(crate) enum Form<P, Q> {
    Plain(P),
    Summarised(Q),
}

pub(super) const fn is_plain<S>() -> bool {
    size_of::<S>() == 0
}

type Caches<S> = Cached<OfEntry<S>>;

pub(super) type Entries<T, S> = Form<Treap<Entry<T>>, Fresh<Treap<Entry<T>, Caches<S>>>>;
pub(super) type Iter<'a, T, S> =
    Form<treap::Iter<'a, Entry<T>>, treap::Iter<'a, Entry<T>, Caches<S>>>;
pub(super) type IntoIter<T, S> =
    Form<treap::IntoIter<Entry<T>>, treap::IntoIter<Entry<T>, Caches<S>>>;

/// Evaluates an expression on the treap.
macro_rules! read {
    ($S:ty, $entries:expr, |$treap:ident| $body:expr) => {{
        use $crate::handle_list::entries::{is_plain, Form};
        match &$entries {
            Form::Plain($treap) if const { is_plain::<$S>() } => $body,
            Form::Summarised(fresh) if const { !is_plain::<$S>() } => {
                let $treap = fresh.read();
                $body
            }
            _ => unreachable!(),
        }
    }};
}

/// As [`read`], but the expression may change the treap. Any caches are refreshed afterwards.
macro_rules! edit {
    ($S:ty, $entries:expr, |$treap:ident| $body:expr) => {{
        use $crate::handle_list::entries::{is_plain, Form};
        match &mut $entries {
            Form::Plain($treap) if const { is_plain::<$S>() } => $body,
            Form::Summarised(fresh) if const { !is_plain::<$S>() } => fresh.edit(|$treap| $body),
            _ => unreachable!(),
        }
    }};
}

pub(super) use {edit, read};

impl<T, S> Entries<T, S> {
    pub const fn new() -> Self {
        if is_plain::<S>() {
            Self::Plain(Treap::new())
        } else {
            Self::Summarised(Fresh::empty(Treap::new()))
        }
    }

    pub const fn len(&self) -> usize {
        read!(S, *self, |entries| entries.len())
    }
}

/// Evaluates an expression on an iterator of either form.
macro_rules! either {
    ($form:expr, |$iter:ident| $body:expr) => {
        match $form {
            Form::Plain($iter) => $body,
            Form::Summarised($iter) => $body,
        }
    };
}

impl<P: Iterator, Q: Iterator<Item = P::Item>> Iterator for Form<P, Q> {
    type Item = P::Item;

    #[inline]
    fn next(&mut self) -> Option<P::Item> {
        either!(self, |iter| iter.next())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        either!(self, |iter| iter.size_hint())
    }

    fn nth(&mut self, n: usize) -> Option<P::Item> {
        either!(self, |iter| iter.nth(n))
    }
}

impl<P: DoubleEndedIterator, Q: DoubleEndedIterator<Item = P::Item>> DoubleEndedIterator
    for Form<P, Q>
{
    #[inline]
    fn next_back(&mut self) -> Option<P::Item> {
        either!(self, |iter| iter.next_back())
    }

    fn nth_back(&mut self, n: usize) -> Option<P::Item> {
        either!(self, |iter| iter.nth_back(n))
    }
}

impl<P: Default, Q> Default for Form<P, Q> {
    fn default() -> Self {
        Self::Plain(P::default())
    }
}

impl<T, S> Iter<'_, T, S> {
    /// The entries still to come.
    pub(super) fn remaining(&self) -> Self {
        self.clone()
    }
}

impl<T, S> IntoIter<T, S> {
    /// The entries still to come. This is for `Debug`, so it may allocate.
    pub(super) fn remaining(&self) -> impl Iterator<Item = &Entry<T>> {
        either!(self, |iter| Vec::from_iter(iter.remaining())).into_iter()
    }
}
