use ranktreap::{summary::*, update::Add, Rope};

fn main() {
    let (mut rope, mut model, mut roll) = (Rope::<i64, Sum<i64>, Add<i64>>::new(), Vec::new(), dice());
    let mut saved = (rope.clone(), model.clone());
    for _ in 0..40_000 {
        let (at, value) = (roll(model.len() + 1), roll(200) as i64 - 100);
        let span = at..at + roll(model.len() - at + 1);
        match roll(8) {
            0..=2 => (rope.insert(at, value), model.insert(at, value)).0,
            3 => assert_eq!(rope.remove(at), (at < model.len()).then(|| model.remove(at))),
            4 => (rope.reverse(span.clone()), model[span].reverse()).0,
            5 => (rope.apply(span.clone(), Add(value)), model[span].iter_mut().for_each(|it| *it += value)).0,
            6 => assert_eq!(rope.summary(span.clone()), Sum(model[span].iter().sum())),
            _ => {
                assert_eq!(saved.0.get(at).as_deref(), saved.1.get(at));
                saved = (rope.clone(), model.clone());
            }
        }
    }
    assert!(rope.into_iter().eq(model));
}

/// Random numbers below a bound.
fn dice() -> impl FnMut(usize) -> usize {
    let mut state = 1u64;
    move |bound| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % bound
    }
}
