//! Writes part of the crate as one source file that needs only std, for a judge that takes no
//! crates. It builds with Rust 1.83 or later.
//! Run it with `--help` for its three forms.
//!
//! The file is the crate's own source, less its comments, its spacing and all that goes unused.
//! Except in the solver, private names are shortened too.

mod assemble;
mod imports;
mod load;
mod paths;
mod print;
mod program;
mod prune;
mod rename;
mod resolve;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use quote::quote;

use assemble::assemble;
use load::Crate;
use program::Program;
use prune::Kept;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "\
Writes one source file for a judge to standard output. It builds with Rust 1.83 or later.

Usage: cargo run --example bundle -- [OPTION] > submit.rs

  --for FILE       your program, and then as much of ranktreap as it can reach
  --lib MODULE...  a `mod ranktreap` with these modules whole, to paste above a program
  --help           this text

With no option, it writes the solver.";

/// The most that many judges accept.
const LIMIT: usize = 65_536;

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
    let implied = names.iter().flat_map(|&name| match name {
        "summary_list" | "summary_map" => &["summary"][..],
        "rope" => &["summary", "update"],
        _ => &[],
    });
    let kept = Kept::for_modules(source, &Vec::from_iter(names.iter().chain(implied).copied()));
    Ok(module(&kept, "ranktreap"))
}

/// What is kept, as a module of this name in the root of a program.
fn module(kept: &Kept, name: &str) -> String {
    let items = rename::shorten(kept.resolver.source, assemble(kept, 0));
    format!("#[allow(warnings)]mod {name}{{{}}}", print::compact(items, &format!("crate::{name}")))
}

/// The program comes first, so that its inner attributes and its line numbers stay as they are.
fn submission(source: &Crate, file: &str) -> Result<String> {
    let program = Program::read(file)?;
    let kept = Kept::for_program(source, &program)?;
    let library = if program.needs_extern_crate {
        // Only a crate's name is in scope in every module, so the program's own crate takes it.
        let alias = "extern crate self as ranktreap;#[allow(warnings)]use bundled::*;";
        format!("{alias}{}", module(&kept, "bundled"))
    } else {
        module(&kept, "ranktreap")
    };
    Ok(format!("{}\n{}", program.text, credited(&library)))
}

fn credited(code: &str) -> String {
    let version = env!("CARGO_PKG_VERSION");
    format!("// ranktreap {version} (MIT OR Apache-2.0), bundled from its source.\n{code}\n")
}

fn run(arguments: &[&str]) -> Result<()> {
    if arguments.iter().any(|word| ["--help", "-h"].contains(word)) {
        return Ok(writeln!(io::stdout(), "{USAGE}")?);
    }
    let source = Crate::load()?;
    let text = match arguments {
        [] => credited(&solver(&source)),
        ["--lib", names @ ..] => credited(&library(&source, names)?),
        ["--for", file] => submission(&source, file)?,
        ["--for", ..] => return Err(format!("--for needs one file\n\n{USAGE}").into()),
        [other, ..] => return Err(format!("unknown argument {other:?}\n\n{USAGE}").into()),
    };
    io::stdout().write_all(text.as_bytes())?;
    eprintln!("The bundle has {} bytes.", text.len());
    if text.len() > LIMIT {
        eprintln!(
            "warning: that is over {LIMIT} bytes, which is the most that many judges accept."
        );
    }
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
