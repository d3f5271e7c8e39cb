//! What can go wrong, and how it is worded.

use std::{fmt, io};

use super::layout::Row;
use super::scan::Word;

/// Why [`solve`](super::solve) failed.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The input is not a valid task.
    Input(InputError),
    /// The reader failed.
    Read(io::Error),
    /// The writer failed. Some answers may have been written.
    Write(io::Error),
    /// The system refused the memory that the task needs. No answers have been written.
    OutOfMemory,
}

/// The first place where the input departs from the format.
///
/// It displays as the line, what was expected there and what was found, and then the row that is
/// the likely cause if one has too few or too many numbers.
#[derive(Debug)]
pub struct InputError {
    pub(super) line: u64,
    pub(super) expected: Expected,
    /// The least and the greatest value allowed, if a number was expected.
    pub(super) bounds: Option<(u32, u32)>,
    pub(super) found: Word,
    pub(super) suspect: Option<Row>,
}

impl InputError {
    /// The line of the word at fault, or of the last word if the input ends early. Counts from 1. O(1).
    #[must_use]
    pub fn line(&self) -> u64 {
        self.line
    }
}

/// A part of the input, with the number of the bebilith or query that it belongs to.
#[derive(Clone, Copy, Debug)]
pub(super) enum Expected {
    Pace,
    Bebiliths,
    Speed(u32),
    Venom(u32),
    Claw(u32),
    Queries,
    Rank(u32),
    End,
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pace => write!(f, "the group's speed S"),
            Self::Bebiliths => write!(f, "the number of bebiliths N"),
            Self::Speed(id) => write!(f, "the speed of bebilith {id}"),
            Self::Venom(id) => write!(f, "the venom range of bebilith {id}"),
            Self::Claw(id) => write!(f, "the claw sharpness of bebilith {id}"),
            Self::Queries => write!(f, "the number of queries Q"),
            Self::Rank(query) => write!(f, "the rank for query {query}"),
            Self::End => write!(f, "the end of the input"),
        }
    }
}

fn is_integer(text: &str) -> bool {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: expected {}, found ", self.line, self.expected)?;
        let is_out_of_bounds = match &self.found {
            Word::Number(number) => write!(f, "\"{number}\"").map(|()| true)?,
            Word::Other(text) => write!(f, "{text:?}").map(|()| is_integer(text))?,
            Word::End => write!(f, "{}", Expected::End).map(|()| false)?,
        };
        match self.bounds.filter(|_| is_out_of_bounds) {
            Some((least, most)) if least > most => write!(f, " (there are no bebiliths to rank)")?,
            Some((least, most)) => write!(f, " (it must be from {least} to {most})")?,
            None => {}
        }
        if matches!(&self.found, Word::Other(text) if text.contains(['\0', char::REPLACEMENT_CHARACTER]))
        {
            write!(f, " (the text must be UTF-8, or UTF-16 with a byte order mark)")?;
        }
        if let Some(Row { line, id, numbers }) = self.suspect {
            let plural = if numbers == 1 { "" } else { "s" };
            write!(f, "; the likely cause is line {line}, where the row of bebilith {id} ")?;
            write!(f, "has {numbers} number{plural} instead of 3")?;
        }
        Ok(())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(error) => error.fmt(f),
            Self::Read(error) => write!(f, "cannot read the input: {error}"),
            Self::Write(error) => write!(f, "cannot write the answers: {error}"),
            Self::OutOfMemory => write!(f, "there is not enough memory for this task"),
        }
    }
}

impl std::error::Error for InputError {}

/// The message includes the cause, so there is no `source` to repeat it.
impl std::error::Error for Error {}
