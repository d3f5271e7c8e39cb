//! Writes the solver as one source file that needs only std, for a judge that takes no crates.
//!
//! `cargo run --example bundle > main.rs`, then `rustc --edition 2021 -O main.rs`.
//!
//! The file is the crate's own source with its modules inlined. It leaves out comments,
//! indentation, and the modules that the solver does not use.

use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use syn::{parse_quote, File, Item, ItemUse, UseTree, Visibility};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A module that is added to the crate is bundled unless it is named here.
const LEFT_OUT: &[&str] = &[
    "check",
    "face",
    "fold",
    "iter_mut",
    "leaderboard",
    "map",
    "multiset",
    "serde",
    "set",
    "sorted",
    "summary",
    "summary_map",
    "swarm",
    "tests",
];

/// What Cargo would have supplied.
const SUBSTITUTIONS: &[(&str, &str)] = &[
    (r#"feature = "std""#, "all()"),
    (r#"env!("CARGO_PKG_VERSION")"#, concat!('"', env!("CARGO_PKG_VERSION"), '"')),
    ("use ranktreap::", "use crate::"),
    ("use smallvec::", "use crate::smallvec::"),
];

/// Parses a file, and inlines the modules that it declares from `folder`.
fn load(file: &Path, folder: &Path) -> Result<Vec<Item>> {
    let text = fs::read_to_string(file)
        .map_err(|error| format!("cannot read {}: {error}", file.display()))?;
    // By line, because syn does not see the doc comments inside macros.
    let code =
        Vec::from_iter(text.lines().filter(|line| !line.trim_start().starts_with("//"))).join("\n");
    let code = SUBSTITUTIONS.iter().fold(code, |code, (from, to)| code.replace(from, to));

    let mut items = syn::parse_file(&code)?.items;
    items.retain(|item| match item {
        Item::Mod(module) => !LEFT_OUT.iter().any(|name| module.ident == name),
        Item::Use(ItemUse { tree: UseTree::Path(path), .. }) => {
            !LEFT_OUT.iter().any(|name| path.ident == name)
        }
        _ => true,
    });
    for item in &mut items {
        match item {
            Item::Mod(module) if module.content.is_none() => {
                let folder = folder.join(module.ident.to_string());
                module.content =
                    Some((Default::default(), load(&folder.with_extension("rs"), &folder)?));
            }
            Item::Fn(function) if function.sig.ident == "main" => {
                function.vis = Visibility::Public(Default::default())
            }
            _ => {}
        }
    }
    Ok(items)
}

fn main() -> Result<()> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (library, binary) =
        (load(&source.join("lib.rs"), &source)?, load(&source.join("bin/regroup.rs"), &source)?);
    let bundle: File = parse_quote! {
        #![forbid(unsafe_code)]
        #![allow(unused)]
        use regroup::main;
        mod regroup { #(#binary)* }
        #(#library)*
        mod smallvec {
            pub struct SmallVec<A: IntoIterator>(Vec<A::Item>);
            impl<A: IntoIterator> SmallVec<A> {
                pub fn new() -> Self { Self(Vec::new()) }
                pub fn push(&mut self, item: A::Item) { self.0.push(item) }
                pub fn pop(&mut self) -> Option<A::Item> { self.0.pop() }
                pub fn last(&self) -> Option<&A::Item> { self.0.last() }
            }
        }
    };

    let mut output = io::stdout().lock();
    writeln!(
        output,
        "// ranktreap {} (MIT OR Apache-2.0), bundled from its source.",
        env!("CARGO_PKG_VERSION")
    )?;
    for line in prettyplease::unparse(&bundle).lines() {
        // Indentation comes in fours. The help text is indented by two, and keeps that.
        writeln!(output, "{}", line.trim_start_matches("    "))?;
    }
    Ok(())
}
