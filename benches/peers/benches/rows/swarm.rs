//! `Swarm`, beside a set and a sorted `Vec` that re-key, and beside two sets that need not.

use std::cmp::Reverse;

use fastrand::Rng;
use ranktreap::{Bebilith, RankSet, Swarm};

use super::{data, Contender, Lap, Row};

const N: usize = 50_000;
const BATCH: usize = 20_000;
/// A rival that re-keys takes linear time over each, so a lap beside one makes only a few.
const FEW_PACES: usize = 20;
const MANY_PACES: usize = 2000;
const MOST: u32 = 1_000_000_000;

pub fn rows() -> Vec<Row> {
    let mut rows = vec![
        Row::new("swarm", "numbered, 50k", N, || rivals!(build())),
        Row::new("swarm", "kth, 50k", BATCH, || rivals!(kth())),
        Row::new("swarm", "rank, 50k", BATCH, || rivals!(rank())),
        Row::new("swarm", "insert over a known id, 50k", BATCH, || rivals!(update())),
        Row::new("swarm", "set_pace at random, 50k", MANY_PACES, || {
            vec![
                set_pace::<Swarm>(random_pace, MANY_PACES),
                set_pace::<Both>(random_pace, MANY_PACES),
            ]
        }),
        Row::new("swarm re-keying", "set_pace at random, 50k", FEW_PACES, || {
            rekeying_rivals!(set_pace(random_pace, FEW_PACES))
        }),
        Row::new("swarm re-keying", "set_pace across nearly all, 50k", FEW_PACES, || {
            rekeying_rivals!(set_pace(far_pace, FEW_PACES))
        }),
    ];
    for (name, next) in
        [("set_pace at random", random_pace as NextPace), ("set_pace across nearly all", far_pace)]
    {
        rows.push(Row::new("growth", name, MANY_PACES, move || {
            vec![paces("1M", 1_000_000, next), paces("10k", 10_000, next)]
        }));
    }
    rows
}

type Key = (Reverse<u32>, Reverse<u32>, u32);

fn key(pace: u32, id: u32, bebilith: Bebilith) -> Key {
    let figure = if bebilith.speed >= pace { bebilith.claw } else { bebilith.venom };
    (Reverse(bebilith.speed), Reverse(figure), id)
}

fn bebiliths(count: usize, seed: u64) -> Vec<Bebilith> {
    let mut rng = Rng::with_seed(seed);
    let mut figure = || rng.u32(..=MOST);
    (0..count).map(|_| Bebilith { speed: figure(), venom: figure(), claw: figure() }).collect()
}

trait Ranking: 'static {
    const NAME: &'static str;

    fn numbered(pace: u32, bebiliths: &[Bebilith]) -> Self;
    fn kth(&self, k: usize) -> u32;
    fn rank(&self, id: u32) -> usize;
    fn update(&mut self, id: u32, bebilith: Bebilith);
    fn set_pace(&mut self, pace: u32);
}

impl Ranking for Swarm {
    const NAME: &'static str = "Swarm";

    fn numbered(pace: u32, bebiliths: &[Bebilith]) -> Self {
        Self::numbered(pace, bebiliths.iter().copied())
    }
    fn kth(&self, k: usize) -> u32 {
        self.kth(k).unwrap()
    }
    fn rank(&self, id: u32) -> usize {
        self.rank(id).unwrap()
    }
    fn update(&mut self, id: u32, bebilith: Bebilith) {
        self.insert(id, bebilith);
    }
    fn set_pace(&mut self, pace: u32) {
        self.set_pace(pace);
    }
}

/// One index of keys, and the figures by id.
struct Single<Index> {
    pace: u32,
    figures: Vec<Bebilith>,
    keys: Index,
}

impl<Index: FromIterator<Key>> Single<Index> {
    fn new(pace: u32, figures: &[Bebilith]) -> Self {
        let keys = (1..).zip(figures).map(|(id, &bebilith)| key(pace, id, bebilith)).collect();
        Self { pace, figures: figures.to_vec(), keys }
    }

