//! Keeping the items that some modules need, and no others.
//!
//! Paths are followed through modules and imports as the compiler would. Types are not inferred, so
//! a method is kept if its type is and anything that is kept calls one of that name.

use std::collections::{HashMap, HashSet};

use proc_macro2::TokenStream;
use quote::{format_ident, quote, ToTokens};
use syn::{ImplItem, Item, ItemImpl};

use crate::imports::{imports, write_imports, Import};
use crate::load::{Crate, Module, LAYERS};
use crate::paths::{defined_name, members, paths};

/// A module, and a name that an item in it defines.
type Definition = (usize, String);

struct Pruner<'a> {
    source: &'a Crate,
    /// The modules that are kept whole.
    roots: Vec<usize>,
    scopes: Vec<HashMap<String, Binding>>,
    needed: HashSet<Definition>,
    mentioned: HashSet<String>,
}

/// The crate's items, given that the top-level modules with these names are wanted.
pub fn keep(source: &Crate, names: &[&str]) -> TokenStream {
    let roots = (0..source.0.len()).filter(|&it| names.contains(&source.top_name(it))).collect();
    let scopes = (0..source.0.len()).map(|module| scope_of(source, module)).collect();
    let mut pruner =
        Pruner { source, roots, scopes, needed: HashSet::new(), mentioned: HashSet::new() };
    while pruner.grow() {}
    pruner.write(0)
}

/// What a name stands for in a module.
enum Binding {
    Item,
    Module(usize),
    Import(Vec<String>),
}

fn scope_of(source: &Crate, module: usize) -> HashMap<String, Binding> {
    let items = &source.0[module].items;
    let imported = items.iter().flat_map(imports).map(|it| (it.name, Binding::Import(it.path)));
    let children =
        source.children(module).map(|it| (source.0[it].name.clone(), Binding::Module(it)));
    // A macro is both defined and imported in its module, and the definition must win.
    let defined = items.iter().filter_map(defined_name).map(|name| (name, Binding::Item));
    imported.chain(children).chain(defined).collect()
}

enum Target {
    Module(usize),
    Item(Definition),
    /// Something of std's, or a local variable, a method or a type parameter.
    Foreign,
}

impl Pruner<'_> {
    fn resolve(&self, mut module: usize, path: &[String]) -> Target {
        for name in path {
            match self.look_up(module, name) {
                Target::Module(inner) => module = inner,
                other => return other,
            }
        }
        Target::Module(module)
    }

    fn look_up(&self, module: usize, name: &str) -> Target {
        let here = &self.source.0[module];
        if name == "crate" || name == "super" {
            return Target::Module(here.parent.filter(|_| name == "super").unwrap_or(0));
        }
        match self.scopes[module].get(name) {
            Some(Binding::Item) => Target::Item((module, name.to_owned())),
            Some(Binding::Module(child)) => Target::Module(*child),
            Some(Binding::Import(path)) => self.resolve(module, path),
            None => Target::Foreign,
        }
    }

    /// Whether what a path names is kept, or else is not the crate's.
    fn is_kept(&self, module: usize, path: &[String]) -> bool {
        match self.resolve(module, path) {
            Target::Item(definition) => self.needed.contains(&definition),
            Target::Module(inner) => self.holds_any(inner),
            Target::Foreign => true,
        }
    }

    fn holds_any(&self, module: usize) -> bool {
        self.needed.iter().any(|(owner, _)| *owner == module)
            || self.source.children(module).any(|child| self.holds_any(child))
    }

    fn kept_part_of(&self, module: usize, block: &ItemImpl) -> Option<TokenStream> {
        let (subject, of_trait) = (&block.self_ty, block.trait_.as_ref().map(|it| &it.0));
        if !paths(quote!(#subject, #of_trait)).iter().all(|path| self.is_kept(module, path)) {
            return None;
        } else if of_trait.is_some() {
            return Some(block.to_token_stream());
        }
        let mut block = block.clone();
        block.items.retain(|item| match item {
            _ if self.roots.contains(&module) => true,
            ImplItem::Fn(method) => self.mentioned.contains(&method.sig.ident.to_string()),
            ImplItem::Const(constant) => self.mentioned.contains(&constant.ident.to_string()),
            _ => true,
        });
        (!block.items.is_empty()).then(|| block.to_token_stream())
    }

    /// What is so far known to be needed of a module's own items, imports apart.
    fn kept_items(&self, module: usize) -> TokenStream {
        let is_needed =
            |name| self.roots.contains(&module) || self.needed.contains(&(module, name));
        let kept = self.source.0[module].items.iter().filter_map(|item| match item {
            Item::Impl(block) => self.kept_part_of(module, block),
            _ => defined_name(item).is_some_and(is_needed).then(|| item.to_token_stream()),
        });
        kept.collect()
    }

    /// Adds all that the kept items name, and says whether any of that was new.
    fn grow(&mut self) -> bool {
        let before = self.needed.len() + self.mentioned.len();
        for module in 0..self.source.0.len() {
            let kept = self.kept_items(module);
            self.mentioned.extend(members(kept.clone()));
            let mut wanted = paths(kept);
            if self.roots.contains(&module) {
                let exported = self.source.0[module].items.iter().flat_map(imports);
                wanted.extend(exported.map(|import| import.path));
            }
            while let Some(path) = wanted.pop() {
                if let Target::Item(definition) = self.resolve(module, &path) {
                    // A macro's names mean what they do where it is used.
                    if definition.0 != module {
                        let body = self.macro_body(&definition).map(paths).unwrap_or_default();
                        wanted.extend(
                            body.into_iter()
                                .filter(|path| path.len() == 1 && path[0] != definition.1),
                        );
                    }
                    self.needed.insert(definition);
                }
            }
        }
        self.needed.len() + self.mentioned.len() > before
    }

    fn macro_body(&self, (module, name): &Definition) -> Option<TokenStream> {
        self.source.0[*module].items.iter().find_map(|item| match item {
            Item::Macro(it) if it.ident.as_ref().is_some_and(|it| it == name) => {
                Some(it.mac.tokens.clone())
            }
            _ => None,
        })
    }

    /// The files of a private layer import much the same, so they are written as one module.
    fn write(&self, module: usize) -> TokenStream {
        let is_layer = LAYERS.contains(&&*self.source.0[module].name);
        let files =
            Vec::from_iter(self.source.children(module).filter(|_| is_layer).chain([module]));
        let mut tokens = TokenStream::from_iter(files.iter().map(|&file| self.kept_items(file)));
        for child in files
            .iter()
            .flat_map(|&file| self.source.children(file))
            .filter(|it| !files.contains(it))
        {
            let Module { visibility, name, .. } = &self.source.0[child];
            let (name, inner) = (format_ident!("{name}"), self.write(child));
            if !inner.is_empty() {
                tokens.extend(quote!(#visibility mod #name { #inner }));
            }
        }
        if tokens.is_empty() {
            return tokens;
        }
        // A trait may be in use without being named, so every import of something kept stays.
        let mut kept = Vec::<Import>::new();
        for &file in files.iter().rev() {
            for import in self.source.0[file].items.iter().flat_map(imports) {
                let origin = self.resolve(file, &import.path[..1]);
                let is_inside =
                    is_layer && matches!(origin, Target::Module(it) if files.contains(&it));
                if !is_inside
                    && self.is_kept(file, &import.path)
                    && kept.iter().all(|it| it.name != import.name)
                {
                    kept.push(import);
                }
            }
        }
        tokens.extend(write_imports(kept));
        tokens
    }
}
