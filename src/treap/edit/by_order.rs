//! Adding an item where an order says that it belongs.

use core::cmp::Ordering;

use crate::treap::{Branching, Cache, Probing, Treap};

impl<T, C: Cache> Treap<T, C> {
    /// Adds what `make` makes of `new` after the items for which `order` is `Less`, and returns its
    /// rank. If the next is `Equal`, `clash` gets that and `new` instead.
    ///
    /// New items often belong at an end, so this looks there first.
    #[inline]
    pub(crate) fn insert_by<P: Probing, N, R>(
        &mut self,
        new: N,
        mut order: impl FnMut(&T, &N) -> Ordering,
        make: impl FnOnce(N) -> T,
        clash: impl FnOnce(&mut T, N) -> R,
    ) -> (usize, Option<R>) {
        if self.last().is_none_or(|last| order(last, &new).is_lt()) {
            self.push_back(make(new));
            return (self.len - 1, None);
        } else if self.first().is_some_and(|first| order(first, &new).is_gt()) {
            self.push_front(make(new));
            return (0, None);
        }
        let (slot, is_found) = self.search::<P>(|stored| order(stored, &new));
        let bookmark = slot.bookmark();
        if is_found {
            return (bookmark.rank(), Some(clash(self.at_mut(bookmark), new)));
        }
        self.insert(bookmark, make(new));
        (bookmark.rank(), None)
    }

    /// Adds an item after all that do not compare as greater, and returns its rank.
    pub(crate) fn insert_sorted_by(
        &mut self,
        item: T,
        mut order: impl FnMut(&T, &T) -> Ordering,
    ) -> usize {
        let order = |stored: &T, new: &T| order(stored, new).then(Ordering::Less);
        self.insert_by::<Branching, _, _>(item, order, |item| item, |_, _| ()).0
    }
}
