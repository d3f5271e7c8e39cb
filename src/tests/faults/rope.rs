//! A panic at every call that a rope makes, while it is shared and has work pending.

use super::*;
use crate::update::{Add, AddOrAssign, Assign, Follows, Update};
use crate::{Rope, Summary};

/// Adds to each item. It holds an item, so cloning or dropping it can panic too.
#[derive(Clone)]
struct Raise(Item);

impl Update<Item, Total> for Raise {
    fn apply(&self, item: &Item) -> Item {
        call(Call::Closure);
        Item::new(item.0 + self.0 .0)
    }

    fn apply_to_summary(&self, total: &Total, len: usize) -> Total {
        call(Call::Closure);
        Total(Item::new(total.0 .0 + self.0 .0 * len as u32))
    }

    fn then(&self, later: &Self) -> Self {
        Self(self.apply(&later.0))
    }
}

type Ours = Rope<Item, Total, Raise>;

fn sample(seed: u64) -> Ours {
    control(seed, Some(if seed.is_multiple_of(2) { 4 } else { 16 }));
    let mut rope: Ours = (0..60).map(Item::new).collect();
    rope.reverse(3..50);
    rope.apply(5..55, Raise(Item::new(100)));
    rope.reverse(..);
    rope.apply(.., Raise(Item::new(100)));
    rope
}

/// The items, after a check that the summaries agree with them.
fn contents(rope: &Ours) -> Vec<u32> {
    let _is_tidy = rope.items.check();
    let items = Vec::from_iter(rope.iter().map(|item| item.0));
    for end in [items.len() / 3, items.len()] {
        assert_eq!(rope.summary(..end).0 .0, items[..end].iter().sum());
    }
    items
}

/// Each is given a rope, a second one, and an index.
const OPERATIONS: &[fn(&mut Ours, &mut Ours, usize)] = &[
    |rope, _, at| rope.insert(at, Item::new(7)),
    |rope, _, _| _ = rope.insert_sorted_by(Item::new(320), Item::cmp),
    |rope, _, at| _ = rope.remove(at),
    |rope, _, at| _ = rope.update(at, |item| *item = Item::clone(&Item::new(7))),
    |rope, _, at| _ = rope.split_off(at),
    |rope, other, _| rope.append(other),
    |rope, _, at| rope.extend(feed(0..at as u32 / 4).map(Item::new)),
    |rope, other, at| _ = rope.replace_range(at / 2..at, other.clone()),
    |rope, _, at| _ = rope.remove_range(1..at),
    |rope, _, at| _ = rope.slice(at / 2..at),
    |rope, _, at| rope.reverse(at / 3..at),
    |rope, _, at| rope.apply(at / 3..at, Raise(Item::new(1000))),
    |rope, _, at| _ = rope.seek_full(|total| total.0 >= Item::new(at as u32 * 200)),
    |rope, _, at| _ = rope.clone().into_iter().skip(at).nth_back(3),
    |rope, _, _| rope.clear(),
    |rope, _, at| _ = rope.replace_range(at - 1..at, [7, 8].map(Item::new).into()),
    |rope, _, at| _ = rope.remove_range(at - 1..at),
    |rope, _, at| rope.swap(at / 3, at - 1),
    |rope, _, at| rope.rotate_left(at),
    |rope, _, at| rope.truncate(at),
    |rope, _, at| rope.retain(|item| item.cmp(&Item::new(200 + at as u32)).is_ne()),
    |rope, _, at| _ = rope.seek_back_in(..at, |total| total.0 >= Item::new(2000)),
    |rope, _, at| _ = rope.filter(..at, |total| total.0 >= Item::new(330)).count(),
    |rope, _, _| rope.sort(),
    |rope, _, at| _ = rope.chunks(at / 2..).count(),
];

#[test]
#[ignore = "slow unless optimised"]
fn an_edit_is_done_or_undone_and_spares_every_clone() {
    let mut panics = 0;
    for (number, operation) in OPERATIONS.iter().enumerate() {
        for (seed, at) in (0..).zip([1, 13, 31, 45, 58, 60]) {
            let (mut rope, mut other) = (sample(seed), sample(seed + 2));
            let before = contents(&rope);
            operation(&mut rope, &mut other, at);
            let after = contents(&rope);
            for victim in [Call::Compare, Call::Clone, Call::Drop, Call::Closure, Call::Summary] {
                for fuse in 0.. {
                    let _context =
                        Context(&|| format!("operation {number} at {at}, {victim:?} call {fuse}"));
                    let (mut rope, mut other) = (sample(seed), sample(seed + 2));
                    let clone = if seed < 4 { rope.clone() } else { sample(seed) };
                    if !with_fuse(victim, fuse, || operation(&mut rope, &mut other, at)) {
                        break;
                    }
                    panics += 1;

                    let now = contents(&rope);
                    assert!(now == after || now == before, "{now:?}");
                    assert_eq!(contents(&clone), before);
                    assert!(contents(&other) == before || now == [&before[..], &before].concat());
                    rope.push_back(Item::new(0));
                    assert!(rope.items.check(), "the next edit refreshes every total");
                }
            }
        }
    }
    assert!(panics > 1000, "only {panics} panics were injected");
}

