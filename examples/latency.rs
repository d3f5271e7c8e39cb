//! The exact p50 and p99 of the last thousand latencies, as they arrive.

use ranktreap::RollingWindow;

fn main() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut window = RollingWindow::new(1000);

    for request in 1..=5000 {
        // A request that failed has no latency. NaN takes its place, and is not ranked.
        let has_failed = rng.f64() < 0.02;
        window.push(if has_failed { f64::NAN } else { 5.0 - 20.0 * (1.0 - rng.f64()).ln() });

        if request % 1000 == 0 {
            let [p50, p99] = [0.50, 0.99].map(|q| window.quantile(q).unwrap());
            let failed = window.len() - window.count();
            println!("After {request} requests: p50 {p50:.1} ms, p99 {p99:.1} ms, {failed} failed");
        }
    }
}
