//! Measuring a row, and printing Markdown tables.

use std::env;
use std::process::{self, Command};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::{take_turn, Row};

/// A row gets at least the first number of turns, and up to the second while its time lasts.
const TURNS: (usize, usize) = (5, 41);

/// Runs differ much if the highest ratio is more than this times the lowest.
const WIDE: f64 = 1.25;

/// Shown for scale in a row that has other rivals. They have no ranks, or are plain arrays, so
/// they are not the ones to beat.
const REFERENCES: [&str; 5] = ["std", "Vec", "VecDeque", "Segtree", "LazySegtree"];

/// Tells a process which one row it is to measure.
const ROW_VARIABLE: &str = "PEERS_ROW";

/// One row in one run.
#[derive(Serialize, Deserialize)]
struct Run {
    times: Vec<(String, f64)>,
    ratio: f64,
}

pub struct Outcome {
    pub group: &'static str,
    pub name: String,
    /// Each contender's median nanoseconds an operation.
    pub times: Vec<(String, f64)>,
    /// For each run, the median over the turns of our time over the fastest rival's in that turn.
    pub ratios: Vec<f64>,
}

impl Outcome {
    /// The median of the runs.
    pub fn ratio(&self) -> f64 {
        median(self.ratios.iter().copied())
    }

    /// Our median time over that of one rival, who may not be the fastest.
    pub fn over(&self, rival: &str) -> Option<f64> {
        let (_, theirs) = self.times.iter().find(|(name, _)| *name == rival)?;
        Some(self.times[0].1 / theirs)
    }

    /// The ratio, and its range if the runs differ much.
    fn show(&self) -> String {
        let low = self.ratios.iter().copied().fold(f64::MAX, f64::min);
        let high = self.ratios.iter().copied().fold(0.0, f64::max);
        let bold = if self.ratio() > 1.0 { "**" } else { "" };
        let ratio = format!("{bold}{}{bold}", show_ratio(self.ratio()));
        if high > WIDE * low {
            format!("{ratio} ({} to {})", show_ratio(low), show_ratio(high))
        } else {
            ratio
        }
    }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn geometric_mean<'a>(outcomes: impl IntoIterator<Item = &'a Outcome>) -> f64 {
    let logs = Vec::from_iter(outcomes.into_iter().map(|outcome| outcome.ratio().ln()));
    (logs.iter().sum::<f64>() / logs.len() as f64).exp()
}

/// Prints the geometric mean of the outcomes that count, if there are any.
pub fn print_mean(title: &str, outcomes: &[Outcome], is_counted: impl Fn(&Outcome) -> bool) {
    let rows = Vec::from_iter(outcomes.iter().filter(|row| is_counted(row)));
    if !rows.is_empty() {
        println!("Geometric mean of {} rows, {title}: {:.2}", rows.len(), geometric_mean(rows));
    }
}

/// Measures the rows that the command line asks for, giving each about this long in a run.
///
/// A run goes through every row. There are three, or one with `--once`.
///
/// Each row is measured in a process of its own. In one process the heap that earlier rows had left
/// behind made some later ones take several times as long.
pub fn measure(rows: impl IntoIterator<Item = Row>, time: Duration) -> Vec<Outcome> {
    let rows = Vec::from_iter(rows.into_iter().filter(Row::is_wanted));
    if let Ok(index) = env::var(ROW_VARIABLE) {
        let run = measure_row(&rows[index.parse::<usize>().unwrap()], time);
        println!("{}", serde_json::to_string(&run).unwrap());
        process::exit(0);
    }
    let count = if has_flag("--once") { 1 } else { 3 };
    let runs = Vec::from_iter((0..count).map(|_| Vec::from_iter((0..rows.len()).map(run_apart))));
    let merged = rows.iter().enumerate().map(|(index, row)| {
        let runs = Vec::from_iter(runs.iter().map(|run| &run[index]));
        let time = |column: usize| median(runs.iter().map(|run| run.times[column].1));
        let times = runs[0]
            .times
            .iter()
            .enumerate()
            .map(|(column, (name, _))| (name.clone(), time(column)));
        let ratios = runs.iter().map(|run| run.ratio).collect();
        Outcome { group: row.group, name: row.name.clone(), times: times.collect(), ratios }
    });
    merged.collect()
}

