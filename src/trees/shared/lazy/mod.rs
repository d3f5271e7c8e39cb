//! The shared tree as a rope, whose tags hold its summaries, and the reversals and updates that have yet to be made.

mod apply;
mod chunk;
mod ends;
mod filter;
mod pending;
mod ranges;
mod read;
mod seek;
mod starts;
mod summaries;
mod tags;

pub(crate) use chunk::Chunk;
pub(crate) use ends::{Filter, Iter, IterMut, WithEnds};
pub(crate) use pending::{Pending, Reading};
pub(crate) use tags::Lazy;

#[cfg(all(test, feature = "std"))]
use crate::{summary::Summary, update::Update};

type LazyTree<T, S, U> = super::Tree<T, Lazy<S, U>>;
type LazyPart<T, S, U> = super::Part<T, Lazy<S, U>>;

/// Whether a rope has [`ends`] and [`starts`]. It has them if its summary holds nothing, its update has no
/// values, and its items are narrow enough to copy many at a time.
const fn is_plain<T, S, U>() -> bool {
    size_of::<S>() == 0 && size_of::<Option<U>>() == 0 && size_of::<T>() <= 128
}

#[cfg(all(test, feature = "std"))]
impl<T: Clone, S: Summary<(), T> + PartialEq, U: Update<T, S>> LazyTree<T, S, U> {
    /// Checks what holds even after a panic, and says whether the tree is tidy.
    #[must_use]
    pub fn check(&self) -> bool {
        use summaries::Way;

        let has_nothing_pending = |tags: &Lazy<S, U>| !tags.is_reversed() && tags.update.is_none();
        assert!(self.root().is_none_or(|root| has_nothing_pending(&root.tags)));
        self.check_with(|part| {
            if is_plain::<T, S, U>() {
                let super::Body::Inner(parts) = &*part.body else { return true };
                let is_right = |at: usize| parts[at].start() == super::part::count(&parts[..at]);
                return (0..parts.len()).all(is_right);
            }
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

impl<T: Clone, S: Clone, U: Clone> Clone for LazyTree<T, S, U> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}
