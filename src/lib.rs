//! Sorted collections and lists that know the rank of every item, in safe Rust.
//!
//! They work like std's, and also answer "which item is k-th?" and "how many come before
//! this one?" in O(log n). Splitting, joining and removing a whole range take O(log n) too.
//! Some add summaries of ranges, snapshots in O(1), or handles to their items.
//!
//! ```
//! use ranktreap::RankSet;
//!
//! let mut times: RankSet<u32> = [310, 120, 480, 250].into();
//! times.insert(190);
//!
//! assert_eq!(times.kth(0), Some(&120)); // ranks count from 0
//! assert_eq!(times.rank(&300), 3); // the key need not be present
//! assert_eq!(times.quantile(0.5), Some(&250));
//!
//! let slow = times.split_off(&300);
//! assert_eq!((times.len(), slow.len()), (3, 2));
//! ```
//!
//! # Which type
//!
//! | You want | Use |
//! |---|---|
//! | **Sorted by key:** a `BTreeSet` or a `BTreeMap` with ranks | [`RankSet`], [`RankMap`] |
//! | ... with items that repeat | [`RankMultiset`] |
//! | ... with a total or other [`Summary`] of any range, or interval queries | [`SummaryMap`] |
//! | ... with snapshots in O(1), and what has changed between two | [`SharedSet`], [`SharedMap`] |
//! | **In your own order:** a `VecDeque` that is edited, split and joined anywhere | [`RankList`] |
//! | ... with a total or other summary of any range | [`SummaryList`] |
//! | ... with snapshots in O(1), as a persistent vector, or reversing and updating whole ranges | [`Rope`] |
//! | ... with handles, to ask where an item is now | [`HandleList`] |
//! | **For one job:** the median and quantiles of the latest samples | [`RollingWindow`] |
//! | ... scores by player, with ties | [`Leaderboard`] |
//! | ... [`Bebilith`]s by danger, while the rule's threshold moves | [`Swarm`] |
//!
//! [`judge`] solves the task that `Swarm`'s rule comes from.
//!
//! # Costs
//!
//! [`SharedSet`], [`SharedMap`] and [`Rope`] stand on a B-tree whose clones share their nodes. Their stated
//! costs are worst cases, but for that of [`Rope::apply`] near a type's limits. All the others stand on a treap,
//! a tree that random priorities keep balanced, so their costs are expected ones, for any order of operations.
//! A comparison counts as one step. A full iteration is linear but for at most one O(log n) descent for each block of items.
//!
//! In the treap, items lie in blocks of up to 8 KiB, or of up to 16 items if those take more, and an
//! edit shifts up to half a block. So a [`RankMap`] puts each value of more than 32 bytes in a box of
//! its own. Keys, and the items of the other types, always lie in the blocks.
//!
//! # Merging
//!
//! Lay out the keys of two sorted collections in one order. A *stretch* is a longest series of keys that
//! only one of them has, or a subtree that two shared collections both point to. Any other key that both have
//! is a stretch by itself.
//!
//! With k stretches, `append` and the other merges of [`SharedMap`] and [`SharedSet`] take O(k log n)
//! comparisons, time and new memory. So it does not matter which of the two is the larger. A program that keeps
//! splitting and merging sorted pieces takes amortised O(log² n) a step.
//!
//! The shared collections also never take more than O(n + m). The treap goes item by item where keys alternate
//! closely, but searches from the root for each lone item. So its `append` can take O(n log n), where std's is linear.
//!
//! ```
//! let mut pieces = ranktreap::RankSet::from_iter((0..1000).chain(2000..3000));
//! pieces.append(&mut (1000..2000).chain(3000..4000).collect()); // four stretches
//! assert_eq!(pieces.rank(&3000), 3000);
//! ```
//!
//! # Inverted ranges
//!
//! A range of keys that starts after it ends panics, as in std. A range of ranks is just empty. So where the
//! bounds come from outside, turn them into ranks. This suits every sorted type:
//!
//! ```
//! let names = ranktreap::RankSet::from(["elk", "fox", "owl"].map(String::from));
//! let between = |low: String, high: String| names.range_by_rank(names.rank(&low)..names.range(..=high).len());
//! assert!(between("f".into(), "owl".into()).eq(["fox", "owl"]));
//! assert_eq!(between("owl".into(), "f".into()).len(), 0);
//! ```
//!
//! # Quantiles
//!
//! A quantile `q` is multiplied by a count n to find a rank. If the product is within
//! 2 × n × [`f64::EPSILON`] of a whole number, it is taken to be that number. So `k / n` always gives
//! the item of rank `k - 1`, for any `k` from 1 to n. numpy lacks this rule, and is then one item off.
//!
//! ```
//! let hundred = ranktreap::RankSet::from_iter(1..=100);
//! assert!(0.07 * 100.0 > 7.0);
//! assert_eq!(hundred.quantile(0.07), Some(&7));
//! ```
//!
//! # Floats as keys and scores
//!
//! `f64` is not `Ord`, so wrap it, for instance in the ordered-float crate's `OrderedFloat`. That
//! ranks NaN above infinity: last in a set, and top of a leaderboard. Its `NotNan` refuses NaN
//! instead. [`RollingWindow`] takes plain `f64`, and leaves NaN unranked.
//!
//! ```
//! use ordered_float::OrderedFloat;
//!
//! let times = ranktreap::RankSet::from([f64::NAN, 2.5, f64::INFINITY].map(OrderedFloat));
//! assert_eq!(times.rank(&OrderedFloat(f64::NAN)), 2);
//! ```
//!
//! JSON cannot store NaN or infinity. serde_json writes such a value as `null`, which does not load
//! again, and refuses it as a map's key. [`RollingWindow`] writes them as strings, so they survive.
//! To load finite floats exactly, turn on serde_json's `float_roundtrip`. Without it, about one in eleven
//! comes back changed in its last digit.
//!
//! # Differences from std
//!
//! [`RankSet`] and [`RankMap`] have the stable API that `BTreeSet` and `BTreeMap` have in Rust
//! 1.95, so changing the import is the whole migration. The modules [`set`] and [`map`] stand in
//! for `btree_set` and `btree_map`. What differs:
//!
//! - An [`OccupiedEntry`](map::OccupiedEntry) holds a position, not a pointer, so each use of it
//!   takes O(log n). It compares no keys.
//! - An iterator that gives mutable values may allocate a small queue if it spans over two blocks.
//! - The `Debug` text of an iterator is not always std's.
//! - Where the two sets hold equal items, an intersection always yields the one from `self`.
//! - The number and order of calls to `Ord` differ, and `collect` tells repeats by `Ord`, not `Eq`.
//!
//! # When your code misbehaves
//!
//! - If a comparison panics, an insert, a removal, a split or a change of score is left undone.
//! - After any other caught panic, whether from `Clone`, `Drop`, `Hash`, a closure, an iterator or
//!   a summary, every collection is valid and usable. Items that were on their way in or out may
//!   have been dropped, and all others are still there. A `Drop` that panics can leak other items.
//!   A leaderboard's ids still agree with its ranking, and a list's handles with its items. No snapshot
//!   ever changes.
//! - Summaries are right after any panic. If the summary itself panicked, or the crate is built
//!   without `std`, queries may have to add up whatever that edit touched until the next edit.
//! - A total that is too large fails no edit. [`summary`](summary#overflow) has the rules.
//! - An `Ord` that is not a total order gives wrong answers, and may make `collect` or a range
//!   panic. It cannot hang an operation or damage the tree.
//! - Leaking an iterator or an entry leaves the collection that it borrows whole.
//! - Recursion goes only as deep as the tree. Ten million items fit a 256 KiB stack, unless they are huge:
//!   a [`SharedMap`] with keys of 16 KiB needs 384 KiB, and over twice that in a debug build.
//!
//! # Features
//!
//! By default the one dependency is smallvec.
//!
//! - `std`, on by default, adds [`Leaderboard`] and [`judge`], and seeds priorities from the
//!   operating system. Without it the crate needs only `alloc`, and the seed is a static's address.
//!   Where addresses are fixed, someone who knows every operation could then predict the shape, and
//!   make it deep. So could they on `wasm32-unknown-unknown`, where std has no randomness to give.
//! - `utf16` lets [`judge`] read UTF-16, by way of encoding_rs_io. It needs `std`.
//! - `quickcheck` and `arbitrary` add those crates' `Arbitrary` for the collections, for
//!   [`RollingWindow`] and for [`Bebilith`]. Both need `std`.
//! - `rayon` adds that crate's traits to [`RankSet`], [`RankMultiset`], [`RankMap`] and [`RankList`]. It needs `std`.
//! - `serde` adds `Serialize` and `Deserialize`, in these forms, which later releases will read:
//!
//! | Type | Form | As JSON |
//! |---|---|---|
//! | `RankSet`, `RankMultiset`, `SharedSet` | a sequence, as for `BTreeSet` | `[1, 2]` |
//! | `RankList`, `SummaryList`, `Rope`, `HandleList` | a sequence, as for `Vec` | `[2, 1, 2]` |
//! | `RankMap`, `SummaryMap`, `SharedMap` | a map, as for `BTreeMap` | `{"a": 1}` |
//! | `Leaderboard` | a sequence of pairs, from the top down | `[["owl", 9], ["elk", 7]]` |
//! | `RollingWindow` | its size, and its samples from the oldest | `{"size": 4, "samples": [1.5, "NaN", "inf", "-inf"]}` |
//! | `Swarm` | its pace, and a map by id | `{"pace": 5, "bebiliths": {"1": {"speed": 7, "venom": 2, "claw": 3}}}` |
//!
//! Loading gives what adding each item in turn would, so the input may be unsorted or hold repeats.
//!
//! In text, a `RollingWindow` needs a format that describes itself, so serde-json-core and quick-xml cannot
//! load one. A size that is beyond `usize` loads as `usize::MAX`.
//!
#![cfg_attr(not(feature = "std"), doc = "[`Leaderboard`]: #features\n[`judge`]: #features")]
#![cfg_attr(not(feature = "std"), no_std)]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations)]