    fn key(&self, id: u32) -> Key {
        key(self.pace, id, self.figures[id as usize - 1])
    }
}

impl Ranking for Single<RankSet<Key>> {
    const NAME: &'static str = "one set, re-keyed one by one";

    fn numbered(pace: u32, bebiliths: &[Bebilith]) -> Self {
        Self::new(pace, bebiliths)
    }
    fn kth(&self, k: usize) -> u32 {
        self.keys.kth(k).unwrap().2
    }
    fn rank(&self, id: u32) -> usize {
        self.keys.rank(&self.key(id))
    }
    fn update(&mut self, id: u32, bebilith: Bebilith) {
        self.keys.remove(&self.key(id));
        self.figures[id as usize - 1] = bebilith;
        self.keys.insert(self.key(id));
    }
    fn set_pace(&mut self, pace: u32) {
        let keeping_up = |pace| self.keys.partition_point(|&(Reverse(speed), ..)| speed >= pace);
        let band = keeping_up(pace.max(self.pace))..keeping_up(pace.min(self.pace));
        self.pace = pace;
        for old in Vec::from_iter(self.keys.range_by_rank(band).copied()) {
            self.keys.remove(&old);
            self.keys.insert(self.key(old.2));
        }
    }
}

impl Ranking for Single<Vec<Key>> {
    const NAME: &'static str = "a sorted Vec";

    fn numbered(pace: u32, bebiliths: &[Bebilith]) -> Self {
        let mut ranking = Self::new(pace, bebiliths);
        ranking.keys.sort_unstable();
        ranking
    }
    fn kth(&self, k: usize) -> u32 {
        self.keys[k].2
    }
    fn rank(&self, id: u32) -> usize {
        self.keys.binary_search(&self.key(id)).unwrap_or_else(|rank| rank)
    }
    fn update(&mut self, id: u32, bebilith: Bebilith) {
        self.keys.remove(self.rank(id));
        self.figures[id as usize - 1] = bebilith;
        self.keys.insert(self.rank(id), self.key(id));
    }
    fn set_pace(&mut self, pace: u32) {
        let keeping_up = |pace| self.keys.partition_point(|&(Reverse(speed), ..)| speed >= pace);
        let band = keeping_up(pace.max(self.pace))..keeping_up(pace.min(self.pace));
        self.pace = pace;
        // Speed leads, so only those of one speed can change places.
        for same_speed in self.keys[band].chunk_by_mut(|a, b| a.0 == b.0) {
            for old in &mut *same_speed {
                *old = key(pace, old.2, self.figures[old.2 as usize - 1]);
            }
            same_speed.sort_unstable();
        }
    }
}

/// Every bebilith in two sets. Those that keep up fill the same first ranks in both, so the pace only
/// says which set to ask.
struct Both {
    pace: u32,
    keeping_up: usize,
    figures: Vec<Bebilith>,
    by_claw: RankSet<Key>,
    by_venom: RankSet<Key>,
}

/// Paces that every bebilith keeps up with, and that none does.
const BY_CLAW: u32 = 0;
const BY_VENOM: u32 = u32::MAX;

impl Ranking for Both {
    const NAME: &'static str = "two sets, never re-keyed";

