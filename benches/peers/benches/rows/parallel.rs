//! rayon's `par_iter` on a `RankMap`, beside the same on a `BTreeMap`.

use peers::ours_and_std;
use rayon::prelude::*;

use super::{data, Lap, Row};

const N: usize = 1_000_000;

pub fn rows() -> Vec<Row> {
    vec![Row::new("parallel", "sum of the values, 1M", N, || {
        ours_and_std!({
            let mut map = Map::new();
            data::keys::<u64>(N, 0).into_iter().for_each(|key| _ = map.insert(key, key % 1000));
            move || Lap::of(|| map.par_iter().map(|(_, value)| value).sum())
        })
    })]
}
