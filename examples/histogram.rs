//! Quantiles and dense ranks of many samples that take few distinct values.

use ranktreap::summary::Sum;
use ranktreap::SummaryMap;

/// How many samples have each value.
#[derive(Default)]
pub struct Histogram(SummaryMap<u32, u64, Sum<u64>>);

impl Histogram {
    /// Panics, and changes nothing, if there would be more samples than a `u64` can count.
    pub fn record(&mut self, value: u32, times: u64) {
        assert!(self.samples().checked_add(times).is_some(), "there are too many samples");
        if times > 0 {
            self.0.update_or_insert(value, times, |count| *count += times);
        }
    }

    fn samples(&self) -> u64 {
        self.0.summary_by_rank(..).0
    }

    /// The least value that this share of the samples does not exceed. Panics unless it is from 0 to 1.
    pub fn quantile(&self, share: f64) -> Option<u32> {
        assert!((0.0..=1.0).contains(&share), "a quantile must be from 0 to 1, but it is {share}");
        // As in the crate's own quantiles, a product that rounding has put just past a whole number
        // is that number.
        let samples = self.samples() as f64;
        let product = share * samples;
        let is_whole = (product - product.round()).abs() <= 2.0 * f64::EPSILON * samples;
        let wanted = if is_whole { product.round() } else { product.ceil() };
        let wanted = if wanted < samples { wanted as u64 } else { self.samples() };
        self.0.seek(|&Sum(count)| count >= wanted).map(|(&value, _)| value)
    }

    /// How many samples are less than `value`.
    pub fn rank(&self, value: u32) -> u64 {
        self.0.summary(..value).0
    }

    /// How many distinct values are less than `value`.
    pub fn dense_rank(&self, value: u32) -> usize {
        self.0.rank(&value)
    }
}

fn main() {
    let mut stars = Histogram::default();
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
