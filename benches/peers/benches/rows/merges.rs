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
    alternating.into_iter().chain(scattered).collect()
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
