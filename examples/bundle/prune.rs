//! Keeping the items that some modules or a program need, and no others.
//!
//! Types are not inferred, so a method is kept if its type is and anything that is kept calls one of
//! that name. Only the calls of code that can get hold of the type count. For a public module, those are
//! the program's and those of the modules that name it. For a private one, they are those of the modules
//! that stand on it. So a call of the treap's `split_off` does not bring in every collection's, a program's
//! `iter_mut` on a `Vec` does not bring in the treap's, and nor does a rope's.

use std::collections::{BTreeSet, HashMap, HashSet};

use proc_macro2::TokenStream;
use quote::{quote, ToTokens};
use syn::{ImplItem, Item, ItemImpl, ItemMacro, TraitItem, Type};

use crate::imports::{imports, Import};
use crate::load::Crate;
use crate::paths::{defined_name, members, paths, subjects};
use crate::program::Uses;
use crate::resolve::{Definition, Resolver, Target};

pub struct Kept<'a> {
    pub resolver: Resolver<'a>,
    /// The modules that are kept whole.
    roots: Vec<usize>,
    pub uses: Uses,
    needed: HashSet<Definition>,
    /// The methods that the kept items call, by top-level module.
    calls: HashMap<&'a str, HashSet<String>>,
    /// Each pair of top-level modules of which the first names something in the second.
    links: HashSet<(&'a str, &'a str)>,
}

impl<'a> Kept<'a> {
    /// What the top-level modules with these names need.
    pub fn for_modules(source: &'a Crate, names: &[&str]) -> Self {
        let roots =
            (0..source.0.len()).filter(|&it| names.contains(&source.top_name(it))).collect();
        Self::grown(Resolver::new(source), roots, Uses::default())
    }

    pub fn for_uses(source: &'a Crate, uses: Uses) -> Self {
        Self::grown(Resolver::new(source), vec![], uses)
    }

    fn grown(resolver: Resolver<'a>, roots: Vec<usize>, uses: Uses) -> Self {
        let (needed, calls, links) = (uses.items.clone(), HashMap::new(), HashSet::new());
        let mut kept = Self { resolver, roots, uses, needed, calls, links };
        while kept.grow() {}
        kept
    }

    /// A trait may be in use without being named, so every import of something kept stays.
    pub fn imports(&self, module: usize) -> impl Iterator<Item = Import> + '_ {
        let all = self.resolver.source.0[module].items.iter().flat_map(imports);
        all.filter(move |import| self.is_kept(module, &import.path))
    }

    /// The names in the crate's root that are kept and that the program mentions, in order.
    pub fn named_roots(&self) -> impl Iterator<Item = &str> {
        let is_there = |word: &&str| match self.resolver.look_up_public(0, word) {
            Some(Target::Module(module)) => {
                self.uses.modules.contains(&module) || self.holds_any(module)
            }
            Some(Target::Item(definition)) => self.needed.contains(&definition),
            _ => false,
        };
        self.uses
            .words
            .iter()
            .map(String::as_str)
            .filter(is_there)
            .collect::<BTreeSet<_>>()
            .into_iter()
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
        } else if matches!(&**subject, Type::Reference(it) if it.mutability.is_some())
            && of_trait.is_some_and(|it| it.is_ident("IntoIterator"))
        {
            // Only a user loops over `&mut`, and that takes much code.
            let is_named =
                paths(quote!(#subject)).iter().any(|path| self.is_named(module, &path[0]));
            return (is_named || self.roots.contains(&module)).then(|| block.to_token_stream());
        } else if of_trait.is_some() {
            return Some(block.to_token_stream());
        }
        let mut block = block.clone();
        block.items.retain(|item| match item {
            _ if self.roots.contains(&module) => true,
            ImplItem::Fn(method) => self.is_called(module, &method.sig.ident.to_string()),
            ImplItem::Const(constant) => self.is_called(module, &constant.ident.to_string()),
            _ => true,
        });
        (!block.items.is_empty()).then(|| block.to_token_stream())
    }

    /// Whether the program names what this word means in a module.
    fn is_named(&self, module: usize, word: &str) -> bool {
        matches!(self.resolver.look_up(module, word), Target::Item(it) if self.uses.items.contains(&it))
    }

    fn is_called(&self, module: usize, method: &str) -> bool {
        let (source, top) = (self.resolver.source, self.resolver.source.top_name(module));
        let is_private = source.public_modules().all(|public| public != top);
        let can_reach = |caller: &str| {
            [top, "macros"].contains(&caller)
                || self.links.contains(&(caller, top))
                || (is_private && self.stands_on(caller, top))
        };
        (self.uses.words.contains(method) && source.is_reachable(top))
            || self.calls.iter().any(|(caller, calls)| calls.contains(method) && can_reach(caller))
    }

    /// Whether a chain of links leads from one top-level module to another.
    fn stands_on(&self, upper: &str, lower: &str) -> bool {
        let (mut reached, mut next) = (vec![upper], 0);
        while let Some(&from) = reached.get(next) {
            let new = self.links.iter().filter(|link| link.0 == from && !reached.contains(&link.1));
            reached.extend(Vec::from_iter(new.map(|link| link.1)));
            next += 1;
        }
        reached.contains(&lower)
    }

    /// Whether this calls a macro of the module's own that may implement a trait for something needed:
    /// for a type of the module's, or for one of the program's that the macro names after `for`. A
    /// program can use such a trait, as it does an operator, without naming it.
    fn is_implementing(&self, module: usize, call: &ItemMacro) -> bool {
        let name = call.mac.path.to_token_stream().to_string();
        self.macro_body(&(module, name)).is_some_and(|body| {
            self.roots.contains(&module)
                || self.holds_any(module)
                || subjects(body).iter().any(|subject| self.is_named(module, subject))
        })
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
        let (source, before) = (self.resolver.source, self.size());
        for module in 0..self.resolver.source.0.len() {
            let kept = self.items(module);
            self.calls.entry(source.top_name(module)).or_default().extend(members(kept.clone()));
            let mut wanted = self.traits_in_use(module, &kept);
            wanted.extend(paths(kept));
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
                    self.links.insert((source.top_name(module), source.top_name(definition.0)));
                    self.needed.insert(definition);
                }
            }
        }
        self.size() > before
    }

    /// The traits that a module imports, and whose methods this code may call without naming them.
    fn traits_in_use(&self, module: usize, code: &TokenStream) -> Vec<Vec<String>> {
        let (source, called) = (self.resolver.source, members(code.clone()));
        let is_called = |item: &TraitItem| matches!(item, TraitItem::Fn(it) if called.contains(&it.sig.ident.to_string()));
        let is_in_use = |path: &Vec<String>| {
            let Target::Item((home, name)) = self.resolver.resolve(module, path) else {
                return false;
            };
            source.0[home].items.iter().any(|item| {
                matches!(item, Item::Trait(it) if it.ident == name && it.items.iter().any(is_called))
            })
        };
        source.0[module]
            .items
            .iter()
            .flat_map(imports)
            .map(|it| it.path)
            .filter(is_in_use)
            .collect()
    }

    fn size(&self) -> usize {
        self.needed.len() + self.links.len() + self.calls.values().map(HashSet::len).sum::<usize>()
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
