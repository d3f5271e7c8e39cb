//! The same parallel program, on our types and on std's.
#![cfg(feature = "rayon")]

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use ranktreap::{RankList, RankMap, RankMultiset, RankSet};
use rayon::prelude::*;

fn numbers(len: u32) -> impl IndexedParallelIterator<Item = u32> {
    (0..len).into_par_iter().map(|n| n * 7919 % 5003)
}

/// Runs `$body` with each name standing for our type and then for std's, and compares the results.
macro_rules! assert_same {
    ($Name:ident = $Ours:ty | $Std:ty, |$len:ident| $body:block) => {
        for $len in [0, 1, 2, 9000] {
            let ours = {
                type $Name = $Ours;
                $body
            };
            let std = {
                type $Name = $Std;
                $body
            };
            assert_eq!(ours, std);
        }
    };
}

#[test]
fn a_set_has_what_stds_has() {
    assert_same!(Set = RankSet<u32> | BTreeSet<u32>, |len| {
        let mut set: Set = numbers(len).collect();
        set.par_extend(numbers(len).map(|n| 3 * n));
        set.par_extend(&[1, 99_999]);
        (Vec::<u32>::from_par_iter(set.par_iter().copied()), Vec::<u32>::from_par_iter(set))
    });
}

#[test]
fn a_map_has_what_stds_has() {
    assert_same!(Map = RankMap<u32, usize> | BTreeMap<u32, usize>, |len| {
        let mut map: Map = numbers(len).zip(0..9000).collect();
        map.par_extend([(3, 4), (3, 5)]);
        map.par_extend(&Map::from([(7, 8)]));
        map.par_iter_mut().for_each(|(&key, value)| *value += key as usize);
        (map.par_iter().map(|(_, value)| value).sum::<usize>(), Vec::<(u32, usize)>::from_par_iter(map))
    });
}

#[test]
fn a_list_has_what_a_vec_deque_has() {
    assert_same!(List = RankList<u32> | VecDeque<u32>, |len| {
        let mut list: List = numbers(len).collect();
        list.par_extend(numbers(len));
        list.par_extend(&[1, 2]);
        list.par_iter_mut().enumerate().for_each(|(index, item)| *item += index as u32);
        let drained: Vec<_> = list.par_drain(1..len as usize + 1).rev().collect();
        (drained, list.par_iter().position_last(|item| item % 9 == 0), Vec::<u32>::from_par_iter(list))
    });
}

#[test]
fn a_shared_iterator_divides_at_any_rank() {
    let set: RankMultiset<u32> = numbers(9000).collect();
    assert!(set.len() == 9000 && set.iter().is_sorted());
    assert!(Vec::<&u32>::from_par_iter(set.par_iter().with_max_len(1)).into_iter().eq(&set));
    for rank in [0, 1, 4500, 8999, 9000] {
        assert_eq!(set.par_iter().take(rank).count(), rank);
        assert_eq!(set.par_iter().skip(rank).min(), set.kth(rank));
    }
}
