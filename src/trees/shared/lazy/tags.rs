//! What a rope keeps beside each pointer, and how pending work is handed down.
//!
//! # Margins
//!
//! An update is put off only where no item can overflow. So each part has a *margin*: how far the items of its
//! body are, at least, from the limits of their type, less the *reach* of its pending update.
//!
//! A part's margin is no more than any child's. So however the amounts on a path are added to an item, or
//! to each other, the result fits.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::mem;

use super::{is_plain, starts, summaries, LazyPart};
use crate::helpers::fit::fitting;
use crate::summary::Summary;
use crate::trees::shared::limits::Limits;
use crate::trees::shared::part::make_unique;
use crate::trees::shared::{Body, Tags};
use crate::update::Update;

#[derive(Clone)]
pub(crate) struct Lazy<S, U> {
    /// They allow for what is pending, so adding up siblings applies no update.
    pub(super) derived: Derived<S>,
    /// The body is to be read through this.
    pub(super) update: Option<U>,
    /// The margin, and the bit [`REVERSED`]. A second byte would make a part longer under some summaries.
    margin_and_direction: u8,
}

/// The body is to be read backwards.
const REVERSED: u8 = 0x80;

/// All the other bits.
const FULL_MARGIN: u8 = !REVERSED;

#[derive(Clone)]
pub(super) enum Derived<S> {
    /// Forwards and backwards, because a summary need not commute.
    Known([S; 2]),
    /// The summary of this part, or of one below it, is too large for its type.
    TooLarge,
    /// A plain rope has no totals, and keeps the part's [start](super::starts) in their place. As bytes, that
    /// makes no other rope's parts longer.
    Start([u8; 4]),
    Stale,
}

impl<S, U> Lazy<S, U> {
    /// The summaries forwards and backwards, unless a query has to look below.
    pub(super) fn summaries(&self) -> Option<&[S; 2]> {
        let Derived::Known(summaries) = &self.derived else { return None };
        Some(summaries)
    }

    fn margin(&self) -> u8 {
        self.margin_and_direction & FULL_MARGIN
    }

    pub(super) fn is_reversed(&self) -> bool {
        self.margin_and_direction & REVERSED != 0
    }

    pub(super) fn flip(&mut self) {
        self.margin_and_direction ^= REVERSED;
        if let Derived::Known([forwards, backwards]) = &mut self.derived {
            mem::swap(forwards, backwards);
        }
    }
}

impl<T, S, U: Update<T, S>> LazyPart<T, S, U> {
    /// The one update that does what this part's does, and then what `later` does.
    pub(super) fn update_then(&self, later: &U) -> U {
        self.tags.update.as_ref().map_or_else(|| later.clone(), |earlier| earlier.then(later))
    }

    /// Whether a tag is enough to update every item here. It is not if one might overflow, nor if
    /// there is no summary to work out the new one from.
    pub(super) fn can_put_off(&self, update: &U) -> bool {
        let has_margins = U::margin(&[]).is_some();
        self.tags.summaries().is_some() && (!has_margins || update.reach() <= self.tags.margin())
    }

    /// What the tags become when each item is updated.
    #[inline]
    pub(super) fn updated_tags(&self, update: &U) -> Lazy<S, U>
    where
        S: Summary<(), T>,
    {
        let updated = |[forwards, backwards]: &[S; 2]| {
            let forwards = update.try_apply_to_summary(forwards, self.len)?;
            if S::commutes() {
                Some([forwards.clone(), forwards])
            } else {
                Some([forwards, update.try_apply_to_summary(backwards, self.len)?])
            }
        };
        let derived = match &self.tags.derived {
            Derived::Known(summaries) => {
                updated(summaries).map_or(Derived::TooLarge, Derived::Known)
            }
            unknown => unknown.clone(),
        };
        let update = self.update_then(update);
        // The margin is taken afresh from the body's, so that amounts which cancel use up none.
        let of_body =
            self.tags.margin().saturating_add(self.tags.update.as_ref().map_or(0, U::reach));
        let margin = of_body.saturating_sub(update.reach()).min(FULL_MARGIN);
        let margin_and_direction = margin | (self.tags.margin_and_direction & REVERSED);
        Lazy { derived, update: Some(update), margin_and_direction }
    }
}

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> Tags<T> for Lazy<S, U> {
    const STALE: Self = Self { derived: Derived::Stale, update: None, margin_and_direction: 0 };

    /// With a summary or an update, an edit runs the user's code on a whole leaf, so that is shorter.
    const LIMITS: Limits = match size_of::<S>() + size_of::<U>() {
        0 => Limits { items: fitting::<T>(1024, 8, 512), children: 24 },
        _ => Limits { items: fitting::<T>(1024, 8, 64), children: 16 },
    };

    const FOLLOW_EVERY_ITEM: bool = true;

    fn is_stale(&self) -> bool {
        matches!(self.derived, Derived::Stale)
    }

    fn invalidate(&mut self) {
        self.derived = Derived::Stale;
    }

    fn refresh(&mut self, body: &Body<T, Self>) {
        debug_assert!(!self.is_reversed() && self.update.is_none());
        if const { is_plain::<T, S, U>() } {
            // The parent notes the true start.
            self.derived = Derived::Start([0; 4]);
            return;
        }
        if let Some(widest) = U::margin(&[]) {
            let margin = match body {
                Body::Leaf(items) => U::margin(items).unwrap_or(0),
                Body::Inner(parts) => {
                    parts.iter().map(|part| part.tags.margin()).fold(widest, u8::min)
                }
            };
            self.margin_and_direction = margin.min(FULL_MARGIN);
        }
        self.derived = summaries::both_ways(body).map_or(Derived::TooLarge, Derived::Known);
    }

    #[inline]
    fn locate(&self, len: usize, children: &[LazyPart<T, S, U>], index: &mut usize) -> usize {
        self.guess(len, children, index)
    }

    #[inline]
    fn note_starts(siblings: &mut [LazyPart<T, S, U>]) {
        if const { is_plain::<T, S, U>() } {
            starts::note(siblings);
        }
    }

    #[inline]
    fn unshare<'a>(&mut self, body: &'a mut Arc<Body<T, Self>>) -> &'a mut Body<T, Self> {
        if self.update.is_some() {
            self.hand_down_update(body);
        }
        let body = make_unique(body);
        if self.is_reversed() {
            self.margin_and_direction ^= REVERSED;
            match body {
                Body::Leaf(items) => items.reverse(),
                Body::Inner(parts) => {
                    reverse(parts);
                    Self::note_starts(parts);
                }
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

/// Reverses the order of some siblings, and tags each as reversed.
pub(super) fn reverse<T, S, U>(parts: &mut [LazyPart<T, S, U>]) {
    parts.reverse();
    for part in parts {
        part.tags.flip();
    }
}
