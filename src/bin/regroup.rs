//! The judge solver's command line: arguments, files and exit codes.

#![forbid(unsafe_code)]

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use ranktreap::judge::{self, Error};

const USAGE: &str = "Usage: regroup [FILE]";

const HELP: &str = "\
Ranks bebiliths by danger, and says which one holds each rank asked for.
Reads FILE, or standard input if FILE is absent or is -.

Input: whole numbers, with any white space between them
  S        the speed of the group
  N        the number of bebiliths, which are numbered from 1
  B D C    N rows: speed, venom range, claw sharpness
  Q        the number of queries
  K        Q ranks, from 1 (the most dangerous) to N
S, B, D and C go from 0 to 4294967295, and N and Q from 0 to 10000000.

Output: for each rank, a line with the number of the bebilith that holds it.
Higher B leads; then higher C if B >= S, or else higher D; then the lower number.

Options:
  -h, --help     Print this help
  -V, --version  Print the version

Exit status: 0 on success, 1 on bad input, a failed read or write, or too little memory,
2 on wrong usage.";

enum Command {
    Print(String),
    Solve(Option<PathBuf>),
}

fn parse(mut arguments: impl Iterator<Item = OsString>) -> Result<Command, String> {
    let mut files = Vec::new();
    while let Some(argument) = arguments.next() {
        match &*argument.to_string_lossy() {
            "-h" | "--help" => return Ok(Command::Print(format!("{USAGE}\n\n{HELP}"))),
            "-V" | "--version" => {
                return Ok(Command::Print(format!("regroup {}", env!("CARGO_PKG_VERSION"))))
            }
            "--" => files.extend(&mut arguments),
            option if option.starts_with('-') && option != "-" => {
                return Err(format!("unknown option {option:?}"))
            }
            _ => files.push(argument),
        }
    }
    if files.len() > 1 {
        return Err(format!("expected at most one file, found {}", files.len()));
    }
    Ok(Command::Solve(files.pop().filter(|file| file != "-").map(PathBuf::from)))
}

fn run(command: &Command) -> Result<(), Error> {
    let mut output = io::stdout().lock();
    match command {
        Command::Print(text) => writeln!(output, "{text}").map_err(Error::Write),
        Command::Solve(Some(path)) => judge::solve(File::open(path).map_err(Error::Read)?, output),
        Command::Solve(None) => judge::solve(io::stdin().lock(), output),
    }
}

/// A file's name as it is or, if it holds anything that a terminal would act on or hide, quoted and
/// escaped as an option is.
fn printable(path: &Path) -> String {
    let name = path.to_string_lossy();
    let is_plain = |c: char| c.is_ascii_graphic() || c.escape_debug().len() == 1;
    if name.chars().all(is_plain) {
        name.into_owned()
    } else {
        format!("{name:?}")
    }
}

fn fail(status: u8, message: &str) -> ExitCode {
    // If standard error is broken too, the status is all that can be said.
    let _ = writeln!(io::stderr(), "regroup: {message}");
    ExitCode::from(status)
}

fn main() -> ExitCode {
    let command = match parse(std::env::args_os().skip(1)) {
        Ok(command) => command,
        Err(problem) => {
            return fail(2, &format!("{problem}\n{USAGE}\nTry 'regroup --help' for more."))
        }
    };
    match (run(&command), &command) {
        (Ok(()), _) => ExitCode::SUCCESS,
        (Err(Error::Write(error)), _) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        (Err(Error::Read(error)), Command::Solve(Some(path))) => {
            fail(1, &format!("cannot read {}: {error}", printable(path)))
        }
        (Err(error), _) => fail(1, &error.to_string()),
    }
}
