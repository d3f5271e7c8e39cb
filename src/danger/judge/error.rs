//! What can go wrong, and how it is worded.

use std::{fmt, io};

use super::expected::Expected;
use super::layout::Row;
use super::scan::Word;
use super::text::ENCODING_HINT;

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
    /// The system refused the memory for the task's numbers, or for sorting them. No answers have been written.
    OutOfMemory,
}

/// The first place where the input departs from the format.
///
/// It displays as the line, and what is wrong there.
#[derive(Debug)]
pub struct InputError(pub(super) Fault);

#[derive(Debug)]
pub(super) enum Fault {
    /// A row has too few or too many numbers, in a file that is laid out in rows.
    Row(Row),
    Word(BadWord),
}

/// Something else stands where a number, or the end, should.
#[derive(Debug)]
pub(super) struct BadWord {
    pub line: u64,
    pub expected: Expected,
    /// The least and the greatest value allowed, if a number was expected.
    pub bounds: Option<(u32, u32)>,
    pub found: Word,
    /// An earlier row that is the likely cause.
    pub suspect: Option<Row>,
}

impl InputError {
    /// The line of the word or the row at fault, or of the last word if the input ends early. Counts
    /// from 1. O(1).
    #[must_use]
    pub fn line(&self) -> u64 {
        match &self.0 {
            Fault::Row(row) => row.line,
            Fault::Word(word) => word.line,
        }
    }
}

fn is_integer(text: &str) -> bool {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: ", self.line())?;
        match &self.0 {
            Fault::Row(row) => row.fmt(f),
            Fault::Word(word) => word.fmt(f),
        }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { id, numbers, .. } = *self;
        let plural = if numbers == 1 { "" } else { "s" };
        write!(f, "the row of bebilith {id} has {numbers} number{plural} instead of 3")
    }
}

impl fmt::Display for BadWord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected {}, found ", self.expected)?;
        match &self.found {
            Word::Number(number) => write!(f, "\"{number}\"")?,
            Word::Other(text) => write!(f, "{text:?}")?,
            Word::EarlyCtrlZ => write!(f, "a Ctrl-Z with more text after it")?,
            Word::End => write!(f, "{}", Expected::End)?,
        }
        let is_out_of_bounds = match &self.found {
            Word::Number(_) => true,
            Word::Other(text) => is_integer(text),
            Word::EarlyCtrlZ | Word::End => false,
        };
        match self.bounds.filter(|_| is_out_of_bounds) {
            Some((least, most)) if least > most => write!(f, " (there are no bebiliths to rank)")?,
            Some((least, most)) => write!(f, " (it must be from {least} to {most})")?,
            None => {}
        }
        if matches!(&self.found, Word::Other(text) if text.contains(['\0', char::REPLACEMENT_CHARACTER]))
        {
            f.write_str(ENCODING_HINT)?;
        }
        if let Some(row) = self.suspect {
            write!(f, "; the likely cause is line {}, where {row}", row.line)?;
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
