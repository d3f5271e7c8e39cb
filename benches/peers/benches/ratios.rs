//! Prints our time over the fastest rival's, for every row, as Markdown tables.
//!
//! `cargo bench -p peers --bench ratios [-- WORD...]` runs the rows whose group and name hold every
//! word. With `--chart` it also draws `docs/ratios.svg`.

mod rows;

use std::time::Duration;

use peers::report::{geometric_mean, measure, print_tables, Outcome};

const CHART: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/ratios.svg");

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let outcomes = measure(rows::all(), Duration::from_secs(2));
    print_tables(&outcomes);

    let print_mean = |title: &str, is_counted: &dyn Fn(&Outcome) -> bool| {
        let rows = Vec::from_iter(outcomes.iter().filter(|row| is_counted(row)));
        if !rows.is_empty() {
            println!("Geometric mean of {} {title}: {:.2}", rows.len(), geometric_mean(rows));
        }
    };
    println!();
    print_mean("point rows", &|row| row.group == "point");
    print_mean("without ascending inserts", &|row| {
        row.group == "point" && !row.name.contains("ascending")
    });
    print_mean("list rows", &|row| row.group == "list");
    print_mean("rolling rows", &|row| row.group == "p50, p90 and p99");

    if std::env::args().any(|word| word == "--chart") {
        let shown = outcomes.iter().filter(|outcome| ["point", "other"].contains(&outcome.group));
        peers::chart::draw(CHART, &Vec::from_iter(shown.map(|row| (&*row.name, row.ratio))))?;
    }
    Ok(())
}
