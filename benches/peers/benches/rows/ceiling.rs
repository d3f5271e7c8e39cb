//! What giving up ranks, generic keys and safe code can buy: brie-tree, a SIMD tree of integers.

use brie_tree::nonmax::NonMaxU64;
use ranktreap::RankMap;

use super::{data, Contender, Lap, Row};

const N: usize = 50_000;

pub fn rows() -> Vec<Row> {
    let names = ["random insert, 50k u64", "get, 50k u64", "successor, 50k u64"];
    (0..)
        .zip(names)
        .map(|(part, name)| Row::new("ceiling", name, N, move || rivals(part)))
        .collect()
}

/// Fills a map, reads it in two ways, and reports one of those three parts.
fn rivals(part: usize) -> Vec<Contender> {
    macro_rules! contender {
        ($name:literal, $new:expr, $key:expr, |$it:ident| $lookup:expr) => {{
            let keys = Vec::from_iter(data::keys::<u64>(N, 0).into_iter().map($key));
            let absent = Vec::from_iter(data::keys::<u64>(N, 1).into_iter().map($key));
            let present = data::shuffled(&keys);
            Contender::new($name, move || {
                let mut map = $new;
                let inserts = Lap::over(keys.iter().zip(0u64..), |(&key, value)| {
                    map.insert(key, value).is_none().into()
                });
                match part {
                    0 => inserts,
                    1 => Lap::over(&present, |$it| *map.get($lookup).unwrap()),
                    _ => Lap::over(&absent, |&key| {
                        map.range(key..).next().map_or(0, |(_, &value)| value)
                    }),
                }
            })
        }};
    }
    vec![
        contender!("ranktreap", RankMap::new(), u64::from, |key| key),
        contender!(
            "brie-tree",
            brie_tree::BTree::new(),
            |key| NonMaxU64::new(key).unwrap(),
            |key| *key
        ),
    ]
}
