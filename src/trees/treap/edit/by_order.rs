//! Adding an item where an order says that it belongs.

use core::cmp::Ordering;

use crate::helpers::search::Search;
use crate::trees::treap::{Bookmark, Branching, Cache, Probing, Treap};

/// Where a new item belongs. Those at the ends need no descent.
pub(crate) enum Vacancy {
    Front,
    Back,
    Inside(Bookmark),
}

impl<T, C: Cache> Treap<T, C> {
    /// As [`search`](Self::search), for an item that is to be added. New items often belong at an
    /// end, so this looks there first.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn search_to_insert<P: Probing>(
        &self,
        mut order: impl FnMut(&T) -> Ordering,
    ) -> Search<Bookmark, Vacancy> {
        if self.last().is_none_or(|last| order(last).is_lt()) {
            return Search::Absent(Vacancy::Back);
        } else if self.first().is_some_and(|first| order(first).is_gt()) {
            return Search::Absent(Vacancy::Front);
        }
        match self.search::<P>(order) {
            Search::Found(slot) => Search::Found(slot.bookmark()),
            Search::Absent(slot) => Search::Absent(Vacancy::Inside(slot.bookmark())),
        }
    }

    /// Adds an item, and returns its rank.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn occupy(&mut self, vacancy: Vacancy, item: T) -> usize {
        match vacancy {
            Vacancy::Front => {
                self.push_front(item);
                0
            }
            Vacancy::Back => {
                self.push_back(item);
                self.len - 1
            }
            Vacancy::Inside(bookmark) => {
                self.insert(bookmark, item);
                bookmark.rank()
            }
        }
    }

    /// Adds an item after all that do not compare as greater, and returns its rank.
    pub(crate) fn insert_sorted_by(
        &mut self,
        item: T,
        mut order: impl FnMut(&T, &T) -> Ordering,
    ) -> usize {
        let order = |stored: &T| order(stored, &item).then(Ordering::Less);
        match self.search_to_insert::<Branching>(order) {
            Search::Absent(vacancy) => self.occupy(vacancy, item),
            Search::Found(_) => unreachable!("no item is `Equal`"),
        }
    }
}
