//! The standard traits of a map's entries, in either form of storage.

use super::either::{pack, repack, unpack};
use super::holder::Holder;
use super::pair_iter::{Owned, PairIter};
use super::storage::{is_large, Entries};

fn hold<K, H: Holder>((key, value): (K, H::Value)) -> (K, H) {
    (key, H::new(value))
}

impl<K: Clone, V: Clone> Clone for Entries<K, V> {
    fn clone(&self) -> Self {
        repack!(V, self, |items| items.clone())
    }
}

impl<K: PartialEq, V: PartialEq> PartialEq for Entries<K, V> {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Small(ours), Self::Small(theirs)) if const { !is_large::<V>() } => {
                ours == theirs
            }
            (Self::Large(ours), Self::Large(theirs)) if const { is_large::<V>() } => ours == theirs,
            _ => unreachable!(),
        }
    }
}

impl<K: Ord, V> FromIterator<(K, V)> for Entries<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        pack!(V, entries.into_iter().map(hold).collect())
    }
}

impl<K: Ord, V> Extend<(K, V)> for Entries<K, V> {
    fn extend<I: IntoIterator<Item = (K, V)>>(&mut self, entries: I) {
        unpack!(V, self, |items| items.extend(entries.into_iter().map(hold)));
    }
}

impl<K, V> IntoIterator for Entries<K, V> {
    type Item = (K, V);
    type IntoIter = Owned<K, V>;

    fn into_iter(self) -> Owned<K, V> {
        PairIter(repack!(V, self, |items| items.into_iter()))
    }
}
