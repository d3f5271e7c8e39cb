//! Prints the heap bytes that each collection holds for a `u64`, as Markdown tables.
//!
//! It is a program apart because the allocator that counts would distort the timings.

#[path = "rows/sets.rs"]
#[expect(unused, reason = "shared with the timed rows")]
mod sets;
#[path = "rows/versioned.rs"]
#[expect(unused, reason = "shared with the timed rows")]
mod versioned;

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use peers::data;
use peers::traces::{self, Patch};
use ranktreap::summary::Sum;
use ranktreap::{HandleList, RankMap, RankSet, Rope, SummaryList, SummaryMap};
use sets::{contenders, Set};
use versioned::{Chunkmap, Imbl, Ours, Rpds, Versioned};

fn bytes_an_item<K: data::Key, S: Set<K>>(inserted: &[K], removed: &[K]) -> (&'static str, f64) {
    let mut kept = None;
    let usage = allocation_counter::measure(|| {
        let set = kept.insert(S::grown(inserted));
        assert!(removed.iter().all(|key| set.remove(key)));
    });
    (S::NAME, usage.bytes_current as f64 / (inserted.len() - removed.len()) as f64)
}

/// The bytes an item of a collection grown to a million. `insert` gets its length and a random number.
fn grown<C: Default>(insert: impl Fn(&mut C, usize, u64)) -> f64 {
    let (mut kept, numbers) = (None, data::keys::<u64>(1_000_000, 0));
    let usage = allocation_counter::measure(|| {
        let collection = kept.insert(C::default());
        numbers.iter().enumerate().for_each(|(len, &number)| insert(collection, len, number));
    });
    usage.bytes_current as f64 / numbers.len() as f64
}

/// The bytes of a collection, its own included, on average over one to eight inserted items.
fn tiny<C: Default>(insert: impl Fn(&mut C, u64)) -> f64 {
    let mut heap = 0;
    for len in 1..=8 {
        let mut collection = C::default();
        let usage =
            allocation_counter::measure(|| (0..len).for_each(|key| insert(&mut collection, key)));
        heap += usage.bytes_current;
    }
    heap as f64 / 8.0 + size_of::<C>() as f64
}

fn print_tiny() {
    let our_set = tiny(|set: &mut RankSet<_>, key| _ = set.insert(key));
    let std_set = tiny(|set: &mut BTreeSet<_>, key| _ = set.insert(key));
    let our_map = tiny(|map: &mut RankMap<_, _>, key| _ = map.insert(key, key));
    let std_map = tiny(|map: &mut BTreeMap<_, _>, key| _ = map.insert(key, key));
    println!("\n| bytes in all, with one to eight items | ranktreap | std |\n|---|--:|--:|");
    println!("| a set | {our_set:.0} | {std_set:.0} |\n| a map | {our_map:.0} | {std_map:.0} |");
}

fn print_summarised() {
    let place = |len: usize, number: u64| number as usize % (len + 1);
    let map = grown(|map: &mut SummaryMap<u64, u64, Sum<u64>>, _, key| _ = map.insert(key, 1));
    let list = grown(|list: &mut SummaryList<u64, Sum<u64>>, len, n| list.insert(place(len, n), 1));
    let rope = grown(|rope: &mut Rope<u64, Sum<u64>>, len, n| rope.insert(place(len, n), 1));
    let handles =
        grown(|list: &mut HandleList<u64, Sum<u64>>, len, n| _ = list.insert(place(len, n), 1));
    let plain = grown(|list: &mut HandleList<u64>, len, n| _ = list.insert(place(len, n), 1));
    println!(
        "\n| heap bytes an item, with a sum | SummaryMap | SummaryList | Rope | HandleList | HandleList, no sum |\n|---|--:|--:|--:|--:|--:|"
    );
    println!(
        "| random inserts, 1M | {map:.1} | {list:.1} | {rope:.1} | {handles:.1} | {plain:.1} |"
    );
}

fn main() {
    print_sets();
    print_tiny();
    print_summarised();
    print_versions();
    print_texts();
    print_shared_maps();
}

/// What each of a thousand versions adds, its own bytes included, if all are kept. `edit` makes one from the one before.
fn bytes_a_version<C: Clone>(first: C, mut edit: impl FnMut(&mut C, &mut Rng)) -> i64 {
    let (mut versions, mut rng) = (Vec::with_capacity(1001), Rng::with_seed(1));
    versions.push(first);
    let usage = allocation_counter::measure(|| {
        for last in 0..1000 {
            versions.push(versions[last].clone());
            edit(&mut versions[last + 1], &mut rng);
        }
    });
    usage.bytes_current / 1000 + size_of::<C>() as i64
}

