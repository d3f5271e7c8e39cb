//! `append` beside std's, by the length of the stretches in which two sets alternate.

use fastrand::Rng;
use peers::ours_and_std;

use super::{data, Lap, Row};

const N: usize = 1_000_000;

pub fn rows() -> Vec<Row> {
    let alternating = [2, 5, 16, 45, 120, 1000, 8000]
        .map(|mean| row(format!("stretches of {mean}, 1M in all"), move || stretches(mean)));
    let scattered = [10, 1000, 100_000].map(|few| {
        let name = format!("{} scattered into 1M", data::label(few));
        row(name, move || [data::keys(N, 0), data::keys(few, 1)])
    });
    alternating.into_iter().chain(scattered).chain([20_000, N].map(uneven_maps)).collect()
}

/// The worst case that we know: the other's stretches are just long enough to be spliced in, and ours are short.
fn uneven_maps(n: usize) -> Row {
    let name = format!("maps with stretches of 5 and 45 by turns, {} in all", data::label(n));
    Row::new("append", name, 1, move || {
        ours_and_std!(move || {
            let entries = (0..n as u64).map(|key| (key, key));
            let (ours, theirs): (Vec<_>, Vec<_>) = entries.partition(|(key, _)| key % 50 < 5);
            let [mut map, mut other] = [ours, theirs].map(Map::from_iter);
            Lap::of(|| {
                map.append(&mut other);
                map.len() as u64
            })
        })
    })
}

fn row(name: String, make: impl Fn() -> [Vec<u64>; 2] + 'static) -> Row {
    Row::new("append", name, 1, move || {
        ours_and_std!({
            let sets = make().map(Set::from_iter);
            move || {
                let [mut set, mut other] = sets.clone();
                Lap::of(|| {
                    set.append(&mut other);
                    set.len() as u64
                })
            }
        })
    })
}

/// Deals the keys to two sides, in stretches of random length.
fn stretches(mean: usize) -> [Vec<u64>; 2] {
    let (mut rng, mut sides, mut keys) = (Rng::with_seed(0), [vec![], vec![]], 0..N as u64);
    while !keys.is_empty() {
        sides.iter_mut().for_each(|side| side.extend(keys.by_ref().take(rng.usize(1..2 * mean))));
    }
    sides
}
