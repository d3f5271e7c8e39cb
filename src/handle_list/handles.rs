//! Handles, and the table that says which label each stands for.

use alloc::vec::Vec;
use core::num::NonZeroU32;

use super::labels::limits;

/// The identity of an item in a [`HandleList`](super::HandleList). It takes 8 bytes, even in an `Option`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handle {
    row: u32,
    /// Tells apart the items that have had this row.
    generation: NonZeroU32,
}

#[derive(Clone, Copy)]
enum Row {
    Taken {
        generation: NonZeroU32,
        label: u64,
    },
    /// The generation is that of the row's next item.
    Free {
        generation: NonZeroU32,
        next_free: Option<u32>,
    },
    /// Its generations have run out. To use it again would revive an old handle.
    Retired,
}

#[derive(Clone)]
pub(super) struct Handles {
    rows: Vec<Row>,
    first_free: Option<u32>,
}

impl Handles {
    pub const fn new() -> Self {
        Self { rows: Vec::new(), first_free: None }
    }

    /// The label of a handle's item, if that is still in the list.
    #[inline]
    pub fn label(&self, handle: Handle) -> Option<u64> {
        match *self.rows.get(handle.row as usize)? {
            Row::Taken { generation, label } if generation == handle.generation => Some(label),
            _ => None,
        }
    }

    #[inline]
    pub fn set_label(&mut self, Handle { row, generation }: Handle, label: u64) {
        self.rows[row as usize] = Row::Taken { generation, label };
    }

    /// A handle that this table has never given out. The caller must give it a label.
    #[inline]
    #[track_caller]
    pub fn issue(&mut self) -> Handle {
        if let Some(row) = self.first_free {
            let Row::Free { generation, next_free } = self.rows[row as usize] else {
                unreachable!("only free rows are linked")
            };
            self.first_free = next_free;
            return Handle { row, generation };
        }
        let (row, most) = (self.rows.len() as u32, limits().rows);
        assert!(row < most, "the list is full, because handles can name only {most} items");
        self.rows.push(Row::Retired);
        Handle { row, generation: NonZeroU32::MIN }
    }

    /// Ends a handle, whose item has left the list.
    #[inline]
    pub fn release(&mut self, Handle { row, generation }: Handle) {
        self.rows[row as usize] = if generation.get() < limits().generations {
            let (generation, next_free) =
                (generation.saturating_add(1), self.first_free.replace(row));
            Row::Free { generation, next_free }
        } else {
            Row::Retired
        };
    }
}

#[cfg(all(test, feature = "std"))]
impl Handles {
    pub fn count_taken(&self) -> usize {
        self.rows.iter().filter(|row| matches!(row, Row::Taken { .. })).count()
    }
}
