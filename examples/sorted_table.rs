//! A table that is sorted by columns chosen at run time, stays sorted as rows arrive, and is then sorted by another.
//!
//! `cargo run --example sorted_table -- 2 0` sorts by the third column, and then by the first.

use std::cmp::Ordering;

use ranktreap::RankList;

type Row = [&'static str; 3];

fn main() {
    let parse = |word: String| word.parse().ok().filter(|&column: &usize| column < 3);
    let Some(mut columns): Option<Vec<_>> = std::env::args().skip(1).map(parse).collect() else {
        eprintln!("The columns are 0, 1 and 2.");
        std::process::exit(2);
    };
    if columns.is_empty() {
        columns = vec![1, 0];
    }
    let order = |a: &Row, b: &Row| -> Ordering {
        columns.iter().map(|&column| a[column]).cmp(columns.iter().map(|&column| b[column]))
    };

    let mut table = RankList::new();
    for row in [
        ["pear", "green", "autumn"],
        ["cherry", "red", "summer"],
        ["leek", "green", "winter"],
        ["apple", "red", "autumn"],
    ] {
        let index = table.insert_sorted_by(row, order);
        println!("{} goes in at row {index}", row[0]);
    }
    table.iter().for_each(|row| println!("{}", row.join("\t")));

    match table.binary_search_by(|row| order(row, &["lime", "green", "winter"])) {
        Ok(index) => println!("lime sorts with row {index}"),
        Err(index) => println!("lime would go in at row {index}"),
    }

    // As when a heading is clicked. The sort is stable, so the earlier order decides between ties.
    let clicked = (columns[0] + 1) % 3;
    table.sort_by_key(|row| row[clicked]);
    println!("By column {clicked}:");
    table.iter().for_each(|row| println!("{}", row.join("\t")));
}
