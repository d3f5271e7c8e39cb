//! The walk under `seek` and `filter`, which skips every stretch of items whose measure fails a test.

use core::ops::ControlFlow::{self, Break, Continue};
use core::ops::Range;

use super::{Cached, Measure};
use crate::treap::tree::Link;
use crate::treap::{Slot, Treap};

/// Looks for the first item in `ranks` whose measure passes, or for the last if `IS_BACK`.
///
/// The test sees only stretches that lie wholly in `ranks`. Each of those items that come before the
/// one found is in exactly one stretch that fails, and these come in order. So a test can add them up.
///
/// A strict walk gives up if a stretch passes and then nothing in it does.
pub(super) fn find<T, M: Measure<T>, const IS_BACK: bool>(
    treap: &Treap<T, Cached<M>>,
    ranks: Range<usize>,
    is_strict: bool,
    test: impl FnMut(&M) -> bool,
) -> Option<Slot<'_, T, Cached<M>>> {
    if ranks.is_empty() {
        return None;
    }
    let start = treap.tail_start();
    let tail = Slot { run: &treap.tail, pivot: None, start, index: 0 };
    let mut walk = Walk::<_, _, _, IS_BACK> { ranks, test, is_strict, found: None };
    _ = walk.in_turn(|walk| walk.subtree(&treap.root, 0..start), |walk| walk.block(tail));
    walk.found
}

/// Each method breaks when the walk is over.
struct Walk<'a, T, M, F, const IS_BACK: bool> {
    ranks: Range<usize>,
    test: F,
    is_strict: bool,
    found: Option<Slot<'a, T, Cached<M>>>,
}

impl<'a, T, M: Measure<T>, F: FnMut(&M) -> bool, const IS_BACK: bool> Walk<'a, T, M, F, IS_BACK> {
    fn subtree(&mut self, link: &'a Link<T, Cached<M>>, span: Range<usize>) -> ControlFlow<()> {
        let Some(node) = link else { return Continue(()) };
        let middle = span.start + node.before + 1;
        let run_start = middle - 1 - node.run.len();
        let in_low = |walk: &mut Self| {
            walk.in_turn(
                |walk| walk.subtree(&node.left, span.start..run_start),
                |walk| walk.block(node.slot(run_start)),
            )
        };
        let in_high = |walk: &mut Self| walk.subtree(&node.right, middle..span.end);
        self.in_turn(
            |walk| walk.stretch(&node.low_cache, span.start..middle, in_low),
            |walk| walk.stretch(&node.high_cache, middle..span.end, in_high),
        )
    }

    /// Looks at a slot's run and its pivot.
    fn block(&mut self, slot: Slot<'a, T, Cached<M>>) -> ControlFlow<()> {
        let Slot { run, start, .. } = slot;
        let in_run = |walk: &mut Self| {
            let first = walk.ranks.start.saturating_sub(start);
            let mut items = run.range(first..walk.ranks.end - start);
            let passes = |item| (walk.test)(&M::of(item));
            let index = if IS_BACK { items.rposition(passes) } else { items.position(passes) };
            walk.stop_at(index.map(|index| slot.at(first + index)))
        };
        let at_pivot = |walk: &mut Self| {
            let pivot = slot.pivot.filter(|_| walk.ranks.contains(&(start + run.len())));
            let passes = pivot.is_some_and(|pivot| (walk.test)(&M::of(pivot)));
            walk.stop_at(passes.then(|| slot.at(run.len())))
        };
        self.in_turn(|walk| walk.stretch(&run.cache, start..start + run.len(), in_run), at_pivot)
    }

    /// Looks `inside` the items of `span`, unless they are out of range or their cache fails.
    fn stretch(
        &mut self,
        cache: &Cached<M>,
        span: Range<usize>,
        inside: impl FnOnce(&mut Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let wanted = span.start.max(self.ranks.start)..span.end.min(self.ranks.end);
        let whole = cache.get().filter(|_| wanted == span);
        if wanted.is_empty() || whole.is_some_and(|whole| !(self.test)(whole)) {
            return Continue(());
        }
        inside(self)?;
        if self.is_strict && whole.is_some() {
            Break(())
        } else {
            Continue(())
        }
    }

    /// Looks at two neighbouring stretches, in the direction of the walk.
    fn in_turn(
        &mut self,
        low: impl FnOnce(&mut Self) -> ControlFlow<()>,
        high: impl FnOnce(&mut Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if IS_BACK {
            high(self)?;
            low(self)
        } else {
            low(self)?;
            high(self)
        }
    }

    fn stop_at(&mut self, found: Option<Slot<'a, T, Cached<M>>>) -> ControlFlow<()> {
        self.found = found;
        if found.is_some() {
            Break(())
        } else {
            Continue(())
        }
    }
}
