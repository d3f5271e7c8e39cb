//! Reading the crate's modules, as a build with only the feature `std` sees them.

use std::path::Path;

use include_dir::{include_dir, Dir};
use proc_macro2::{Group, TokenStream, TokenTree};
use syn::{Item, Visibility};

use crate::imports::{imports, Import};
use crate::paths::attributes;
use crate::Result;

/// The source is built in, so that an installed bundler needs no checkout.
static SOURCE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");

/// What Cargo and a newer compiler would have supplied, and where a judge differs from a user.
const SUBSTITUTIONS: &[(&str, &str)] = &[
    (r#"#[cfg(not(all(test, feature = "std")))]"#, ""),
    (r#"all(test, feature = "std")"#, "any()"),
    ("#[cfg(feature = \"std\")]", ""),
    (r#"#[cfg(not(feature = "utf16"))]"#, ""),
    ("#[cfg(target_has_atomic = \"ptr\")]", ""),
    (r#"not(feature = "std")"#, "any()"),
    (r#"env!("CARGO_PKG_VERSION")"#, concat!('"', env!("CARGO_PKG_VERSION"), '"')),
    ("cfg_attr(not(debug_assertions), inline(always))", "inline(always)"),
    ("helpers::", ""),
    ("trees::", ""),
    ("danger::rule", "rule"),
    ("core::", "std::"),
    ("use alloc::", "use std::"),
    ("use ranktreap::", "use crate::"),
    ("use smallvec::", "use crate::shims::"),
    ("use std::hint::", "use crate::shims::"),
    ("const REFUSES_UNTIDY_INPUT: bool = true", "const REFUSES_UNTIDY_INPUT: bool = false"),
    ("; to read UTF-16 too, build with `--features utf16`", ""),
    ("fn main(", "pub fn main("),
];

/// The folders of `src`. A bundle leaves them out, so that each module in one is pruned by itself.
const FOLDERS: [&str; 6] = ["interop", "danger", "collections", "trees", "summaries", "helpers"];

/// The private modules that most collections stand on. Each becomes one module, with no inner ones.
pub const LAYERS: [&str; 4] = ["treap", "sorted", "keyed", "lazy"];

const SHIMS: &str = "
    #[inline(always)]
    pub fn black_box<T>(value: T) -> T { std::hint::black_box(value) }
    #[inline(always)]
    pub fn select_unpredictable<T>(is_first: bool, first: T, second: T) -> T {
        if is_first { first } else { second }
    }
    pub struct SmallVec<A: IntoIterator>(Vec<A::Item>);
    impl<A: IntoIterator> SmallVec<A> {
        pub fn new() -> Self { Self(Vec::new()) }
        pub fn push(&mut self, item: A::Item) { self.0.push(item) }
        pub fn iter(&self) -> std::slice::Iter<'_, A::Item> { self.0.iter() }
    }";

pub struct Module {
    pub name: String,
    pub visibility: Visibility,
    pub parent: Option<usize>,
    /// All but the modules.
    pub items: Vec<Item>,
}

/// The root comes first.
pub struct Crate(pub Vec<Module>);

impl Crate {
    /// The library, with the binary and the shims as two more modules.
    pub fn load() -> Result<Self> {
        check_substitutions(SUBSTITUTIONS)?;
        let mut source = Self(Vec::new());
        let folder = Path::new("");
        let private = |name: &str, parent| Module {
            name: name.into(),
            visibility: Visibility::Inherited,
            parent,
            items: vec![],
        };
        source.add(private("crate", None), read(&folder.join("lib.rs"))?, folder)?;
        source.add(private("regroup", Some(0)), read(&folder.join("bin/regroup.rs"))?, folder)?;
        source.add(private("shims", Some(0)), syn::parse_file(SHIMS)?.items, folder)?;
        Ok(source)
    }

    fn add(&mut self, module: Module, items: Vec<Item>, folder: &Path) -> Result<()> {
        self.0.push(module);
        self.fill(self.0.len() - 1, items, folder)
    }

    fn fill(&mut self, index: usize, items: Vec<Item>, folder: &Path) -> Result<()> {
        for item in items.into_iter().filter(|item| !is_conditional(item)) {
            let Item::Mod(child) = item else {
                // The root's exports of a folder's modules would now only repeat their declarations.
                let is_from_folder = |it: &Import| index == 0 && FOLDERS.contains(&&*it.path[0]);
                if !imports(&item).iter().any(is_from_folder) {
                    self.0[index].items.push(item);
                }
                continue;
            };
            let name = child.ident.to_string();
            // What is private to the root is open to the whole crate.
            let is_needless = index == 0 && matches!(child.vis, Visibility::Restricted(_));
            let visibility = if is_needless { Visibility::Inherited } else { child.vis };
            let folder = folder.join(&name);
            let items = match child.content {
                Some((_, items)) => items,
                None if SOURCE.contains(&folder) => read(&folder.join("mod.rs"))?,
                None => read(&folder.with_extension("rs"))?,
            };
            if index == 0 && FOLDERS.contains(&&*name) {
                self.fill(index, items, &folder)?;
            } else {
                self.add(
                    Module { name, visibility, parent: Some(index), items: vec![] },
                    items,
                    &folder,
                )?;
            }
        }
        Ok(())
    }

    pub fn children(&self, parent: usize) -> impl Iterator<Item = usize> + '_ {
        (0..self.0.len()).filter(move |&index| self.0[index].parent == Some(parent))
    }

    /// A module, and all below it.
    pub fn family(&self, module: usize) -> Vec<usize> {
        [module].into_iter().chain(self.children(module).flat_map(|it| self.family(it))).collect()
    }

    /// The name of the top-level module that a module is, or is in.
    pub fn top_name(&self, module: usize) -> &str {
        match self.0[module].parent {
            None | Some(0) => &self.0[module].name,
            Some(parent) => self.top_name(parent),
        }
    }

    /// Whether a user can name anything in a top-level module. The root exports names from a few that
    /// are themselves private.
    pub fn is_reachable(&self, top: &str) -> bool {
        let mut exported = self.0[0].items.iter().flat_map(imports);
        self.public_modules().any(|public| public == top) || exported.any(|it| it.path[0] == top)
    }

    pub fn public_modules(&self) -> impl Iterator<Item = &str> {
        let modules = self.children(0).map(|index| &self.0[index]);
        modules.filter(|it| matches!(it.visibility, Visibility::Public(_))).map(|it| &*it.name)
    }
}

/// Whether an item is for tests or for another set of features. Those for `std` have lost their `cfg`.
fn is_conditional(item: &Item) -> bool {
    attributes(item).iter().any(|attribute| attribute.path().is_ident("cfg"))
}

/// Fails if a substitution no longer matches anything, for the source has then changed under it.
pub fn check_substitutions(substitutions: &[(&str, &str)]) -> Result<()> {
    let mut code = all_code(&SOURCE);
    for (from, to) in substitutions {
        if !code.contains(from) {
            return Err(
                format!("the source no longer has `{from}`, which the bundler replaces").into()
            );
        }
        // A later one may match what an earlier one has put in.
        code = code.replace(from, to);
    }
    Ok(())
}

/// The code of every file in and below a folder, but for the tests.
fn all_code(folder: &Dir) -> String {
    let own = folder.files().filter_map(|file| file.contents_utf8()).map(without_comments);
    let below = folder.dirs().filter(|inner| !inner.path().ends_with("tests")).map(all_code);
    own.chain(below).collect()
}

/// It goes by line, because syn does not see the doc comments inside macros.
fn without_comments(text: &str) -> String {
    Vec::from_iter(text.lines().filter(|line| !line.trim_start().starts_with("//"))).join("\n")
}

fn read(file: &Path) -> Result<Vec<Item>> {
    let text = SOURCE.get_file(file).and_then(|file| file.contents_utf8());
    let text = text.ok_or_else(|| format!("the source has no {}", file.display()))?;
    let mut code = without_comments(text);
    for (from, to) in SUBSTITUTIONS {
        code = code.replace(from, to);
    }
    Ok(syn::parse2::<syn::File>(without_debug_assertions(code.parse()?))?.items)
}

fn without_debug_assertions(tokens: TokenStream) -> TokenStream {
    let mut tokens = tokens.into_iter();
    let mut kept = TokenStream::new();
    while let Some(token) = tokens.next() {
        match token {
            TokenTree::Group(group) => kept
                .extend([Group::new(group.delimiter(), without_debug_assertions(group.stream()))]),
            // With it go the `!`, the arguments and the `;`.
            TokenTree::Ident(word) if word.to_string().starts_with("debug_assert") => {
                tokens.nth(2);
            }
            other => kept.extend([other]),
        }
    }
    kept
}