/// The total of bytes. It only follows the ready-made updates, and that can panic.
#[derive(Clone, PartialEq)]
struct Bytes(Item);

impl Bytes {
    fn new(sum: usize) -> Self {
        call(Call::Summary);
        Self(Item::new(sum as u32))
    }

    fn sum(&self) -> usize {
        self.0 .0 as usize
    }
}

impl Summary<(), u8> for Bytes {
    fn empty() -> Self {
        Self::new(0)
    }

    fn of(_: &(), &item: &u8) -> Self {
        Self::new(item.into())
    }

    fn combine(&self, right: &Self) -> Self {
        Self::new(self.sum() + right.sum())
    }
}

impl Follows<Add<u8>> for Bytes {
    fn after(&self, &Add(amount): &Add<u8>, len: usize) -> Option<Self> {
        Some(Self::new(self.sum() + usize::from(amount) * len))
    }
}

impl Follows<Assign<u8>> for Bytes {
    fn after(&self, &Assign(value): &Assign<u8>, len: usize) -> Option<Self> {
        Some(Self::new(usize::from(value) * len))
    }
}

#[test]
#[ignore = "slow unless optimised"]
fn adding_or_assigning_is_done_or_undone_whatever_the_summary_does() {
    type Levels = Rope<u8, Bytes, AddOrAssign<u8>>;
    let sample = || {
        let mut rope: Levels = (0..60).collect();
        rope.apply(5..55, AddOrAssign::Add(3));
        rope.reverse(3..50);
        rope.apply(20..45, AddOrAssign::Assign(240));
        rope
    };
    let contents = |rope: &Levels| {
        let items = Vec::from(rope.clone());
        assert_eq!(rope.total().sum(), items.iter().copied().map(usize::from).sum());
        items
    };
    let operations: [fn(&mut Levels); 5] = [
        |rope| rope.apply(1..58, AddOrAssign::Add(1)),
        |rope| rope.apply(1..58, AddOrAssign::Add(15)),
        |rope| rope.apply(7..31, AddOrAssign::Assign(0)),
        |rope| rope.apply(.., AddOrAssign::Assign(255)),
        |rope| _ = rope.remove_range(13..33),
    ];
    let mut panics = 0;
    for (number, operation) in operations.into_iter().enumerate() {
        for victim in [Call::Clone, Call::Drop, Call::Summary] {
            for fuse in 0.. {
                let _context = Context(&|| format!("operation {number}, {victim:?} call {fuse}"));
                control(0, Some(4));
                let (mut rope, mut unharmed) = (sample(), sample());
                let (snapshot, before) = (rope.clone(), contents(&rope));
                operation(&mut unharmed);
                if !with_fuse(victim, fuse, || operation(&mut rope)) {
                    break;
                }
                panics += 1;
                let is_apply = number < 4;
                assert!(rope.items.check() || !is_apply, "`apply` leaves nothing stale");
                let may_be_done = victim == Call::Drop || !is_apply;
                let now = contents(&rope);
                assert!(now == before || (may_be_done && now == contents(&unharmed)), "{now:?}");
                assert_eq!(contents(&snapshot), before);
            }
        }
    }
    assert!(panics > 1000, "only {panics} panics were injected");
}

#[test]
fn a_panic_on_the_way_to_a_mutable_item_changes_nothing_else() {
    let numbers = |rope: &Rope<Item>| Vec::from_iter(rope.iter_ref().map(|item| item.0));
    let operations: [fn(&mut Rope<Item>); 3] = [
        |rope| rope[31].0 += 100,
        |rope| rope.iter_mut().for_each(|item| item.0 += 100),
        |rope| rope.iter_mut().rev().step_by(13).for_each(|item| item.0 += 100),
    ];
    for operation in operations {
        for fuse in 0.. {
            control(fuse, Some(4));
            let mut rope: Rope<Item> = (0..60).map(Item::new).collect();
            rope.reverse(3..50);
            let (snapshot, before) = (rope.clone(), numbers(&rope));
            let has_panicked = with_fuse(Call::Clone, fuse, || operation(&mut rope));
            assert!(rope.items.check());
            assert!(numbers(&rope).iter().map(|number| number % 100).eq(before.clone()));
            assert_eq!(numbers(&snapshot), before);
            if !has_panicked {
                assert!(fuse > 0 && numbers(&rope) != before);
                break;
            }
        }
    }
}
