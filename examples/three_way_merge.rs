//! Two writers edit clones of one table. Their work is then merged against the version that both
//! started from, at a cost that depends on their edits and not on the size of the table.

use std::thread;

use ranktreap::shared_map::{Change, SharedMap};

/// Prices by product number.
type Table = SharedMap<u32, u32>;

/// A product that the writers changed in different ways. `None` means that it is not listed.
#[derive(Debug, PartialEq)]
struct Conflict {
    product: u32,
    base: Option<u32>,
    ours: Option<u32>,
    theirs: Option<u32>,
}

/// Makes their changes to our table. Where we have made another, ours stands and is reported.
fn merge(base: &Table, ours: &Table, theirs: &Table) -> (Table, Vec<Conflict>) {
    let (mut merged, mut conflicts) = (ours.clone(), Vec::new());
    for change in base.diff(theirs) {
        let product = *change.key();
        let (base, theirs) = match change {
            Change::Added(_, &new) => (None, Some(new)),
            Change::Removed(_, &old) => (Some(old), None),
            Change::Changed(_, &old, &new) => (Some(old), Some(new)),
        };
        match (ours.get(&product).copied(), theirs) {
            (ours, _) if ours == theirs => {}
            (ours, _) if ours != base => conflicts.push(Conflict { product, base, ours, theirs }),
            (_, Some(price)) => _ = merged.insert(product, price),
            (_, None) => _ = merged.remove(&product),
        }
    }
    (merged, conflicts)
}

fn main() {
    let base = Table::from_iter((0..100_000).map(|product| (product, 1000)));
    let (mut ours, mut theirs) = (base.clone(), base.clone());
    thread::scope(|scope| {
        scope.spawn(|| {
            ours.range_mut(10..13).for_each(|(_, price)| *price = 900);
            ours.remove(&500);
            ours.remove(&600);
        });
        theirs.extend([(11, 900), (12, 800), (500, 1100), (100_000, 50)]);
        theirs.remove_range(600..602);
    });

    let (merged, conflicts) = merge(&base, &ours, &theirs);
    base.diff(&merged).for_each(|change| println!("{change:?}"));
    conflicts.iter().for_each(|conflict| println!("{conflict:?}"));

    assert!(base
        .diff(&merged)
        .map(|change| *change.key())
        .eq([10, 11, 12, 500, 600, 601, 100_000]));
    assert_eq!(
        conflicts,
        [
            Conflict { product: 12, base: Some(1000), ours: Some(900), theirs: Some(800) },
            Conflict { product: 500, base: Some(1000), ours: None, theirs: Some(1100) },
        ]
    );
}
