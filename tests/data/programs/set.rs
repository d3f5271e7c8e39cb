use ranktreap::RankSet;

fn main() {
    let (mut set, mut model, mut roll) = (RankSet::new(), Vec::new(), dice());
    for _ in 0..200_000 {
        let (key, k) = (roll(20_000), roll(model.len() + 1));
        let found = model.binary_search(&key);
        let (Ok(rank) | Err(rank)) = found;
        match roll(8) {
            0..=2 => assert_eq!(set.insert(key), found.map_err(|at| model.insert(at, key)).is_err()),
            3 => assert_eq!(set.remove(&key), found.map(|at| model.remove(at)).is_ok()),
            4 => assert_eq!((set.kth(k), set.rank(&key)), (model.get(k), rank)),
            5 => assert_eq!(set.range(..key).next_back(), model[..rank].last()),
            6 => assert_eq!(set.contains(&key), found.is_ok()),
            _ => {
                let mut upper = set.split_off(&key);
                assert_eq!((set.len(), upper.first()), (rank, model.get(rank)));
                set.append(&mut upper);
            }
        }
    }
    assert!(set.iter().eq(&model));
}

/// Random numbers below a bound.
fn dice() -> impl FnMut(usize) -> usize {
    let mut state = 1u64;
    move |bound| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % bound
    }
}
