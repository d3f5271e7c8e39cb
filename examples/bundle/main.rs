//! Writes part of the crate as one source file that needs only std, for a judge that takes no
//! crates. It builds with Rust 1.83 or later.
//! Run it with `--help` for its three forms.
//!
//! The file is the crate's own source, less its comments, its spacing and all that goes unused.
//! Except in the solver, private names are shortened too.

mod assemble;
mod check;
mod excuses;
mod imports;
mod load;
mod paths;
mod print;
mod program;
mod prune;
mod rename;
mod resolve;
mod shield;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use quote::quote;

use assemble::assemble;
use excuses::Excuses;
use load::Crate;
use program::{Program, Uses};
use prune::Kept;
use resolve::Resolver;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "\
Writes one source file for a judge to standard output. It builds with Rust 1.83 or later.
The installed rustc checks it first. If it does not compile, nothing is written.

Usage: cargo run --example bundle -- [OPTION] > submit.rs

  --for FILE       your program, and then as much of ranktreap as it can reach
  --lib MODULE...  a `mod ranktreap` with these modules whole, to paste above a program
  --no-check       write the file unchecked, as for a judge that adds code of its own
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
    Ok(format!("#[allow(warnings)]{}", module(&kept, "ranktreap", &HashSet::new())))
}

/// What is kept, as a module of this name in the root of a program that has these macros.
fn module(kept: &Kept, name: &str, macros: &HashSet<String>) -> String {
    let source = kept.resolver.source;
    let items = shield::shield(source, rename::shorten(source, assemble(kept, 0)), macros);
    format!("mod {name}{{{}}}", print::compact(items, &format!("crate::{name}")))
}

/// What follows a program. That comes first, so its inner attributes and line numbers stay as they are.
fn library_for(source: &Crate, program: &Program, uses: Uses) -> String {
    let (kept, macros) = (Kept::for_uses(source, uses), &program.outline.macros);
    let allow = format!("#[allow(warnings{})]", program.outline.denied_lints);
    if program.outline.needs_extern_crate {
        // Only a crate's name is in scope in every module, so the program's own crate takes it.
        // The program's own imports may shadow a glob, and a public one lets it pass our names on.
        let names =
            Vec::from_iter(kept.named_roots().filter(|name| !program.outline.has_at_top(name)))
                .join(",");
        let alias = format!(
            "{allow}extern crate self as ranktreap;{allow}pub use bundled_names::*;\
             {allow}mod bundled_names{{pub use crate::bundled::{{{names}}};}}"
        );
        format!("{alias}{allow}{}", module(&kept, "bundled", macros))
    } else {
        format!("{allow}{}", module(&kept, "ranktreap", macros))
    }
}

/// What each collection that a program names would take if it were the only one, largest first.
fn shares(source: &Crate, program: &Program, uses: &Uses) -> String {
    let collections = uses.items.iter().filter(|(module, _)| {
        source.0[*module].parent == Some(0)
            && !["summary", "update"].contains(&source.top_name(*module))
    });
    let mut shares = Vec::from_iter(collections.map(|item| {
        let alone = Uses { items: [item.clone()].into(), ..uses.clone() };
        (library_for(source, program, alone).len(), &item.1)
    }));
    shares.sort_unstable_by(|a, b| b.cmp(a));
    let shares = shares.iter().map(|(bytes, name)| format!("\n  {name} alone takes {bytes}"));
    format!("\n  your program takes {}{}", program.text.len(), String::from_iter(shares))
}

fn credited(code: &str) -> String {
    let version = env!("CARGO_PKG_VERSION");
    format!("// ranktreap {version} (MIT OR Apache-2.0), bundled from its source.\n{code}\n")
}

fn run(arguments: &[&str]) -> Result<()> {
    if arguments.iter().any(|word| ["--help", "-h"].contains(word)) {
        return Ok(writeln!(io::stdout(), "{USAGE}")?);
    }
    let is_checked = !arguments.contains(&"--no-check");
    let arguments = Vec::from_iter(arguments.iter().copied().filter(|&word| word != "--no-check"));
    let source = Crate::load()?;
    let (library, program) = match &arguments[..] {
        [] => (solver(&source), None),
        ["--lib", names @ ..] => (library(&source, names)?, None),
        ["--for", file] => {
            let program = Program::read(file)?;
            let uses = program.uses(&Resolver::new(&source))?;
            (library_for(&source, &program, uses.clone()), Some((program, uses)))
        }
        ["--for", ..] => return Err(format!("--for needs one file\n\n{USAGE}").into()),
        [other, ..] => return Err(format!("unknown argument {other:?}\n\n{USAGE}").into()),
    };
    let (head, file, has_main) = match &program {
        Some((it, _)) => (format!("{}\n", it.text), &*it.file, it.outline.has_main),
        None => (String::new(), "bundle.rs", arguments.is_empty()),
    };
    let library = credited(&library);
    if is_checked {
        let our_modules = source.public_modules().collect();
        let excuses =
            program.as_ref().map(|(program, uses)| Excuses { program, uses, our_modules });
        check::check(&head, &library, file, has_main, excuses.as_ref())?;
    }
    write!(io::stdout(), "{head}{library}")?;

    let size = head.len() + library.len();
    eprintln!("The bundle has {size} bytes.");
    if size > LIMIT {
        let shares = program.map(|(program, uses)| shares(&source, &program, &uses));
        let shares =
            shares.unwrap_or_else(|| format!(" It holds {} whole.", arguments[1..].join(", ")));
        eprintln!("warning: that is over {LIMIT} bytes, which is the most that many judges accept.{shares}");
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
