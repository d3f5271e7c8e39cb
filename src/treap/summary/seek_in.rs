//! The search under `seek_in` and `seek_back_in`, which skips every span of items whose
//! summary fails a test.

use core::ops::ControlFlow::{self, Break, Continue};
use core::ops::Range;

use super::{Cached, ItemSummary};
use crate::treap::tree::Link;
use crate::treap::{Slot, Treap};

/// Looks for the first item in `ranks` whose summary passes, or for the last if `IS_BACK`.
///
/// The test sees only spans that lie wholly in `ranks`. Each of those items that come before the
/// one found is in exactly one span that fails, and these come in order. So a test can add them up.
///
/// It gives up if a span passes and then nothing in it does.
pub(super) fn find<T, S: ItemSummary<T>, const IS_BACK: bool>(
    treap: &Treap<T, Cached<S>>,
    ranks: Range<usize>,
    test: impl FnMut(&S) -> bool,
) -> Option<Slot<'_, T, Cached<S>>> {
    if ranks.is_empty() {
        return None;
    }
    let start = treap.tail_start();
    let tail = Slot { block: &treap.tail, pivot: None, start, index: 0 };
    let mut seeker = Seeker::<_, _, _, IS_BACK> { ranks, test, found: None };
    _ = seeker
        .in_turn(|seeker| seeker.subtree(&treap.root, 0..start), |seeker| seeker.with_pivot(tail));
    seeker.found
}

/// Each method breaks when the search is over.
struct Seeker<'a, T, S, F, const IS_BACK: bool> {
    ranks: Range<usize>,
    test: F,
    found: Option<Slot<'a, T, Cached<S>>>,
}

impl<'a, T, S: ItemSummary<T>, F: FnMut(&S) -> bool, const IS_BACK: bool>
    Seeker<'a, T, S, F, IS_BACK>
{
    fn subtree(&mut self, link: &'a Link<T, Cached<S>>, span: Range<usize>) -> ControlFlow<()> {
        let Some(node) = link else { return Continue(()) };
        let middle = span.start + node.before + 1;
        let block_start = middle - 1 - node.block.len();
        let in_low = |seeker: &mut Self| {
            seeker.in_turn(
                |seeker| seeker.subtree(&node.left, span.start..block_start),
                |seeker| seeker.with_pivot(node.slot(block_start)),
            )
        };
        let in_high = |seeker: &mut Self| seeker.subtree(&node.right, middle..span.end);
        self.in_turn(
            |seeker| seeker.span(&node.low_cache, span.start..middle, in_low),
            |seeker| seeker.span(&node.high_cache, middle..span.end, in_high),
        )
    }

    /// Looks at a slot's block and its pivot.
    fn with_pivot(&mut self, slot: Slot<'a, T, Cached<S>>) -> ControlFlow<()> {
        let Slot { block, start, .. } = slot;
        let in_block = |seeker: &mut Self| {
            let first = seeker.ranks.start.saturating_sub(start);
            let mut items = block.range(first..seeker.ranks.end - start);
            let passes = |item| (seeker.test)(&S::of(item));
            let index = if IS_BACK { items.rposition(passes) } else { items.position(passes) };
            seeker.stop_at(index.map(|index| slot.at(first + index)))
        };
        let at_pivot = |seeker: &mut Self| {
            let pivot = slot.pivot.filter(|_| seeker.ranks.contains(&(start + block.len())));
            let passes = pivot.is_some_and(|pivot| (seeker.test)(&S::of(pivot)));
            seeker.stop_at(passes.then(|| slot.at(block.len())))
        };
        self.in_turn(
            |seeker| seeker.span(&block.cache, start..start + block.len(), in_block),
            at_pivot,
        )
    }

    /// Looks `inside` the items of `span`, unless they are out of range or their cache fails.
    fn span(
        &mut self,
        cache: &Cached<S>,
        span: Range<usize>,
        inside: impl FnOnce(&mut Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let wanted = span.start.max(self.ranks.start)..span.end.min(self.ranks.end);
        let whole = cache.get().filter(|_| wanted == span);
        if wanted.is_empty() || whole.is_some_and(|whole| !(self.test)(whole)) {
            return Continue(());
        }
        inside(self)?;
        if whole.is_some() {
            Break(())
        } else {
            Continue(())
        }
    }

    /// Looks at two neighbouring spans, in the direction of the search.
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

    fn stop_at(&mut self, found: Option<Slot<'a, T, Cached<S>>>) -> ControlFlow<()> {
        self.found = found;
        if found.is_some() {
            Break(())
        } else {
            Continue(())
        }
    }
}
