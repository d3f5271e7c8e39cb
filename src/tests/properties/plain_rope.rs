//! A family of plain ropes against a `VecDeque` for each. Most steps push or pop, so the others meet ends that are in use.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::mem;

use super::*;
use crate::summary::NoSummary;
use crate::Rope;

operations!(
    PushBack * 6,
    PushFront * 6,
    PopBack * 4,
    PopFront * 4,
    Insert * 2,
    Remove * 2,
    Change * 2,
    Swap * 3,
    Extend,
    Append * 2,
    SplitOff,
    Truncate,
    ReplaceRange * 2,
    Slice * 2,
    Snapshot * 4,
    Reverse * 2,
    Rotate,
    Retain,
    ChangeNothing,
    Ask * 3,
    Iterate * 3,
    IterateMutably * 2,
);

/// Each step works on the first, and then the family may take turns.
#[derive(Default)]
struct Family<T>([(Rope<T>, VecDeque<T>); 3]);

impl<T: Copy + Debug + Default + Ord + From<u8>> Machine for Family<T> {
    type Op = Op;

    fn step(&mut self, op: Op, a: u16, b: u16) {
        let [(ours, model), (other, other_model), spare] = &mut self.0;
        let len = model.len();
        // Half of the indexes lie near an end.
        let near_an_end = |choice: u16| match choice % 4 {
            0 => pick(choice / 4, len.min(20)),
            1 => len - pick(choice / 4, len.min(20)),
            _ => pick(choice / 4, len),
        };
        let (index, second) = (near_an_end(a), near_an_end(b));
        let span = index.min(second)..index.max(second);
        let count = b % [2, 12, 40, 300][usize::from(a % 4)];
        let items = (0..=count).map(|more| T::from(a.wrapping_add(more) as u8));
        let item = T::from(b as u8);
        let is_roomy = len + other_model.len() < 1500;
        match op {
            Op::PushBack => items.for_each(|item| {
                ours.push_back(item);
                model.push_back(item);
            }),
            Op::PushFront => items.for_each(|item| {
                ours.push_front(item);
                model.push_front(item);
            }),
            Op::PopBack => items.for_each(|_| assert_eq!(ours.pop_back(), model.pop_back())),
            Op::PopFront => items.for_each(|_| assert_eq!(ours.pop_front(), model.pop_front())),
            Op::Insert => {
                ours.insert(index, item);
                model.insert(index, item);
            }
            Op::Remove => assert_eq!(ours.remove(index), model.remove(index)),
            Op::Change => {
                let was_there = model.get_mut(index).map(|stored| *stored = item).is_some();
                assert_eq!(ours.update(index, |stored| *stored = item), was_there);
                assert_eq!(
                    ours.get_mut(second).map(mem::take),
                    model.get_mut(second).map(mem::take)
                );
            }
            Op::Swap if span.end < len => {
                ours.swap(index, second);
                model.swap(index, second);
            }
            Op::Extend => {
                ours.extend(items.clone());
                model.extend(items);
            }
            Op::Append if is_roomy => {
                ours.append(other);
                model.append(other_model);
            }
            Op::SplitOff => *spare = (ours.split_off(index), model.split_off(index)),
            Op::Truncate => {
                ours.truncate(index);
                model.truncate(index);
            }
            Op::ReplaceRange if is_roomy => {
                let mut items = Vec::from(mem::take(model));
                let removed = items.splice(span.clone(), other_model.clone()).collect();
                *spare = (ours.replace_range(span, other.clone()), removed);
                *model = items.into();
            }
            Op::Swap | Op::Append | Op::ReplaceRange => {
                assert_eq!(ours.pop_back(), model.pop_back())
            }
            Op::Slice => *spare = (ours.slice(span.clone()), model.range(span).copied().collect()),
            Op::Snapshot => (*other, *other_model) = (ours.clone(), model.clone()),
            Op::Reverse => {
                ours.reverse(span.clone());
                model.make_contiguous()[span].reverse();
            }
            Op::Rotate => {
                ours.rotate_left(index);
                model.rotate_left(index);
            }
            Op::Retain => {
                let mut asked = Vec::new();
                ours.retain(|&stored| {
                    asked.push(stored);
                    stored != item
                });
                assert_eq!(*model, asked);
                model.retain(|&stored| stored != item);
            }
            Op::ChangeNothing => change_nothing(ours, index),
            Op::Ask => {
                assert_eq!(
                    (ours.get_ref(index), ours.get(second).as_deref()),
                    (model.get(index), model.get(second))
                );
                assert_eq!((*ours).cmp(other), (*model).cmp(other_model));
                assert!(!ours.ptr_eq(other) || model == other_model);
                // Only an item's address tells on which side of an index it lies.
                let mut distinct = ours.clone();
                distinct.iter_mut().for_each(|_| ());
                let before = Vec::from_iter(distinct.range_ref(..index).map(std::ptr::from_ref));
                assert_eq!(
                    distinct.partition_point(|item| before.contains(&std::ptr::from_ref(item))),
                    index
                );
                ask_about_no_summary(ours, model, span);
            }
            Op::Iterate => {
                let chunks = Vec::from_iter(ours.chunks(span.clone()));
                assert!(chunks.iter().all(|chunk| !chunk.is_empty()));
                assert!(chunks.concat().iter().eq(model.range(span.clone())));
                assert_eq!(tour(ours.range_ref(span.clone()), a), tour(model.range(span), a));
                assert_eq!(tour(ours.clone().into_iter(), b), tour(model.iter(), b));
            }
            Op::IterateMutably if a.is_multiple_of(2) => assert_eq!(
                tour(ours.iter_mut().map(mem::take), b),
                tour(model.iter_mut().map(mem::take), b)
            ),
            Op::IterateMutably => {
                let (mut iter, mut rest) = (ours.iter_mut(), model.make_contiguous().iter_mut());
                assert_alike!(iter, rest.as_slice());
                assert_eq!(
                    (iter.nth(index), iter.nth_back(3)),
                    (rest.nth(index), rest.nth_back(3))
                );
                assert_alike!(iter, rest.as_slice());
                iter.chain(rest).for_each(|stored| *stored = item);
            }
        }
        self.0.rotate_left(usize::from((a ^ b).is_multiple_of(5)));
    }

