//! Giving private things short names, without which a set would not leave room for a program.
//!
//! A name is replaced everywhere or nowhere, so scopes do not matter. All that matters is not to
//! touch a name of std's or of the public API, and a mistake there fails to compile.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use proc_macro2::{Group, Ident, TokenStream, TokenTree};
use quote::{format_ident, quote};
use syn::visit::{self, Visit};
use syn::{
    Field, File, GenericParam, ImplItemConst, ImplItemFn, Item, ItemEnum, ItemImpl, ItemMod,
    PatIdent, TraitItemConst, TraitItemFn, Visibility,
};

use crate::imports::imports;
use crate::load::{Crate, LAYERS};
use crate::paths::{attributes, defined_name, paths};

/// The names of std's that the private layers use so often that an alias pays for itself.
const ALIASED: [&str; 10] =
    ["usize", "Option", "Some", "None", "Ordering", "bool", "Range", "FnMut", "FnOnce", "Iterator"];

/// Private names that are also those of things of std's which the crate uses.
const ALSO_IN_STD: [&str; 12] = [
    "black_box",
    "capacity",
    "chunks",
    "filter",
    "finish",
    "inspect",
    "last_mut",
    "next_if",
    "or_else",
    "reserve",
    "splice",
    "Owned",
];

#[derive(Default)]
struct Names {
    is_in_public_module: bool,
    /// Variables and fields. They may share a name with a method of std's, which stays.
    values: HashSet<String>,
    /// Types, constants and functions.
    items: HashSet<String>,
    /// Names that a value must not be confused with, since they too stand alone.
    not_values: HashSet<String>,
    fixed: HashSet<String>,
}

impl Names {
    /// A method with a short name may well be std's too. Those of std's with longer names that are
    /// in use are nearly all in the public API as well.
    fn add_item(&mut self, name: String, is_public: bool) {
        if is_public {
            self.fixed.insert(name);
        } else if name.len() > 5 || name.starts_with(char::is_uppercase) {
            self.items.insert(name);
        }
    }

    fn is_public(&self, visibility: &Visibility) -> bool {
        self.is_in_public_module && matches!(visibility, Visibility::Public(_))
    }
}

impl Visit<'_> for Names {
    fn visit_item(&mut self, item: &Item) {
        let is_private = match item {
            Item::Enum(it) => !self.is_public(&it.vis),
            Item::Struct(it) => !self.is_public(&it.vis),
            Item::Trait(it) => !self.is_public(&it.vis),
            Item::Const(_) | Item::Fn(_) | Item::Type(_) => true,
            Item::Macro(it) => it.ident.is_some(),
            _ => false,
        };
        if let Some(name) = defined_name(item) {
            self.add_item(name, !is_private);
        }
        let is_public = self.is_in_public_module;
        self.is_in_public_module &= !is_private;
        visit::visit_item(self, item);
        self.is_in_public_module = is_public;
    }

    fn visit_generic_param(&mut self, parameter: &GenericParam) {
        match parameter {
            GenericParam::Type(it) => self.add_item(it.ident.to_string(), false),
            GenericParam::Const(it) => self.add_item(it.ident.to_string(), false),
            GenericParam::Lifetime(_) => {}
        }
    }

    fn visit_item_impl(&mut self, block: &ItemImpl) {
        for item in &block.items {
            if let syn::ImplItem::Fn(ImplItemFn { vis, sig, .. }) = item {
                self.add_item(sig.ident.to_string(), block.trait_.is_some() || self.is_public(vis));
            }
        }
        visit::visit_item_impl(self, block);
    }

    fn visit_trait_item_fn(&mut self, method: &TraitItemFn) {
        self.fixed.insert(method.sig.ident.to_string());
        visit::visit_trait_item_fn(self, method);
    }

    fn visit_trait_item_const(&mut self, constant: &TraitItemConst) {
        self.add_item(constant.ident.to_string(), self.is_in_public_module);
    }

    fn visit_impl_item_const(&mut self, constant: &ImplItemConst) {
        self.add_item(constant.ident.to_string(), self.is_public(&constant.vis));
    }

    fn visit_item_enum(&mut self, it: &ItemEnum) {
        for variant in it.variants.iter().filter(|variant| variant.ident != "None") {
            self.add_item(variant.ident.to_string(), self.is_public(&it.vis));
        }
        visit::visit_item_enum(self, it);
    }

    fn visit_field(&mut self, field: &Field) {
        let names =
            if self.is_public(&field.vis) { &mut self.not_values } else { &mut self.values };
        names.extend(field.ident.as_ref().map(Ident::to_string));
    }

    fn visit_pat_ident(&mut self, binding: &PatIdent) {
        let name = binding.ident.to_string();
        // `None` parses as a binding too.
        self.values.extend(name.starts_with(char::is_lowercase).then_some(name));
        visit::visit_pat_ident(self, binding);
    }
}

/// What must keep its name among the items that are kept, at any depth.
#[derive(Default)]
struct Standing {
    /// The names that items define or import.
    names: HashSet<String>,
    /// The words of each type that derives `Debug`, which prints them.
    printed: HashSet<String>,
}

