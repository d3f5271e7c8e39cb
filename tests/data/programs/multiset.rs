use ranktreap::*;

fn main() {
    let (mut bag, mut model, mut roll) = (RankMultiset::new(), Vec::new(), dice());
    for _ in 0..100_000 {
        let (key, k) = (roll(2000), roll(model.len() + 1));
        let ties = model.partition_point(|&it| it < key)..model.partition_point(|&it| it <= key);
        match roll(7) {
            0..=2 => {
                assert_eq!(bag.insert(key), ties.end);
                model.insert(ties.end, key);
            }
            3 => assert_eq!(bag.remove(&key), ties.min().map(|at| model.remove(at)).is_some()),
            4 => assert_eq!(bag.remove_kth(k), (k < model.len()).then(|| model.remove(k))),
            5 => assert_eq!((bag.rank(&key), bag.count(&key)), (ties.start, ties.len())),
            _ => assert_eq!((bag.kth(k), bag.range(key..).next()), (model.get(k), model.get(ties.start))),
        }
    }
    assert!(bag.into_iter().eq(model));
}

/// Random numbers below a bound.
fn dice() -> impl FnMut(usize) -> usize {
    let mut state = 1u64;
    move |bound| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % bound
    }
}
