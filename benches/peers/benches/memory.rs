//! Prints the heap bytes that each collection holds for a `u64`, as Markdown tables.
//!
//! It is a program apart because the allocator that counts would distort the timings.

#[path = "rows/sets.rs"]
#[expect(unused, reason = "shared with the timed rows")]
mod sets;

use peers::data;
use ranktreap::summary::Sum;
use ranktreap::{Rope, SummaryList, SummaryMap};
use sets::{contenders, Set};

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

fn print_summarised() {
    let place = |len: usize, number: u64| number as usize % (len + 1);
    let map = grown(|map: &mut SummaryMap<u64, u64, Sum<u64>>, _, key| _ = map.insert(key, 1));
    let list = grown(|list: &mut SummaryList<u64, Sum<u64>>, len, n| list.insert(place(len, n), 1));
    let rope = grown(|rope: &mut Rope<u64, Sum<u64>>, len, n| rope.insert(place(len, n), 1));
    println!(
        "\n| heap bytes an item, with a sum | SummaryMap | SummaryList | Rope |\n|---|--:|--:|--:|"
    );
    println!("| random inserts, 1M | {map:.1} | {list:.1} | {rope:.1} |");
}

fn main() {
    print_sets();
    print_summarised();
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
