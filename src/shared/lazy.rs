//! The tags of a rope: its summaries, and the reversals and updates that have yet to be made.

mod apply;
mod chunk;
mod filter;
mod ranges;
mod read;
mod seek;
mod summaries;

pub(crate) use chunk::Chunk;
pub(crate) use filter::Filter;
pub(crate) use read::Iter;

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::mem;

use super::limits::Limits;
use super::{Body, Tags};
use crate::helpers::fit::fitting;
use crate::summary::Summary;
use crate::update::Update;

pub(crate) type Tree<T, S, U> = super::Tree<T, Lazy<S, U>>;
type Part<T, S, U> = super::Part<T, Lazy<S, U>>;

#[derive(Clone)]
pub(crate) struct Lazy<S, U> {
    /// Forwards and backwards, because a summary need not commute. They allow for the two tags
    /// below, so adding up siblings applies no update.
    summaries: Option<[S; 2]>,
    /// The body is to be read backwards.
    is_reversed: bool,
    /// The body is to be read through this.
    update: Option<U>,
}

impl<S, U> Lazy<S, U> {
    fn flip(&mut self) {
        self.is_reversed ^= true;
        if let Some([forwards, backwards]) = &mut self.summaries {
            mem::swap(forwards, backwards);
        }
    }
}

impl<T, S, U: Update<T, S>> Part<T, S, U> {
    /// The one update that does what this part's does, and then what `later` does.
    fn update_then(&self, later: &U) -> U {
        self.tags.update.as_ref().map_or_else(|| later.clone(), |earlier| earlier.then(later))
    }

    /// What the tags become when each item is updated.
    #[inline]
    fn updated_tags(&self, update: &U) -> Lazy<S, U>
    where
        S: Summary<(), T>,
    {
        let summaries = self.tags.summaries.as_ref().map(|[forwards, backwards]| {
            let forwards = update.apply_to_summary(forwards, self.len);
            if S::commutes() {
                [forwards.clone(), forwards]
            } else {
                [forwards, update.apply_to_summary(backwards, self.len)]
            }
        });
        Lazy {
            summaries,
            is_reversed: self.tags.is_reversed,
            update: Some(self.update_then(update)),
        }
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> Tags<T> for Lazy<S, U> {
    const STALE: Self = Self { summaries: None, is_reversed: false, update: None };

    /// With a summary or an update, an edit runs the user's code on a whole leaf, so that is shorter.
    const LIMITS: Limits = match size_of::<(S, U)>() {
        0 => Limits { items: fitting::<T>(1024, 8, 512), children: 24 },
        _ => Limits { items: fitting::<T>(1024, 8, 64), children: 16 },
    };

    const FOLLOW_EVERY_ITEM: bool = true;

    fn is_stale(&self) -> bool {
        self.summaries.is_none()
    }

    fn invalidate(&mut self) {
        self.summaries = None;
    }

    fn refresh(&mut self, body: &Body<T, Self>) {
        debug_assert!(!self.is_reversed && self.update.is_none());
        self.summaries = summaries::both_ways(body);
    }

    #[inline]
    fn unshare<'a>(&mut self, body: &'a mut Arc<Body<T, Self>>) -> &'a mut Body<T, Self> {
        if self.update.is_some() {
            self.hand_down_update(body);
        }
        let body = Arc::make_mut(body);
        if mem::take(&mut self.is_reversed) {
            match body {
                Body::Leaf(items) => items.reverse(),
                Body::Inner(parts) => reverse(parts),
            }
        }
        body
    }
}

impl<S, U> Lazy<S, U> {
    /// All is computed before any of it is stored, and what it replaces is dropped last.
    fn hand_down_update<T: Clone>(&mut self, body: &mut Arc<Body<T, Self>>)
    where
        S: Summary<(), T>,
        U: Update<T, S>,
    {
        let Some(update) = &self.update else { return };
        if let Body::Leaf(items) = &**body {
            let updated = Body::Leaf(items.iter().map(|item| update.apply(item)).collect());
            let _dropped_last = self.update.take();
            match Arc::get_mut(body) {
                Some(leaf) => *leaf = updated,
                None => *body = Arc::new(updated),
            }
        } else if let Body::Inner(parts) = Arc::make_mut(body) {
            let mut tags = Vec::from_iter(parts.iter().map(|part| part.updated_tags(update)));
            for (part, new) in parts.iter_mut().zip(&mut tags) {
                mem::swap(&mut part.tags, new);
            }
            self.update = None;
        }
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> FromIterator<T> for Tree<T, S, U> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut tree = Self::build(items);
        tree.assert_totals_fit();
        tree
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> Extend<T> for Tree<T, S, U> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        self.append(&mut Self::build(items));
        self.assert_totals_fit();
    }
}

/// Reverses the order of some siblings, and tags each as reversed.
fn reverse<T, S, U>(parts: &mut [Part<T, S, U>]) {
    parts.reverse();
    for part in parts {
        part.tags.flip();
    }
}

#[cfg(all(test, feature = "std"))]
impl<T: Clone, S: Summary<(), T> + PartialEq, U: Update<T, S>> Tree<T, S, U> {
    /// Checks what holds even after a panic, and says whether the tree is tidy.
    pub fn check(&self) -> bool {
        use summaries::Way;

        assert!(self
            .root()
            .is_none_or(|root| !root.tags.is_reversed && root.tags.update.is_none()));
        self.check_with(|part| {
            part.tags.summaries
                == Some([Way::Forwards, Way::Backwards].map(|way| part.add_up(0..part.len, way)))
        })
    }
}

impl<T: Clone, S: Clone, U: Clone> Clone for Tree<T, S, U> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}
