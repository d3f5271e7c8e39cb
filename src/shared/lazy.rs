//! The shared tree as a rope, whose tags hold its summaries, and the reversals and updates that have yet to be made.

mod apply;
mod chunk;
mod filter;
mod ranges;
mod read;
mod seek;
mod summaries;
mod tags;

pub(crate) use chunk::{Chunk, Reading};
pub(crate) use filter::Filter;
pub(crate) use read::Iter;
pub(crate) use tags::Lazy;

use super::mutable::{range_mut, rest_of_leaf_mut};
use super::IterMut;
use crate::summary::{NoSummary, Summary};
use crate::update::{NoUpdate, Update};

pub(crate) type Tree<T, S, U> = super::Tree<T, Lazy<S, U>>;
type Part<T, S, U> = super::Part<T, Lazy<S, U>>;

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> FromIterator<T> for Tree<T, S, U> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::build(items)
    }
}

/// Its tags hold only reversals, so its items may change where they lie.
impl<T: Clone> Tree<T, NoSummary, NoUpdate> {
    pub fn get_mut(&mut self, index: usize) -> Option<&mut T> {
        let root = self.root_mut().filter(|root| index < root.len)?;
        rest_of_leaf_mut(&mut root.body, index).first_mut()
    }

    pub fn iter_mut(&mut self) -> IterMut<'_, T, Lazy<NoSummary, NoUpdate>> {
        let len = self.len();
        range_mut(self.root_mut().map(|root| &mut root.body), len, 0..len)
    }
}

#[cfg(all(test, feature = "std"))]
impl<T: Clone, S: Summary<(), T> + PartialEq, U: Update<T, S>> Tree<T, S, U> {
    /// Checks what holds even after a panic, and says whether the tree is tidy.
    #[must_use]
    pub fn check(&self) -> bool {
        use summaries::Way;

        let has_nothing_pending = |tags: &Lazy<S, U>| !tags.is_reversed() && tags.update.is_none();
        assert!(self.root().is_none_or(|root| has_nothing_pending(&root.tags)));
        self.check_with(|part| {
            let truths = [Way::Forwards, Way::Backwards].map(|way| part.add_up(0..part.len, way));
            match part.tags.summaries() {
                // Adding up from below may fail where the stored summary was reached in another way.
                Some(stored) => {
                    (0..2).all(|way| truths[way].as_ref().is_none_or(|it| *it == stored[way]))
                }
                None => truths.contains(&None) || part.tags.update.is_some(),
            }
        })
    }
}

impl<T: Clone, S: Clone, U: Clone> Clone for Tree<T, S, U> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}
