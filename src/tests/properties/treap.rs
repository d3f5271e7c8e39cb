//! The searches of the core. Its edits by rank are those of the lists.

use super::*;
use crate::treap::{Probing, Treap};

#[derive(Default)]
struct Ordered {
    treap: Treap<u64>,
    model: Vec<u64>,
}

impl Machine for Ordered {
    type Op = bool;

    fn step(&mut self, is_insert: bool, a: u16, b: u16) {
        let Self { treap, model } = self;
        let probing = [Probing::Branchless, Probing::Branching][usize::from(b % 2)];
        let key = u64::from(a % 80);
        let place = model.binary_search(&key);
        let (Ok(rank) | Err(rank)) = place;
        let order = |item: &u64| item.cmp(&key);
        let (slot, is_found) = treap.search(probing, order);
        assert_eq!((slot.rank(), slot.item(), is_found), (rank, model.get(rank), place.is_ok()));
        let position = slot.position();
        assert_eq!(treap.search_mut(probing, order).copied(), place.ok().map(|_| key));
        if b % 4 < 2 && is_insert {
            let clash = treap.insert_by(probing, key, u64::cmp, |key| key, |stored, _| *stored);
            assert_eq!(clash, (rank, place.ok().map(|_| key)));
            model.splice(rank..rank + usize::from(is_found), [key]);
        } else if b % 4 < 2 {
            assert_eq!(treap.remove_by(probing, order), place.ok().map(|rank| model.remove(rank)));
        } else if is_insert && !is_found {
            assert_eq!(*treap.insert_mut(position, key), key);
            model.insert(rank, key);
        } else if !is_insert && is_found {
            assert_eq!(treap.remove_at(position), model.remove(rank));
        }
    }

    fn verify(&self) {
        self.treap.check(|a, b| a < b).unwrap();
        assert!(self.treap.iter().eq(&self.model));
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
        let mut treap = Treap::<_>::from_iter(0..2 * len);
        treap.retain_mut(|item| {
            let is_even = *item % 2 == 0;
            *item /= 2;
            is_even
        });
        let mut ranks = Vec::from_iter((0..len + 300).chain([usize::MAX, 0, 0]));
        fastrand::Rng::with_seed(0).shuffle(&mut ranks);
        let expected = Vec::from_iter(ranks.iter().map(|&rank| (rank < len).then_some(rank)));
        assert_eq!(treap.get_many(&ranks, |&item| item), expected);
        // Few ranks at a time take another way than many.
        let in_batches = ranks.chunks(300).flat_map(|ranks| treap.get_many(ranks, |&item| item));
        assert!(in_batches.eq(expected));
        assert_eq!(treap.get_many(&[], |&item| item), []);
    }
}

#[test]
fn only_keys_that_point_to_their_contents_are_taken_to_be_costly() {
    use std::num::{NonZeroU32, NonZeroU64};
    use std::time::{Duration, Instant};

    macro_rules! assert_probing {
        ($probing:ident: $($Key:ty),*) => {
            $(assert!(Probing::for_key::<$Key>() == Probing::$probing, stringify!($Key));)*
        };
    }
    assert_probing!(Branchless: u64, (u32, u64), char, NonZeroU32, NonZeroU64, Duration, Instant);
    assert_probing!(Branching: String, &str, &String, Box<u8>, (&u8, u32), [u64; 3]);
}
