//! quickcheck's `Arbitrary`. A collection is made, and shrunk, as a `Vec` of its items is.

use std::hash::Hash;

use quickcheck::{Arbitrary, Gen};

use crate::update::Update;
use crate::{
    Bebilith, HandleList, Leaderboard, RankList, RankMap, RankMultiset, RankSet, RollingWindow,
    Rope, SharedMap, SharedSet, Summary, SummaryList, SummaryMap, Swarm,
};

macro_rules! like_a_vec {
    ($([$($generics:tt)*] $Collection:ty;)*) => {$(
        impl<$($generics)*> Arbitrary for $Collection {
            fn arbitrary(g: &mut Gen) -> Self {
                Self::from_iter(Vec::<<Self as IntoIterator>::Item>::arbitrary(g))
            }

            fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
                Box::new(Vec::from_iter(self.clone()).shrink().map(Self::from_iter))
            }
        }
    )*};
}

like_a_vec! {
    [T: Arbitrary + Ord] RankSet<T>;
    [T: Arbitrary + Ord] RankMultiset<T>;
    [T: Arbitrary + Ord] SharedSet<T>;
    [T: Arbitrary] RankList<T>;
    [T: Arbitrary, S: Summary<(), T> + 'static] SummaryList<T, S>;
    [T: Arbitrary, S: Summary<(), T> + 'static] HandleList<T, S>;
    [T: Arbitrary, S: Summary<(), T> + 'static, U: Update<T, S> + 'static] Rope<T, S, U>;
    [K: Arbitrary + Ord, V: Arbitrary] RankMap<K, V>;
    [K: Arbitrary + Ord, V: Arbitrary] SharedMap<K, V>;
    [K: Arbitrary + Ord, V: Arbitrary, S: Summary<K, V> + 'static] SummaryMap<K, V, S>;
    [Id: Arbitrary + Hash + Eq, Score: Arbitrary + Ord] Leaderboard<Id, Score>;
}

fn bebilith((speed, venom, claw): (u32, u32, u32)) -> Bebilith {
    Bebilith { speed, venom, claw }
}

impl Arbitrary for Bebilith {
    fn arbitrary(g: &mut Gen) -> Self {
        bebilith(Arbitrary::arbitrary(g))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new((self.speed, self.venom, self.claw).shrink().map(bebilith))
    }
}

impl Arbitrary for Swarm {
    fn arbitrary(g: &mut Gen) -> Self {
        Self::of(u32::arbitrary(g), RankMap::arbitrary(g))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let smaller = (self.pace(), self.bebiliths.clone()).shrink();
        Box::new(smaller.map(|(pace, bebiliths)| Self::of(pace, bebiliths)))
    }
}

/// The size is given less 1, so that it cannot shrink to 0.
fn window((size, samples): (usize, Vec<f64>)) -> RollingWindow {
    let mut window = RollingWindow::new(size + 1);
    window.extend(samples);
    window
}

impl Arbitrary for RollingWindow {
    /// Its size is at most the generator's, so that it is often full.
    fn arbitrary(g: &mut Gen) -> Self {
        window((usize::arbitrary(g) % g.size().max(1), Vec::arbitrary(g)))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let smaller = (self.size() - 1, Vec::from_iter(self.iter())).shrink();
        Box::new(smaller.map(window))
    }
}
