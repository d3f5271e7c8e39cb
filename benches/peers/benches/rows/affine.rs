//! The task of the rope's rows: sums under affine updates, and what a contender must offer for it.

use ranktreap::update::Update;
use ranktreap::Summary;

pub const MODULUS: u32 = 998_244_353;

pub fn add(a: u32, b: u32) -> u32 {
    (a + b).min((a + b).wrapping_sub(MODULUS))
}

/// A sum modulo [`MODULUS`].
#[derive(Clone)]
pub struct Residue(pub u32);

impl Summary<(), u32> for Residue {
    fn empty() -> Self {
        Self(0)
    }
    fn of(_: &(), &item: &u32) -> Self {
        Self(item)
    }
    fn combine(&self, right: &Self) -> Self {
        Self(add(self.0, right.0))
    }
}

/// Multiplies by the first number, and adds the second.
#[derive(Clone, Copy, PartialEq)]
pub struct Affine(pub u32, pub u32);

impl Affine {
    pub const IDENTITY: Self = Self(1, 0);

    pub fn of_sum(self, sum: u32, len: usize) -> u32 {
        let Self(times, plus) = self;
        ((u64::from(times) * u64::from(sum) + u64::from(plus) * len as u64) % u64::from(MODULUS))
            as u32
    }

    pub fn followed_by(self, later: Self) -> Self {
        Self(later.of_sum(self.0, 0), later.of_sum(self.1, 1))
    }
}

impl Update<u32, Residue> for Affine {
    fn apply(&self, &item: &u32) -> u32 {
        self.of_sum(item, 1)
    }
    fn apply_to_summary(&self, sum: &Residue, len: usize) -> Residue {
        Residue(self.of_sum(sum.0, len))
    }
    fn then(&self, later: &Self) -> Self {
        self.followed_by(*later)
    }
}

pub trait Lazy: 'static {
    const NAME: &'static str;
    fn of(items: Vec<u32>) -> Self;
    fn change(&mut self, start: usize, end: usize, update: Affine);
    fn total(&mut self, start: usize, end: usize) -> u32;
}

pub trait Sequence: Lazy {
    fn turn(&mut self, start: usize, end: usize);
    fn add(&mut self, index: usize, item: u32);
    fn discard(&mut self, index: usize);
}
