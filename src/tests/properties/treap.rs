//! The core, against a `Vec`: once as a plain sequence, and once kept sorted.

use std::mem;

use super::*;
use crate::treap::{Probing, Treap};

operations!(
    Insert * 6,
    Remove * 8,
    Push * 2,
    Fill * 2,
    Drain,
    Rotate * 2,
    Cut,
    Duplicate,
    Retain,
    Extract,
    Read,
    Change,
    Consume,
);

#[derive(Default)]
struct Sequence {
    treap: Treap<u64>,
    model: Vec<u64>,
}

impl Machine for Sequence {
    type Op = Op;

    fn step(&mut self, op: Op, a: u16, b: u16) {
        let Self { treap, model } = self;
        let (rank, item, (_, span)) =
            (pick(a, model.len()), u64::from(b), rank_range(a, b, model.len()));
        let is_picked = |item: &u64| (item ^ u64::from(a)).is_multiple_of(3);
        match op {
            Op::Insert => {
                treap.insert(rank.into(), item);
                model.insert(rank, item);
            }
            Op::Remove => {
                assert_eq!(treap.remove(rank), (rank < model.len()).then(|| model.remove(rank)))
            }
            Op::Push => {
                treap.push_back(item);
                model.push(item);
            }
            Op::Fill => {
                // Now and then, enough to fill runs of the real size.
                let items = Vec::from_iter(
                    item..item + u64::from(if a % 61 == 1 { b % 3000 } else { b % 60 }),
                );
                model.extend(&items);
                treap.append(items.into());
            }
            Op::Drain => {
                for _ in 0..pick(b, model.len() - rank) {
                    assert_eq!(treap.remove(rank), Some(model.remove(rank)));
                }
            }
            Op::Rotate => {
                let rest = treap.split_off(rank);
                treap.check_shape().and(rest.check_shape()).unwrap();
                let front = mem::replace(treap, rest);
                treap.append(front);
                model.rotate_left(rank);
            }
            Op::Cut => {
                let removed = treap.cut(span.clone());
                removed.check_shape().unwrap();
                assert!(removed.into_iter().eq(model.drain(span)));
            }
            Op::Duplicate => *treap = treap.clone(),
            Op::Retain => {
                treap.retain(|item| !is_picked(item));
                model.retain(|item| !is_picked(item));
            }
            Op::Extract => {
                let mut extract = treap.extract(span.clone());
                let ours = std::iter::from_fn(|| extract.next(|item| is_picked(item)));
                assert!(ours.eq(model.extract_if(span, |item| is_picked(item))));
            }
            Op::Read => {
                assert_eq!(tour(treap.range(span.clone()), a), tour(model[span].iter(), a));
                assert_eq!((treap.get(rank), treap.last()), (model.get(rank), model.last()));
            }
            Op::Change => {
                assert!(treap.range_mut(span.clone()).remaining().eq(&model[span.clone()]));
                assert_eq!(tour(treap.range_mut(span.clone()), a), tour(model[span].iter_mut(), a));
                assert_eq!(treap.get_mut(rank).map(mem::take), model.get_mut(rank).map(mem::take));
            }
            Op::Consume => assert_eq!(tour(treap.clone().into_iter(), a), tour(model.iter(), a)),
        }
    }

    fn verify(&self) {
        self.treap.check_shape().unwrap();
        assert!(self.treap.iter().eq(&self.model));
    }
}

#[test]
fn edits_by_rank_match_a_vec() {
    run::<Sequence>();
}

#[derive(Default)]
struct Ordered(Sequence);

impl Machine for Ordered {
    type Op = bool;

    fn step(&mut self, is_insert: bool, a: u16, b: u16) {
        let Sequence { treap, model } = &mut self.0;
        let probing = [Probing::Branchless, Probing::Branching][usize::from(b % 2)];
        let key = u64::from(a % 80);
        let place = model.binary_search(&key);
        let (Ok(rank) | Err(rank)) = place;
        let order = |item: &u64| item.cmp(&key);
        let (slot, is_found) = treap.search(probing, order);
        assert_eq!((slot.rank(), slot.item(), is_found), (rank, model.get(rank), place.is_ok()));
        let (position, is_found) = treap.search_ends_first(probing, order);
        assert_eq!((position.rank(), is_found), (rank, place.is_ok()));
        assert_eq!(treap.search_mut(probing, order).copied(), place.ok().map(|_| key));
        if is_insert && !is_found {
            assert_eq!(*treap.insert_mut(position, key), key);
            model.insert(rank, key);
        } else if !is_insert && is_found {
            assert_eq!(treap.remove_at(position), model.remove(rank));
        }
    }

    fn verify(&self) {
        self.0.treap.check(|a, b| a < b).unwrap();
        self.0.verify();
    }
}

#[test]
fn edits_by_key_match_a_sorted_vec() {
    run::<Ordered>();
}

#[test]
fn both_probings_find_every_boundary_in_runs_that_wrap_anywhere() {
    for len in (0..140).chain([511, 600, 1023]) {
        for wrapped in [0, 1, len / 3, len].map(|count| count.min(len)) {
            let mut run = Treap::<_>::new();
            (wrapped..len).for_each(|item| run.push_back(item));
            (0..wrapped).rev().for_each(|item| run.push_front(item));
            for boundary in 0..=len {
                for probing in [Probing::Branchless, Probing::Branching] {
                    let slot = run.partition_point(probing, |&item| item < boundary);
                    assert_eq!(slot.rank(), boundary);
                }
            }
        }
    }
}

#[test]
fn a_batch_of_ranks_matches_single_lookups() {
    control(0, Some(8));
    for len in [0, 1, 100, 5000] {
        let treap = Treap::<_>::from(Vec::from_iter(0..len));
        let mut ranks = Vec::from_iter((0..len + 300).chain([usize::MAX, 0, 0]));
        fastrand::Rng::with_seed(0).shuffle(&mut ranks);
        let expected = Vec::from_iter(ranks.iter().map(|&rank| (rank < len).then_some(rank)));
        assert_eq!(treap.get_many(&ranks, |&item| item), expected);
        assert_eq!(treap.get_many(&[], |&item| item), []);
    }
}
