//! The `Arbitrary` of fuzzers. A collection reads the same bytes as a `Vec` of its items does.

use std::hash::Hash;

use arbitrary::{Arbitrary, Result, Unstructured};

use crate::update::Update;
use crate::{
    Bebilith, HandleList, Leaderboard, RankList, RankMap, RankMultiset, RankSet, RollingWindow,
    Rope, SharedMap, SharedSet, Summary, SummaryList, SummaryMap, Swarm,
};

macro_rules! from_items {
    ($([$($generics:tt)*] $Collection:ty;)*) => {$(
        impl<'a, $($generics)*> Arbitrary<'a> for $Collection {
            fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
                bytes.arbitrary_iter::<<Self as IntoIterator>::Item>()?.collect()
            }

            fn arbitrary_take_rest(bytes: Unstructured<'a>) -> Result<Self> {
                bytes.arbitrary_take_rest_iter::<<Self as IntoIterator>::Item>()?.collect()
            }
        }
    )*};
}

from_items! {
    [T: Arbitrary<'a> + Ord] RankSet<T>;
    [T: Arbitrary<'a> + Ord] RankMultiset<T>;
    [T: Arbitrary<'a> + Ord + Clone] SharedSet<T>;
    [T: Arbitrary<'a>] RankList<T>;
    [T: Arbitrary<'a>, S: Summary<(), T>] SummaryList<T, S>;
    [T: Arbitrary<'a>, S: Summary<(), T>] HandleList<T, S>;
    [T: Arbitrary<'a> + Clone, S: Summary<(), T>, U: Update<T, S>] Rope<T, S, U>;
    [K: Arbitrary<'a> + Ord, V: Arbitrary<'a>] RankMap<K, V>;
    [K: Arbitrary<'a> + Ord + Clone, V: Arbitrary<'a> + Clone] SharedMap<K, V>;
    [K: Arbitrary<'a> + Ord, V: Arbitrary<'a>, S: Summary<K, V>] SummaryMap<K, V, S>;
    [Id: Arbitrary<'a> + Hash + Eq + Clone, Score: Arbitrary<'a> + Ord + Clone] Leaderboard<Id, Score>;
}

impl<'a> Arbitrary<'a> for Bebilith {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        bytes.arbitrary().map(|[speed, venom, claw]: [u32; 3]| Self { speed, venom, claw })
    }

    fn size_hint(depth: usize) -> (usize, Option<usize>) {
        <[u32; 3]>::size_hint(depth)
    }
}

impl<'a> Arbitrary<'a> for Swarm {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        Ok(Self::of(bytes.arbitrary()?, bytes.arbitrary()?))
    }
}

impl<'a> Arbitrary<'a> for RollingWindow {
    /// Its size is small, so that samples come to leave it.
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let mut window = Self::new(bytes.int_in_range(1..=256)?);
        window.extend(bytes.arbitrary::<Vec<f64>>()?);
        Ok(window)
    }
}