fn print_versions() {
    const N: usize = 100_000;
    let rope = Rope::<u64, Sum<u64>>::from_iter(0..N as u64);
    let insert = bytes_a_version(rope.clone(), |rope, rng| rope.insert(rng.usize(..N), 1));
    let copy = bytes_a_version(rope, |rope, rng| {
        let len = rng.usize(1..N / 10);
        let [from, to] = [(); 2].map(|()| rng.usize(..N - len));
        rope.replace_range(to..to + len, rope.slice(from..from + len));
    });
    println!("\n| bytes a version, with a sum | an insert | a copied range |\n|---|--:|--:|");
    println!("| Rope, 100k | {insert} | {copy} |");

    let items = Vec::from_iter(0..N as u64);
    let ours = bytes_a_version(Rope::<u64>::from(items.clone()), |it, _| it.push_back(1));
    let imbl = bytes_a_version(imbl::Vector::from(&items), |it, _| it.push_back(1));
    let pvec = bytes_a_version(pvec::core::RrbVec::from(&items), |it, _| it.push(1));
    println!("\n| bytes a version, 100k u64 | ranktreap | imbl | pvec |\n|---|--:|--:|--:|");
    println!("| a push | {ours} | {imbl} | {pvec} |");
}

fn print_shared_maps() {
    fn cell<K: data::Key, M: Versioned<K>>(n: usize) -> String {
        let (keys, mut kept) = (data::keys::<K>(n, 0), None);
        let usage = allocation_counter::measure(|| kept = Some(M::grown(&keys)));
        let version =
            bytes_a_version(kept.unwrap(), |map, rng| map.put(K::from_bits(rng.u64(..)), 0));
        format!("{:.1} / {version}", usage.bytes_current as f64 / n as f64)
    }
    fn line<K: data::Key>(n: usize) {
        let cells =
            [cell::<K, Ours<K>>, cell::<K, Imbl<K>>, cell::<K, Chunkmap<K>>, cell::<K, Rpds<K>>];
        println!("| {}, {} | {} |", K::NAME, data::label(n), cells.map(|cell| cell(n)).join(" | "));
    }
    println!(
        "\n| heap bytes an entry / bytes a version | ranktreap | imbl | immutable-chunkmap | rpds |"
    );
    println!("|---|--:|--:|--:|--:|");
    line::<u64>(5000);
    line::<u64>(300_000);
    line::<String>(50_000);
    line::<u64>(1);
    let mut kept = None;
    let usage = allocation_counter::measure(|| kept = Some(Ours::<u64>::from([(1, 1)])));
    println!("\nA SharedMap collected from one entry holds {} bytes.", usage.bytes_current);
}

fn print_texts() {
    for trace in traces::all() {
        let mut text = Rope::<u8>::new();
        let usage = allocation_counter::measure(|| {
            for Patch(at, deleted, new) in &trace.patches {
                text.replace_range(*at..at + deleted, new.bytes().collect());
            }
        });
        let bytes = usage.bytes_current as f64 / text.len() as f64;
        println!("\nAfter {}, a Rope<u8> holds {bytes:.2} bytes for each.", trace.name);
    }
}

fn print_sets() {
    let mut rows = Vec::new();
    for n in [5_000, 50_000, 1_000_000] {
        let (random, ascending) = (data::keys::<u64>(n, 0), Vec::from_iter(0..n as u64));
        let most = &data::shuffled(&random)[..n / 10 * 9];
        for (name, inserted, removed) in [
            ("random inserts", &random, &[][..]),
            ("ascending inserts", &ascending, &[]),
            ("nine in ten removed", &random, most),
        ] {
            rows.push((
                format!("{name}, {}", data::label(n)),
                contenders!(bytes_an_item::<u64>(inserted, removed), Std),
            ));
        }
    }
    let names = Vec::from_iter(rows[0].1.iter().map(|&(name, _)| name));
    println!(
        "\n| heap bytes an item | {} |\n|---|{}",
        names.join(" | "),
        "--:|".repeat(names.len())
    );
    for (name, cells) in rows {
        println!(
            "| {name} |{}",
            String::from_iter(cells.iter().map(|(_, bytes)| format!(" {bytes:.1} |")))
        );
    }
}
