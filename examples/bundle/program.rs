//! Finding what a contest program uses of the crate.
//!
//! It reads tokens and not syntax, so the arguments of macros count like any other code. It ignores
//! scopes, so a name that is imported anywhere counts everywhere.

mod mentions;
mod outline;

use std::collections::{HashMap, HashSet};
use std::fs;

use proc_macro2::{Ident, Span};
use quote::ToTokens;

use crate::resolve::{Definition, Resolver, Target};
use crate::Result;
use mentions::{mentions, Mention};
use outline::{without_tests, Outline};

const CRATE: &str = "ranktreap";

pub struct Program {
    pub file: String,
    pub text: String,
    pub outline: Outline,
    mentions: Vec<Mention>,
}

/// What a program names.
#[derive(Clone, Default)]
pub struct Uses {
    pub items: HashSet<Definition>,
    /// Those that it imports, which stay even if they are empty.
    pub modules: HashSet<usize>,
    /// Any of these may be a method.
    pub words: HashSet<String>,
}

impl Program {
    pub fn read(file: &str) -> Result<Self> {
        let text =
            fs::read_to_string(file).map_err(|error| format!("cannot read {file}: {error}"))?;
        Self::parse(file, text)
    }

    pub fn parse(file: &str, text: String) -> Result<Self> {
        if text.trim().is_empty() {
            return Err(format!(
                "{file} is empty; write the bundle to another file than the program"
            )
            .into());
        }
        let mut syntax = syn::parse_file(&text).map_err(|error| {
            format!("{}: this does not parse: {error}", place(file, error.span()))
        })?;
        without_tests(&mut syntax.items);
        let outline = Outline::of(&syntax);
        if let Some((span, problem)) = outline.problem {
            return Err(format!("{}: {problem}", place(file, span)).into());
        }
        let mentions = mentions(syntax.to_token_stream(), &[], false);
        Ok(Self { file: file.into(), text, outline, mentions })
    }

    /// The words in its paths into these other crates, and whether any of those paths is a glob.
    pub fn names_from(&self, crates: &HashSet<&str>) -> (HashSet<String>, bool) {
        let is_theirs =
            |it: &&Mention| it.path.first().is_some_and(|it| crates.contains(&*it.to_string()));
        let mut theirs = self.mentions.iter().filter(is_theirs);
        let words = theirs
            .clone()
            .flat_map(|it| it.path.iter().map(Ident::to_string).chain(it.binds.clone()));
        (words.collect(), theirs.any(|it| it.is_glob))
    }

    pub fn uses(&self, resolver: &Resolver) -> Result<Uses> {
        let words = self.mentions.iter().flat_map(|it| &it.path).map(Ident::to_string).collect();
        let mut uses = Uses { words, ..Uses::default() };
        // The crate's modules, by the names that the program has for them; and those that it globs.
        let (mut named, mut globbed) = (HashMap::from([(CRATE.to_owned(), 0)]), HashSet::new());
        loop {
            let known = named.len() + globbed.len();
            for Mention { path, is_glob, binds } in &self.mentions {
                // The program's own modules may pass ours on.
                let is_relative = |word: &&Ident| {
                    let word = word.to_string();
                    ["crate", "super"].contains(&&*word)
                        || (self.outline.own_modules.contains(&word) && !named.contains_key(&word))
                };
                let path = &path[path.iter().take_while(is_relative).count()..];
                let Some(first) = path.first().map(Ident::to_string) else { continue };
                // A path through a glob, or through a module of the program's own, may not be ours.
                let mut targets =
                    Vec::from_iter(globbed.iter().map(|&from| follow(resolver, from, path)));
                match named.get(&first).map(|&from| follow(resolver, from, &path[1..])) {
                    Some(Err(word)) if !self.outline.own_modules.contains(&first) => {
                        let path = Vec::from_iter(path.iter().map(Ident::to_string)).join("::");
                        let place = place(&self.file, word.span());
                        return Err(format!(
                            "{place}: there is no `{word}` to bundle, in `{path}`"
                        )
                        .into());
                    }
                    Some(Ok(_)) if named[&first] == 0 && self.outline.hides(path.get(1)) => {
                        let (place, word) = (place(&self.file, path[1].span()), &path[1]);
                        let problem =
                            "is also a name at the top of your program, where it would hide ours";
                        return Err(format!("{place}: `{word}` {problem}; rename yours").into());
                    }
                    target => targets.extend(target),
                }
                for target in targets.into_iter().flatten() {
                    match target {
                        Target::Item(item) => _ = uses.items.insert(item),
                        Target::Module(module) if *is_glob => _ = globbed.insert(module),
                        Target::Module(module) => {
                            named.extend(binds.clone().map(|name| (name, module)))
                        }
                        Target::Foreign => {}
                    }
                }
            }
            if named.len() + globbed.len() == known {
                uses.modules = named.into_values().chain(globbed).collect();
                return Ok(uses);
            }
        }
    }
}

fn place(file: &str, span: Span) -> String {
    format!("{file}:{}:{}", span.start().line, span.start().column + 1)
}

/// What a path names to a user of the crate, or else the first word in it that names nothing.
fn follow<'a>(
    resolver: &Resolver,
    module: usize,
    path: &'a [Ident],
) -> std::result::Result<Target, &'a Ident> {
    let [word, rest @ ..] = path else { return Ok(Target::Module(module)) };
    match resolver.look_up_public(module, &word.to_string()).ok_or(word)? {
        Target::Module(inner) => follow(resolver, inner, rest),
        target => Ok(target),
    }
}
