fn main() {
    let (mut list, mut model, mut roll) = (ranktreap::RankList::new(), Vec::new(), dice());
    for item in 0..60_000 {
        let at = roll(model.len() + 1);
        match roll(8) {
            0..=2 => (list.insert(at, item), model.insert(at, item)).0,
            3 => (list.push_back(item), model.push(item)).0,
            4 => assert_eq!(list.remove(at), (at < model.len()).then(|| model.remove(at))),
            5 => (list.rotate_left(at), model.rotate_left(at)).0,
            6 => {
                let end = model.len().min(at + roll(3));
                assert!(list.remove_range(at..end).into_iter().eq(model.drain(at..end)));
            }
            _ => assert_eq!(list.get(at), model.get(at)),
        }
    }
    assert!(list.iter().eq(&model));
}

/// Random numbers below a bound.
fn dice() -> impl FnMut(usize) -> usize {
    let mut state = 1u64;
    move |bound| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % bound
    }
}
