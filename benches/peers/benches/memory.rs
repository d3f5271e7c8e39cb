//! Prints the heap bytes that each collection holds for a `u64`, as a Markdown table.
//!
//! It is a program apart because the allocator that counts would distort the timings.

#[path = "rows/sets.rs"]
#[expect(unused, reason = "shared with the timed rows")]
mod sets;

use peers::data;
use sets::{contenders, Set};

fn bytes_an_item<K: data::Key, S: Set<K>>(inserted: &[K], removed: &[K]) -> (&'static str, f64) {
    let mut kept = None;
    let usage = allocation_counter::measure(|| {
        let set = kept.insert(S::grown(inserted));
        assert!(removed.iter().all(|key| set.remove(key)));
    });
    (S::NAME, usage.bytes_current as f64 / (inserted.len() - removed.len()) as f64)
}

fn main() {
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
