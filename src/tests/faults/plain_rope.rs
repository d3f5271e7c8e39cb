//! A panic at every call that a plain rope makes, with ends of every length.

use super::*;
use crate::Rope;

/// The numbers up to 40, of which the first `front` and the last `back` have been pushed.
fn sample(front: u32, back: u32) -> Rope<Item> {
    let mut rope: Rope<Item> = (front..40 - back).map(Item::new).collect();
    (0..front).rev().for_each(|number| rope.push_front(Item::new(number)));
    (40 - back..40).for_each(|number| rope.push_back(Item::new(number)));
    rope
}

fn contents(rope: &Rope<Item>) -> Vec<u32> {
    let _is_tidy = rope.items.check();
    let numbers = Vec::from_iter(rope.iter_ref().map(|item| item.0));
    assert!((0..rope.len()).map(|index| rope[index].0).eq(numbers.iter().copied()));
    numbers
}

type Operation = fn(&mut Rope<Item>, &mut Rope<Item>, usize);

/// Each is given a rope of 40 items, a second one, and an index.
const OPERATIONS: &[Operation] = &[
    |rope, _, _| rope.push_back(Item::new(77)),
    |rope, _, _| rope.push_front(Item::new(77)),
    |rope, _, _| _ = rope.pop_back(),
    |rope, _, _| _ = rope.pop_front(),
    |rope, _, at| rope.insert(at, Item::new(77)),
    |rope, _, at| _ = rope.remove(at),
    |rope, _, at| _ = rope.update(at, |item| *item = Item::clone(&Item::new(77))),
    |rope, _, at| rope[at].0 = 77,
    |rope, _, at| rope.iter_mut().nth(at).unwrap().0 = 77,
    |rope, _, at| rope.swap(at, 39),
    |rope, _, at| rope.swap(0, at),
    |rope, _, at| _ = rope.split_off(at),
    |rope, _, at| rope.truncate(at),
    |rope, other, _| rope.append(other),
    |rope, other, at| _ = rope.replace_range(at / 2..at, other.clone()),
    |rope, _, at| _ = rope.remove_range(1..at),
    |rope, _, at| _ = rope.slice(at / 2..=at),
    |rope, _, at| rope.reverse(1..=at),
    |rope, _, at| rope.rotate_left(at),
    |rope, _, at| rope.retain(|item| item.cmp(&Item::new(at as u32)).is_ne()),
    |rope, _, at| _ = rope.clone().into_iter().nth(at),
    |rope, _, _| rope.clear(),
];

#[test]
#[ignore = "slow unless optimised"]
fn an_edit_at_an_end_is_done_or_undone_and_spares_every_clone() {
    control(0, Some(4));
    let before = Vec::from_iter(0..40);
    let ends = [(0, 0), (1, 3), (3, 1), (4, 4), (5, 7), (0, 40), (37, 3)];
    let cases = ends.into_iter().flat_map(|ends| [1, 20, 38].map(|at| (ends, at)));
    let mut panics = 0;
    for (((front, back), at), is_shared) in cases.flat_map(|case| [(case, false), (case, true)]) {
        for (number, operation) in OPERATIONS.iter().enumerate() {
            let mut unharmed = sample(front, back);
            operation(&mut unharmed, &mut sample(back, front), at);
            let after = contents(&unharmed);
            for victim in [Call::Compare, Call::Clone, Call::Drop] {
                for fuse in 0.. {
                    let _context = Context(&|| {
                        format!("operation {number} at {at}, ends of {front} and {back}, {victim:?} call {fuse}")
                    });
                    let alive = rig::alive();
                    let (mut rope, mut other) = (sample(front, back), sample(back, front));
                    let clones = is_shared.then(|| [rope.clone(), other.clone()]);
                    if !with_fuse(victim, fuse, || operation(&mut rope, &mut other, at)) {
                        break;
                    }
                    panics += 1;

                    let now = contents(&rope);
                    assert!(now == after || now == before, "{now:?}");
                    assert!(contents(&other) == before || now == before.repeat(2));
                    assert!(clones.iter().flatten().all(|clone| contents(clone) == before));
                    let popped =
                        Vec::from_iter(std::iter::from_fn(|| rope.pop_front()).map(|item| item.0));
                    assert!(popped == now && rope.items.check());
                    drop((rope, other, clones));
                    assert!(
                        victim == Call::Drop || rig::alive() == alive,
                        "some items were never dropped"
                    );
                }
            }
        }
    }
    assert!(panics > 1000, "only {panics} panics were injected");
}
