//! The searches of the core. Its edits by rank are those of the lists.

use super::*;
use crate::helpers::search::is_composite;
use crate::helpers::search::Search;
use crate::trees::treap::{Branching, ForKey, Probing, Treap};

type Branchless = ForKey<u64>;

#[derive(Default)]
struct Ordered {
    treap: Treap<u64>,
    model: Vec<u64>,
}

impl Ordered {
    fn step_with<P: Probing>(&mut self, is_insert: bool, key: u64, is_by_bookmark: bool) {
        let Self { treap, model } = self;
        let place = model.binary_search(&key);
        let (Ok(rank) | Err(rank)) = place;
        let order = |item: &u64| item.cmp(&key);
        let search = treap.search::<P>(order);
        let (is_found, slot) = (matches!(search, Search::Found(_)), search.place());
        assert_eq!((slot.rank(), slot.item(), is_found), (rank, model.get(rank), place.is_ok()));
        let bookmark = slot.bookmark();
        assert_eq!(treap.search_mut::<P>(order).copied(), place.ok().map(|_| key));
        if is_insert && !is_by_bookmark {
            let outcome = match treap.search_to_insert::<P>(order) {
                Search::Found(bookmark) => Ok(bookmark.rank()),
                Search::Absent(vacancy) => Err(treap.occupy(vacancy, key)),
            };
            assert_eq!(outcome, place);
            model.splice(rank..rank + usize::from(is_found), [key]);
        } else if is_insert && !is_found {
            assert_eq!(*treap.insert_mut(bookmark, key), key);
            model.insert(rank, key);
        } else if !is_insert && is_found {
            assert_eq!(treap.remove_at(bookmark), model.remove(rank));
        }
    }
}

impl Machine for Ordered {
    type Op = bool;

    fn step(&mut self, is_insert: bool, a: u16, b: u16) {
        let step =
            [Self::step_with::<Branchless>, Self::step_with::<Branching>][usize::from(b % 2)];
        step(self, is_insert, u64::from(a % 80), b % 4 < 2);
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
fn both_probings_find_every_boundary_in_blocks_that_wrap_anywhere() {
    for len in (0..140).chain([511, 600, 1023]) {
        for wrapped in [0, 1, len / 3, len].map(|count| count.min(len)) {
            let mut block = Treap::<_>::new();
            (wrapped..len).for_each(|item| block.push_back(item));
            (0..wrapped).rev().for_each(|item| block.push_front(item));
            for boundary in 0..=len {
                let passes = |&item: &usize| item < boundary;
                assert_eq!(block.partition_point::<Branchless>(passes).rank(), boundary);
                assert_eq!(block.partition_point::<Branching>(passes).rank(), boundary);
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
    use std::num::NonZeroU32;
    use std::time::{Duration, Instant};

    macro_rules! assert_branches {
        ($branches:literal: $($Key:ty),*) => {
            $(assert_eq!(ForKey::<$Key>::BRANCHES, $branches, stringify!($Key));)*
        };
    }
    assert_branches!(false: u64, (u32, u64), char, NonZeroU32, Duration, Instant);
    assert_branches!(true: String, &str, &String, Box<u8>, (&u8, u32), [u64; 3]);

    let pairs = [is_composite::<(u32, u64)>(), is_composite::<Duration>()];
    assert_eq!((pairs, is_composite::<u64>()), ([true; 2], false));
    assert_eq!(is_composite::<u128>(), align_of::<u128>() < 16);
}
