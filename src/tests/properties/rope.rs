//! A family of ropes against a `Vec` for each, with a summary and an update that do not commute.

use std::borrow::Cow;
use std::mem;

use super::*;
use crate::summary::{Max, Sum};
use crate::update::{Add, Update};
use crate::Rope;

operations!(
    Insert * 4,
    Remove * 3,
    Ends,
    Change,
    Extend * 3,
    Append * 2,
    SplitOff,
    ReplaceRange * 2,
    RemoveRange,
    Slice,
    Snapshot * 2,
    Reverse * 6,
    Apply * 5,
    Rotate * 2,
    Swap * 2,
    Retain,
    Truncate,
    SmallSplice * 3,
    Clear,
    SortAndSearch,
    Sort,
    Filter,
    ChangeInPlace,
    Ask * 4,
    Iterate,
);

/// Multiplies by the first number and adds the second, so that items stay below 2¹⁶.
#[derive(Clone, Copy)]
struct Affine(u16, u16);

/// A hash that any change of order would change, and the same hash of as many ones. With the
/// second, the first can follow an [`Affine`].
#[derive(Clone, Debug, PartialEq)]
struct Poly {
    hash: u16,
    ones: u16,
    len: usize,
}

impl crate::Summary<(), u16> for Poly {
    fn empty() -> Self {
        Self { hash: 0, ones: 0, len: 0 }
    }

    fn of(_: &(), &item: &u16) -> Self {
        Self { hash: item, ones: 1, len: 1 }
    }

    fn combine(&self, right: &Self) -> Self {
        let shift = 40_507u16.wrapping_pow(right.len as u32);
        let [hash, ones] = [(self.hash, right.hash), (self.ones, right.ones)]
            .map(|(left, right)| left.wrapping_mul(shift).wrapping_add(right));
        Self { hash, ones, len: self.len + right.len }
    }
}

impl Update<u16, Poly> for Affine {
    fn apply(&self, item: &u16) -> u16 {
        item.wrapping_mul(self.0).wrapping_add(self.1)
    }

    fn apply_to_summary(&self, summary: &Poly, len: usize) -> Poly {
        assert!(len > 0 && len == summary.len);
        Poly {
            hash: Self(self.0, summary.ones.wrapping_mul(self.1)).apply(&summary.hash),
            ..*summary
        }
    }

    fn then(&self, later: &Self) -> Self {
        Self(self.0.wrapping_mul(later.0), later.apply(&self.1))
    }
}

fn summarise(items: &[u16]) -> Poly {
    let hash = |total: u16, item: u16| total.wrapping_mul(40_507).wrapping_add(item);
    let (all, ones) = (items.iter().copied(), items.iter().map(|_| 1));
    Poly { hash: all.fold(0, hash), ones: ones.fold(0, hash), len: items.len() }
}

type Pair = (Rope<u16, Poly, Affine>, Vec<u16>);

/// Each step works on the first, and then the family may take turns.
#[derive(Default)]
struct Family([Pair; 3]);

impl Machine for Family {
    type Op = Op;

