//! `use` declarations, taken apart into single imports and put together again.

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

/// One declaration for each visibility, in which no part of a path is repeated.
pub fn write_imports(mut imports: Vec<Import>) -> TokenStream {
    fn write(imports: &[Import], depth: usize) -> String {
        let share_more = |a: &Import, b: &Import| {
            a.path[depth] == b.path[depth] && a.path.len().min(b.path.len()) > depth + 1
        };
        let branches = Vec::from_iter(imports.chunk_by(share_more).map(|branch| {
            let Import { name, path, .. } = &branch[0];
            match &path[depth..] {
                [last] if last == name => name.clone(),
                [last] => format!("{last} as {name}"),
                rest => format!("{}::{}", rest[0], write(branch, depth + 1)),
            }
        }));
        match &branches[..] {
            [only] => only.clone(),
            _ => format!("{{{}}}", branches.join(",")),
        }
    }
    imports.retain(|it| it.path[0] != "std" || !["Box", "Vec"].contains(&&*it.name));
    imports.sort_by(|a, b| (&a.visibility, &a.path).cmp(&(&b.visibility, &b.path)));
    let groups = imports.chunk_by(|a, b| a.visibility == b.visibility);
    let text = groups.map(|group| format!("{} use {};", group[0].visibility, write(group, 0)));
    String::from_iter(text).parse().expect("the imports came from source")
}
