//! On any bytes the solver must not panic, must agree with a naive solver, and must say the same
//! however its reads fall.
#![no_main]

use std::cmp::Reverse;
use std::io::{self, Read};

use ranktreap::judge;

/// Yields three bytes at a time, which keeps the parser off its shortcuts.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..3])
    }
}

/// The answers, or the message.
fn solve(input: impl Read) -> Result<Vec<u8>, String> {
    let mut answers = Vec::new();
    let Err(error) = judge::solve(input, &mut answers) else { return Ok(answers) };
    assert!(answers.is_empty());
    Err(error.to_string())
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_space).filter(|word| !word.is_empty())
}

fn has_a_wrong_row(text: &str, bebiliths: usize) -> bool {
    let lines = text.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']);
    let counts = Vec::from_iter(lines.map(|line| words(line).count()).filter(|&count| count > 0));
    let ([1, 1, later @ ..] | [2, later @ ..]) = &counts[..] else { return false };
    let mut read = 0;
    let rows = Vec::from_iter(later.iter().copied().take_while(|count| {
        read += count;
        read - count < 3 * bebiliths
    }));
    rows.contains(&3) && rows.iter().any(|&count| count != 3)
}

fn naive(text: &str) -> Option<Vec<u8>> {
    let text = text.trim_end_matches(|c| is_space(c) || c == '\u{1a}');
    let mut numbers = words(text).map(|word| word.parse::<u32>().ok());
    let mut next = || numbers.next().flatten();
    let (pace, mut keys, mut answers) = (next()?, Vec::new(), String::new());
    for id in 1..=next()? {
        let (speed, venom, claw) = (next()?, next()?, next()?);
        keys.push((Reverse(speed), Reverse(if speed >= pace { claw } else { venom }), id));
    }
    keys.sort();
    for _ in 0..next()? {
        answers += &format!("{}\n", keys.get(next()?.checked_sub(1)? as usize)?.2);
    }
    (numbers.next().is_none() && !has_a_wrong_row(text, keys.len())).then(|| answers.into_bytes())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let outcome = solve(bytes);
    assert_eq!(outcome, solve(Trickle(bytes)));
    if let Ok(text) = std::str::from_utf8(bytes) {
        assert_eq!(outcome.ok(), naive(text));
    }
});
