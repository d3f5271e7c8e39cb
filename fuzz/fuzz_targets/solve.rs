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

/// The answers, or the message up to its guess at a cause, which depends on how much was read.
fn solve(input: impl Read) -> Result<Vec<u8>, String> {
    let mut answers = Vec::new();
    let Err(error) = judge::solve(input, &mut answers) else { return Ok(answers) };
    assert!(answers.is_empty());
    Err(error.to_string().split("; the likely cause").next().unwrap().to_owned())
}

fn naive(text: &str) -> Option<Vec<u8>> {
    let words = text.split(|c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{1a}');
    let mut numbers = words.filter(|word| !word.is_empty()).map(|word| word.parse::<u32>().ok());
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
    numbers.next().is_none().then(|| answers.into_bytes())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let outcome = solve(bytes);
    assert_eq!(outcome, solve(Trickle(bytes)));
    if let Ok(text) = std::str::from_utf8(bytes) {
        assert_eq!(outcome.ok(), naive(text));
    }
});
