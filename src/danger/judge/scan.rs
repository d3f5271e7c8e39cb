//! Text to words, with the line that each is on.

use std::io::{self, Read};

use super::text::Text;
use super::{digits, REFUSES_UNTIDY_INPUT};

/// How many characters of a bad word are read and shown.
const SHOWN: usize = 40;

#[derive(Debug)]
pub(super) enum Word {
    Number(u32),
    /// The start of anything else: a fraction, a negative number, one that is too large, letters.
    Other(String),
    /// A Ctrl-Z that does not end the text.
    EarlyCtrlZ,
    End,
}

pub(super) struct Scanner<R> {
    text: Text<R>,
    line: u64,
}

fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// With this, DOS programs end a file.
const CTRL_Z: char = '\u{1a}';

/// White space, a byte order mark, or a Ctrl-Z.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | CTRL_Z)
}

/// Reads a line end and the N numbers after it, if another line end follows them. Returns how many
/// bytes that took.
#[inline(always)]
fn plain_line<const N: usize>(text: &[u8; 48]) -> Option<(usize, [u32; N])> {
    let mut at = match text {
        [b'\n', ..] => 0,
        [b'\r', b'\n', ..] => 1,
        _ => return None,
    };
    let mut numbers = [0; N];
    for (index, slot) in numbers.iter_mut().enumerate() {
        let (len, number) = digits::leading_number(text[at + 1..].first_chunk()?)?;
        at = at + 1 + len;
        *slot = number;
        let separators = if index + 1 < N { b" \t" } else { b"\n\r" };
        if text[at] != separators[0] && text[at] != separators[1] {
            return None;
        }
    }
    Some((at, numbers))
}

impl<R: Read> Scanner<R> {
    pub fn new(reader: R) -> Self {
        Self { text: Text::new(reader), line: 1 }
    }

    /// The line of the word last read, counting from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// A shortcut for tidy files. Offers `accept` each line ahead that holds just N numbers with
    /// single separators, until it declines one. Returns how many lines it took.
    #[inline]
    pub fn plain_lines<const N: usize>(&mut self, mut accept: impl FnMut([u32; N]) -> bool) -> u64 {
        let mut rest = self.text.in_hand();
        let mut lines = 0;
        while let Some((len, numbers)) = rest.first_chunk().and_then(plain_line) {
            if !accept(numbers) {
                break;
            }
            rest = &rest[len..];
            lines += 1;
        }
        self.text.advance(self.text.in_hand().len() - rest.len());
        self.line += lines;
        lines
    }

    pub fn next_word(&mut self) -> io::Result<Word> {
        // A shortcut for a number that shares its line.
        if let [b' ' | b'\t', rest @ ..] = self.text.in_hand() {
            let found = rest.first_chunk().and_then(digits::leading_number);
            if let Some((len, number)) =
                found.filter(|&(len, _)| rest.get(len).is_some_and(u8::is_ascii_whitespace))
            {
                self.text.advance(1 + len);
                return Ok(Word::Number(number));
            }
        }

        // A line feed just after a carriage return belongs to the same line end.
        let mut is_after_return = false;
        let previous_line = self.line;
        let mut line_of_ctrl_z = None;
        while let Some(c) = self.text.next_if(is_blank)? {
            self.line += u64::from(is_line_end(c) && !(c == '\n' && is_after_return));
            is_after_return = c == '\r';
            if c == CTRL_Z && REFUSES_UNTIDY_INPUT {
                line_of_ctrl_z.get_or_insert(self.line);
            }
        }
        if let Some(line) = line_of_ctrl_z {
            let has_more_text = self.text.next_if(|_| true)?.is_some();
            if has_more_text {
                self.line = line;
                return Ok(Word::EarlyCtrlZ);
            }
        }

        let mut text = String::new();
        let mut len = 0;
        let mut number = Some(0u32);
        while let Some(c) = self.text.next_if(|c| !is_blank(c))? {
            if c != '+' || len > 0 {
                number =
                    number.and_then(|number| number.checked_mul(10)?.checked_add(c.to_digit(10)?));
            }
            if len < SHOWN {
                text.push(c);
                len += 1;
            } else if number.is_none() {
                return Ok(Word::Other(text + "..."));
            }
        }
        Ok(match number {
            _ if text.is_empty() => {
                self.line = previous_line;
                Word::End
            }
            Some(number) if text != "+" => Word::Number(number),
            _ => Word::Other(text),
        })
    }
}
