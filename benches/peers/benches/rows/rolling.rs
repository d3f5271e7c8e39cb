//! `RollingWindow`, beside sliding-quantile, which keeps two heaps for each fixed quantile.

use ranktreap::RollingWindow;
use sliding_quantile::vec::f64::Quantile;

use super::{Contender, Lap, Row};

const SAMPLES: usize = 1_000_000;

pub fn rows() -> Vec<Row> {
    let rows = [11, 101, 1001, 100_001].map(|size| {
        let name = format!("a window of {size}");
        [
            Row::new("p50, p90 and p99", &name, SAMPLES, move || rivals(size, [0.5, 0.9, 0.99])),
            Row::new("the median alone", &name, SAMPLES, move || rivals(size, [0.5])),
        ]
    });
    rows.into_iter().flatten().collect()
}

/// Times `step` on each sample. The two interpolate in different orders, so their totals are
/// compared to about ten digits.
fn lap(samples: &[f64], mut step: impl FnMut(f64) -> f64) -> Lap {
    Lap::of(|| (samples.iter().map(|&sample| step(sample)).sum::<f64>() * 1e4) as u64)
}

fn rivals<const N: usize>(size: usize, quantiles: [f64; N]) -> Vec<Contender> {
    let mut rng = fastrand::Rng::with_seed(0);
    let samples = Vec::from_iter((0..SAMPLES).map(|_| rng.f64()));
    let copy = samples.clone();
    vec![
        Contender::new("ranktreap", move || {
            let mut window = RollingWindow::new(size);
            lap(&samples, |sample| {
                window.push(sample);
                quantiles.iter().map(|&q| window.quantile(q).unwrap()).sum()
            })
        }),
        Contender::new("sliding-quantile", move || {
            let mut heaps = quantiles.map(|q| Quantile::new(q, size));
            lap(&copy, |sample| {
                heaps.iter_mut().for_each(|heaps| heaps.add(sample));
                heaps.iter().map(Quantile::get).sum()
            })
        }),
    ]
}
