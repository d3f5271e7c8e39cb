//! How a program is laid out in modules, and what would keep it from being one file.

use std::collections::HashSet;

use proc_macro2::Span;
use quote::ToTokens;
use syn::visit::{self, Visit};
use syn::{File, Item, ItemExternCrate, ItemMod};

use super::{mentions, CRATE};

#[derive(Default)]
pub struct Outline {
    pub needs_extern_crate: bool,
    pub own_modules: HashSet<String>,
    pub problem: Option<(Span, String)>,
}

impl Visit<'_> for Outline {
    fn visit_file(&mut self, file: &File) {
        visit::visit_file(self, file);
        // The program's root then goes by the crate's name, and no module may glob itself.
        let imports = file.items.iter().filter(|item| matches!(item, Item::Use(_)));
        let mut imported = imports.flat_map(|item| mentions(item.to_token_stream(), &[], false));
        let glob = imported.find(|it| it.is_glob && it.path == [CRATE]);
        if let Some(glob) = glob.filter(|_| self.needs_extern_crate) {
            let problem = "list the names in place of `*`, or use `super::*` in the inner modules";
            self.problem = Some((glob.path[0].span(), problem.into()));
        }
    }

    fn visit_item_mod(&mut self, module: &ItemMod) {
        let name = &module.ident;
        if module.content.is_none() {
            self.problem = Some((
                name.span(),
                format!("`mod {name};` is another file; move it into this one"),
            ));
        } else if name == CRATE {
            self.problem = Some((name.span(), "this program already has a bundle in it".into()));
        }
        let inside = mentions(module.to_token_stream(), &[], false);
        self.needs_extern_crate |=
            inside.iter().any(|it| it.path.first().is_some_and(|it| it == CRATE));
        self.own_modules.insert(name.to_string());
        visit::visit_item_mod(self, module);
    }

    fn visit_item_use(&mut self, import: &syn::ItemUse) {
        let is_ours = import.tree.to_token_stream().to_string().starts_with(CRATE);
        self.needs_extern_crate |= import.leading_colon.is_some() && is_ours;
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.needs_extern_crate |= path.leading_colon.is_some() && path.segments[0].ident == CRATE;
        visit::visit_path(self, path);
    }

    fn visit_item_extern_crate(&mut self, item: &ItemExternCrate) {
        if item.ident == CRATE {
            self.problem =
                Some((item.ident.span(), "a judge has no such crate; `use` alone will do".into()));
        }
    }
}
