//! Words to a task: the order of the numbers, and the values that each may have.

use std::io::Read;

use super::error::{Error, Expected, InputError};
use super::layout::Layout;
use super::scan::{Scanner, Word};
use crate::danger::{Bebilith, DangerKey};

/// The most bebiliths, and the most queries, that a task may have.
pub const MAX_COUNT: u32 = 10_000_000;

/// Whether anything after the last query is an error. The single-file solver turns this off,
/// because a judge's data is not ours to refuse.
const REFUSES_LEFTOVERS: bool = true;

pub(super) struct Task {
    pub keys: Vec<DangerKey>,
    /// Counted from 0, and all below the number of keys.
    pub ranks: Vec<u32>,
}

impl Task {
    pub fn read(input: impl Read) -> Result<Self, Error> {
        let mut parser = Parser { scanner: Scanner::new(input), layout: Layout::default() };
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
        if REFUSES_LEFTOVERS {
            match parser.scanner.next_word().map_err(Error::Read)? {
                Word::End => {}
                found => return Err(parser.refuse(Expected::End, None, found)),
            }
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
                self.layout.note(self.scanner.line(), N, None);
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
                let id = if let Expected::Speed(id) = expected { Some(id) } else { None };
                self.layout.note(self.scanner.line(), 1, id);
                Ok(number)
            }
            found => Err(self.refuse(expected, Some((least, most)), found)),
        }
    }

    #[cold]
    fn refuse(&mut self, expected: Expected, bounds: Option<(u32, u32)>, found: Word) -> Error {
        let line = self.scanner.line();
        let suspect = match found {
            // Such a word is wrong wherever it stands, so no shifted row is to blame.
            Word::Other(_) => None,
            Word::End => self.layout.suspect(),
            Word::Number(_) => {
                self.layout.note(line, 1 + self.scanner.words_left_on_line(), None);
                self.layout.suspect()
            }
        };
        Error::Input(InputError { line, expected, bounds, found, suspect })
    }
}
