//! Keeping the items that some modules or a program need, and no others.
//!
//! Types are not inferred, so a method is kept if its type is and anything that is kept calls one of
//! that name.

use std::collections::HashSet;

use proc_macro2::TokenStream;
use quote::{quote, ToTokens};
use syn::{ImplItem, Item, ItemImpl, ItemMacro};

use crate::imports::{imports, Import};
use crate::load::Crate;
use crate::paths::{defined_name, members, paths};
use crate::program::{Program, Uses};
use crate::resolve::{Definition, Resolver, Target};
use crate::Result;

pub struct Kept<'a> {
    pub resolver: Resolver<'a>,
    /// The modules that are kept whole.
    roots: Vec<usize>,
    /// The modules that a program imports, which stay even if they are empty.
    pub imported: HashSet<usize>,
    needed: HashSet<Definition>,
    mentioned: HashSet<String>,
}

impl<'a> Kept<'a> {
    /// What the top-level modules with these names need.
    pub fn for_modules(source: &'a Crate, names: &[&str]) -> Self {
        let roots =
            (0..source.0.len()).filter(|&it| names.contains(&source.top_name(it))).collect();
        Self::grown(Resolver::new(source), roots, Uses::default())
    }

    pub fn for_program(source: &'a Crate, program: &Program) -> Result<Self> {
        let resolver = Resolver::new(source);
        let uses = program.uses(&resolver)?;
        Ok(Self::grown(resolver, vec![], uses))
    }

    fn grown(resolver: Resolver<'a>, roots: Vec<usize>, uses: Uses) -> Self {
        let Uses { items: needed, modules: imported, words: mentioned } = uses;
        let mut kept = Self { resolver, roots, imported, needed, mentioned };
        while kept.grow() {}
        kept
    }

    /// A trait may be in use without being named, so every import of something kept stays.
    pub fn imports(&self, module: usize) -> impl Iterator<Item = Import> + '_ {
        let all = self.resolver.source.0[module].items.iter().flat_map(imports);
        all.filter(move |import| self.is_kept(module, &import.path))
    }

    /// Whether what a path names is kept, or else is not the crate's.
    fn is_kept(&self, module: usize, path: &[String]) -> bool {
        match self.resolver.resolve(module, path) {
            Target::Item(definition) => self.needed.contains(&definition),
            Target::Module(inner) => self.holds_any(inner),
            Target::Foreign => true,
        }
    }

    fn holds_any(&self, module: usize) -> bool {
        self.needed.iter().any(|(owner, _)| *owner == module)
            || self.resolver.source.children(module).any(|child| self.holds_any(child))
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

    /// Whether this calls a macro of the module's own, and something in the module is needed. Such
    /// a call implements traits, perhaps for types that it does not name.
    fn is_implementing(&self, module: usize, call: &ItemMacro) -> bool {
        let name = call.mac.path.to_token_stream().to_string();
        self.macro_body(&(module, name)).is_some()
            && (self.roots.contains(&module) || self.holds_any(module))
    }

    /// What is so far known to be needed of a module's own items, imports apart.
    pub fn items(&self, module: usize) -> TokenStream {
        let is_needed =
            |name| self.roots.contains(&module) || self.needed.contains(&(module, name));
        let kept = self.resolver.source.0[module].items.iter().filter_map(|item| match item {
            Item::Impl(block) => self.kept_part_of(module, block),
            Item::Macro(call) if self.is_implementing(module, call) => Some(item.to_token_stream()),
            _ => defined_name(item).is_some_and(is_needed).then(|| item.to_token_stream()),
        });
        kept.collect()
    }

    /// Adds all that the kept items name, and says whether any of that was new.
    fn grow(&mut self) -> bool {
        let before = self.needed.len() + self.mentioned.len();
        for module in 0..self.resolver.source.0.len() {
            let kept = self.items(module);
            self.mentioned.extend(members(kept.clone()));
            let mut wanted = paths(kept);
            if self.roots.contains(&module) {
                let exported = self.resolver.source.0[module].items.iter().flat_map(imports);
                wanted.extend(exported.map(|import| import.path));
            }
            while let Some(path) = wanted.pop() {
                if let Target::Item(definition) = self.resolver.resolve(module, &path) {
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
        self.resolver.source.0[*module].items.iter().find_map(|item| match item {
            Item::Macro(it) if it.ident.as_ref().is_some_and(|it| it == name) => {
                Some(it.mac.tokens.clone())
            }
            _ => None,
        })
    }
}
