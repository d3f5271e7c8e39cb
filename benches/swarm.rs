//! The four operations of a `Swarm`, at three sizes: `cargo bench --bench swarm`.

use std::time::{Duration, Instant};

use criterion::{criterion_group, criterion_main, BenchmarkId, Criterion};
use fastrand::Rng;
use ranktreap::{Bebilith, Swarm};

const MOST: u32 = 1_000_000_000;

/// How many bebiliths come or go before the swarm is put back to its size.
const BATCH: u32 = 100;

fn bebilith(rng: &mut Rng) -> Bebilith {
    Bebilith { speed: rng.u32(..=MOST), venom: rng.u32(..=MOST), claw: rng.u32(..=MOST) }
}

/// Removes random bebiliths and inserts others under their ids, `count` times. Returns the time
/// that the removals took, and the time that the inserts did.
fn churn(swarm: &mut Swarm, rng: &mut Rng, count: u64) -> (Duration, Duration) {
    let (mut removing, mut inserting) = (Duration::ZERO, Duration::ZERO);
    let stride = swarm.len() as u32 / BATCH;
    for done in (0..count).step_by(BATCH as usize) {
        let parts = (0..BATCH).take((count - done) as usize);
        let mut batch =
            Vec::from_iter(parts.map(|n| (n * stride + rng.u32(1..=stride), bebilith(rng))));
        rng.shuffle(&mut batch);

        let start = Instant::now();
        batch.iter().for_each(|&(id, _)| assert!(swarm.remove(id).is_some()));
        removing += start.elapsed();
        let start = Instant::now();
        batch.iter().for_each(|&(id, new)| assert!(swarm.insert(id, new).is_none()));
        inserting += start.elapsed();
    }
    (removing, inserting)
}

fn operations(criterion: &mut Criterion) {
    for size in [1_000, 50_000, 1_000_000] {
        let mut rng = Rng::with_seed(0);
        let mut swarm = Swarm::numbered(MOST / 2, (0..size).map(|_| bebilith(&mut rng)));
        let mut group = criterion.benchmark_group("swarm");
        group.bench_function(BenchmarkId::new("insert", size), |bencher| {
            bencher.iter_custom(|count| churn(&mut swarm, &mut rng, count).1);
        });
        group.bench_function(BenchmarkId::new("remove", size), |bencher| {
            bencher.iter_custom(|count| churn(&mut swarm, &mut rng, count).0);
        });
        group.bench_function(BenchmarkId::new("set_pace", size), |bencher| {
            bencher.iter(|| swarm.set_pace(rng.u32(..=MOST)));
        });
        group.bench_function(BenchmarkId::new("kth", size), |bencher| {
            bencher.iter(|| swarm.kth(rng.usize(..size)));
        });
        group.finish();
    }
}

criterion_group!(benches, operations);
criterion_main!(benches);
