use std::collections::BTreeMap;

use ranktreap::summary::{self, Max};

type Totals = ranktreap::SummaryMap<usize, usize, (summary::Sum<usize>, Max<usize>)>;

fn main() {
    let (mut map, mut model, mut roll) = (Totals::new(), BTreeMap::new(), dice());
    for _ in 0..40_000 {
        let (key, value) = (roll(3000), roll(1000));
        match roll(6) {
            0 | 1 => assert_eq!(map.insert(key, value), model.insert(key, value)),
            2 => assert_eq!(map.remove(&key), model.remove(&key)),
            3 => assert_eq!(map.update(&key, |it| *it += 1), model.get_mut(&key).map(|it| *it += 1).is_some()),
            4 => {
                let values = || model.range(key..key + value).map(|(_, &value)| value);
                assert_eq!(map.summary(key..key + value), (summary::Sum(values().sum()), Max(values().max())));
            }
            _ => assert_eq!(map.seek(|(_, most)| most.0 > Some(value)), model.iter().find(|it| *it.1 > value)),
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
