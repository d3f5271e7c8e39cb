//! What the crate costs a user's build, beside std: the time to compile `user-program.rs`, and the
//! code that its maps add. `cargo bench -p peers --bench compile`. It needs binutils' `size`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use peers::report::{measure, print_tables};
use peers::{Contender, Lap, Row};

const PROGRAM: &str = include_str!("../user-program.rs");
const MAPS: [(&str, &str); 2] =
    [("ranktreap", "ranktreap::RankMap"), ("std", "std::collections::BTreeMap")];

fn package() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("user")
}

fn program(map: &str) -> String {
    format!("use {map} as Map;\n{PROGRAM}")
}

/// Compiles a program from scratch, though not the crates that it depends on.
fn build(source: &str, profile: &str) -> Lap {
    fs::write(package().join("main.rs"), source).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--offline", "--target-dir", "target"]);
    cargo.args((profile == "release").then_some("--release"));
    cargo.current_dir(package()).env("CARGO_INCREMENTAL", "0");
    let lap = Lap::of(|| cargo.status().unwrap().success().into());
    assert_eq!(lap.answer, 1, "the program does not compile");
    lap
}

fn code_bytes(source: &str, profile: &str) -> f64 {
    build(source, profile);
    let binary = package().join("target").join(profile).join("user");
    let sections = Command::new("size").arg("-A").arg(binary).output().expect("there is no `size`");
    let sections = String::from_utf8(sections.stdout).unwrap();
    let mut words = sections.split_whitespace().skip_while(|&word| word != ".text");
    words.nth(1).unwrap().parse().unwrap()
}

fn main() {
    let manifest = format!(
        "package = {{ name = 'user', edition = '2021' }}
        bin = [{{ name = 'user', path = 'main.rs' }}]
        dependencies = {{ ranktreap = {{ path = '{}/../..' }} }}
        workspace = {{}}",
        env!("CARGO_MANIFEST_DIR")
    );
    fs::create_dir_all(package()).unwrap();
    fs::write(package().join("Cargo.toml"), manifest).unwrap();

    let rows = ["debug", "release"].map(|profile| {
        Row::new("compile time", profile, 1, move || {
            MAPS.map(|(name, map)| Contender::new(name, move || build(&program(map), profile)))
                .into()
        })
    });
    print_tables(&measure(rows, Duration::ZERO));

    println!("\n| code size | ratio | ranktreap | std |\n|---|--:|--:|--:|");
    for profile in ["debug", "release"] {
        let bare = code_bytes("fn main() {}", profile);
        let [ours, std] = MAPS.map(|(_, map)| (code_bytes(&program(map), profile) - bare) / 1e3);
        println!("| {profile} | {:.2} | {ours:.0} KB | {std:.0} KB |", ours / std);
    }
}