    fn step(&mut self, op: Op, a: u16, b: u16) {
        let [(ours, model), (other, other_model), spare] = &mut self.0;
        let (index, (_, span)) = (pick(a, model.len()), rank_range(a, b, model.len()));
        let is_roomy = model.len() + other_model.len() < 1500;
        match op {
            Op::Insert => (0..=b % 20).for_each(|more| {
                ours.insert(index, b ^ more);
                model.insert(index, b ^ more);
            }),
            Op::Remove => (0..=b % 40).for_each(|_| {
                assert_eq!(ours.remove(index), (index < model.len()).then(|| model.remove(index)));
            }),
            Op::Ends if b.is_multiple_of(2) => {
                ours.push_front(a);
                ours.push_back(b);
                *model = [&[a], &model[..], &[b]].concat();
            }
            Op::Ends => {
                assert_eq!(ours.pop_back(), model.pop());
                assert_eq!(ours.pop_front(), (!model.is_empty()).then(|| model.remove(0)));
            }
            Op::Change => {
                let was_there = model.get_mut(index).map(|item| *item ^= b).is_some();
                assert_eq!(ours.update(index, |item| *item ^= b), was_there);
            }
            Op::Extend => {
                let batch = (0..b % 150).map(|more| a ^ more);
                ours.extend(batch.clone());
                model.extend(batch);
            }
            Op::Append if is_roomy => {
                ours.append(other);
                model.append(other_model);
            }
            Op::SplitOff => *spare = (ours.split_off(index), model.split_off(index)),
            Op::ReplaceRange if is_roomy => {
                let removed = ours.replace_range(span.clone(), other.clone());
                *spare = (removed, model.splice(span, other_model.clone()).collect());
            }
            Op::RemoveRange => {
                *spare = (ours.remove_range(span.clone()), model.drain(span).collect())
            }
            Op::Slice => (*other, *other_model) = (ours.slice(span.clone()), model[span].to_vec()),
            Op::Snapshot => (*other, *other_model) = (ours.clone(), model.clone()),
            Op::Reverse => {
                ours.reverse(span.clone());
                model[span].reverse();
            }
            Op::Apply => {
                let update = Affine(a | 1, b);
                ours.apply(span.clone(), update);
                model[span].iter_mut().for_each(|item| *item = update.apply(item));
            }
            Op::Rotate if b.is_multiple_of(2) => {
                ours.rotate_left(index);
                model.rotate_left(index);
            }
            Op::Rotate => {
                ours.rotate_right(index);
                model.rotate_right(index);
            }
            Op::Swap if index < model.len() => {
                let with = pick(b, model.len() - 1);
                ours.swap(index, with);
                model.swap(index, with);
            }
            Op::Retain => {
                let mut asked = Vec::new();
                let is_kept = |item: &u16| item % (2 + b % 40) != a % 2;
                ours.retain(|item| {
                    asked.push(*item);
                    is_kept(item)
                });
                assert_eq!(asked, *model);
                model.retain(is_kept);
            }
            Op::Truncate => {
                ours.truncate(index + usize::from(b % 50));
                model.truncate(index + usize::from(b % 50));
            }
            Op::SmallSplice => {
                let span = index..model.len().min(index + usize::from(b % 5));
                let new = (0..b / 5 % 5).map(|more| a ^ more);
                let removed = ours.replace_range(span.clone(), new.clone().collect());
                *spare = (removed, model.splice(span, new).collect());
            }
            Op::Clear if a.is_multiple_of(4) => {
                ours.clear();
                model.clear();
            }
            Op::Append | Op::ReplaceRange | Op::Swap | Op::Clear => {}
            Op::Sort => {
                ours.sort_by_key(|item| item % (1 + b % 50));
                model.sort_by_key(|item| item % (1 + b % 50));
            }
            Op::ChangeInPlace => change_in_place(model.clone(), a, b),
            Op::Filter => filter(model, a, b),
            Op::SortAndSearch => sort_and_search(model.clone(), b),
            Op::Ask => {
                assert_eq!(ours.summary(span.clone()), summarise(&model[span.clone()]));
                assert_eq!(ours.front().as_deref(), model.first());
                assert_eq!(ours.back().as_deref(), model.last());
                assert_eq!(ours.contains(&b), model.contains(&b));
                assert!(!ours.ptr_eq(other) || model == other_model);

                let count = pick(a ^ b, span.len());
                let is_enough = |some: &Poly| some.len > count;
                let found = |at: usize, others| (at, summarise(others), Cow::Borrowed(&model[at]));
                let first = span.clone().nth(count).map(|at| found(at, &model[span.start..at]));
                let last =
                    span.clone().nth_back(count).map(|at| found(at, &model[at + 1..span.end]));
                assert_eq!(ours.seek_in(span.clone(), is_enough), first);
                assert_eq!(ours.seek_back_in(span, is_enough), last);

                assert_eq!(ours.get(index).as_deref(), model.get(index));
                let found = model
                    .get(index)
                    .map(|item| (index, summarise(&model[..index]), Cow::Borrowed(item)));
                assert_eq!(ours.seek_full(|prefix| prefix.len > index), found);
                assert_eq!(
                    (*ours == *other, (*ours).cmp(other)),
                    (model == other_model, (*model).cmp(other_model))
                );
            }
            Op::Iterate => {
                let chunks = Vec::from_iter(ours.chunks(span.clone()));
                assert!(chunks.iter().all(|chunk| !chunk.is_empty()));
                assert_eq!(chunks.concat(), model[span.clone()]);
                assert_eq!(tour(ours.range(span.clone()), a), tour(model[span].iter(), a));
                assert_eq!(tour(ours.clone().into_iter(), b), tour(model.iter(), b));
                let (mut owned, mut rest) = (ours.clone().into_iter(), model.iter());
                assert_alike!((owned.next(), owned.next_back()), (rest.next(), rest.next_back()));
                assert_alike!(owned, rest.as_slice());
            }
        }
        self.0.rotate_left(usize::from((a ^ b).is_multiple_of(5)));
    }