extern crate alloc;

// The layers, from the top down. Each uses only those after it.
mod interop;

mod danger;

mod collections;

mod trees;

mod summaries;

mod helpers;

#[cfg(all(test, feature = "std"))]
mod tests;

#[cfg(feature = "std")]
pub use collections::leaderboard;
pub use collections::{handle_list, list, map, multiset, rolling, set, summary_list, summary_map};
#[cfg(target_has_atomic = "ptr")]
pub use collections::{rope, shared_map, shared_set};
#[cfg(feature = "std")]
pub use danger::judge;
pub use danger::rule::Bebilith;
pub use danger::swarm;
pub use helpers::quantile::Interpolation;
#[cfg(feature = "rayon")]
pub use interop::parallel;
pub use summaries::{summary, update};

// Each of these has its page in its own module.
#[cfg(feature = "std")]
#[doc(no_inline)]
pub use leaderboard::Leaderboard;
#[doc(no_inline)]
pub use {
    handle_list::HandleList, list::RankList, map::RankMap, multiset::RankMultiset,
    rolling::RollingWindow, set::RankSet, summary::Summary, summary_list::SummaryList,
    summary_map::SummaryMap, swarm::Swarm,
};
#[cfg(target_has_atomic = "ptr")]
#[doc(no_inline)]
pub use {rope::Rope, shared_map::SharedMap, shared_set::SharedSet};

#[cfg(all(doctest, feature = "std"))]
#[doc = include_str!("../README.md")]
struct Readme;
