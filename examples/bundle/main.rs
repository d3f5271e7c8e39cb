//! Writes part of the crate as one source file that needs only std, for a judge that takes no
//! crates. It builds with Rust 1.83 or later.
//!
//! - `cargo run --example bundle > main.rs` writes the solver.
//! - `cargo run --example bundle -- --lib set list` writes a `mod ranktreap` with those modules, to
//!   paste above a `main` of your own.
//!
//! The file is the crate's own source, less its comments, its spacing and all that goes unused.
//! With `--lib`, private names are shortened too.

mod assemble;
mod imports;
mod load;
mod paths;
mod print;
mod prune;
mod rename;
mod resolve;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use quote::quote;

use assemble::assemble;
use load::Crate;
use prune::Kept;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "Usage: bundle [--lib MODULE...]";

fn solver(source: &Crate) -> String {
    let items = assemble(&Kept::for_modules(source, &["regroup"]), 0);
    print::compact(
        quote!(#![forbid(unsafe_code)] #![allow(warnings)] use regroup::main; #items),
        "crate",
    )
}

fn library(source: &Crate, names: &[&str]) -> Result<String> {
    let offered = Vec::from_iter(source.public_modules().filter(|&name| name != "judge"));
    let choices = format!("the modules are {}", offered.join(", "));
    if let Some(unknown) = names.iter().find(|name| !offered.contains(name)) {
        return Err(format!("there is no module {unknown:?} to bundle; {choices}").into());
    } else if names.is_empty() {
        return Err(format!("--lib needs at least one module; {choices}").into());
    }
    // A collection with summaries is of little use without the ready-made ones.
    let implied = names.iter().any(|name| name.starts_with("summary_")).then_some("summary");
    let kept = Kept::for_modules(source, &Vec::from_iter(names.iter().copied().chain(implied)));
    let items = rename::shorten(source, assemble(&kept, 0));
    Ok(print::compact(quote!(#[allow(warnings)] mod ranktreap { #items }), "crate::ranktreap"))
}

fn run(arguments: &[&str]) -> Result<()> {
    let source = Crate::load()?;
    let code = match arguments {
        [] => solver(&source),
        ["--lib", names @ ..] => library(&source, names)?,
        [other, ..] => return Err(format!("unknown argument {other:?}\n{USAGE}").into()),
    };
    let version = env!("CARGO_PKG_VERSION");
    let text =
        format!("// ranktreap {version} (MIT OR Apache-2.0), bundled from its source.\n{code}\n");
    io::stdout().write_all(text.as_bytes())?;
    eprintln!("The bundle has {} bytes.", text.len());
    Ok(())
}

fn main() -> ExitCode {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    match run(&Vec::from_iter(arguments.iter().map(String::as_str))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("bundle: {error}");
            ExitCode::FAILURE
        }
    }
}
