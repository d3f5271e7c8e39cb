use std::collections::BTreeMap;

use ranktreap::{map::Entry, RankMap as Map};

fn main() {
    let (mut map, mut model, mut roll) = (Map::new(), BTreeMap::new(), dice());
    for step in 0..60_000 {
        let (key, k) = (roll(4000), roll(model.len() + 1));
        match roll(7) {
            0 | 1 => assert_eq!(map.insert(key, step), model.insert(key, step)),
            2 => assert_eq!(map.remove(&key), model.remove(&key)),
            3 => {
                assert_eq!(matches!(map.entry(key), Entry::Occupied(_)), model.contains_key(&key));
                *map.entry(key).or_insert(0) += 1;
                *model.entry(key).or_insert(0) += 1;
            }
            4 => assert_eq!(map.kth(k), model.iter().nth(k)),
            5 => assert_eq!(map.rank(&key), model.range(..key).count()),
            _ => assert_eq!((map.get(&key), map.range(key..).next()), (model.get(&key), model.range(key..).next())),
        }
    }
    assert!(map.iter().eq(&model));
}

/// Random numbers below a bound.
fn dice() -> impl FnMut(usize) -> usize {
    let mut state = 1u64;
    move |bound| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % bound
    }
}
