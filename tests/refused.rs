//! Mistakes that the compiler must catch, and what it says of them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use quote::ToTokens;
use syn::{ImplItem, ImplItemFn, Item, ReturnType, Visibility};

/// What the compiler says against a program whose `main` is this, or `None` if it builds without a warning.
fn complaint(main: &str) -> Option<String> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("refused");
    let manifest = format!(
        "[package]\nname = 'refused'\nedition = '2021'\n[workspace]\n[dependencies]\nranktreap.path = '{}'",
        env!("CARGO_MANIFEST_DIR")
    );
    let program = format!(
        "#![deny(unused_must_use)]
        use ranktreap::{{summary::*, update::*, *}};
        use std::num::*;
        fn main() {{ {main} }}"
    );
    fs::create_dir_all(folder.join("src")).unwrap();
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::write(folder.join("src/main.rs"), program).unwrap();
    let arguments = ["build", "--quiet", "--offline", "--target-dir", "target"];
    let output = Command::new(env!("CARGO")).args(arguments).current_dir(folder).output().unwrap();
    (!output.status.success()).then(|| String::from_utf8(output.stderr).unwrap())
}

#[test]
#[ignore = "slow, because it builds the crate again"]
fn the_compiler_says_what_is_wrong() {
    let adding = |item: &str, summary: &str| {
        format!("Rope::<_, {summary}, _>::from([{item}]).apply(.., Add({item}));")
    };
    for (item, summary) in [("Wrapping(1u8)", "Sum<_>"), ("Saturating(1u8)", "(Min<_>, Sum<_>)")] {
        assert_eq!(complaint(&adding(item, summary)), None);
    }
    for (main, words) in [
        (&*adding("0.25f64", "Sum<f64>"), "use fixed point"),
        (&adding("0.25f32", "NoSummary"), "use fixed point"),
        (&adding("Saturating(1i16)", "Max<_>"), "use fixed point"),
        ("Rope::<f64, Sum<f64>, Add<f64>>::new().len();", "Exact"),
        (&adding("Wrapping(1u8)", "(Sum<_>, Min<_>)"), "adding changes their order"),
        ("#[derive(Clone)] struct Mine; Add(1).apply_to_summary(&Mine, 1);", "Follows"),
        ("RankSet::from([1]).kth(0);", "must be used"),
    ] {
        let complaint = complaint(main).expect(main);
        assert!(complaint.contains(words), "{main}\n{complaint}");
    }
}

fn source_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { source_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().unwrap() == "rs").collect()
}

/// Whether a method only borrows `self`, and returns something that is not `must_use` by its type.
fn is_a_query(method: &ImplItemFn) -> bool {
    let ReturnType::Type(_, returned) = &method.sig.output else { return false };
    let returned = returned.to_token_stream().to_string();
    let is_an_iterator = returned.contains(" < '") && !returned.starts_with("Option");
    let receiver = method.sig.inputs.first().map(|input| input.to_token_stream().to_string());
    let is_borrowed = matches!(receiver.as_deref(), Some("& self" | "& 'a self"));
    is_borrowed && !is_an_iterator && !returned.starts_with("Result")
}

#[test]
fn every_query_of_every_public_type_is_must_use() {
    let files = source_files(Path::new("src"));
    let items = Vec::from_iter(
        files
            .iter()
            .flat_map(|path| syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap().items),
    );
    let is_public = |name: &str| {
        let types = ["Rope", "HandleList", "RollingWindow", "Leaderboard", "Swarm", "InputError"];
        let starts = ["Rank", "Summary", "Shared", "Occupied", "Vacant", "Change", "Entry < 'a"];
        let is_ranking = name.starts_with("Ranking");
        types.iter().chain(&starts).any(|start| name.starts_with(start)) && !is_ranking
    };
    let mut queries = 0;
    for item in &items {
        let Item::Impl(block) = item else { continue };
        let owner = block.self_ty.to_token_stream().to_string();
        for item in block.items.iter().filter(|_| is_public(&owner)) {
            let ImplItem::Fn(method) = item else { continue };
            if matches!(method.vis, Visibility::Public(_)) && is_a_query(method) {
                let is_marked = method.attrs.iter().any(|it| it.path().is_ident("must_use"));
                assert!(is_marked, "{owner} :: {}", method.sig.ident);
                queries += 1;
            }
        }
    }
    assert!(queries > 150, "only {queries} were found");
}