/// Starts this program again, to measure one row.
fn run_apart(index: usize) -> Run {
    let mut command = Command::new(env::current_exe().unwrap());
    let output =
        command.args(env::args().skip(1)).env(ROW_VARIABLE, index.to_string()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

pub fn has_flag(flag: &str) -> bool {
    env::args().any(|word| word == flag)
}

fn measure_row(row: &Row, time: Duration) -> Run {
    let mut contenders = (row.prepare)();
    let (start, mut turns) = (Instant::now(), Vec::new());
    while turns.len() < TURNS.0 || (turns.len() < TURNS.1 && start.elapsed() < time) {
        turns.push(take_turn(&mut contenders, turns.len()));
    }
    let time = |index: usize| {
        median(turns.iter().map(|laps| laps[index].as_nanos() as f64)) / row.operations as f64
    };
    let (references, rivals): (Vec<_>, Vec<_>) =
        (1..contenders.len()).partition(|&index| REFERENCES.contains(&contenders[index].name));
    let rivals = if rivals.is_empty() { references } else { rivals };
    let fastest = |laps: &[Duration]| rivals.iter().map(|&index| laps[index]).min().unwrap();
    Run {
        times: (0..contenders.len())
            .map(|index| (contenders[index].name.to_owned(), time(index)))
            .collect(),
        ratio: median(turns.iter().map(|laps| laps[0].div_duration_f64(fastest(laps)))),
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

/// With two decimals, or as many more as show two digits.
pub fn show_ratio(ratio: f64) -> String {
    let decimals = (1.0 - ratio.log10().floor()).max(2.0) as usize;
    format!("{ratio:.decimals$}")
}

pub fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut seen = std::collections::HashSet::new();
    names.filter(|&name| seen.insert(name)).collect()
}

fn print_head(title: &str, columns: &[&str]) {
    println!("\n| {title} | {} |\n|---|{}", columns.join(" | "), "--:|".repeat(columns.len()));
}

/// A table for each group, with a line for each row and a column for each contender.
pub fn print_tables(outcomes: &[Outcome]) {
    for group in distinct(outcomes.iter().map(|outcome| outcome.group)) {
        let rows = outcomes.iter().filter(|outcome| outcome.group == group);
        let columns =
            distinct(rows.clone().flat_map(|row| &row.times).map(|(name, _)| name.as_str()));
        print_head(group, &[&["ratio"], &columns[..]].concat());
        for row @ Outcome { name, times, .. } in rows {
            let time = |column: &&str| times.iter().find(|(name, _)| name == column);
            let cells = columns.iter().map(|column| time(column).map(|&(_, time)| show_time(time)));
            let cells = Vec::from_iter(cells.map(Option::unwrap_or_default));
            println!("| {name} | {} | {} |", row.show(), cells.join(" | "));
        }
    }
}

/// The table of ratios or, with `--times` on the command line, the full tables.
pub fn print_grid(title: &str, outcomes: &[Outcome]) {
    if has_flag("--times") {
        print_tables(outcomes);
    } else {
        print_ratios(title, outcomes);
    }
}

/// One table of ratios, with a line for each name and a column for each group.
pub fn print_ratios(title: &str, outcomes: &[Outcome]) {
    let columns = distinct(outcomes.iter().map(|outcome| outcome.group));
    print_head(title, &columns);
    for name in distinct(outcomes.iter().map(|outcome| &*outcome.name)) {
        let cell = |column: &&str| {
            let outcome = outcomes.iter().find(|it| it.name == name && it.group == *column);
            outcome.map_or(String::new(), Outcome::show)
        };
        println!("| {name} | {} |", Vec::from_iter(columns.iter().map(cell)).join(" | "));
    }
}
