//! Putting what is kept back into modules.
//!
//! The files of a private layer import much the same, so each layer becomes one module, however
//! deep its folders are.

use proc_macro2::{Group, Ident, TokenStream, TokenTree};
use quote::{format_ident, quote};

use crate::imports::{imports, write_imports, Import};
use crate::load::{Module, LAYERS};
use crate::paths::{defined_name, is_mark, is_word};
use crate::prune::Kept;
use crate::resolve::{Definition, Resolver, Target};

/// The contents of a module, or nothing if none of its items is kept.
pub fn assemble(kept: &Kept, module: usize) -> TokenStream {
    let source = kept.resolver.source;
    if LAYERS.contains(&&*source.0[module].name) {
        return Layer { resolver: &kept.resolver, files: source.family(module) }.assemble(kept);
    }
    let mut tokens = kept.items(module);
    for child in source.children(module) {
        let Module { visibility, name, .. } = &source.0[child];
        let (name, inner) = (format_ident!("{name}"), assemble(kept, child));
        if !inner.is_empty() || kept.uses.modules.contains(&child) {
            tokens.extend(quote!(#visibility mod #name { #inner }));
        }
    }
    if !tokens.is_empty() {
        tokens.extend(write_imports(kept.imports(module).collect()));
    }
    tokens
}

struct Layer<'a> {
    resolver: &'a Resolver<'a>,
    files: Vec<usize>,
}

impl Layer<'_> {
    fn assemble(&self, kept: &Kept) -> TokenStream {
        let mut tokens = TokenStream::new();
        let mut outside = Vec::<Import>::new();
        for &file in &self.files {
            tokens.extend(self.flatten(file, kept.items(file)));
            for import in kept.imports(file).filter(|import| !self.is_inside(file, import)) {
                if outside.iter().all(|earlier| earlier.name != import.name) {
                    outside.push(import);
                }
            }
        }
        if !tokens.is_empty() {
            tokens.extend(write_imports(outside));
        }
        tokens
    }

    /// Whether an import goes by way of one of the layer's own modules.
    fn is_inside(&self, file: usize, import: &Import) -> bool {
        (1..=import.path.len()).any(|len| match self.resolver.resolve(file, &import.path[..len]) {
            Target::Module(module) => self.files.contains(&module),
            _ => false,
        })
    }

    /// What an item is called once the files are one. If another file has the same name for
    /// something else, it gets its file's number.
    fn flat_name(&self, definition: &Definition) -> String {
        let (module, name) = definition;
        let means_another = |&file: &usize| {
            let items = &self.resolver.source.0[file].items;
            items.iter().flat_map(imports).any(|it| it.name == *name && !self.is_inside(file, &it))
                || (file < *module
                    && items.iter().any(|it| defined_name(it).as_ref() == Some(name)))
        };
        if self.files.iter().any(means_another) {
            format!("{name}_{module}")
        } else {
            name.clone()
        }
    }

    /// Replaces each path to an item of the layer by that item's flat name.
    fn flatten(&self, file: usize, tokens: TokenStream) -> TokenStream {
        let (tokens, mut flat) = (Vec::from_iter(tokens), Vec::new());
        let mut rest = &tokens[..];
        while let [first, ..] = rest {
            let is_member = match &flat[..] {
                [.., one, two] if is_mark(two, '.') => !is_mark(one, '.'),
                [.., one, two] => is_mark(one, ':') && is_mark(two, ':'),
                _ => false,
            };
            let (token, len) = match (first, self.leading_item(file, rest)) {
                (TokenTree::Group(group), _) => {
                    (Group::new(group.delimiter(), self.flatten(file, group.stream())).into(), 1)
                }
                (_, Some((item, len))) if !is_member => {
                    (Ident::new(&self.flat_name(&item), first.span()).into(), len)
                }
                _ => (first.clone(), 1),
            };
            flat.push(token);
            // A variant that was imported by itself leads to its enum, and the import is gone.
            if !is_member && self.is_imported_variant(file, first) {
                flat.extend(quote!(::#first));
            }
            rest = &rest[len..];
        }
        flat.into_iter().collect()
    }

    fn is_imported_variant(&self, file: usize, token: &TokenTree) -> bool {
        let mut imported = self.resolver.source.0[file].items.iter().flat_map(imports);
        imported.find(|import| is_word(token, &import.name)).is_some_and(|import| {
            let holder = self.resolver.resolve(file, &import.path[..import.path.len() - 1]);
            matches!(holder, Target::Item((home, _)) if self.files.contains(&home))
        })
    }

    /// The item of the layer whose path these tokens start with, and how many tokens that takes.
    fn leading_item(&self, module: usize, tokens: &[TokenTree]) -> Option<(Definition, usize)> {
        let [TokenTree::Ident(word), rest @ ..] = tokens else { return None };
        match (self.resolver.look_up(module, &word.to_string()), rest) {
            (Target::Item(item), _) if self.files.contains(&item.0) => Some((item, 1)),
            (Target::Module(inner), [one, two, rest @ ..])
                if is_mark(one, ':') && is_mark(two, ':') =>
            {
                self.leading_item(inner, rest).map(|(item, len)| (item, len + 3))
            }
            _ => None,
        }
    }
}
