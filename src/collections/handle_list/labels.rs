//! Giving each item a label, so that labels rise along the list.
//!
//! A new item takes the label midway between its neighbours'. If there is none, the items of a
//! *window* around it are spread evenly over that window's labels. This is the list labelling of
//! Dietz and Sleator, in the form for which Bender, Cole, Demaine, Farach-Colton and Zito prove it.
//!
//! # The bound
//!
//! A window of level i is 2^i labels that differ only in their last i bits. It is *roomy* if each of
//! its w items can have 16w labels, so it may hold up to c(i) = √(2^i) / 4. The window that is spread
//! is the lowest roomy one around the new item.
//!
//! Spreading it costs at most c(i), and leaves each of its halves with about c(i) / 2 items, which is
//! 0.71 c(i - 1). All windows below are emptier still. It is spread again only when one of its halves
//! is not roomy, so after 0.29 c(i - 1) more inserts there. Each of those inserts pays for about five
//! relabellings at this level. And a half that is not roomy has over c(i - 1) items, so no level above
//! 2 log n + 5 is ever spread. An insert therefore costs O(log n) relabellings, amortised. Removals
//! only make room.
//!
//! This holds up to c(64) = 2^30 items. Past that the labels stay right, but are spread more often.

use core::ops::Range;

use super::entries::Entry;
use super::handles::{Handle, Handles};
use super::limits::limits;
use crate::trees::treap::{Cache, Treap};

#[cfg(all(test, feature = "std"))]
std::thread_local! {
    pub static RELABELLED: core::cell::Cell<usize> = const { core::cell::Cell::new(0) };
}

/// The bits in which the labels of a window differ.
fn mask(level: u32) -> u64 {
    u64::MAX >> (u64::BITS - level)
}

/// A free label between those of two neighbours, where `None` is an end of the list.
///
/// Items that arrive at an end tend to keep arriving there. So they go only a stride further, and two
/// billion of them fit before any is relabelled.
#[inline]
fn free_label(before: Option<u64>, after: Option<u64>) -> Option<u64> {
    let bits = limits().label_bits;
    let last = mask(bits);
    let step = |room: u64| room.div_ceil(2).min(1 << (bits / 2));
    match (before, after) {
        (Some(before), Some(after)) => (after - before > 1).then(|| before + (after - before) / 2),
        (Some(before), None) => (before < last).then(|| before + step(last - before)),
        (None, Some(after)) => (after > 0).then(|| after - step(after)),
        (None, None) => Some(last / 2),
    }
}

/// Adds an item at an index that is at most the length, and labels it. This runs none of the user's code.
pub(super) fn insert<T, C: Cache>(
    entries: &mut Treap<Entry<T>, C>,
    handles: &mut Handles,
    index: usize,
    (handle, item): (Handle, T),
) {
    let (bookmark, neighbours) = entries.around(index);
    let [before, after] = neighbours.map(|entry| entry.map(|entry| entry.label));
    let free = free_label(before, after);
    // If none is free, it shares a neighbour's label until their window is spread.
    let label = free.or(before).or(after).expect("an empty list has a free label");
    handles.set_label(handle, label);
    entries.insert(bookmark, Entry { label, handle, item });
    if free.is_none() {
        spread(entries, handles, index, label);
    }
}

/// Spreads the lowest roomy window around the item that has this index and this label.
fn spread<T, C: Cache>(
    entries: &mut Treap<Entry<T>, C>,
    handles: &mut Handles,
    index: usize,
    label: u64,
) {
    let (mask, indexes) = roomy_window(entries, index, label);
    #[cfg(all(test, feature = "std"))]
    RELABELLED.set(RELABELLED.get() + indexes.len());
    let step = mask / indexes.len() as u64;
    let mut labels = (0..).map(|nth| (label & !mask) + step / 2 + nth * step);
    entries.retouch(indexes, |entry| {
        entry.label = labels.next().expect("the series has no end");
        handles.set_label(entry.handle, entry.label);
    });
}

/// The mask of that window, and the indexes of its items. It looks at each of them once.
fn roomy_window<T, C>(
    entries: &Treap<Entry<T>, C>,
    index: usize,
    label: u64,
) -> (u64, Range<usize>) {
    let mut before = entries.range(0..index).rev().peekable();
    let mut after = entries.range(index..entries.len()).peekable();
    let mut indexes = index..index;
    for mask in (1..limits().label_bits).map(mask) {
        let is_inside = |entry: &&Entry<T>| entry.label ^ label <= mask;
        while before.next_if(is_inside).is_some() {
            indexes.start -= 1;
        }
        while after.next_if(is_inside).is_some() {
            indexes.end += 1;
        }
        if (indexes.len() as u64).pow(2) <= mask / 16 {
            return (mask, indexes);
        }
    }
    (mask(limits().label_bits), 0..entries.len())
}