    fn verify(&self) {
        for (ours, model) in &self.0 {
            assert!(ours.items.check());
            assert!(ours.iter().map(Cow::into_owned).eq(model.iter().copied()));
        }
    }
}

/// Searches through a pending reversal and update. Sorts by hundreds, so that items tie.
fn sort_and_search(mut model: Vec<u16>, item: u16) {
    model.sort_unstable();
    let mut ours: Rope<i32, Sum<i32>, _> =
        model.iter().rev().map(|&it| i32::from(it) - 7).collect();
    ours.reverse(..);
    ours.apply(.., Add(7));
    let first = model.partition_point(|other| other / 100 < item / 100);
    let is_there = model.get(first).is_some_and(|other| other / 100 == item / 100);
    let found = ours.binary_search_by_key(&i32::from(item / 100), |other| other / 100);
    assert_eq!(found, if is_there { Ok(first) } else { Err(first) });
    let past = model.partition_point(|other| other / 100 <= item / 100);
    assert_eq!(ours.insert_sorted_by(item.into(), |a, b| (a / 100).cmp(&(b / 100))), past);
    assert_eq!(ours.get(past).as_deref(), Some(&item.into()));
}

/// Filters through pending reversals and updates, and reads plain references through the reversals.
fn filter(model: &[u16], a: u16, b: u16) {
    let mut model = Vec::from_iter(model.iter().map(|&item| u64::from(item)));
    let mut ours = Rope::<u64, Max<u64>, Add<u64>>::from(model.clone());
    let mut plain = Rope::<u64>::from(model.clone());
    let spans = [(a, b), (b ^ a, a), (b, a / 3)].map(|(a, b)| rank_range(a, b, model.len()).1);
    for span in &spans {
        ours.reverse(span.clone());
        plain.reverse(span.clone());
        model[span.clone()].reverse();
    }
    let [changed, span, _] = spans;
    assert_eq!(tour(plain.range_ref(span.clone()), a), tour(model[span.clone()].iter(), a));
    assert_eq!(plain.get_ref(span.end), model.get(span.end));

    ours.apply(changed.clone(), Add(20_000));
    model[changed].iter_mut().for_each(|item| *item += 20_000);
    let found = ours.filter(span.clone(), |most| most.0 >= Some(b.into()));
    assert_alike!(
        Vec::from_iter(found),
        Vec::from_iter(Scans { items: &model, span }.at_least(b.into()))
    );
}

/// Changes a plain rope through pending reversals, while a snapshot of each version is kept.
fn change_in_place(mut model: Vec<u16>, a: u16, b: u16) {
    let mut ours = Rope::<u16>::from(model.clone());
    let mut versions = Vec::new();
    for (a, b) in [(a, b), (b ^ a, a), (b, a / 3)] {
        let (_, span) = rank_range(a, b, model.len());
        ours.reverse(span.clone());
        model[span.clone()].reverse();
        versions.push((ours.clone(), model.clone()));
        match (a ^ b) % 4 {
            0 => assert_eq!(
                ours.get_mut(span.end).map(mem::take),
                model.get_mut(span.end).map(mem::take)
            ),
            1 => span.step_by(9).for_each(|index| (ours[index], model[index]) = (b, b)),
            2 => assert_eq!(
                tour(ours.iter_mut().map(mem::take), a),
                tour(model.iter_mut().map(mem::take), a)
            ),
            _ => {
                let (mut iter, mut rest) = (ours.iter_mut(), model.iter_mut());
                assert_alike!(iter, rest.as_slice());
                let skipped = span.start / 2;
                assert_eq!(
                    (iter.nth(skipped), iter.nth_back(3)),
                    (rest.nth(skipped), rest.nth_back(3))
                );
                assert_alike!(iter, rest.as_slice());
                iter.chain(rest).for_each(|item| *item ^= b);
            }
        }
    }
    versions.push((ours, model));
    for (ours, model) in versions {
        assert!(ours.items.check() && ours.iter_ref().eq(&model));
    }
}

#[test]
fn each_clone_of_a_rope_matches_a_vec() {
    run::<Family>();
}
