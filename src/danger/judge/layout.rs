//! Spotting a row with too few or too many numbers.
//!
//! Such a row shifts all that follows, and the shifted numbers may still make a task. So this watches
//! how the numbers fall on lines.
//!
//! A file is *laid out in rows* if S and N have a line each, or one line to themselves, and some bebilith's line has
//! exactly three numbers. There, a bebilith's line with another count is an error. In any other file
//! lines mean nothing, and an odd row is only named as the likely cause of a later error.

use super::expected::Expected;

/// A line that holds some of a bebilith's numbers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    pub line: u64,
    pub id: u32,
    pub numbers: usize,
}

#[derive(Default)]
pub(super) struct Layout {
    /// The line that is being read.
    line: u64,
    /// How many numbers it has had so far.
    numbers: usize,
    /// What the first of them is.
    first: Option<Expected>,
    /// Whether S or N shares its line with a number that is neither.
    is_head_crowded: bool,
    /// Whether some bebilith's line has exactly three numbers.
    has_proper_row: bool,
    /// The first bebilith's line that has another count.
    first_wrong_row: Option<Row>,
    /// The first line that starts with a speed, and does not end with a claw.
    first_odd_row: Option<Row>,
}

impl Layout {
    /// Takes note of `count` numbers on a line, of which `first` is the first.
    pub fn note(&mut self, line: u64, count: usize, first: Expected) {
        if line != self.line {
            self.end_line();
            self.line = line;
            self.first = Some(first);
        }
        self.numbers += count;
    }

    /// Whether this line is being read, and holds some of a bebilith's numbers.
    pub fn is_in_row(&self, line: u64) -> bool {
        line == self.line && self.first.and_then(Expected::bebilith).is_some()
    }

    /// Takes note that the line that is being read has no more numbers.
    pub fn end_line(&mut self) {
        let numbers = std::mem::take(&mut self.numbers);
        let Some(first) = self.first.take() else { return };
        self.is_head_crowded |= match first {
            Expected::Pace => numbers > 2,
            Expected::Bebiliths => numbers > 1,
            _ => false,
        };
        let Some(id) = first.bebilith() else { return };
        let row = Row { line: self.line, id, numbers };
        if numbers == 3 {
            self.has_proper_row = true;
        } else {
            self.first_wrong_row.get_or_insert(row);
        }
        if matches!(first, Expected::Speed(_)) && matches!(numbers % 3, 1 | 2) {
            self.first_odd_row.get_or_insert(row);
        }
    }

    /// The first row of the wrong length, if the lines that have ended are laid out in rows.
    pub fn wrong_row(&self) -> Option<Row> {
        self.first_wrong_row.filter(|_| self.has_proper_row && !self.is_head_crowded)
    }

    /// The row to blame for an error in a file that is not laid out in rows.
    ///
    /// A row that is one number out is suspect in any file. One that is further out is suspect
    /// only beside proper rows, for the file may simply have one number a line, or all on one.
    pub fn suspect(&self) -> Option<Row> {
        self.first_odd_row.filter(|row| self.has_proper_row || row.numbers.abs_diff(3) == 1)
    }
}
