//! `RollingWindow` against sorting its samples, with so few values that most of them tie.

use std::collections::VecDeque;

use super::*;
use crate::tests::validate::Validate;
use crate::{Interpolation, RollingWindow};

operations!(Push * 30, PopOldest * 3, Restart, Clear, Ask * 6);

struct Windows {
    ours: RollingWindow,
    size: usize,
    samples: VecDeque<f64>,
}

impl Windows {
    fn of(size: usize) -> Self {
        Self { ours: RollingWindow::new(size), size, samples: VecDeque::new() }
    }

    fn sorted(&self) -> Vec<f64> {
        let mut sorted = Vec::from_iter(self.samples.iter().copied().filter(|x| !x.is_nan()));
        sorted.sort_by(f64::total_cmp);
        sorted
    }
}

impl Default for Windows {
    fn default() -> Self {
        Self::of(30)
    }
}

impl Machine for Windows {
    type Op = Op;

    fn step(&mut self, op: Op, a: u16, b: u16) {
        let special = [f64::NAN, -0.0, f64::INFINITY, f64::NEG_INFINITY];
        let sample = special.get(usize::from(a % 20)).map_or(f64::from(b % 9) - 4.0, |&it| it);
        match op {
            Op::Push => {
                self.samples.push_back(sample);
                let is_over = self.samples.len() > self.size;
                assert_alike!(
                    self.ours.push(sample),
                    is_over.then(|| self.samples.pop_front()).flatten()
                );
            }
            Op::PopOldest => assert_alike!(self.ours.pop_oldest(), self.samples.pop_front()),
            Op::Restart => *self = Self::of([1, 2, 3, 7, 20, usize::MAX][pick(a, 5)]),
            Op::Clear => {
                self.ours.clear();
                self.samples.clear();
            }
            Op::Ask => {
                let (ours, sorted) = (&self.ours, self.sorted());
                let ties = sorted.partition_point(|&x| x < sample)
                    ..sorted.partition_point(|&x| x <= sample);
                assert_eq!(ours.equal_range(sample), ties);
                assert_eq!(
                    (ours.min(), ours.max()),
                    (sorted.first().copied(), sorted.last().copied())
                );

                // Eighths are exact, so the order of the arithmetic does not matter.
                let q = f64::from(b % 9) / 8.0;
                let exact = q * (sorted.len().max(1) - 1) as f64;
                let at = |rank: f64| sorted.get(rank as usize).copied();
                let mix = |share: f64| {
                    let (low, high) = at(exact.floor()).zip(at(exact.ceil()))?;
                    Some(if low == high { low } else { low * (1.0 - share) + high * share })
                };
                if q == 0.5 {
                    assert_alike!(ours.median(), mix(0.5).map(|answer| answer + 0.0));
                }
                for (method, answer) in [
                    (Interpolation::Linear, mix(exact.fract())),
                    (Interpolation::Lower, at(exact.floor())),
                    (Interpolation::Higher, at(exact.ceil())),
                    (Interpolation::Nearest, at(exact.round_ties_even())),
                    (Interpolation::Midpoint, mix(0.5)),
                ] {
                    assert_alike!(ours.quantile_with(q, method), answer.map(|answer| answer + 0.0));
                }
            }
        }
    }

    fn verify(&self) {
        self.ours.ranked.validate();
        assert_eq!(self.ours.size(), self.size);
        assert!(self.ours.iter().map(f64::to_bits).eq(self.samples.iter().map(|x| x.to_bits())));
        assert_eq!(
            (self.ours.len(), self.ours.is_empty()),
            (self.samples.len(), self.samples.is_empty())
        );
        assert!((0..).map_while(|k| self.ours.kth(k)).eq(self.sorted()));
    }
}

#[test]
fn a_window_matches_sorting_its_samples() {
    run::<Windows>();
}
