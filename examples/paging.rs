//! A writer keeps changing a table. Readers page through one version of it, with no lock held, and
//! then ask what has changed since.

use std::sync::{Barrier, Mutex};
use std::thread;

use ranktreap::shared_map::{Change, SharedMap};

/// Prices by product number.
type Table = SharedMap<u32, u32>;

const PAGE: usize = 250;

fn write(published: &Mutex<Table>) {
    let mut table = published.lock().unwrap().clone();
    for step in 0..300 {
        let product = step * 37 % 1200;
        match step % 3 {
            0 => table.remove(&product),
            _ => table.insert(product, step),
        };
        *published.lock().unwrap() = table.clone(); // O(1)
    }
}

/// Every product shows once, however the table changes between pages.
fn read(name: &str, snapshot: &Table) {
    let pages = snapshot.len().div_ceil(PAGE);
    let mut seen = 0;
    for page in 0..pages {
        let mut rows = snapshot.range_by_rank(page * PAGE..(page + 1) * PAGE); // OFFSET and LIMIT
        seen += rows.len();
        println!("{name}: page {} of {pages} starts with {:?}", page + 1, rows.next().unwrap());
    }
    assert_eq!(seen, snapshot.len());
}

fn catch_up(name: &str, snapshot: &Table, latest: &Table) {
    let (mut added, mut removed, mut repriced) = (0, 0, 0);
    for change in snapshot.diff(latest) {
        match change {
            Change::Added(..) => added += 1,
            Change::Removed(..) => removed += 1,
            Change::Changed(..) => repriced += 1,
        }
    }
    assert_eq!(snapshot.len() + added - removed, latest.len());
    println!("{name}: since then {added} were added, {removed} removed and {repriced} repriced");
}

fn main() {
    let published = &Mutex::new(Table::from_iter((0..1000).map(|product| (product, 1000))));
    let latest = || published.lock().unwrap().clone();
    let done = &Barrier::new(3);
    thread::scope(|scope| {
        for name in ["first reader", "second reader"] {
            let snapshot = latest();
            scope.spawn(move || {
                read(name, &snapshot);
                done.wait();
                catch_up(name, &snapshot, &latest());
            });
        }
        write(published);
        done.wait();
    });
}