    fn numbered(pace: u32, bebiliths: &[Bebilith]) -> Self {
        let keys =
            |pace| (1..).zip(bebiliths).map(|(id, &bebilith)| key(pace, id, bebilith)).collect();
        let (by_claw, by_venom) = (keys(BY_CLAW), keys(BY_VENOM));
        let mut both = Self { pace, keeping_up: 0, figures: bebiliths.to_vec(), by_claw, by_venom };
        both.set_pace(pace);
        both
    }
    fn kth(&self, k: usize) -> u32 {
        let keys = if k < self.keeping_up { &self.by_claw } else { &self.by_venom };
        keys.kth(k).unwrap().2
    }
    fn rank(&self, id: u32) -> usize {
        let bebilith = self.figures[id as usize - 1];
        let keys = if bebilith.speed >= self.pace { &self.by_claw } else { &self.by_venom };
        keys.rank(&key(self.pace, id, bebilith))
    }
    fn update(&mut self, id: u32, new: Bebilith) {
        let old = std::mem::replace(&mut self.figures[id as usize - 1], new);
        for (keys, pace) in [(&mut self.by_claw, BY_CLAW), (&mut self.by_venom, BY_VENOM)] {
            keys.remove(&key(pace, id, old));
            keys.insert(key(pace, id, new));
        }
        self.keeping_up += usize::from(new.speed >= self.pace);
        self.keeping_up -= usize::from(old.speed >= self.pace);
    }
    fn set_pace(&mut self, pace: u32) {
        self.pace = pace;
        self.keeping_up = self.by_claw.partition_point(|&(Reverse(speed), ..)| speed >= pace);
    }
}

macro_rules! rekeying_rivals {
    ($make:ident$arguments:tt $(, $Other:ty)?) => {
        vec![
            $make::<Swarm>$arguments,
            $make::<Single<RankSet<Key>>>$arguments,
            $make::<Single<Vec<Key>>>$arguments,
            $($make::<$Other>$arguments,)?
        ]
    };
}

macro_rules! rivals {
    ($make:ident$arguments:tt) => {
        rekeying_rivals!($make$arguments, Both)
    };
}

use {rekeying_rivals, rivals};

fn build<R: Ranking>() -> Contender {
    let bebiliths = bebiliths(N, 0);
    Contender::new(R::NAME, move || Lap::of(|| R::numbered(MOST / 2, &bebiliths).kth(N / 2).into()))
}

/// Times `operation` on a batch of numbers below N.
fn each<R: Ranking>(mut operation: impl FnMut(&mut R, usize) -> u64 + 'static) -> Contender {
    let (mut ranking, picks) = (R::numbered(MOST / 2, &bebiliths(N, 0)), data::ranks(BATCH, N));
    Contender::new(R::NAME, move || Lap::over(&picks, |&pick| operation(&mut ranking, pick)))
}

fn kth<R: Ranking>() -> Contender {
    each(|ranking: &mut R, k| ranking.kth(k).into())
}

fn rank<R: Ranking>() -> Contender {
    each(|ranking: &mut R, index| ranking.rank(index as u32 + 1) as u64)
}

fn update<R: Ranking>() -> Contender {
    let mut figures = bebiliths(N + 1, 1).into_iter().cycle();
    each(move |ranking: &mut R, index| {
        ranking.update(index as u32 + 1, figures.next().unwrap());
        ranking.kth(0).into()
    })
}

/// The pace for the given step.
type NextPace = fn(&mut Rng, usize) -> u32;

fn random_pace(rng: &mut Rng, _: usize) -> u32 {
    rng.u32(..=MOST)
}

/// Leaves a thousandth of the bebiliths outside the band at each end, so that every cut is made.
fn far_pace(_: &mut Rng, step: usize) -> u32 {
    [MOST - MOST / 1000, MOST / 1000][step % 2]
}

fn set_pace<R: Ranking>(next: NextPace, count: usize) -> Contender {
    let (mut ranking, mut rng) = (R::numbered(0, &bebiliths(N, 0)), Rng::with_seed(0));
    Contender::new(R::NAME, move || {
        Lap::over(0..count, |step| {
            ranking.set_pace(next(&mut rng, step));
            ranking.kth(N / 2).into()
        })
    })
}

fn paces(name: &'static str, n: usize, next: NextPace) -> Contender {
    let (mut swarm, mut rng) = (Swarm::numbered(0, bebiliths(n, 0)), Rng::with_seed(0));
    Contender::new(name, move || {
        Lap::over(0..MANY_PACES, |step| {
            swarm.set_pace(next(&mut rng, step));
            swarm.pace().into()
        })
    })
}
