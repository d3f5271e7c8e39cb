//! What can change the form of a map's entries, or meet both forms at once.

use core::mem;

use super::holder::{Holder, View};
use super::storage::{
    can_box, can_inline, choose, has_two_forms, most_inline, open, wrap, Entries,
};
use super::viewed::Viewed;
use crate::sorted::Sorted;

fn hold<K, H: Holder>((key, value): (K, H::Value)) -> (K, H) {
    (key, H::new(value))
}

impl<K, V> Entries<K, V> {
    #[inline]
    pub(super) const fn len(&self) -> usize {
        open!(self, |items| items.len())
    }

    #[inline]
    fn is_inline(&self) -> bool {
        matches!(self, Self::Inline(_))
    }

    /// Takes the form that suits `extra` more entries.
    #[inline(always)]
    pub(super) fn make_room(&mut self, extra: usize) {
        if const { has_two_forms::<V>() }
            && self.is_inline()
            && self.len() + extra > most_inline::<V>()
        {
            self.box_values();
        }
    }

    /// Runs none of the user's code, so it cannot stop half way.
    #[cold]
    fn box_values(&mut self) {
        if let Self::Inline(items) = self {
            let entries = mem::replace(items, Sorted::new()).into_iter().map(View::view);
            *self = Self::Boxed(Sorted::from_sorted(entries.map(hold).collect()));
        }
    }
}

impl<K: Ord, V> Entries<K, V> {
    #[inline]
    pub(super) fn insert(&mut self, key: K, value: V) -> (usize, Option<V>) {
        self.make_room(1);
        open!(self, |items| items
            .upsert(key, value, Holder::new, |stored, value| mem::replace(stored.get_mut(), value)))
    }

    #[inline]
    pub(super) fn append(&mut self, other: &mut Self) {
        self.make_room(other.len());
        if const { has_two_forms::<V>() } && self.is_inline() != other.is_inline() {
            self.box_values();
            other.box_values();
        }
        match (self, other) {
            (Self::Inline(items), Self::Inline(other)) if const { can_inline::<V>() } => {
                items.append(other)
            }
            (Self::Boxed(items), Self::Boxed(other)) if const { can_box::<V>() } => {
                items.append(other)
            }
            _ => unreachable!(),
        }
    }
}

impl<K: Clone, V: Clone> Clone for Entries<K, V> {
    #[inline]
    fn clone(&self) -> Self {
        wrap!(self, |items| items.clone())
    }
}

impl<K: PartialEq, V: PartialEq> PartialEq for Entries<K, V> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Inline(items), Self::Inline(other)) if const { can_inline::<V>() } => {
                items == other
            }
            (Self::Boxed(items), Self::Boxed(other)) if const { can_box::<V>() } => items == other,
            _ if const { has_two_forms::<V>() } => {
                let [ours, theirs] =
                    [self, other].map(|map| Viewed(wrap!(map, |items| items.iter())));
                self.len() == other.len() && ours.eq(theirs)
            }
            _ => unreachable!(),
        }
    }
}

impl<K: Ord, V> FromIterator<(K, V)> for Entries<K, V> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        let entries = entries.into_iter();
        let are_few = entries.size_hint().1.is_some_and(|most| most <= most_inline::<V>());
        choose!(are_few, entries.map(hold).collect())
    }
}

impl<K: Ord, V> Extend<(K, V)> for Entries<K, V> {
    #[inline]
    fn extend<I: IntoIterator<Item = (K, V)>>(&mut self, entries: I) {
        let mut entries = entries.into_iter();
        while const { has_two_forms::<V>() } && self.is_inline() {
            let Some((key, value)) = entries.next() else { return };
            self.insert(key, value);
        }
        open!(self, |items| items.extend(entries.map(hold)));
    }
}
