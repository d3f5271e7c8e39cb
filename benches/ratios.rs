//! Prints our time over the fastest rival's, for every row, as Markdown tables.
//!
//! `cargo bench --bench ratios [-- WORD...]` runs the rows whose group and name hold every word.
//! With `--chart=FILE` it also draws the rows that are set beside the peers, as SVG.

mod chart;
mod rows;

use std::time::{Duration, Instant};

use rows::Row;

/// A row gets at least the first number of turns, and up to the second while its time lasts.
const TURNS: (usize, usize) = (3, 25);
const TIME_FOR_A_ROW: Duration = Duration::from_secs(2);

/// Shown wherever it has the operation, but it has no ranks, so it is not the one to beat.
const REFERENCE: &str = "std";

struct Outcome {
    group: &'static str,
    name: String,
    /// Each contender's median nanoseconds an operation.
    times: Vec<(&'static str, f64)>,
    /// The median, over the turns, of our time over the fastest rival's in the same turn.
    ratio: f64,
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn measure(row: Row) -> Outcome {
    let mut contenders = (row.prepare)();
    let (start, mut turns) = (Instant::now(), Vec::new());
    while turns.len() < TURNS.0 || (turns.len() < TURNS.1 && start.elapsed() < TIME_FOR_A_ROW) {
        turns.push(rows::take_turn(&mut contenders, turns.len()));
    }
    let time = |index: usize| {
        median(turns.iter().map(|laps| laps[index].as_nanos() as f64)) / row.operations as f64
    };
    let ratio =
        |rival: usize| median(turns.iter().map(|laps| laps[0].div_duration_f64(laps[rival])));
    let rivals = (1..contenders.len()).filter(|&index| contenders[index].name != REFERENCE);
    Outcome {
        group: row.group,
        name: row.name,
        times: contenders
            .iter()
            .enumerate()
            .map(|(index, contender)| (contender.name, time(index)))
            .collect(),
        ratio: rivals.map(ratio).fold(0.0, f64::max),
    }
}

fn show_time(nanoseconds: f64) -> String {
    match nanoseconds {
        1e6.. => format!("{:.1} ms", nanoseconds / 1e6),
        1e3.. => format!("{:.1} µs", nanoseconds / 1e3),
        1e1.. => format!("{nanoseconds:.0} ns"),
        _ => format!("{nanoseconds:.1} ns"),
    }
}

fn show_ratio(ratio: f64) -> String {
    match ratio {
        ..0.05 => format!("1/{:.0}", ratio.recip()),
        ..=1.0 => format!("{ratio:.2}"),
        _ => format!("**{ratio:.2}**"),
    }
}

fn print_table(outcomes: &[Outcome]) {
    let mut columns = Vec::new();
    for &(name, _) in outcomes.iter().flat_map(|outcome| &outcome.times) {
        if !columns.contains(&name) {
            columns.push(name);
        }
    }
    println!("\n| {} | ratio | {} |", outcomes[0].group, columns.join(" | "));
    println!("|---|--:|{}", "--:|".repeat(columns.len()));
    for Outcome { name, times, ratio, .. } in outcomes {
        let cell = |column| {
            times
                .iter()
                .find(|(name, _)| name == column)
                .map_or(String::new(), |&(_, time)| show_time(time))
        };
        println!(
            "| {name} | {} | {} |",
            show_ratio(*ratio),
            columns.iter().map(cell).collect::<Vec<_>>().join(" | ")
        );
    }
    if outcomes[0].group == "point" {
        let mean_log =
            outcomes.iter().map(|outcome| outcome.ratio.ln()).sum::<f64>() / outcomes.len() as f64;
        println!(
            "| geometric mean | {} |{}",
            show_ratio(mean_log.exp()),
            " |".repeat(columns.len())
        );
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (flags, words): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|word| word.starts_with("--"));
    let outcomes: Vec<Outcome> = rows::matching(&words).map(measure).collect();
    outcomes.chunk_by(|a, b| a.group == b.group).for_each(print_table);

    if let Some(path) = flags.iter().find_map(|flag| flag.strip_prefix("--chart=")) {
        let shown = outcomes.iter().filter(|outcome| ["point", "other"].contains(&outcome.group));
        chart::draw(path, &Vec::from_iter(shown.map(|outcome| (&*outcome.name, outcome.ratio))))?;
    }
    Ok(())
}
