//! Prints our time over the fastest rival's, for every row, as Markdown tables.
//!
//! `cargo bench -p peers --bench ratios [-- WORD...]` runs the rows whose group and name hold every
//! word. With `--chart` it also draws `docs/ratios.svg`.

mod rows;

use std::time::Duration;

use peers::report::{has_flag, measure, print_mean, print_tables};

const CHART: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/ratios.svg");

/// The label of each bar of the chart, and the row that it shows.
const BARS: [(&str, &str); 8] = [
    ("rank", "rank, 1M u64"),
    ("random insert", "random insert, 1M u64"),
    ("random removal", "random remove, 1M u64"),
    ("contains", "contains, 1M u64"),
    ("sliding median", "sliding window, 1M u64"),
    ("kth, independent", "kth, 1M u64"),
    ("kth, dependent", "dependent kth, 1M u64"),
    ("scan", "scan, 1M u64"),
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let outcomes = measure(rows::all(), Duration::from_secs(2));
    print_tables(&outcomes);

    println!();
    // Adding at the end needs no descent, so those rows would flatter a mean.
    print_mean("point, without ascending inserts", &outcomes, |row| {
        row.group == "point" && !row.name.contains("ascending")
    });
    print_mean("list, without pushes", &outcomes, |row| {
        row.group == "list" && !row.name.contains("push")
    });
    for group in [
        "summary query",
        "overlaps",
        "rope",
        "rope query",
        "rope overlaps",
        "shared map",
        "shared set",
        "handles",
        "p50, p90 and p99",
    ] {
        print_mean(group, &outcomes, |row| row.group == group);
    }

    let maps = outcomes.iter().filter(|row| row.group == "shared map");
    let over_imbl = Vec::from_iter(maps.filter_map(|row| row.over("imbl")));
    if let Some(worst) = over_imbl.iter().copied().reduce(f64::max) {
        let mean = over_imbl.iter().product::<f64>().powf(1.0 / over_imbl.len() as f64);
        println!("The shared map's rows over imbl's alone: mean {mean:.2}, worst {worst:.2}");
    }

    if has_flag("--chart") {
        let mut bars = BARS.map(|(label, name)| {
            let row = outcomes.iter().find(|row| row.name == name);
            (label, row.expect("the chart needs a row for each bar").ratio())
        });
        bars.sort_by(|a, b| a.1.total_cmp(&b.1));
        peers::chart::draw(CHART, &bars)?;
    }
    Ok(())
}
