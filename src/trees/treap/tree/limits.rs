//! Every rule for the size of a block.
//!
//! # Length
//!
//! Short blocks make the tree deep, and long ones give an edit more to shift. So a block's limit is as
//! many items as fill [`BLOCK_BYTES`], within [`LEAST_LIMIT`] and [`MOST_LIMIT`]. A block that reaches
//! it is divided, and one that falls below a quarter of it is merged. The gap between a half and a
//! quarter keeps edits at one spot from doing both by turns.
//!
//! # Capacity
//!
//! A buffer grows by a quarter, where `Vec` would double. Blocks tend to divide at about the same
//! time, so with doubling a whole collection could stand half empty. A buffer shrinks once it is
//! more than half idle.
//!
//! Programs often hold many tiny collections, so the first two buffers are smaller than that rule gives.

use super::{Block, Cache};
use crate::helpers::fit::fitting;

const BLOCK_BYTES: usize = 8192;

/// With fewer items to a block than this, the nodes would cost more than the shifting that they save.
const LEAST_LIMIT: usize = 16;

const MOST_LIMIT: usize = 1024;

/// An edit adds up the summary of a whole block again, and a seek scans one. The public docs promise these bounds.
const MOST_LIMIT_WITH_SUMMARIES: usize = 64;
const MOST_LIMIT_WITH_CHEAP_SUMMARIES: usize = 128;

/// Cheap summaries get the longer blocks only as far as those fit this.
const BLOCK_BYTES_WITH_CHEAP_SUMMARIES: usize = 3072;

/// A buffer may idle this many places however few it uses, if they fit in this many bytes.
/// Otherwise a small collection would call the allocator on most edits.
const SPARE: usize = 16;
const SPARE_BYTES: usize = 1024;

/// Over one to eight items these take a fifth less memory than std's B-trees. There are only two,
/// because each move to a larger buffer takes about as long as an insert.
const TINY_CAPACITIES: [usize; 2] = [6, 11];

#[cfg(all(test, feature = "std"))]
std::thread_local! {
    /// Overrides the limit, so that a test's small inputs make deep trees.
    pub static LIMIT: core::cell::Cell<Option<usize>> = const { core::cell::Cell::new(None) };
}

impl<T, C: Cache> Block<T, C> {
    /// The length at which a block is divided. Between operations every block is shorter.
    pub fn limit() -> usize {
        #[cfg(all(test, feature = "std"))]
        if let Some(limit) = LIMIT.get() {
            return limit;
        }
        const {
            let most = if C::IS_BLANK {
                MOST_LIMIT
            } else if C::IS_CHEAP {
                fitting::<T>(
                    BLOCK_BYTES_WITH_CHEAP_SUMMARIES,
                    MOST_LIMIT_WITH_SUMMARIES,
                    MOST_LIMIT_WITH_CHEAP_SUMMARIES,
                )
            } else {
                MOST_LIMIT_WITH_SUMMARIES
            };
            fitting::<T>(BLOCK_BYTES, LEAST_LIMIT, most)
        }
    }

    /// The least length of a block that has a pivot on both sides. The first and last need one item.
    pub fn floor() -> usize {
        Self::limit() / 4
    }

    /// How long a block is left when items arrive in order. The room that remains spares the next few
    /// inserts a division.
    pub fn fill() -> usize {
        Self::limit() * 7 / 8 - 1
    }

    /// The capacity to ask for, when a buffer for `len` items is to grow or shrink.
    pub(super) fn roomy(len: usize) -> usize {
        let spare = const { fitting::<T>(SPARE_BYTES, 0, SPARE) };
        // Wide items get fewer spare slots already, so the tiny capacities are only for narrow ones.
        let spare = match TINY_CAPACITIES.into_iter().find(|&capacity| len <= capacity) {
            Some(capacity) if spare == SPARE => capacity - len,
            _ => spare,
        };
        (len + spare.max(len / 4)).min(Self::limit()).max(len)
    }

    /// The most capacity that `len` items may keep.
    pub fn most_capacity(len: usize) -> usize {
        2 * len + const { fitting::<T>(SPARE_BYTES, 0, SPARE) }
    }
}
