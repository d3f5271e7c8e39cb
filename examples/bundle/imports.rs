//! `use` declarations, taken apart into single imports and put together again.

use std::collections::BTreeMap;

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::{Item, UseTree};

pub struct Import {
    pub visibility: String,
    pub name: String,
    pub path: Vec<String>,
}

pub fn imports(item: &Item) -> Vec<Import> {
    fn list(tree: &UseTree, prefix: &[String], visibility: &str) -> Vec<Import> {
        let longer = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        let import = |name: &dyn ToString, path| {
            vec![Import { visibility: visibility.into(), name: name.to_string(), path }]
        };
        match tree {
            UseTree::Path(path) => list(&path.tree, &longer(&path.ident), visibility),
            UseTree::Group(group) => {
                group.items.iter().flat_map(|it| list(it, prefix, visibility)).collect()
            }
            UseTree::Name(leaf) if leaf.ident == "self" => {
                import(&prefix[prefix.len() - 1], prefix.to_vec())
            }
            UseTree::Name(leaf) => import(&leaf.ident, longer(&leaf.ident)),
            UseTree::Rename(leaf) => import(&leaf.rename, longer(&leaf.ident)),
            UseTree::Glob(_) => unimplemented!("the library has no glob imports"),
        }
    }
    let Item::Use(import) = item else { return vec![] };
    list(&import.tree, &[], &import.vis.to_token_stream().to_string())
}

/// One declaration for all that come from the same place.
pub fn write_imports(imports: Vec<Import>) -> TokenStream {
    let mut groups = BTreeMap::<String, Vec<String>>::new();
    for Import { visibility, name, mut path } in imports {
        let last = path.pop().expect("a path has a name");
        let head = format!(
            "{visibility} use {}",
            String::from_iter(path.iter().map(|it| format!("{it}::")))
        );
        groups.entry(head).or_default().push(if last == name {
            name
        } else {
            format!("{last} as {name}")
        });
    }
    let write = |(head, leaves): (String, Vec<String>)| match &leaves[..] {
        [only] => format!("{head}{only};"),
        _ => format!("{head}{{{}}};", leaves.join(",")),
    };
    String::from_iter(groups.into_iter().map(write)).parse().expect("the imports came from source")
}
