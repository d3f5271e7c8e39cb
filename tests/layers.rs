//! Each folder of `src` uses only those below it, as `docs/architecture.md` says.

use std::fs;
use std::path::Path;

/// From the top down: each folder, and what the crate's root exports from it that other folders might name.
const LAYERS: [(&str, &[&str]); 6] = [
    ("interop", &[]),
    ("danger", &["judge", "swarm", "Swarm", "Bebilith"]),
    ("collections", &[]),
    ("trees", &[]),
    ("summaries", &["summary", "update", "Summary", "Update"]),
    ("helpers", &[]),
];

/// Any other name at the root is that of a collection.
fn layer_of(name: &str) -> usize {
    let layer = LAYERS.iter().position(|(folder, names)| *folder == name || names.contains(&name));
    layer.unwrap_or_else(|| layer_of("collections"))
}

/// The first name of each path from the crate's root, outside comments and tests.
fn names_used(path: &Path) -> Vec<String> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries.flat_map(|entry| names_used(&entry.unwrap().path())).collect();
    }
    if path.extension().is_none_or(|it| it != "rs") || path.ends_with("tests.rs") {
        return Vec::new();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let paths = code.flat_map(|line| line.split("crate::").skip(1));
    let first_name = |path: &str| {
        let name = path.trim_start_matches('{').chars();
        String::from_iter(name.take_while(|&it| it.is_alphanumeric() || it == '_'))
    };
    paths.map(first_name).collect()
}

#[test]
fn no_folder_uses_one_above_it() {
    for (layer, (folder, _)) in LAYERS.into_iter().enumerate() {
        let names = names_used(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder));
        assert!(!names.is_empty(), "nothing was found in {folder}");
        for name in names {
            assert!(layer_of(&name) >= layer, "{folder} uses crate::{name}");
        }
    }
}
