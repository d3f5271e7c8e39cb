//! Words to a task: the order of the numbers, and the values that each may have.

use std::io::Read;

use super::error::{BadWord, Error, Fault, InputError};
use super::expected::Expected;
use super::layout::Layout;
use super::scan::{Scanner, Word};
use super::text::as_utf8;
use super::REFUSES_UNTIDY_INPUT;
use crate::danger::rule::{Bebilith, DangerKey};

/// The most bebiliths, and the most queries, that a task may have.
pub const MAX_COUNT: u32 = 10_000_000;

pub(super) struct Task {
    pub keys: Vec<DangerKey>,
    /// Counted from 0, and all below the number of keys.
    pub ranks: Vec<u32>,
}

impl Task {
    pub fn read(input: impl Read) -> Result<Self, Error> {
        let mut parser =
            Parser { scanner: Scanner::new(as_utf8(input)), layout: Layout::default() };
        let pace = parser.number(Expected::Pace, 0, u32::MAX)?;
        let bebiliths = parser.number(Expected::Bebiliths, 0, MAX_COUNT)?;
        let keys = parser.list(
            bebiliths,
            |id| [Expected::Speed(id), Expected::Venom(id), Expected::Claw(id)],
            (0, u32::MAX),
            |id, [speed, venom, claw]| Bebilith { speed, venom, claw }.keys(id, pace).0,
        )?;
        let queries = parser.number(Expected::Queries, 0, MAX_COUNT)?;
        let ranks = parser.list(
            queries,
            |query| [Expected::Rank(query)],
            (1, bebiliths),
            |_, [rank]| rank - 1,
        )?;
        if REFUSES_UNTIDY_INPUT {
            parser.end()?;
        }
        Ok(Self { keys, ranks })
    }
}

/// The most bytes that a list takes at first. It then doubles. From this size up, allocators tend to
/// grow a block by remapping it, which neither copies it nor faults its pages in again.
const FIRST_BYTES: usize = 128 * 1024;

struct Parser<R> {
    scanner: Scanner<R>,
    layout: Layout,
}

impl<R: Read> Parser<R> {
    /// Reads `count` records of N numbers each, numbered from 1. The list grows as they arrive,
    /// so a count that is false costs no memory.
    fn list<T, const N: usize>(
        &mut self,
        count: u32,
        fields: impl Fn(u32) -> [Expected; N],
        (least, most): (u32, u32),
        make: impl Fn(u32, [u32; N]) -> T,
    ) -> Result<Vec<T>, Error> {
        let mut list = Vec::new();
        loop {
            let lines = self.scanner.plain_lines(|numbers| {
                let id = list.len() as u32 + 1;
                let is_valid = id <= count
                    && list.len() < list.capacity()
                    && numbers.iter().all(|number| (least..=most).contains(number));
                if is_valid {
                    list.push(make(id, numbers));
                }
                is_valid
            });
            if lines > 0 {
                self.layout.note(self.scanner.line(), N, fields(list.len() as u32)[0]);
            }

            let id = list.len() as u32 + 1;
            if id > count {
                return Ok(list);
            }
            let mut numbers = [0; N];
            for (number, field) in numbers.iter_mut().zip(fields(id)) {
                *number = self.number(field, least, most)?;
            }
            if list.len() == list.capacity() {
                let more = list
                    .len()
                    .max(FIRST_BYTES.div_ceil(size_of::<T>()))
                    .min(count as usize - list.len());
                list.try_reserve_exact(more).map_err(|_| Error::OutOfMemory)?;
            }
            list.push(make(id, numbers));
        }
    }

    fn number(&mut self, expected: Expected, least: u32, most: u32) -> Result<u32, Error> {
        match self.scanner.next_word().map_err(Error::Read)? {
            Word::Number(number) if (least..=most).contains(&number) => {
                self.layout.note(self.scanner.line(), 1, expected);
                Ok(number)
            }
            found => Err(self.refuse(expected, Some((least, most)), found)),
        }
    }

    /// Checks that nothing follows the last query, and that no row had the wrong length.
    fn end(&mut self) -> Result<(), Error> {
        match self.scanner.next_word().map_err(Error::Read)? {
            Word::End => self.layout.end_line(),
            found => return Err(self.refuse(Expected::End, None, found)),
        }
        match self.layout.wrong_row() {
            Some(row) => Err(Error::Input(InputError(Fault::Row(row)))),
            None => Ok(()),
        }
    }

    /// The error for the word just read, or for the row of the wrong length that has led to it.
    #[cold]
    fn refuse(&mut self, expected: Expected, bounds: Option<(u32, u32)>, found: Word) -> Error {
        let line = self.scanner.line();
        // Anything but a number is wrong wherever it stands, so no shifted row is to blame for it.
        let may_be_shifted = matches!(found, Word::Number(_) | Word::End);
        if matches!(found, Word::Number(_)) {
            self.layout.note(line, 1, expected);
            self.count_rest_of_row(line);
        }
        if may_be_shifted || !self.layout.is_in_row(line) {
            self.layout.end_line();
        }
        let suspect = self.layout.suspect().filter(|_| may_be_shifted);
        Error::Input(InputError(match self.layout.wrong_row() {
            Some(row) => Fault::Row(row),
            None => Fault::Word(BadWord { line, expected, bounds, found, suspect }),
        }))
    }

    fn count_rest_of_row(&mut self, line: u64) {
        while self.layout.is_in_row(line)
            && matches!(self.scanner.next_word(), Ok(Word::Number(_)))
            && self.scanner.line() == line
        {
            self.layout.note(line, 1, Expected::End);
        }
    }
}
