//! The exact p50 and p99 of the last thousand latencies, as they arrive.

use std::collections::VecDeque;

use ordered_float::OrderedFloat;
use ranktreap::RankMultiset;

fn main() {
    let mut rng = fastrand::Rng::with_seed(1);
    let (mut arrivals, mut window) = (VecDeque::new(), RankMultiset::new());

    for request in 1..=5000 {
        let latency = OrderedFloat(5.0 - 20.0 * (1.0 - rng.f64()).ln());
        arrivals.push_back(latency);
        window.insert(latency);
        if arrivals.len() > 1000 {
            window.remove(&arrivals.pop_front().unwrap());
        }
        if request % 1000 == 0 {
            let [p50, p99] = [0.50, 0.99].map(|q| window.quantile(q).unwrap());
            println!("After {request} requests: p50 {p50:.1} ms, p99 {p99:.1} ms");
        }
    }
}
