//! Spotting a row with too few or too many numbers.
//!
//! Lines mean nothing to the format, so such a row only shifts all that follows, and the error
//! surfaces much later. Watching how numbers fall on lines lets the message point back at it.

/// A line that starts with a bebilith's speed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    pub line: u64,
    pub id: u32,
    pub numbers: usize,
}

#[derive(Default)]
pub(super) struct Layout {
    line: u64,
    /// How many numbers that line has had so far.
    numbers: usize,
    /// The bebilith whose speed starts that line, if any.
    id: Option<u32>,
    /// Whether any line has held exactly three numbers.
    has_triples: bool,
    first_odd_row: Option<Row>,
}

impl Layout {
    /// Takes note of `count` numbers. `id` is the bebilith whose speed is the first, if it is a speed.
    pub fn note(&mut self, line: u64, count: usize, id: Option<u32>) {
        if line != self.line {
            self.end_line();
            (self.line, self.numbers, self.id) = (line, 0, id);
        }
        self.numbers += count;
    }

    fn end_line(&mut self) {
        self.has_triples |= self.numbers == 3;
        if matches!(self.numbers % 3, 1 | 2) && self.first_odd_row.is_none() {
            self.first_odd_row =
                self.id.map(|id| Row { line: self.line, id, numbers: self.numbers });
        }
    }

    /// The row to blame, once nothing more is to be noted.
    ///
    /// A row that is one number out is suspect in any file. One that is further out is suspect
    /// only beside proper rows, for the file may simply have one number a line, or all on one.
    pub fn suspect(&mut self) -> Option<Row> {
        self.end_line();
        self.first_odd_row.filter(|row| self.has_triples || row.numbers.abs_diff(3) == 1)
    }
}
