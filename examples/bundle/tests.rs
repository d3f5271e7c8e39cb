//! Whatever a program calls, its bundle has.

use std::collections::BTreeSet;
use std::thread;

use syn::{ImplItem, Item, Type, Visibility};

use crate::check::{errors, EDITIONS};
use crate::load::{check_substitutions, Crate};
use crate::program::Program;
use crate::resolve::{Resolver, Target};

/// A method that is named and not called leaves types to be inferred. Those errors are the probe's.
const UNINFERRED: [&str; 4] = ["E0282", "E0283", "E0284", "E0790"];

/// Each type's operators and traits, which a program uses without naming a method of the crate's.
const OPERATORS: [&str; 10] = [
    "Rope<u8>) { for _ in &mut a.clone() {} }",
    "Rope<u8>) { a.clone()[0] = b[0]; }",
    "SharedSet<u8>) { let _ = (a | b, a & b, a ^ b, a - b); }",
    "HandleList<u8>) { for _ in &mut a.clone() {} }",
    "HandleList<u8>) { let _ = a[b.front().unwrap().0]; }",
    "SharedMap<u8, u8>) { for _ in &mut a.clone() {} }",
    "RankSet<u8>) { let _ = (a | b, a & b, a ^ b, a - b); }",
    "RankMap<u8, u8>) { let _ = a[&1]; }",
    "SummaryMap<u8, u8, ranktreap::summary::Sum<u8>>) { let _ = a[&1]; }",
    "SharedMap<u8, u8>) { let _ = a[&1]; }",
];

const COLLECTIONS: [&str; 12] = [
    "SharedSet<u8>",
    "RankSet<u8>",
    "RankMultiset<u8>",
    "RankMap<u8, u8>",
    "SummaryMap<u8, u8, ranktreap::summary::Sum<u8>>",
    "SharedMap<u8, u8>",
    "Leaderboard<u8, u8>",
    "Swarm",
    "HandleList<u8>",
    "RankList<u8>",
    "SummaryList<u8, ranktreap::summary::Sum<u8>>",
    "Rope<u8>",
];

/// The path of each public method of each public type.
fn methods(resolver: &Resolver) -> BTreeSet<String> {
    let (source, mut paths) = (resolver.source, BTreeSet::new());
    for (index, module) in source.0.iter().enumerate() {
        let top = source.top_name(index);
        for item in &module.items {
            let Item::Impl(block) = item else { continue };
            let Type::Path(subject) = &*block.self_ty else { continue };
            let name = subject.path.segments[0].ident.to_string();
            let path = match resolver.look_up_public(0, top) {
                Some(Target::Module(top_module))
                    if resolver.look_up_public(top_module, &name).is_some() =>
                {
                    format!("{top}::{name}")
                }
                _ if resolver.look_up_public(0, &name).is_some() => name,
                _ => continue,
            };
            paths.extend(block.items.iter().filter_map(|item| match item {
                ImplItem::Fn(method) if matches!(method.vis, Visibility::Public(_)) => {
                    Some(format!("ranktreap::{path}::{}", method.sig.ident))
                }
                _ => None,
            }));
        }
    }
    paths
}

/// Programs that each use one thing, so that nothing else can bring in what that needs.
fn programs(resolver: &Resolver) -> Vec<String> {
    let methods = methods(resolver);
    assert!(methods.len() > 400, "only {} methods were found", methods.len());
    let traits = COLLECTIONS.map(|it| {
        let index =
            if !["Map", "Handle", "Leaderboard", "Swarm"].iter().any(|name| it.contains(name)) {
                "a[0];"
            } else {
                ""
            };
        format!("{it}) {{ {index} let _ = (a == b, a.clone(), format!(\"{{a:?}}\")); }}")
    });
    let uses = OPERATORS.into_iter().chain(traits.iter().map(|it| &**it)).map(|it| {
        let (subject, body) = it.split_once(") {").unwrap();
        format!("pub fn probe(a: &ranktreap::{subject}, b: &ranktreap::{subject}) {{{body}")
    });
    methods.iter().map(|path| format!("pub fn probe() {{ let _ = {path}; }}")).chain(uses).collect()
}

#[test]
#[ignore = "it runs the compiler some five hundred times"]
fn every_public_method_and_operator_bundles_and_compiles() {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let share = |first| {
        let (source, mut failures) = (Crate::load().unwrap(), Vec::new());
        let resolver = Resolver::new(&source);
        for (nth, text) in programs(&resolver).into_iter().enumerate().skip(first).step_by(threads)
        {
            let program = Program::parse("probe.rs", text.clone()).unwrap();
            let library = crate::library_for(&source, &program, program.uses(&resolver).unwrap());
            let edition = EDITIONS[nth / threads % 2];
            // A variant whose name is lost becomes a binding, which compiles and matches everything.
            let code = format!("#![deny(unreachable_patterns)] {text}\n{library}");
            let errors = errors(&code, "probe.rs", edition, false).unwrap();
            let is_the_probes = |error: &String| {
                error.contains("--> probe.rs:1:")
                    && UNINFERRED.iter().any(|code| error.contains(code))
            };
            let error = errors.into_iter().find(|error| !is_the_probes(error));
            failures.extend(error.map(|error| format!("{text}\n{error}")));
            failures.extend(
                (library.len() > 58_500).then(|| format!("{text}\n{} bytes", library.len())),
            );
        }
        failures
    };
    let failures = thread::scope(|scope| {
        let workers = Vec::from_iter((0..threads).map(|first| scope.spawn(move || share(first))));
        Vec::from_iter(workers.into_iter().flat_map(|worker| worker.join().unwrap()))
    });
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

#[test]
fn a_substitution_that_matches_nothing_is_an_error() {
    assert!(check_substitutions(&[("use alloc::", "")]).is_ok());
    let error = check_substitutions(&[("use alloc::", ""), ("use long_gone::", "")]).unwrap_err();
    assert!(error.to_string().contains("`use long_gone::`"));
}