impl Visit<'_> for Standing {
    fn visit_item(&mut self, item: &Item) {
        self.names.extend(imports(item).into_iter().map(|it| it.name).chain(defined_name(item)));
        let derives = attributes(item).iter().filter(|it| it.path().is_ident("derive"));
        if derives.flat_map(|it| paths(quote!(#it))).any(|path| path == ["Debug"]) {
            self.printed.extend(paths(quote!(#item)).concat());
        }
        visit::visit_item(self, item);
    }
}

/// Replaces each word by what `change` makes of it, given whether it stands for a value.
///
/// A macro's variable is given with its `$`, because its name has nothing to do with any other.
fn map_words(tokens: TokenStream, change: &mut impl FnMut(String, bool) -> String) -> TokenStream {
    let tokens = Vec::from_iter(tokens);
    let text = |index: usize| match tokens.get(index) {
        Some(TokenTree::Group(group)) => format!("{:?}", group.delimiter()),
        Some(TokenTree::Punct(mark)) if mark.spacing() == proc_macro2::Spacing::Joint => {
            format!("{mark}+")
        }
        token => token.map_or(String::new(), TokenTree::to_string),
    };
    let map = |(index, token): (usize, &TokenTree)| match token {
        TokenTree::Group(group) => {
            Group::new(group.delimiter(), map_words(group.stream(), change)).into()
        }
        TokenTree::Ident(word) => {
            let (before, after) =
                ([2, 1].map(|back| text(index.wrapping_sub(back))), text(index + 1));
            if before[1].starts_with('$') && word != "crate" {
                let changed = change(format!("${word}"), true);
                return Ident::new(changed.trim_start_matches('$'), word.span()).into();
            }
            let is_method = before[1] == "." && before[0] != ".+" && after == "Parenthesis";
            let is_in_path =
                before == [":+", ":"] || after == ":+" || ["fn", "mod"].contains(&&*before[1]);
            Ident::new(&change(word.to_string(), !is_method && !is_in_path), word.span()).into()
        }
        // A format string may capture a value.
        TokenTree::Literal(text) if text.to_string().starts_with('"') => {
            let pieces = text.to_string();
            let pieces =
                pieces.split('{').enumerate().map(|(nth, piece)| match piece.find(['}', ':']) {
                    Some(end) if nth > 0 => change(piece[..end].into(), true) + &piece[end..],
                    _ => piece.into(),
                });
            TokenTree::Literal(
                Vec::from_iter(pieces).join("{").parse().expect("it is still a string"),
            )
        }
        _ => token.clone(),
    };
    tokens.iter().enumerate().map(map).collect()
}

fn alias(name: &str) -> String {
    format!("{name}_alias")
}

/// Has the private layers call some of std's things by other names, which can then be shortened.
fn add_aliases(items: &mut [Item]) {
    for item in items {
        let Item::Mod(ItemMod { ident, content: Some((_, items)), .. }) = item else { continue };
        if !LAYERS.iter().any(|layer| ident == layer) {
            add_aliases(items);
            continue;
        }
        for item in items.iter_mut().filter(|item| !matches!(item, Item::Use(_))) {
            *item = Item::Verbatim(map_words(quote!(#item), &mut |word, _| {
                if ALIASED.contains(&&*word) {
                    alias(&word)
                } else {
                    word
                }
            }));
        }
        // An alias of something that the layer never imports would not compile.
        let words = paths(quote!(#(#items)*)).concat();
        let used = ALIASED.iter().filter(|name| words.contains(&alias(name)));
        let old = used.clone().map(|name| format_ident!("{name}"));
        let new = used.map(|name| format_ident!("{}", alias(name)));
        items.push(Item::Verbatim(quote!(use {#(#old as #new),*};)));
    }
}

pub fn shorten(source: &Crate, tokens: TokenStream) -> TokenStream {
    let mut file: File = syn::parse2(tokens).expect("what is kept of the source is items");
    let mut standing = Standing::default();
    standing.visit_file(&file);
    let mut names =
        Names { items: ALIASED.map(alias).into(), not_values: standing.names, ..Names::default() };
    add_aliases(&mut file.items);
    let tokens = quote!(#file);
    for (index, module) in source.0.iter().enumerate() {
        names.is_in_public_module = source.is_reachable(source.top_name(index));
        module.items.iter().for_each(|item| names.visit_item(item));
    }
    // The fields of std's `Range`, a macro and an attribute.
    names.not_values.extend(["start", "end", "panic", "default"].map(String::from));
    names.fixed.extend(ALSO_IN_STD.map(String::from));
    let is_free = |word: &str, is_value| {
        let is_item = names.items.contains(word) && !names.fixed.contains(word);
        let is_value = is_value && names.values.contains(word) && !names.not_values.contains(word);
        let is_macro_variable = word.starts_with('$');
        word.len() > 2
            && (is_macro_variable || is_item || is_value)
            && !standing.printed.contains(word)
    };

    let mut counts = BTreeMap::<String, usize>::new();
    map_words(tokens.clone(), &mut |word, is_value| {
        *counts.entry(word.clone()).or_default() += usize::from(is_free(&word, is_value));
        word
    });
    let mut commonest = Vec::from_iter(&counts);
    commonest.sort_by_key(|&(_, count)| Reverse(count));
    let letters = || ('a'..='z').chain('A'..='Z');
    let pairs =
        ('A'..='Z').flat_map(|first| letters().map(move |second| format!("{first}{second}")));
    let is_taken =
        |name: &str| counts.contains_key(name) || counts.contains_key(&format!("${name}"));
    let short = letters().map(String::from).chain(pairs).filter(|name| !is_taken(name));
    let new_names: HashMap<_, _> = commonest.into_iter().map(|(word, _)| word).zip(short).collect();

    map_words(tokens, &mut |word, is_value| {
        if is_free(&word, is_value) {
            new_names[&word].clone()
        } else {
            word
        }
    })
}
