//! Keeping a program's macros out of the library, which follows it and so would see them.

use std::collections::HashSet;

use proc_macro2::{Group, TokenStream, TokenTree};
use quote::quote;

use crate::imports::imports;
use crate::load::Crate;
use crate::paths::{defined_name, is_mark};

/// Calls each macro that has one of these names by a path, which no `macro_rules` can hide.
pub fn shield(source: &Crate, tokens: TokenStream, hidden: &HashSet<String>) -> TokenStream {
    let (tokens, mut shielded) = (Vec::from_iter(tokens), TokenStream::new());
    for (index, token) in tokens.iter().enumerate() {
        let is_called = tokens.get(index + 1).is_some_and(|next| is_mark(next, '!'))
            && matches!(tokens.get(index + 2), Some(TokenTree::Group(_)));
        let has_path =
            matches!(&tokens[..index], [.., one, two] if is_mark(one, ':') && is_mark(two, ':'));
        shielded.extend(match token {
            TokenTree::Group(group) => {
                let group = Group::new(group.delimiter(), shield(source, group.stream(), hidden));
                quote!(#group)
            }
            _ if is_called && !has_path && hidden.contains(&token.to_string()) => {
                let home = home(source, &token.to_string());
                quote!(#home #token)
            }
            _ => quote!(#token),
        });
    }
    shielded
}

/// The path to a macro. One that the library defines and does not export needs none, because it
/// hides the program's in turn.
fn home(source: &Crate, name: &str) -> TokenStream {
    let is_it = |item: &syn::Item| {
        matches!(item, syn::Item::Macro(_)) && defined_name(item).is_some_and(|it| it == name)
    };
    match source.0.iter().find(|module| module.items.iter().any(is_it)) {
        None => quote!(std::),
        Some(module) if module.items.iter().flat_map(imports).any(|it| it.name == name) => {
            quote!(self::)
        }
        Some(_) => quote!(),
    }
}
