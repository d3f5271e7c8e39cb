//! What the treap under a list holds.

use super::Handle;
use crate::summary::Summary;
use crate::trees::treap::Cached;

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

impl<T, S: Summary<(), T>> Summary<(), Entry<T>> for OfEntry<S> {
    fn empty() -> Self {
        Self(S::empty())
    }

    fn of(_: &(), entry: &Entry<T>) -> Self {
        Self(S::of(&(), &entry.item))
    }

    fn combine(&self, next: &Self) -> Self {
        Self(self.0.combine(&next.0))
    }

    fn try_combine(&self, next: &Self) -> Option<Self> {
        self.0.try_combine(&next.0).map(Self)
    }
}

pub(super) type Caches<S> = Cached<OfEntry<S>>;
