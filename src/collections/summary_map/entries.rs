//! A summary of keys and values, as the treap sees it: of whole items.

use crate::summary::Summary;

#[derive(Clone, PartialEq)]
pub(crate) struct OfEntries<S>(pub S);

impl<K, V, S: Summary<K, V>> Summary<(), (K, V)> for OfEntries<S> {
    fn empty() -> Self {
        Self(S::empty())
    }

    fn of(_: &(), (key, value): &(K, V)) -> Self {
        Self(S::of(key, value))
    }

    fn combine(&self, next: &Self) -> Self {
        Self(self.0.combine(&next.0))
    }

    fn try_combine(&self, next: &Self) -> Option<Self> {
        self.0.try_combine(&next.0).map(Self)
    }
}
