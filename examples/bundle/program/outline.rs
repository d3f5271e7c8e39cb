//! How a program is laid out, what of it would reach the library, and what would keep it from being one file.

use std::collections::HashSet;

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::visit::{self, Visit};
use syn::{File, Item, ItemExternCrate, ItemMod};

use super::{mentions, CRATE};
use crate::paths::{attributes, defined_name, is_mark, is_word};

#[derive(Default)]
pub struct Outline {
    /// Whether it names the crate where a module of that name in the root would not be in scope.
    pub needs_extern_crate: bool,
    pub own_modules: HashSet<String>,
    /// The types and modules in its root.
    top_names: HashSet<String>,
    pub macros: HashSet<String>,
    /// Each macro that it calls, with a word that it passes.
    macro_arguments: Vec<(String, Ident)>,
    /// Each lint that it denies, after a comma.
    pub denied_lints: String,
    pub has_main: bool,
    pub problem: Option<(Span, String)>,
}

/// A judge does not compile these, so they need nothing of the library's.
pub fn without_tests(items: &mut Vec<Item>) {
    let is_test = |it: &syn::Attribute| {
        ["test", "cfg (test)"].contains(&&*it.meta.to_token_stream().to_string())
    };
    items.retain(|item| !attributes(item).iter().any(is_test));
    for item in items {
        if let Item::Mod(ItemMod { content: Some((_, items)), .. }) = item {
            without_tests(items);
        }
    }
}

fn names_the_crate(tokens: TokenStream) -> bool {
    mentions(tokens, &[], false).iter().any(|it| it.path.first().is_some_and(|it| it == CRATE))
}

impl Outline {
    pub fn of(file: &File) -> Self {
        let mut outline = Self::default();
        outline.visit_file(file);
        outline.scan(file.to_token_stream());
        for item in &file.items {
            match item {
                Item::Fn(function) => outline.has_main |= function.sig.ident == "main",
                Item::Mod(module) => _ = outline.top_names.insert(module.ident.to_string()),
                Item::Enum(_) | Item::Struct(_) | Item::Trait(_) | Item::Type(_) => {
                    outline.top_names.extend(defined_name(item));
                }
                Item::Use(_) => outline.add_imports(item),
                _ => {}
            }
        }
        outline
    }

    /// Whether this name in the crate's root would stand for something of the program's. It can,
    /// because with `extern crate` the program's root goes by the crate's name.
    pub fn hides(&self, name: Option<&Ident>) -> bool {
        self.needs_extern_crate && name.is_some_and(|name| self.has_at_top(&name.to_string()))
    }

    pub fn has_at_top(&self, name: &str) -> bool {
        self.top_names.contains(name)
    }

    /// Whether it gives this word to one of these macros, or to one of its own, which may pass it on.
    pub fn passes_to_macro(&self, word: &str, macros: &HashSet<String>) -> bool {
        let mut calls = self.macro_arguments.iter().filter(|(_, argument)| argument == word);
        calls.any(|(name, _)| macros.contains(name) || self.macros.contains(name))
    }

    fn add_imports(&mut self, item: &Item) {
        for import in mentions(item.to_token_stream(), &[], false) {
            // No module may glob itself.
            if import.is_glob && import.path == [CRATE] && self.needs_extern_crate {
                let problem =
                    "list the names in place of `*`, or use `super::*` in the inner modules";
                self.problem = Some((import.path[0].span(), problem.into()));
            }
            let is_ours = import.path.iter().any(|word| word == CRATE)
                && import.path.last().map(Ident::to_string) == import.binds;
            self.top_names.extend(import.binds.filter(|_| !is_ours));
        }
    }

    /// Looks at tokens, so that it sees inside macros too.
    fn scan(&mut self, tokens: TokenStream) {
        let tokens = Vec::from_iter(tokens);
        for index in 0..tokens.len() {
            if let TokenTree::Group(group) = &tokens[index] {
                self.scan(group.stream());
            }
            match &tokens[index..] {
                [rules, _, name, TokenTree::Group(body), ..] if is_word(rules, "macro_rules") => {
                    self.macros.insert(name.to_string());
                    // It may be called in any module.
                    self.needs_extern_crate |=
                        !self.own_modules.is_empty() && names_the_crate(body.stream());
                }
                [name, mark, TokenTree::Group(arguments), ..] if is_mark(mark, '!') => {
                    let words =
                        mentions(arguments.stream(), &[], false).into_iter().flat_map(|it| it.path);
                    self.macro_arguments.extend(words.map(|word| (name.to_string(), word)));
                }
                [one, two, name, ..]
                    if is_mark(one, ':') && is_mark(two, ':') && is_word(name, CRATE) =>
                {
                    let is_relative = |word: &TokenTree| {
                        ["crate", "self", "super"].iter().any(|it| is_word(word, it))
                    };
                    self.needs_extern_crate |= !tokens[..index].last().is_some_and(is_relative);
                }
                _ => {}
            }
        }
    }

    fn add_denied_lints(&mut self, attribute: TokenStream) {
        let mut is_denied = false;
        for token in attribute {
            match &token {
                TokenTree::Group(lints) if is_denied => {
                    let lints = lints.stream().to_string().replace(' ', "");
                    let names = lints.split(',').take_while(|it| !it.starts_with("reason="));
                    self.denied_lints
                        .extend(names.filter(|it| !it.is_empty()).flat_map(|it| [",", it]));
                }
                TokenTree::Group(inner) => self.add_denied_lints(inner.stream()),
                _ => {}
            }
            is_denied = is_word(&token, "deny");
        }
    }
}

impl Visit<'_> for Outline {
    fn visit_file(&mut self, file: &File) {
        file.attrs.iter().for_each(|attribute| self.add_denied_lints(attribute.to_token_stream()));
        visit::visit_file(self, file);
    }

    fn visit_item_mod(&mut self, module: &ItemMod) {
        let name = &module.ident;
        // Whether the judge will want a conditional module is for the compiler to say.
        if module.content.is_none() && !module.attrs.iter().any(|it| it.path().is_ident("cfg")) {
            let problem = format!("`mod {name};` is another file; move it into this one");
            self.problem = Some((name.span(), problem));
        } else if name == CRATE {
            self.problem = Some((name.span(), "this program already has a bundle in it".into()));
        }
        self.needs_extern_crate |= names_the_crate(module.to_token_stream());
        self.own_modules.insert(name.to_string());
        visit::visit_item_mod(self, module);
    }

    fn visit_item_extern_crate(&mut self, item: &ItemExternCrate) {
        if item.ident == CRATE {
            self.problem =
                Some((item.ident.span(), "a judge has no such crate; `use` alone will do".into()));
        }
    }
}
