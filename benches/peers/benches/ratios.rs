//! Prints our time over the fastest rival's, for every row, as Markdown tables.
//!
//! `cargo bench -p peers --bench ratios [-- WORD...]` runs the rows whose group and name hold every
//! word. With `--chart` it also draws `docs/ratios.svg`.

mod rows;

use std::time::Duration;

use peers::report::{geometric_mean, has_flag, measure, print_mean, print_tables};

const CHART: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/ratios.svg");

/// Each bar of the chart is the geometric mean of the rows against the ranked peers that start so.
const BARS: [(&str, &str); 13] = [
    ("collect a million sorted items", "collect sorted"),
    ("collect a million random items", "collect random"),
    ("rank", "rank"),
    ("kth, up to a million items", "kth"),
    ("dependent kth", "dependent kth"),
    ("remove", "random remove"),
    ("insert", "random insert"),
    ("sliding median", "sliding window"),
    ("contains", "contains"),
    ("scan a million items", "scan"),
    ("look up a 64-byte value", "map get"),
    ("insert a 64-byte value", "map insert"),
    ("kth, ten million items", "10M, kth"),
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
        let ranked = outcomes.iter().filter(|row| ["point", "other"].contains(&row.group));
        let mut bars = BARS.map(|(label, start)| {
            (label, geometric_mean(ranked.clone().filter(|row| row.name.starts_with(start))))
        });
        assert!(bars.iter().all(|(_, ratio)| ratio.is_finite()), "the chart needs every row");
        bars.sort_by(|a, b| a.1.total_cmp(&b.1));
        peers::chart::draw(CHART, &bars)?;
    }
    Ok(())
}
