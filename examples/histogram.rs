//! Quantiles and dense ranks of many samples that take few distinct values.

use ranktreap::summary::Sum;
use ranktreap::SummaryMap;

/// How many samples have each value.
struct Histogram(SummaryMap<u32, u64, Sum<u64>>);

impl Histogram {
    fn record(&mut self, value: u32, times: u64) {
        self.0.update_or_insert(value, times, |count| *count += times);
    }

    /// The least value that this share of the samples, from 0 to 1, does not exceed.
    fn quantile(&self, share: f64) -> Option<u32> {
        let wanted = share * self.0.summary_by_rank(..).0 as f64;
        self.0.seek(|&Sum(count)| count as f64 >= wanted).map(|(&value, _)| value)
    }

    /// How many samples are less than `value`.
    fn rank(&self, value: u32) -> u64 {
        self.0.summary(..value).0
    }

    /// How many distinct values are less than `value`.
    fn dense_rank(&self, value: u32) -> usize {
        self.0.rank(&value)
    }
}

fn main() {
    let mut stars = Histogram(SummaryMap::new());
    assert_eq!(stars.quantile(0.5), None);
    for (value, times) in [(5, 600_000), (1, 90_000), (4, 300_000), (1, 10_000)] {
        stars.record(value, times);
    }

    assert_eq!([0.0, 0.1, 0.11, 1.0].map(|share| stars.quantile(share)), [1, 1, 4, 5].map(Some));
    println!(
        "{} reviews, with {} distinct ratings, are below 5",
        stars.rank(5),
        stars.dense_rank(5)
    );
}
