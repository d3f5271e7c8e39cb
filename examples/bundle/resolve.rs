//! Following a path through modules and imports, as the compiler would.

use std::collections::HashMap;

use syn::{Item, Visibility};

use crate::imports::imports;
use crate::load::Crate;
use crate::paths::defined_name;

/// A module, and a name that an item in it defines.
pub type Definition = (usize, String);

pub enum Target {
    Module(usize),
    Item(Definition),
    /// Something of std's, or a local variable, a method or a type parameter.
    Foreign,
}

/// What a name stands for in a module.
enum Binding {
    Item,
    Module(usize),
    Import(Vec<String>),
}

pub struct Resolver<'a> {
    pub source: &'a Crate,
    scopes: Vec<HashMap<String, Binding>>,
}

impl<'a> Resolver<'a> {
    pub fn new(source: &'a Crate) -> Self {
        let scopes = (0..source.0.len()).map(|module| scope_of(source, module)).collect();
        Self { source, scopes }
    }

    /// What a path names when it is written in `module`. Whatever follows an item is ignored.
    pub fn resolve(&self, mut module: usize, path: &[String]) -> Target {
        for name in path {
            match self.look_up(module, name) {
                Target::Module(inner) => module = inner,
                other => return other,
            }
        }
        Target::Module(module)
    }

    /// What a name in a module stands for, if a user of the crate can reach it there.
    pub fn look_up_public(&self, module: usize, name: &str) -> Option<Target> {
        let offers = |item: &Item| match item {
            Item::Use(_) => {
                imports(item).iter().any(|it| it.name == name && it.visibility == "pub")
            }
            _ => defined_name(item).is_some_and(|it| it == name) && is_public(item),
        };
        let is_offered = match self.scopes[module].get(name)? {
            Binding::Module(child) => {
                matches!(self.source.0[*child].visibility, Visibility::Public(_))
            }
            _ => self.source.0[module].items.iter().any(offers),
        };
        is_offered.then(|| self.look_up(module, name))
    }

    pub fn look_up(&self, module: usize, name: &str) -> Target {
        match (name, self.scopes[module].get(name)) {
            ("crate", _) => Target::Module(0),
            ("super", _) => Target::Module(self.source.0[module].parent.unwrap_or(0)),
            (_, Some(Binding::Item)) => Target::Item((module, name.to_owned())),
            (_, Some(Binding::Module(child))) => Target::Module(*child),
            (_, Some(Binding::Import(path))) => self.resolve(module, path),
            (_, None) => Target::Foreign,
        }
    }
}

fn scope_of(source: &Crate, module: usize) -> HashMap<String, Binding> {
    let items = &source.0[module].items;
    let imported = items.iter().flat_map(imports).map(|it| (it.name, Binding::Import(it.path)));
    let children =
        source.children(module).map(|it| (source.0[it].name.clone(), Binding::Module(it)));
    let is_call = |item: &&Item| matches!(item, Item::Macro(it) if it.ident.is_none());
    let (calls, others): (Vec<_>, Vec<_>) = items.iter().partition(is_call);
    let [called, defined] = [calls, others]
        .map(|items| items.into_iter().filter_map(defined_name).map(|name| (name, Binding::Item)));
    // The last wins. A macro's call does not define a name that is imported, but a macro is both
    // defined and imported in its module.
    called.chain(imported).chain(children).chain(defined).collect()
}

fn is_public(item: &Item) -> bool {
    let visibility = match item {
        Item::Const(it) => &it.vis,
        Item::Enum(it) => &it.vis,
        Item::Fn(it) => &it.vis,
        Item::Struct(it) => &it.vis,
        Item::Trait(it) => &it.vis,
        Item::Type(it) => &it.vis,
        // The types that macros declare are all public.
        _ => return matches!(item, Item::Macro(it) if it.ident.is_none()),
    };
    matches!(visibility, Visibility::Public(_))
}
