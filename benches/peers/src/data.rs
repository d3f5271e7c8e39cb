//! Seeded inputs, the same for every contender.

use fastrand::Rng;

pub trait Key: Ord + Clone + 'static {
    const NAME: &'static str;

    /// Greater bits give a greater key.
    fn from_bits(bits: u64) -> Self;

    /// Reads the key, so that a lookup has to reach it.
    fn digest(&self) -> u64;
}

impl Key for u64 {
    const NAME: &'static str = "u64";

    fn from_bits(bits: u64) -> Self {
        bits
    }

    fn digest(&self) -> u64 {
        *self
    }
}

impl Key for (u32, u64) {
    const NAME: &'static str = "(u32, u64)";

    /// The first field has a thousand values, so the second often decides.
    fn from_bits(bits: u64) -> Self {
        ((bits >> 54) as u32, bits)
    }

    fn digest(&self) -> u64 {
        self.1
    }
}

impl Key for String {
    const NAME: &'static str = "String";

    /// 21 bytes.
    fn from_bits(bits: u64) -> Self {
        format!("user:{bits:016x}")
    }

    fn digest(&self) -> u64 {
        self.as_bytes()[20].into()
    }
}

pub fn keys<K: Key>(count: usize, seed: u64) -> Vec<K> {
    let mut rng = Rng::with_seed(seed);
    (0..count).map(|_| K::from_bits(rng.u64(..))).collect()
}

/// `count` random numbers below `bound`.
pub fn ranks(count: usize, bound: usize) -> Vec<usize> {
    let mut rng = Rng::with_seed(u64::MAX);
    (0..count).map(|_| rng.usize(..bound)).collect()
}

/// `count` random picks from `items`.
pub fn sample<T: Clone>(items: &[T], count: usize) -> Vec<T> {
    ranks(count, items.len()).into_iter().map(|index| items[index].clone()).collect()
}

/// `count` picks from `items`, of which the k-th is picked about 1/k as often as the first.
pub fn zipf<T: Clone>(items: &[T], count: usize) -> Vec<T> {
    let mut rng = Rng::with_seed(u64::MAX);
    let mut index = || (items.len() as f64 + 1.0).powf(rng.f64()) as usize - 1;
    (0..count).map(|_| items[index()].clone()).collect()
}

pub fn shuffled<T: Clone>(items: &[T]) -> Vec<T> {
    let mut order: Vec<&T> = items.iter().collect();
    Rng::with_seed(u64::MAX).shuffle(&mut order);
    order.into_iter().cloned().collect()
}

/// 5000 as "5k", and 1000000 as "1M".
pub fn label(count: usize) -> String {
    match count {
        1_000_000.. => format!("{}M", count / 1_000_000),
        1000.. => format!("{}k", count / 1000),
        _ => count.to_string(),
    }
}
