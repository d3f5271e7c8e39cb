//! The input as UTF-8, read through a bounded buffer.

use std::io::{self, ErrorKind, Read};

const BUFFER_BYTES: usize = 32 * 1024;

/// What an error message adds about a word that seems to be in another encoding.
#[cfg(feature = "utf16")]
pub(super) const ENCODING_HINT: &str =
    " (the text must be UTF-8, or UTF-16 with a byte order mark)";
#[cfg(not(feature = "utf16"))]
pub(super) const ENCODING_HINT: &str =
    " (the text must be UTF-8; to read UTF-16 too, build with `--features utf16`)";

#[cfg(feature = "utf16")]
pub(super) fn as_utf8(input: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytes::new(input)
}

#[cfg(not(feature = "utf16"))]
pub(super) fn as_utf8(input: impl Read) -> impl Read {
    input
}

pub(super) struct Text<R> {
    reader: R,
    buffer: Vec<u8>,
    /// The bytes of the buffer from `start` to `end` have been read in, and not yet used.
    start: usize,
    end: usize,
    is_at_end: bool,
}

impl<R: Read> Text<R> {
    pub fn new(reader: R) -> Self {
        Self { reader, buffer: vec![0; BUFFER_BYTES], start: 0, end: 0, is_at_end: false }
    }

    /// As many of the next bytes as are in the buffer, which may be none.
    pub fn in_hand(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    pub fn advance(&mut self, bytes: usize) {
        self.start += bytes;
    }

    /// Takes the next character, if there is one and it is wanted. Bytes that make none count as U+FFFD.
    pub fn next_if(&mut self, is_wanted: impl Fn(char) -> bool) -> io::Result<Option<char>> {
        let (next, len) = loop {
            let bytes = self.in_hand();
            let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next();
            let invalid_len = chunk.as_ref().map_or(0, |chunk| chunk.invalid().len());
            match chunk.and_then(|chunk| chunk.valid().chars().next()) {
                Some(next) => break (next, next.len_utf8()),
                // The buffer is empty, or ends in what may be the start of a character.
                None if invalid_len == bytes.len() && !self.is_at_end => self.read_more()?,
                None if bytes.is_empty() => return Ok(None),
                None => break (char::REPLACEMENT_CHARACTER, invalid_len),
            }
        };
        if !is_wanted(next) {
            return Ok(None);
        }
        self.advance(len);
        Ok(Some(next))
    }

    fn read_more(&mut self) -> io::Result<()> {
        self.buffer.copy_within(self.start..self.end, 0);
        self.end -= self.start;
        self.start = 0;
        match self.reader.read(&mut self.buffer[self.end..]) {
            Ok(0) => self.is_at_end = true,
            Ok(count) => self.end += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}
