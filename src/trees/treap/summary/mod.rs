//! Keeping a monoid over the items, and asking it about ranges. Only this folder reads a cache.
//!
//! Edits only mark caches as stale, and [`Fresh`] recomputes them afterwards. A query looks past a
//! stale cache to the items below it. So the user's code never runs in the middle of an edit, and a
//! panic in it costs a little time but never gives a wrong answer.

mod cached;
mod filter;
mod fresh;
mod range;
mod seek;
mod whole;

pub(crate) use cached::Cached;
pub(crate) use filter::Filter;
pub(crate) use fresh::{Fresh, Refresh};

/// The public `Summary` as the treap sees it: of whole items, whether or not they have keys.
pub(crate) trait ItemSummary<T>: Clone {
    fn empty() -> Self;

    fn of(item: &T) -> Self;

    /// The summary of what `self` covers, followed by what `next` does.
    fn combine(&self, next: &Self) -> Self;

    /// As `combine`, but gives `None` where the result is too large for its type.
    fn try_combine(&self, next: &Self) -> Option<Self>;
}
