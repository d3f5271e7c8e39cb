//! From a quantile to the ranks that hold it, and the value between them.
//!
//! `core` has no `floor` or `ceil`, so these round by casting.

/// What a quantile is when it falls between two items. Each is numpy's method of the same name,
/// and pandas' too.
///
/// The quantile `q` of n items lies at rank `q * (n - 1)`. If that is whole, all methods agree.
///
/// ```
/// use ranktreap::Interpolation::{Higher, Linear, Lower, Midpoint, Nearest};
///
/// let set = ranktreap::RankSet::from([10, 20]);
/// let quartile = |method| set.quantile_by(0.25, method, |&item| f64::from(item)).unwrap();
/// assert_eq!([Linear, Lower, Higher, Nearest, Midpoint].map(quartile), [12.5, 10.0, 20.0, 10.0, 15.0]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Interpolation {
    /// The point on the line between the two. It never overflows, and is NaN only between negative
    /// and positive infinity.
    #[default]
    Linear,
    /// The earlier item.
    Lower,
    /// The later item.
    Higher,
    /// The nearer item or, exactly halfway, the one whose rank is even.
    Nearest,
    /// The mean of the two.
    Midpoint,
}

impl Interpolation {
    /// The quantile of `len` items, given the value at each rank.
    #[track_caller]
    pub(crate) fn quantile(
        self,
        q: f64,
        len: usize,
        mut value_at: impl FnMut(usize) -> Option<f64>,
    ) -> Option<f64> {
        check_fraction(q);
        let last = len.checked_sub(1)?;
        let exact = q * last as f64;
        let lower = (exact as usize).min(last);
        let share = exact - lower as f64;
        match self {
            _ if share == 0.0 || lower == last => value_at(lower),
            Self::Linear => Some(between(value_at(lower)?, value_at(lower + 1)?, share)),
            Self::Midpoint => Some(between(value_at(lower)?, value_at(lower + 1)?, 0.5)),
            Self::Lower => value_at(lower),
            Self::Higher => value_at(lower + 1),
            Self::Nearest if share == 0.5 => value_at(lower + lower % 2),
            Self::Nearest => value_at(lower + usize::from(share > 0.5)),
        }
    }
}

/// Measures from the nearer end, so that rounding cannot carry the result past the farther.
fn between(low: f64, high: f64, share: f64) -> f64 {
    let gap = high - low;
    if !gap.is_finite() {
        low * (1.0 - share) + high * share
    } else if share < 0.5 {
        low + gap * share
    } else {
        high - gap * (1.0 - share)
    }
}

/// The rank `ceil(q * len) - 1`, or 0 if that is negative.
#[track_caller]
pub(crate) fn quantile_rank(q: f64, len: usize) -> usize {
    check_fraction(q);
    let share = q * len as f64;
    let whole = share as usize;
    whole.saturating_sub(usize::from(whole as f64 == share))
}

#[track_caller]
fn check_fraction(q: f64) {
    assert!((0.0..=1.0).contains(&q), "a quantile must be from 0 to 1, but it is {q}");
}
