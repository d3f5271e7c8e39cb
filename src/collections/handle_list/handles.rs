//! Handles, and the table that says which label each stands for.
//!
//! A row counts the items that have had it. Two lists would go through the same counts. So each list, and
//! each clone, draws a *salt* of 32 bits, and a handle's *generation* is the count with those bits
//! flipped. No table then repeats itself, and two agree on a handle only by chance.

use alloc::vec::Vec;
use core::num::NonZeroU32;

use super::limits::limits;
use crate::helpers::random;

/// The identity of an item in a [`HandleList`](super::HandleList). It takes 8 bytes, even in an `Option`.
///
/// It is `Ord` so that it can be a key. That order is arbitrary: for the list's, see
/// [`order`](super::HandleList::order).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Handle {
    row: u32,
    /// Tells apart the items that have had this row.
    generation: NonZeroU32,
}

#[derive(Clone, Copy)]
struct Row {
    /// That of the row's item, if it has one.
    generation: Option<NonZeroU32>,
    /// How many items have had this row, counting the one that has it or will next.
    count: NonZeroU32,
    /// The item's label or, in a free row, the next free row.
    link: u64,
}

/// The end of the chain of free rows. No row has this index.
const NO_ROW: u32 = u32::MAX;

pub(super) struct Handles {
    rows: Vec<Row>,
    first_free: u32,
    /// Drawn when the first handle is given out, so that `new` can be const.
    salt: Option<NonZeroU32>,
}

impl Handles {
    pub const fn new() -> Self {
        Self { rows: Vec::new(), first_free: NO_ROW, salt: None }
    }

    /// The label of a handle's item, if that is still in the list.
    #[inline]
    pub fn label(&self, handle: Handle) -> Option<u64> {
        let row = self.rows.get(handle.row as usize)?;
        (row.generation == Some(handle.generation)).then_some(row.link)
    }

    pub fn set_label(&mut self, handle: Handle, label: u64) {
        let row = &mut self.rows[handle.row as usize];
        row.generation = Some(handle.generation);
        row.link = label;
    }

    /// A handle that this table has never given out. The caller must give it a label.
    #[inline]
    #[track_caller]
    pub fn issue(&mut self) -> Handle {
        if self.first_free == NO_ROW {
            let row = self.rows.len() as u32;
            let most = limits().rows;
            assert!(row < most, "the list is full, because handles can name only {most} items");
            self.rows.push(Row { generation: None, count: NonZeroU32::MIN, link: NO_ROW.into() });
            self.first_free = row;
        }
        let row = self.first_free;
        let Row { count, link, .. } = self.rows[row as usize];
        self.first_free = link as u32;
        let salt = self.salt.get_or_insert_with(draw_salt).get();
        // The count that equals the salt stands for itself, which no other can.
        Handle { row, generation: NonZeroU32::new(count.get() ^ salt).unwrap_or(count) }
    }

    /// Ends a handle, whose item has left the list. A row whose count has run out is retired, because
    /// to use it again would revive an old handle.
    #[inline]
    pub fn release(&mut self, handle: Handle) {
        let row = &mut self.rows[handle.row as usize];
        row.generation = None;
        if row.count.get() < limits().generations {
            row.count = row.count.saturating_add(1);
            row.link = self.first_free.into();
            self.first_free = handle.row;
        }
    }
}

fn draw_salt() -> NonZeroU32 {
    NonZeroU32::new(random::draw() as u32).unwrap_or(NonZeroU32::MAX)
}

impl Clone for Handles {
    fn clone(&self) -> Self {
        Self { rows: self.rows.clone(), first_free: self.first_free, salt: None }
    }
}

#[cfg(all(test, feature = "std"))]
impl Handles {
    pub fn count_taken(&self) -> usize {
        self.rows.iter().filter(|row| row.generation.is_some()).count()
    }
}
