//! The solver for DMOJ's task `tsoc15c2p5`: text in, answers out.
//!
//! The input is whole numbers with any white space between them:
//!
//! ```text
//! S          the pace
//! N          how many bebiliths there are
//! B D C      N times: speed, venom range, claw sharpness
//! Q          how many queries there are
//! K          Q times: a rank from 1 to N
//! ```
//!
//! For each rank, the output has a line with the number of the [`Bebilith`] that holds it. Here,
//! unlike in the rest of the crate, ranks count from 1, and so do the bebiliths' numbers.
//!
//! Figures may reach `u32::MAX`, and N and Q may be from 0 to [`MAX_COUNT`]. The text is UTF-8. With the
//! feature `utf16` it may also be UTF-16 with a byte order mark.
//!
//! If S and N have a line each, or one line to themselves, and some bebilith's line has exactly three numbers, then
//! every bebilith's line must.
//!
//! [`Bebilith`]: crate::Bebilith

mod digits;
mod error;
mod expected;
mod layout;
mod scan;
mod sort;
mod task;
#[cfg(test)]
mod tests;
mod text;

pub use error::{Error, InputError};
pub use task::MAX_COUNT;

use std::io::{self, Read, Write};

use crate::danger::rule::DangerKey;
use crate::trees::treap::Treap;
use task::Task;

/// Whether a row of the wrong length, an early Ctrl-Z and anything after the last query are errors.
/// The single-file solver turns this off, because a judge's data is not ours to refuse.
const REFUSES_UNTIDY_INPUT: bool = true;

/// How many queries are answered at a time.
///
/// For each batch the treap makes a table of its blocks, which then answers every query in O(1). A batch of
/// this size has several queries for each block, so the table pays for itself, and it still takes little memory.
fn batch_size(bebiliths: usize) -> usize {
    (bebiliths / 32).max(4096)
}

/// Reads one task and writes its answers. O((N + Q) log N) time and O(N + Q) memory.
///
/// It does its own buffering, and flushes `output` when it is done.
///
/// # Errors
///
/// If the input is not a valid task, or if reading or writing fails. Nothing is written until the whole
/// input has been read and found valid.
///
/// It is also an error if the system refuses the memory for the numbers or for sorting them. The treap then
/// takes the place of the sort's copy. A refusal from there on aborts the process, as in std's collections.
///
/// ```
/// let task = "5  2  7 90 1  7 1 90  2  1 2";
/// let mut answers = Vec::new();
/// ranktreap::judge::solve(task.as_bytes(), &mut answers)?;
/// assert_eq!(answers, b"2\n1\n");
/// # Ok::<(), ranktreap::judge::Error>(())
/// ```
pub fn solve(input: impl Read, output: impl Write) -> Result<(), Error> {
    let Task { mut keys, ranks } = Task::read(input)?;
    sort::sort(&mut keys).map_err(|_| Error::OutOfMemory)?;
    // The bare treap, because collecting a `RankSet` would check the order and look for repeats,
    // which adds 7% to the instructions of a whole run.
    answer(&Treap::from(keys), &ranks, output).map_err(Error::Write)
}

fn answer(ranking: &Treap<DangerKey>, ranks: &[u32], mut output: impl Write) -> io::Result<()> {
    let mut text = Vec::new();
    for batch in ranks.chunks(batch_size(ranking.len())) {
        let batch: Vec<usize> = batch.iter().map(|&rank| rank as usize).collect();
        text.clear();
        for id in ranking.get_many(&batch, |key| key.id) {
            digits::push_line(&mut text, id.expect("every rank was checked"));
        }
        output.write_all(&text)?;
    }
    output.flush()
}
