//! Bytes to text, a bounded piece at a time.

use std::io::{self, Read};

const BUFFER_BYTES: usize = 32 * 1024;

/// Decodes UTF-8, or UTF-16 that starts with a byte order mark. The mark itself is passed on, and
/// whatever is not valid in the encoding becomes U+FFFD.
pub(super) struct Decoder<R> {
    reader: R,
    buffer: Vec<u8>,
    /// How many bytes at the start of the buffer are yet to be decoded.
    filled: usize,
    encoding: Option<Encoding>,
    is_at_end: bool,
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl<R: Read> Decoder<R> {
    pub fn new(reader: R) -> Self {
        Self { reader, buffer: vec![0; BUFFER_BYTES], filled: 0, encoding: None, is_at_end: false }
    }

    /// Replaces `text` with the next piece, which is empty only at the end of the input.
    pub fn next_piece(&mut self, text: &mut String) -> io::Result<()> {
        text.clear();
        while text.is_empty() && !self.is_at_end {
            let count = match self.reader.read(&mut self.buffer[self.filled..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result?,
            };
            self.filled += count;
            self.is_at_end = count == 0;

            let bytes = &self.buffer[..self.filled];
            self.encoding = self.encoding.or_else(|| Encoding::of(bytes));
            let used = self.encoding.map_or(0, |encoding| encoding.decode(bytes, text));
            self.buffer.copy_within(used..self.filled, 0);
            self.filled -= used;
            if self.is_at_end && self.filled > 0 {
                text.push(char::REPLACEMENT_CHARACTER);
            }
        }
        Ok(())
    }
}

impl Encoding {
    /// The encoding of a file that starts with these bytes, if they are enough to tell.
    fn of(start: &[u8]) -> Option<Self> {
        match start {
            [] | [0xff | 0xfe] => None,
            [0xff, 0xfe, ..] => Some(Self::Utf16(u16::from_le_bytes)),
            [0xfe, 0xff, ..] => Some(Self::Utf16(u16::from_be_bytes)),
            _ => Some(Self::Utf8),
        }
    }

    /// Decodes all but an unfinished character at the end, and returns how many bytes that used.
    fn decode(self, bytes: &[u8], text: &mut String) -> usize {
        match self {
            Self::Utf8 => {
                if let Ok(valid) = std::str::from_utf8(bytes) {
                    text.push_str(valid);
                    return bytes.len();
                }
                let unfinished =
                    bytes.utf8_chunks().last().map_or(0, |chunk| chunk.invalid().len());
                let whole = &bytes[..bytes.len() - unfinished];
                text.push_str(&String::from_utf8_lossy(whole));
                whole.len()
            }
            Self::Utf16(unit) => {
                let mut units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
                if matches!(units.clone().next_back(), Some(0xd800..=0xdbff)) {
                    units.next_back();
                }
                let used = 2 * units.len();
                text.extend(
                    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)),
                );
                used
            }
        }
    }
}