    fn verify(&self) {
        for (ours, model) in &self.0 {
            assert!(ours.items.check() && ours.len() == model.len());
            assert!(ours.iter_ref().eq(model));
        }
    }
}

/// Calls that change nothing leave a rope the same version as its clone.
fn change_nothing<T: Clone>(rope: &mut Rope<T>, index: usize) {
    let (clone, len) = (rope.clone(), rope.len());
    rope.reverse(index..len.min(index + 1));
    rope.rotate_left(len);
    rope.truncate(len);
    rope.retain(|_| true);
    rope.append(&mut Rope::new());
    assert!(rope.split_off(len).is_empty() && rope.remove_range(index..index).is_empty());
    assert!(rope.remove(len).is_none() && rope.get_mut(len).is_none());
    assert_eq!(rope.iter_mut().len(), len);
    assert!(rope.ptr_eq(&clone) && rope.slice(..).ptr_eq(&clone));
    assert!(rope.clone().split_off(0).ptr_eq(&clone));
}

fn ask_about_no_summary<T: Clone + Debug + Eq>(
    ours: &Rope<T>,
    model: &VecDeque<T>,
    span: std::ops::Range<usize>,
) {
    let found = |index: usize| (index, NoSummary, Cow::Borrowed(&model[index]));
    assert_eq!((ours.summary(span.clone()), ours.checked_total()), (NoSummary, Some(NoSummary)));
    assert_eq!(ours.seek_full(|_| true), (0..model.len()).next().map(found));
    assert_eq!(ours.seek_in(span.clone(), |_| true), span.clone().next().map(found));
    assert_eq!(ours.seek_back_in(span.clone(), |_| true), span.clone().next_back().map(found));
    let passing = ours.filter(span.clone(), |_| true);
    assert!(passing.eq(span.clone().map(|index| (index, Cow::Borrowed(&model[index])))));
    assert_eq!((ours.seek(|_| false), ours.filter(span, |_| false).count()), (None, 0));
}

#[test]
fn each_clone_of_a_plain_rope_of_bytes_matches_a_deque() {
    run::<Family<u8>>();
}

/// Its leaves and ends hold 64 items, where no limit is set.
#[test]
fn each_clone_of_a_plain_rope_of_wider_items_matches_a_deque() {
    run::<Family<i128>>();
}
