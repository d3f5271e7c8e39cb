//! Every row under criterion, for confidence intervals and for comparing with a saved baseline.
//!
//! One iteration is one lap. A first argument picks the rows whose `group/name` holds that text, as
//! in `cargo bench -p peers --bench criterion -- swarm/set_pace`.

mod rows;

use std::time::Duration;

use criterion::{criterion_group, criterion_main, Criterion, SamplingMode, Throughput};

fn every_row(criterion: &mut Criterion) {
    // Criterion filters too, but only once a row's data has been built.
    let filter = std::env::args().nth(1).filter(|word| !word.starts_with('-'));
    let is_wanted = |row: &peers::Row| {
        filter.as_ref().is_none_or(|word| format!("{}/{}", row.group, row.name).contains(word))
    };
    for row in rows::all().filter(is_wanted) {
        let mut contenders = (row.prepare)();
        peers::take_turn(&mut contenders, 0);

        let mut group = criterion.benchmark_group(format!("{}/{}", row.group, row.name));
        group
            .throughput(Throughput::Elements(row.operations as u64))
            .sampling_mode(SamplingMode::Flat);
        group
            .sample_size(10)
            .warm_up_time(Duration::from_millis(300))
            .measurement_time(Duration::from_secs(2));
        for mut contender in contenders {
            group.bench_function(contender.name, |bencher| {
                bencher.iter_custom(|laps| (0..laps).map(|_| (contender.lap)().time).sum());
            });
        }
        group.finish();
    }
}

criterion_group!(benches, every_row);
criterion_main!(benches);
