//! The whole `regroup` process, beside a tuned C++ solution. The rival needs `g++` on the path.

use std::fmt::Write;
use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use fastrand::Rng;

use super::{Contender, Lap, Row};

const N: u32 = 50_000;

pub fn rows() -> Vec<Row> {
    if Command::new("g++").arg("--version").output().is_err() {
        eprintln!("There is no g++, so the solver is not compared with C++.");
        return Vec::new();
    }
    vec![Row::new("solver", "a whole run, 50k", 1, || {
        vec![process("regroup", regroup()), process("C++", baseline())]
    })]
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

fn regroup() -> PathBuf {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--release", "--package", "ranktreap", "--bin", "regroup"]);
    assert!(cargo.status().unwrap().success(), "the solver does not compile");
    scratch("../release/regroup")
}

fn baseline() -> PathBuf {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/judge-baseline.cpp");
    let program = scratch("judge-baseline");
    let status = Command::new("g++").args(["-O2", source, "-o"]).arg(&program).status().unwrap();
    assert!(status.success(), "the C++ solution does not compile");
    program
}

/// A task with as many queries as bebiliths, and random figures within the task's bounds.
fn task() -> String {
    let mut rng = Rng::with_seed(0);
    let mut figure = || rng.u32(..=1_000_000_000);
    let mut text = format!("{}\n{N}\n", figure());
    (0..N).for_each(|_| writeln!(text, "{} {} {}", figure(), figure(), figure()).unwrap());
    writeln!(text, "{N}").unwrap();
    (0..N).for_each(|_| writeln!(text, "{}", rng.u32(1..=N)).unwrap());
    text
}

/// Runs a program from one file to another, as a judge does.
fn process(name: &'static str, program: PathBuf) -> Contender {
    let (input, output) = (scratch("task.in"), scratch("task.out"));
    fs::write(&input, task()).unwrap();
    Contender::new(name, move || {
        let mut command = Command::new(&program);
        command.stdin(File::open(&input).unwrap()).stdout(File::create(&output).unwrap());
        let lap = Lap::of(|| command.status().unwrap().success().into());
        assert_eq!(lap.answer, 1, "{name} failed");
        let answers = fs::read(&output).unwrap();
        Lap { answer: BuildHasherDefault::<DefaultHasher>::new().hash_one(answers), ..lap }
    })
}
