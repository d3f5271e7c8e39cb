//! The miss-ratio curve of an LRU cache, by count and by bytes, in one pass over its requests.
//!
//! The keys stand in a list, with the latest at the front. A request hits in every cache that is large
//! enough for its key and all before it. So one list answers for every size at once.

use std::collections::{HashMap, VecDeque};

use ranktreap::summary::Sum;
use ranktreap::{HandleList, RankMultiset};

/// The least cache in which a request hits, as a count and as bytes. A key's first request has none.
fn least_caches(requests: &[u64]) -> Vec<(u64, u64)> {
    let (mut stack, mut handles) = (HandleList::<u64, Sum<u64>>::new(), HashMap::new());
    let mut caches = Vec::new();
    for &key in requests {
        let Some(&handle) = handles.get(&key) else {
            handles.insert(key, stack.push_front(bytes_of(key)));
            continue;
        };
        let Sum(bytes_ahead) = stack.summary_before(handle).unwrap();
        let keys_ahead = stack.move_to(handle, 0).unwrap();
        caches.push((keys_ahead as u64 + 1, bytes_ahead + bytes_of(key)));
    }
    caches
}

fn bytes_of(key: u64) -> u64 {
    100 + key * 7919 % 4000
}

/// The misses of one real cache, to check the curve by.
fn simulate(requests: &[u64], capacity: u64, weight: fn(u64) -> u64) -> usize {
    let (mut cache, mut misses) = (VecDeque::new(), 0);
    for &key in requests {
        match cache.iter().position(|&cached| cached == key) {
            Some(at) => _ = cache.remove(at),
            None => misses += 1,
        }
        cache.push_front(key);
        while cache.iter().map(|&key| weight(key)).sum::<u64>() > capacity {
            cache.pop_back();
        }
    }
    misses
}

fn main() {
    // Low keys are far more popular than high ones.
    let mut rng = fastrand::Rng::with_seed(1);
    let requests = Vec::from_iter((0..10_000).map(|_| 1000f64.powf(rng.f64()) as u64));
    let (counts, bytes): (RankMultiset<_>, RankMultiset<_>) =
        least_caches(&requests).into_iter().unzip();

    let curve = |unit, least: &RankMultiset<u64>, sizes: [u64; 3], weight| {
        for size in sizes {
            let misses = requests.len() - least.range(..=size).len();
            assert_eq!(misses, simulate(&requests, size, weight));
            println!(
                "{size:>8} {unit}: {:.1}% miss",
                100.0 * misses as f64 / requests.len() as f64
            );
        }
    };
    curve("keys", &counts, [10, 100, 500], |_| 1);
    curve("bytes", &bytes, [20_000, 200_000, 1_000_000], bytes_of);
}
